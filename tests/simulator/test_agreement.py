"""The compiled engine and the plain reading in tests/reference play the very same games.

Set SENBATSU_EXAMPLES to try more packs of each kind than the usual few.
"""

import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards import limits
from cards.loading import load_pack
from simulator.akb.match import play_games
from strategies.loading import load_strategy
from tests.generated.effects import effects, skills
from tests.generated.packs import packs
from tests.generated.tangles import TANGLED_EFFECTS, TANGLED_SKILLS
from tests.reference.akb.players import PLAYERS
from tests.simulator.akb.comparison import FIGURES, assert_same_game
from tests.small_packs.builders import event, job, member, pack_of

EXAMPLES = int(os.environ.get("SENBATSU_EXAMPLES", "80"))
SEEDS = st.integers(0, 2**32)
GAMES = st.integers(0, 10**7)

seeded = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@seeded
@given(packs(), SEEDS, GAMES)
def test_packs_of_the_fixed_core(pack, seed, game):
    for strategy in PLAYERS:
        assert_same_game(pack, strategy, seed, game)


@seeded
@given(packs(effects(), skills()), SEEDS, GAMES)
def test_packs_of_the_whole_language(pack, seed, game):
    for strategy in PLAYERS:
        assert_same_game(pack, strategy, seed, game)


@seeded
@given(packs(TANGLED_EFFECTS, TANGLED_SKILLS), SEEDS, GAMES)
def test_packs_whose_cards_interfere_with_each_other(pack, seed, game):
    for strategy in PLAYERS:
        assert_same_game(pack, strategy, seed, game)


def assert_same_run(pack, strategy, seed, first, count):
    """Games played in one run, where what one leaves behind could reach the next."""
    stories = [assert_same_game(pack, strategy, seed, first + place) for place in range(count)]
    if None in stories:
        return
    outcomes = play_games(pack, load_strategy(strategy), seed, first, count)
    for figure in FIGURES:
        assert outcomes.games[figure].tolist() == [story[figure] for story in stories]
    assert outcomes.influence.tolist() == [story["influence"] for story in stories]


@seeded
@given(packs(TANGLED_EFFECTS | effects(), TANGLED_SKILLS), SEEDS, GAMES)
def test_runs_of_several_games(pack, seed, first):
    assert_same_run(pack, "random", seed, first, count=3)


@pytest.mark.parametrize("strategy", PLAYERS)
def test_the_bundled_pack(strategy):
    assert_same_run(load_pack("akb"), strategy, seed=0, first=0, count=max(2, EXAMPLES // 10))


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
