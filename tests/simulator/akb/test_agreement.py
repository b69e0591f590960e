"""The compiled engine and the plain reading in tests/reference play the very same games."""

import pytest
from hypothesis import given

from cards import limits
from cards.loading import load_pack
from tests.generated.effects import effects, house_rules, skills
from tests.generated.packs import packs
from tests.generated.tangles import MOVING, TANGLED_EFFECTS, TANGLED_HOUSE_RULES, TANGLED_SKILLS
from tests.reference.akb.players import PLAYERS
from tests.simulator.agreement import EXAMPLES, GAMES, MOST, SEEDS, comparing, seeded
from tests.simulator.akb.comparison import FIGURES, assert_same_game
from tests.simulator.akb.observing import match_of, solo_records
from tests.small_packs.builders import event, job, member, pack_of


@comparing(EXAMPLES * len(PLAYERS), MOST)
@seeded
@given(packs(), SEEDS, GAMES)
def test_packs_of_the_fixed_core(pack, seed, game):
    for strategy in PLAYERS:
        assert_same_game(pack, strategy, seed, game)


@comparing(EXAMPLES * len(PLAYERS), MOST)
@seeded
@given(packs(effects(), skills(), house_rules()), SEEDS, GAMES)
def test_packs_of_the_whole_language(pack, seed, game):
    for strategy in PLAYERS:
        assert_same_game(pack, strategy, seed, game)


@comparing(EXAMPLES * len(PLAYERS), MOST)
@seeded
@given(packs(TANGLED_EFFECTS, TANGLED_SKILLS), SEEDS, GAMES)
def test_packs_whose_cards_interfere_with_each_other(pack, seed, game):
    for strategy in PLAYERS:
        assert_same_game(pack, strategy, seed, game)


def assert_same_run(pack, strategy, seed, first, count):
    """Games played in one run, where what one leaves behind could reach the next."""
    alone = {n: assert_same_game(pack, strategy, seed, n) for n in range(first, first + count)}
    numbers = [number for number, story in alone.items() if story]
    stories = [alone[number] for number in numbers]
    outcomes = match_of(pack, strategy).play(seed, numbers)
    for figure in FIGURES:
        assert solo_records(outcomes)[figure].tolist() == [story[figure] for story in stories]
    assert outcomes.scores[:, :, 0].tolist() == [story["influence"] for story in stories]


@comparing(EXAMPLES * 3, MOST)
@seeded
@given(packs(TANGLED_EFFECTS | effects(), TANGLED_SKILLS), SEEDS, GAMES)
def test_runs_of_several_games(pack, seed, first):
    assert_same_run(pack, "random", seed, first, count=3)


@comparing(EXAMPLES * 2, MOST)
@seeded
@given(packs(MOVING, TANGLED_SKILLS, TANGLED_HOUSE_RULES), SEEDS, GAMES)
def test_packs_that_move_cards_under_house_rules(pack, seed, first):
    assert_same_run(pack, "random", seed, first, count=2)


@pytest.mark.parametrize("strategy", PLAYERS)
def test_the_bundled_pack(strategy):
    with comparing(count := max(2, EXAMPLES // 10)):
        assert_same_run(load_pack("akb"), strategy, seed=0, first=0, count=count)


# Each effect uses up `$n` of what the limit allows.
AT_THE_LIMIT = {
    "PEOPLE_IN_PLAY": "draw $n members",
    "CARDS_DRAWN_AT_ONCE": "draw $n jobs",
    "LASTING_RULES": "repeat $n { in 2 turns { influence +1 } }",
    "VALUE": "influence -($n - 1); influence -1",
    "TRIGGER_DEPTH": (
        "this turn { $n times a turn when anyone joins { draw 1 member } }; draw 1 member"
    ),
}


@pytest.mark.parametrize("excess", [0, 1])
@pytest.mark.parametrize("limit", AT_THE_LIMIT)
def test_a_game_may_reach_a_limit_but_not_pass_it(limit, excess):
    crowd = [member(f"singer{number}") for number in range(70)]
    card = event(AT_THE_LIMIT[limit], numbers=(("n", getattr(limits, limit) + excess),))
    pack = pack_of(*crowd, job(copies=300), card, turns=1, starting_members=0, influence_floor=None)
    refused = assert_same_game(pack, "idle", 0, 0) is None
    assert refused == bool(excess)


def test_a_test_whose_games_are_all_refused_fails():
    endless = pack_of(event("repeat 999 { influence -999 * 999 }"), influence_floor=None)
    with pytest.raises(AssertionError, match="Only 0 of 3"), comparing(3, MOST):
        assert_same_run(endless, "idle", seed=0, first=0, count=3)
