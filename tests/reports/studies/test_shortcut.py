"""Skipping the games that an edit cannot touch changes no figure."""

from dataclasses import fields, replace

import numpy as np
import pytest

import senbatsu
from cards.games import schema_of
from cards.loading import load_pack
from reports.metrics import alike
from reports.scenario import scenario_of
from reports.studies.common import shortcut, variants
from reports.studies.common.shortcut import Reach, reach_between
from reports.studies.impact import sampling
from simulator.akb.match import Match
from simulator.outcomes import rows_of
from strategies.loading import built_in_names

AKB, SHOWBIZ = load_pack("akb"), load_pack("showbiz")
GAMES = np.arange(40)
LATE = "members.next05.sing"
TABLES = [
    *((AKB, 1, name) for name in built_in_names("akb") if name not in ("planner", "master")),
    *((AKB, 2, name) for name in ("greedy", "expert")),
    *((SHOWBIZ, 2, name) for name in built_in_names("showbiz")),
]


def with_another_face(scenario, table, card, rng):
    """The card with all that is printed on another of its table."""
    cards = getattr(scenario.pack, table)
    other = cards[rng.integers(len(cards))]
    printed = {each.name for each in fields(card)} & set(scenario.spec.PRINTED)
    edited = replace(card, **{name: getattr(other, name) for name in printed})
    if getattr(card, "copies", 1) > 1:
        edited = replace(edited, copies=card.copies - 1)
    changed = tuple(edited if each is card else each for each in cards)
    return scenario.with_pack(replace(scenario.pack, **{table: changed}))


@pytest.mark.parametrize(
    ("pack", "seats", "strategy"), TABLES, ids=lambda it: getattr(it, "game", it)
)
def test_a_game_out_of_reach_is_the_same_game(pack, seats, strategy):
    scenario, rng, compared = scenario_of(pack, strategy, seats, 3), np.random.default_rng(0), 0
    if pack is SHOWBIZ:
        scenario = scenario.edited(["rules.round_limit=6"])
    before = scenario.with_sightings.play(3, GAMES)
    for table in schema_of(pack).tables:
        for card in rng.permutation(np.array(getattr(scenario.pack, table.name), object))[:4]:
            variant = with_another_face(scenario, table.name, card, rng)
            skipped = ~reach_between(scenario, variant).among(before.sightings)
            if skipped.any() and variant.pack != scenario.pack:
                assert alike(variant.match.play(3, GAMES[skipped]), rows_of(before, skipped)).all()
                compared += skipped.sum()
    assert compared > 40


@pytest.mark.parametrize(
    ("strategy", "edit", "skips"),
    [
        ("greedy", f"{LATE}=6", True),
        ("expert", f"{LATE}=6", True),
        ("greedy", "jobs.radio.reward=4", True),
        ("greedy", "jobs.radio.copies=0", True),
        ("expert", "jobs.radio.reward=4", False),
        ("planner", f"{LATE}=6", False),
        ("master", f"{LATE}=6", False),
        ("greedy", "jobs.radio.copies+=1", False),
        ("greedy", "members.next05.era=first", False),
        ("greedy", "singles.*.reward+=1", False),
        ("greedy", "rules.target=90", False),
    ],
)
def test_what_can_be_skipped(strategy, edit, skips):
    scenario = scenario_of(AKB, strategy, 1, 0)
    assert (reach_between(scenario, scenario.edited([edit])).columns is not None) == skips


def test_other_players_or_deals_share_no_game():
    scenario = scenario_of(AKB, "expert", 1, 0)
    name, value = next(iter(scenario.parameters.items()))
    assert reach_between(scenario, scenario.with_parameters({name: 1.1 * value})) == Reach(None)
    assert reach_between(scenario, replace(scenario, seed=1)) == Reach(None)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("sweep", {"vary": f"{LATE}=1..4", "games": 1100}),
        ("sweep", {"vary": f"{LATE}=1..3", "games": 200, "players": 2}),
        ("diff", {"set": [f"{LATE}=9", "members.next04.dance=9"], "games": 300}),
        ("tune", {"vary": f"{LATE}=1..5", "target": "win_rate=0.9..1", "games": 300}),
        ("impact", {"card": "members.next05", "games": 200, "strategy": "expert"}),
    ],
)
def test_each_study_gives_the_figures_of_full_replay(command, options, monkeypatch):
    played, play = [], Match.play_at

    def counting(match, games, seeds, numbers, *rest, **options):
        played[-1].append(len(numbers))
        return play(match, games, seeds, numbers, *rest, **options)

    def figures():
        played.append([])
        # A rival's share of games follows the work done, which is what the shortcut changes.
        result = getattr(senbatsu, command)(AKB, rival="none", **options)
        return result.to_dict() | {"games_played": None}

    monkeypatch.setattr(Match, "play_at", counting)
    quick = figures()
    for module in (variants, sampling):
        monkeypatch.setattr(module, shortcut.reach_between.__name__, lambda *_: Reach(None))
    assert quick == figures()
    assert sum(played[0]) < 0.9 * sum(played[1])
