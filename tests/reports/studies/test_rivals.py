"""Second opinions: when two strategies agree, who the rival is, and what it may cost."""

import math

import numpy as np
import pytest

import senbatsu
from reports.statistics import Estimate, Moments, Z, upper_tail
from reports.studies.common.agreement import Conflict, Effect, opinions_of
from reports.studies.tune import _MOST_CONFIRMATIONS, confirmation_z
from simulator.akb.match import Match
from tests.small_packs import LOTTERY, STORY
from tests.small_packs.builders import event, job, member, pack_of
from tests.small_packs.solved import FARM

# One event in four wins for anyone. The job, offered as often, wins only for one who works.
TWO_WAYS = pack_of(
    member("singer", sing=3),
    job("gig", reward=5, sing=1),
    event("nothing", "blank", copies=2),
    event("draw 1 job", "offer"),
    event("influence +5", "prize"),
    turns=1,
    target=5,
    first_turn_events=1,
)


def about(value, reach):
    return Estimate(value, value - reach, value + reach)


def effect(points, turns, old_rate, reach=0.005):
    return Effect(about(points / 100, reach), about(turns, 20 * reach), old_rate)


@pytest.mark.parametrize(
    ("first", "rival", "agreement", "conflict"),
    [
        # The same push, with less room above the rival.
        (effect(20.1, -3.9, 0.28), effect(5.8, -3.5, 0.73), "agree", None),
        (effect(23, -2, 0.5), effect(0.6, -0.1, 0.99, 0.001), "agree", None),
        (effect(-13.5, 2.4, 0.5), effect(0.1, 0, 0.8), "disagree", ("wins", "first")),
        (effect(0, 0, 0.5), effect(-11.5, 1.8, 0.8), "disagree", ("wins", "rival")),
        (effect(12.3, -2, 0.38), effect(-3.3, 0.5, 0.83), "disagree", ("wins", "both")),
        (effect(0, -3, 1), effect(0, 0, 1), "disagree", ("turns", "first")),
        (effect(2, -0.3, 0.5), effect(0, 0, 0.8, 0.05), "unchecked", None),
        (effect(0.1, 0, 0.5), effect(0.2, 0, 0.8), "agree", None),
    ],
)
def test_agreement(first, rival, agreement, conflict):
    assert opinions_of([(first, rival)], True) == [(agreement, conflict and Conflict(*conflict))]


def test_strategies_that_are_moved_a_third_as_far_seldom_disagree():
    rng, alarms = np.random.default_rng(0), 0
    for _ in range(300):
        sides = []
        for gain in (0.15, 0.05):
            wins = Moments(-1, 1)
            wins.add(rng.choice([-1, 0, 1], 1000, p=[0.1, 0.8 - gain, 0.1 + gain]))
            sides.append(Effect(wins.mean(), about(0, 0.1), 0.5))
        alarms += opinions_of([tuple(sides)], False)[0].agreement == "disagree"
    assert alarms <= 15


def test_each_study_marks_what_only_one_strategy_can_use():
    options = {"games": 2000, "strategy": "idle", "rival": "everyone"}
    cards = {card.card: card for card in senbatsu.impact(TWO_WAYS, **options).cards}
    assert (cards["jobs.gig"].agreement, cards["jobs.gig"].depends_on_skill) == ("disagree", True)
    assert (cards["events.prize"].agreement, cards["events.prize"].depends_on_skill) == (
        "agree",
        False,
    )
    assert cards["jobs.gig"].rival.win_rate_change.estimate == pytest.approx(0.25, abs=0.04)

    diff = senbatsu.diff(TWO_WAYS, set=["jobs.gig.reward=1", "events.blank.copies=9"], **options)
    assert {row["path"]: row["agreement"] for row in diff.causes} == {
        "jobs.gig.reward": "disagree",
        "events.blank.copies": "agree",
    }
    assert "gig / reward matters only to everyone." in " ".join(repr(diff).split())

    sweep = senbatsu.sweep(TWO_WAYS, vary="jobs.gig.reward=4..6", **options)
    assert list(sweep.table["agreement"]) == ["disagree", "unchecked", "agree"]
    assert sweep.points[0]["rival"]["win_rate"]["estimate"] == pytest.approx(0.25, abs=0.03)


def test_a_ruling_that_matters_only_to_the_expert_is_ranked_for_it():
    result = senbatsu.rulings(FARM, games=1000)
    first = result.rulings[0]
    assert (result.rival, first["setting"]) == ("expert", "popularity_on_failure")
    assert (first["flipped"], first["agreement"]) == (0, "disagree")
    assert first["rival"]["win_rate_change"]["estimate"] == pytest.approx(-0.5, abs=0.1)
    assert "popularity_on_failure = no matters only to skilled players" in " ".join(
        repr(result).split()
    )


def test_tune_says_what_its_fix_does_to_the_rival_and_the_turn():
    vary, target = "events.blank.copies=2..8", "win_rate=0.11..0.135"
    result = senbatsu.tune(TWO_WAYS, vary=vary, target=target, strategy="idle", rival="everyone")
    assert result.edits == ["events.blank.copies=6"]
    assert result.effect["mean_turn_change"]["estimate"] == pytest.approx(0.125, abs=0.01)
    assert result.effect["rival"]["win_rate"]["estimate"] == pytest.approx(0.25, abs=0.02)
    assert "For everyone, the edits change" in repr(result)


def test_tunes_confirmations_share_one_risk():
    """A plan on the band's very edge passes each with the chance of that one's upper tail."""
    chances = [upper_tail(confirmation_z(earlier)) for earlier in range(_MOST_CONFIRMATIONS + 2)]
    assert confirmation_z(0) == Z
    assert math.fsum(chances) == pytest.approx(0.05)


@pytest.mark.parametrize(
    ("strategy", "rival", "expected"),
    [
        ("greedy", None, "expert"),
        ("random", None, "expert"),
        ("expert", None, "greedy"),
        ("greedy", "none", None),
    ],
)
def test_who_the_rival_is(strategy, rival, expected):
    result = senbatsu.diff(STORY, set="rules.target+=1", games=20, strategy=strategy, rival=rival)
    assert result.to_dict()["rival"] == expected
    assert (result.rival_change is None) == (expected is None)


def test_the_default_rival_plays_what_the_first_strategys_time_allows(monkeypatch):
    played, play = {"greedy": 0, "expert": 0}, Match.play

    def counting(match, seeds, numbers, stop=None):
        played[match.players[0].name] += len(numbers)
        return play(match, seeds, numbers, stop)

    monkeypatch.setattr(Match, "play", counting)
    result = senbatsu.sweep(LOTTERY, vary="rules.target=1..20", games=500)
    assert 0 < 4 * played["expert"] <= played["greedy"]
    unplayed = [point for point in result.points if point["rival"] is None]
    assert unplayed and {point["agreement"] for point in unplayed} == {"unchecked"}


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("rulings", {"rival": "expret"}),
        ("impact", {"rival": "expert", "strategy": ["greedy", "random"]}),
        ("sweep", {"rival": "greedy", "strategy": "stars", "vary": "strategy.stars=2,3"}),
    ],
)
def test_a_rival_that_cannot_be_used_is_refused(command, options):
    with pytest.raises(senbatsu.InputError) as refusal:
        getattr(senbatsu, command)(STORY, **options)
    assert refusal.value.faults[0].place == "--rival"


def test_where_nearly_every_game_is_won_the_cards_are_charted_by_turn():
    easy = pack_of(
        event("influence +1", "step", copies=5),
        event("influence +3", "leap"),
        event("nothing", "rest", copies=2),
        turns=10,
        target=7,
        events_per_turn=1,
        first_turn_events=1,
    )
    result = senbatsu.impact(easy, games=500, rival="none")
    assert result.win_rate.estimate > 0.95 and any(card.flipped for card in result.cards)
    assert "finishing turn" in result.plot().get_xlabel()
