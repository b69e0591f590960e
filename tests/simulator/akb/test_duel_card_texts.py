"""Typical cards that name the opponent do what their printed texts say."""

from itertools import product

import numpy as np
import pytest
from scipy.stats import chisquare

from senbatsu import Strategy
from simulator.akb.match import Match
from strategies.loading import load_strategy
from tests.cards.akb.effects.card_texts import CARD_TEXTS, DUEL_CARD_TEXTS
from tests.simulator.akb.observing import final_influence
from tests.small_packs.builders import event, fame, member, pack_of, trainee

POACHING, CHAMELEON, RATINGS_WAR = (
    CARD_TEXTS["E26"][0],
    CARD_TEXTS["S12"][0],
    DUEL_CARD_TEXTS["E27"][0],
)
SETTINGS = {"turns": 1, "starting_influence": 10, "starting_members": 1, "first_intake_size": 0}
LAST = Strategy(
    base="idle",
    pick_option=lambda view: view.options[-1].number,
    pick_person=lambda view: view.candidates[-1].number,
)


def duel_of(effect, cards, first="idle", second="idle", **settings):
    """Seat 1 resolves the only event."""
    pack = pack_of(*cards, event(effect, once=True), **SETTINGS | settings)
    return Match(pack, (load_strategy(first), load_strategy(second)))


def scores_of(duel, games=1):
    return duel.play(0, np.arange(games)).seats["score"].tolist()


def poached(held, **players):
    before = f"opponent {{ draw {held} trainees; all trainees popularity +3 }}"
    duel = duel_of(f"{before}; {POACHING}", [trainee(name) for name in "xyz"], **players)
    rosters = [[one.popularity for one in roster] for roster in duel.replay(0, 0).rosters]
    return rosters, scores_of(duel)[0]


def test_poaching_is_the_opponents_choice():
    assert poached(2) == poached(2, first=LAST) == ([[3], [3]], [10, 10])
    assert poached(2, second=LAST) == ([[], [3, 3]], [10, 8])


def test_poaching_costs_an_opponent_who_has_no_trainee():
    assert poached(0) == ([[], []], [10, 8])


def test_the_opponent_chooses_whom_to_hand_over():
    last_trainee = Strategy(base="idle", pick_person=LAST.pick_person)
    effect, cards = f"opponent draws 2 trainees; {POACHING}", [trainee("x"), trainee("y")]
    (given,), (kept,) = duel_of(effect, cards).replay(0, 0).rosters
    assert duel_of(effect, cards, second=last_trainee).replay(0, 0).rosters == [[kept], [given]]


@pytest.mark.parametrize("edge", [0, 2, 6])
def test_the_ratings_war_has_the_odds_of_two_dice(edge):
    cast = [member(name, variety=3) for name in "abcd"]
    duel = duel_of(f"random 1 variety +{edge}; {RATINGS_WAR}", cast, starting_members=2)
    scores, rolls = scores_of(duel, 1_800), list(product(range(6), repeat=2))
    signs = [np.sign(mine + edge - theirs) for mine, theirs in rolls]
    counts = [scores.count([10 + 2 * sign, 10 - 2 * sign]) for sign in set(signs)]
    assert sum(counts) == len(scores)
    expected = [len(scores) * signs.count(sign) / len(rolls) for sign in set(signs)]
    assert len(counts) == 1 or chisquare(counts, expected).pvalue > 0.001


STARS = [
    member("chameleon", rarity="gold"),
    fame("chameleon", CHAMELEON),
    member("earner", rarity="gold"),
    fame("earner", "when turn ends { influence +1; self popularity +2 }"),
]


def test_the_chameleon_copies_a_skill_across_the_table_for_herself():
    """On turns 2 and 3. The earner earns from turn 1 on, for her own side."""
    duel = duel_of("everyone upgrades; opponent everyone upgrades", STARS, LAST, LAST, turns=3)
    seats = set()
    for number, scores in enumerate(scores_of(duel, 6)):
        (first,), (second,) = duel.replay(0, number).rosters
        ends = {
            one.id: (score, one.popularity)
            for one, score in zip((first, second), scores, strict=True)
        }
        assert ends == {"chameleon": (12, 4), "earner": (13, 6)}
        seats.add(first.id)
    assert len(seats) == 2


def test_the_chameleon_copies_nothing_from_an_opponent_who_is_not_upgraded():
    upgrade = "everyone [tag=chameleon] upgrades"
    duel = duel_of(f"{upgrade}; opponent {upgrade}", STARS, LAST, LAST, turns=3)
    assert scores_of(duel, 4) == [[10, 10]] * 4


def test_in_a_solo_game_there_is_no_opponent():
    effect = "opponent influence +5; everyone changes sides; influence +opponent's influence"
    pack = pack_of(member("ann"), event(f"{effect} + players + count of everyone"), **SETTINGS)
    assert final_influence(pack) == 12
