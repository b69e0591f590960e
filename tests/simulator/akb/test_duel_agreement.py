"""The compiled engine and the plain reading in tests/reference play the very same duels."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards import limits
from cards.loading import load_pack
from tests.generated.duels import CROSSING_EFFECTS, CROSSING_SKILLS, duel_packs
from tests.generated.effects import effects, house_rules, skills
from tests.generated.tangles import MOVING, TANGLED_EFFECTS, TANGLED_HOUSE_RULES, TANGLED_SKILLS
from tests.reference.akb.players import PLAYERS
from tests.simulator.agreement import EXAMPLES, GAMES, MOST, SEEDS, comparing, seeded
from tests.simulator.akb.comparison import assert_same_duel, assert_same_game, duel_of, duel_stories
from tests.small_packs.builders import event, job, pack_of

PAIRINGS = list(product(PLAYERS, repeat=2))
ANY_PAIRING = st.sampled_from(PAIRINGS)
MEDDLING_PACKS = duel_packs(CROSSING_EFFECTS | TANGLED_EFFECTS, CROSSING_SKILLS | TANGLED_SKILLS)

DUEL_EXAMPLES = EXAMPLES // 2
seeded_duels = settings(seeded, max_examples=DUEL_EXAMPLES)


def assert_same_duels(pack, pairing, seed, game):
    """`random` against itself tries the most, so it always plays too."""
    assert_same_duel(pack, pairing, seed, game)
    assert_same_duel(pack, ("random", "random"), seed, game + 1)


def assert_same_run(pack, pairing, seed, numbers):
    """Duels played in one run, where what one leaves behind could reach the next."""
    alone = {number: assert_same_duel(pack, pairing, seed, number) for number in numbers}
    numbers = [number for number, story in alone.items() if story]
    in_one_run = duel_stories(duel_of(pack, pairing).play(seed, numbers))
    for number, found in zip(numbers, in_one_run, strict=True):
        assert found.items() <= alone[number].items()


@comparing(DUEL_EXAMPLES * 2, MOST)
@seeded_duels
@given(duel_packs(), ANY_PAIRING, SEEDS, GAMES)
def test_packs_of_the_fixed_core(pack, pairing, seed, game):
    assert_same_duels(pack, pairing, seed, game)


@comparing(DUEL_EXAMPLES * 2, MOST)
@seeded_duels
@given(
    duel_packs(effects(players=2), skills(players=2), house_rules(players=2)),
    ANY_PAIRING,
    SEEDS,
    GAMES,
)
def test_packs_of_the_whole_language(pack, pairing, seed, game):
    assert_same_duels(pack, pairing, seed, game)


@comparing(DUEL_EXAMPLES * 4, MOST)
@seeded_duels
@given(MEDDLING_PACKS, ANY_PAIRING, SEEDS, GAMES)
def test_packs_whose_cards_cross_the_table(pack, pairing, seed, game):
    assert_same_run(pack, ("random", "random"), seed, [game, game + 1])
    assert_same_duel(pack, pairing, seed, game)
    assert_same_game(pack, "random", seed, game)


@comparing(DUEL_EXAMPLES * 2, MOST)
@seeded_duels
@given(duel_packs(MOVING, CROSSING_SKILLS, TANGLED_HOUSE_RULES), SEEDS, GAMES)
def test_packs_that_move_cards_under_house_rules(pack, seed, game):
    assert_same_run(pack, ("random", "random"), seed, [game, game + 1])


@pytest.mark.parametrize("pairing", PAIRINGS, ids="-".join)
def test_the_bundled_pack(pairing):
    with comparing(count := max(1, EXAMPLES // 80)):
        assert_same_run(load_pack("akb"), pairing, 0, range(count))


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
