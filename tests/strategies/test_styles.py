"""Each style does what its docstring says."""

import numpy as np
import pytest

from cards.akb.pack import Attributes
from simulator.akb.journal import Entry
from simulator.akb.state import Topic
from tests.simulator.observing import by_person, lines_of, played, replayed
from tests.small_packs.builders import event, fame, job, member, pack_of, single, trainee

EQUALS = [member(name, sing=3) for name in "abcdef"]
ONE_EVENT_A_TURN = {"first_turn_events": 1, "events_per_turn": 1, "turns_per_year": 1}


def season(*cards, jobs=1, **settings):
    usual = {"turns": 12, "starting_members": 6, "popularity_decay": 0} | ONE_EVENT_A_TURN
    return pack_of(*cards, event(f"draw {jobs} jobs", copies=2), **usual | settings)


def popularity_of(game):
    return sorted(by_person(game, "popularity").values())


SOLOS = season(*EQUALS, job(sing=3, spotlight="sing", copies=2), single(sing=3), jobs=2)


@pytest.mark.parametrize("count", [2, 3])
def test_stars_gives_her_few_the_jobs_and_the_others_the_single(count):
    game = replayed(SOLOS, f"stars:stars={count}")
    assert popularity_of(game)[: 6 - count] == [0] * (6 - count)
    assert sum(popularity_of(game)) == 24
    singers = [
        game.layout.people[after.about].id
        for line, after in zip(game.journal, game.journal[1:], strict=False)
        if line[:2] == (Entry.QUESTION, Topic.SINGLE)
    ]
    assert [by_person(game, "popularity")[singer] for singer in singers] == [0] * 12


def test_spread_gives_everyone_a_turn():
    assert popularity_of(replayed(SOLOS, "spread")) == [4] * 6


def test_spread_gives_a_tied_spotlight_to_the_least_popular():
    assert (
        popularity_of(replayed(season(*EQUALS, job(sing=18, spotlight="sing")), "spread"))
        == [2] * 6
    )


OVERWORK = season(member("ace", sing=5), job(sing=5, copies=3), jobs=3, injuries_to_retire=99)


def test_reckless_works_through_any_fatigue():
    def declined_though_able(game):
        asked = [line for line in lines_of(game, Entry.QUESTION) if line.about == Topic.TEAM]
        return len(asked) - game.outcome["jobs_done"]

    games = [replayed(OVERWORK, "reckless", number) for number in range(10)]
    assert [declined_though_able(game) for game in games] == [0] * 10
    assert max(line.first for game in games for line in lines_of(game, Entry.TIRED)) >= 8


def test_reckless_stops_at_her_ceiling():
    games = [replayed(OVERWORK, "reckless:ceiling=3", number) for number in range(10)]
    assert max(line.first for game in games for line in lines_of(game, Entry.TIRED)) == 3


def test_reckless_sends_the_best_however_tired():
    pack = season(member("ace", sing=6), *EQUALS[:2], job(sing=6, copies=3), jobs=3, turns=1)
    assert by_person(replayed(pack, "reckless"), "fatigue") == {"ace": 2, "a": 0, "b": 0}


def most_fatigue_rolled_for(pack, strategy, games=10):
    rolls = [lines_of(replayed(pack, strategy, game), Entry.INJURY_ROLL) for game in range(games)]
    return max((line.second for lines in rolls for line in lines), default=0)


def busy_pack(seed, **settings):
    """No card tires anyone or changes the roster, so every risk can be avoided."""
    rng = np.random.default_rng(seed)

    def values(most):
        return dict(zip(Attributes._fields, rng.integers(0, most, 4).tolist(), strict=False))

    cards = [member(f"m{number}", **values(8)) for number in range(7)]
    cards += [job(f"j{n}", spotlight=Attributes._fields[n % 4], **values(9)) for n in range(8)]
    cards += [trainee("t", **values(4)), event("draw 1 trainee", "audition", once=True)]
    cards += [single(**values(12)), event("draw 2 jobs", copies=9)]
    return pack_of(*cards, turns=10, starting_members=7, target=999, **settings)


@pytest.mark.parametrize(
    "settings",
    [
        {"first_election": 99},
        {"first_election": 1, "election_every": 1},
        {"first_election": 1, "election_every": 1, "spotlight_tie": "all"},
        {"first_election": 2, "election_every": 2, "spotlight_popularity": 3},
        {"first_election": 3, "free_assignments": 2},
    ],
    ids=str,
)
def test_cautious_never_rolls_with_a_chance_of_injury(settings):
    for seed in range(8):
        pack = busy_pack(seed, **settings)
        assert most_fatigue_rolled_for(pack, "cautious", games=2) <= 1
        assert played(pack, "cautious")[0]["jobs_done"] >= 5
    assert most_fatigue_rolled_for(pack, "greedy") > 1


def test_cautious_spares_one_who_must_sing_in_an_election():
    effect = "everyone [tag=a] popularity +9; everyone [tag=solo] must sing; draw 3 jobs"
    cards = EQUALS[0], member("solo", dance=5), job(dance=5, copies=3), single(sing=3)
    pack = pack_of(*cards, event(effect), turns=1, first_election=1)
    assert most_fatigue_rolled_for(pack, "cautious") == 1


@pytest.mark.parametrize("first_election", [1, 9])
def test_cautious_sends_no_singer_who_is_out(first_election):
    effect = "pick everyone [tag=solo]; she must sing; she is benched this turn; draw 1 job"
    cards = EQUALS[0], member("solo", dance=5), job(dance=5), single(sing=3), event(effect)
    pack = pack_of(*cards, turns=1, first_election=first_election)
    assert played(pack, "cautious")[0]["jobs_declined"] == 1


def test_cautious_does_not_count_on_a_skill_for_jobs_in_the_single():
    skill = "when team is counted { if not on the single { self sing +9 } }"
    cards = member("a", rarity="gold", sing=1), fame("a", skill, sing=2), member("b", sing=1, act=5)
    work = job(act=5, copies=3), single(sing=3), event("everyone upgrades; draw 3 jobs")
    assert most_fatigue_rolled_for(pack_of(*cards, *work, turns=1), "cautious") == 1


@pytest.mark.parametrize("price", ["everyone fatigue +3", "chosen 1 is injured"])
def test_cautious_refuses_a_bargain_that_risks_an_injury(price):
    pack = pack_of(*EQUALS, event(f"may {{ influence +20; {price} }}", once=True), turns=4)
    assert played(pack, "cautious")[0]["final_influence"] == 0
    assert played(pack, "greedy")[0]["final_influence"] == 20


def test_cautious_takes_the_risk_that_she_is_allowed():
    assert most_fatigue_rolled_for(OVERWORK, "cautious:risk=0.17") == 4  # a chance of 6 in 36
