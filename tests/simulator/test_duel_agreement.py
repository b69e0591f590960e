"""The compiled engine and the plain reading in tests/reference play the very same duels.

Set SENBATSU_EXAMPLES to try more packs of each kind than the usual few.
"""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards import limits
from cards.loading import load_pack
from tests.generated.duels import CROSSING_EFFECTS, CROSSING_SKILLS, duel_packs
from tests.generated.effects import effects, skills
from tests.generated.tangles import TANGLED_EFFECTS, TANGLED_SKILLS
from tests.reference.akb.players import PLAYERS
from tests.simulator.akb.comparison import assert_same_duel, assert_same_game, duel_of, duel_stories
from tests.simulator.test_agreement import EXAMPLES, GAMES, SEEDS, seeded
from tests.small_packs.builders import event, job, pack_of

PAIRINGS = list(product(PLAYERS, repeat=2))
ANY_PAIRING = st.sampled_from(PAIRINGS)
MEDDLING_PACKS = duel_packs(CROSSING_EFFECTS | TANGLED_EFFECTS, CROSSING_SKILLS | TANGLED_SKILLS)

seeded_duels = settings(seeded, max_examples=EXAMPLES // 2)


def assert_same_duels(pack, pairing, seed, game):
    """`random` against herself tries the most, so she always plays too."""
    for strategies in {pairing, ("random", "random")}:
        assert_same_duel(pack, strategies, seed, game)


def assert_same_run(pack, pairing, seed, numbers):
    """Duels played in one run, where what one leaves behind could reach the next."""
    stories = [assert_same_duel(pack, pairing, seed, number) for number in numbers]
    if None not in stories:
        in_one_run = duel_stories(duel_of(pack, pairing).play(seed, numbers))
        for found, alone in zip(in_one_run, stories, strict=True):
            assert found.items() <= alone.items()


@seeded_duels
@given(duel_packs(), ANY_PAIRING, SEEDS, GAMES)
def test_packs_of_the_fixed_core(pack, pairing, seed, game):
    assert_same_duels(pack, pairing, seed, game)


@seeded_duels
@given(duel_packs(effects(players=2), skills(players=2)), ANY_PAIRING, SEEDS, GAMES)
def test_packs_of_the_whole_language(pack, pairing, seed, game):
    assert_same_duels(pack, pairing, seed, game)


@seeded_duels
@given(MEDDLING_PACKS, ANY_PAIRING, SEEDS, GAMES)
def test_packs_whose_cards_cross_the_table(pack, pairing, seed, game):
    assert_same_run(pack, ("random", "random"), seed, [game, game + 1])
    assert_same_duel(pack, pairing, seed, game)
    assert_same_game(pack, "random", seed, game)


@pytest.mark.parametrize("pairing", PAIRINGS, ids="-".join)
def test_the_bundled_pack(pairing):
    assert_same_run(load_pack("akb"), pairing, 0, range(max(1, EXAMPLES // 80)))


# Each seat uses up half of what the limit allows, and `$n` is the excess.
AT_A_SHARED_LIMIT = {
    "CARDS_DRAWN_AT_ONCE": f"draw ({limits.CARDS_DRAWN_AT_ONCE // 2} + $n) jobs",
    "STEPS_IN_TURN": f"repeat ({limits.STEPS_IN_TURN // 2 - 1} + $n) {{ nothing }}",
}


@pytest.mark.parametrize("excess", [0, 1])
@pytest.mark.parametrize("limit", AT_A_SHARED_LIMIT)
def test_some_limits_count_both_seats_together(limit, excess):
    card = event(AT_A_SHARED_LIMIT[limit], copies=2, numbers=(("n", excess),))
    pack = pack_of(job(copies=300), card, turns=1, first_turn_events=1, duel_draft="per_turn")
    refused = assert_same_duel(pack, ("idle", "idle"), 0, 0) is None
    assert refused == bool(excess)
