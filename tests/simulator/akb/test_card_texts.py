"""Typical cards do what their printed texts say, on the engine and in the plain reading."""

import pytest
from scipy.stats import chisquare

from cards.akb.pack import Attributes
from tests.cards.akb.effects.card_texts import CARD_TEXTS
from tests.simulator.akb.card_cases import CASES, text
from tests.simulator.akb.comparison import MARKERS, assert_same_game
from tests.small_packs.builders import event, pack_of

GAMES_IF_CERTAIN = 4
GAMES_IF_BY_CHANCE = 72


def ending_of(pack, strategy, game):
    """A game's figures, with each marker and attribute given by person."""
    story = assert_same_game(pack, strategy, 0, game)
    people = {person["id"]: person for person in story["people"]}
    ending = story | {"people": " ".join(sorted(people))}
    for marker in MARKERS:
        ending[marker] = {name: people[name][marker] for name in people}
    for place, attribute in enumerate(Attributes._fields):
        ending[attribute] = {name: people[name]["attributes"][place] for name in people}
    return ending


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.label} {case.claim}")
def test_a_card_does_what_it_says(case):
    chances, possible = zip(*case.odds, strict=True)
    games = GAMES_IF_CERTAIN if len(possible) == 1 else GAMES_IF_BY_CHANCE
    endings = [ending_of(case.pack, case.strategy, game) for game in range(games)]
    found = [{name: ending[name] for name in possible[0]} for ending in endings]

    assert [ending for ending in found if ending not in possible] == []
    assert [ending for ending in possible if ending not in found] == []
    if len(possible) > 1:
        counts = [found.count(ending) for ending in possible]
        assert chisquare(counts, [chance * games for chance in chances]).pvalue > 0.001


def test_every_card_has_a_case():
    assert {case.label for case in CASES} == set(CARD_TEXTS)


def test_reordered_events_resolve_in_the_new_order():
    cards = [
        event(text("E29"), "whim"),
        event("influence +1", "gain"),
        event("influence *2", "double"),
    ]
    pack = pack_of(*cards, turns=1)
    changed = 0
    for game in range(GAMES_IF_BY_CHANCE):
        as_drawn, reordered = (ending_of(pack, by, game) for by in ("everyone", "random"))
        if as_drawn["influence"] != reordered["influence"]:
            assert reordered["decisions"] == 1
            changed += 1
    assert changed > 0
