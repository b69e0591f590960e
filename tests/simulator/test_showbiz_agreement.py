"""The compiled engine and the plain reading in tests/reference/showbiz play the very same games.

Set SENBATSU_EXAMPLES to try more packs than the usual few.
"""

from dataclasses import replace
from itertools import cycle, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.loading import load_pack
from cards.showbiz.effects.parsing import parse_event, parse_news
from cards.showbiz.pack import Event, News, Pack, Stats, Task, Title
from cards.showbiz.rules import Rules
from tests.generated.showbiz_packs import packs
from tests.reference.showbiz.players import PLAYERS
from tests.simulator.showbiz.comparison import assert_same_games
from tests.simulator.test_agreement import EXAMPLES, GAMES, SEEDS, seeded

PLAYER_COUNTS = range(2, 11)
OTHER_READINGS = {
    "task_needs": "roles",
    "helper_leaves_on": "any_change",
    "benched_leader": "fails",
    "call_off": False,
    "news_returns": True,
    "ex_cards": True,
}


def round_the_table(players, *strategies):
    return list(islice(cycle(strategies), players))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@settings(seeded, max_examples=EXAMPLES // 4)
@given(data=st.data(), seed=SEEDS, game=GAMES)
def test_generated_packs(players, data, seed, game):
    pack = data.draw(packs(players))
    any_strategies = st.lists(st.sampled_from(list(PLAYERS)), min_size=players, max_size=players)
    assert_same_games(pack, data.draw(any_strategies), seed, [game])
    assert_same_games(pack, round_the_table(players, "tireless", "random"), seed, [game, game + 1])


@pytest.mark.parametrize("ruling", [None, *OTHER_READINGS])
@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_bundled_pack(players, ruling):
    pack = load_pack("showbiz")
    changes = {"round_limit": 40 // players} | ({ruling: OTHER_READINGS[ruling]} if ruling else {})
    pack = replace(pack, rules=pack.rules.model_copy(update=changes))
    strategies = round_the_table(players, "tireless", "random", "everyone")
    assert_same_games(pack, strategies, 0, range(max(1, EXAMPLES // 400)))


@pytest.mark.parametrize(
    ("news", "needs", "scores"),
    [
        ("active draws 1", {"titles": ("diva",)}, [3, 2]),
        ("active draws 1; active is benched", {"titles": ("diva",)}, [2, 3]),
        ("active draws 1; active charm -5", {"needs": Stats(charm=1)}, [3, 2]),
        ("active score +(1000000 * 3 / 500000)", {"titles": ("diva",)}, [2, 0]),
    ],
    ids=["a title", "a benched title", "no stat falls below 0", "no amount passes a million"],
)
def test_corners_that_generated_packs_seldom_reach(news, needs, scores):
    """The news comes up in seat 1's turn and brings her the title. The first show ends the game."""
    nothing_drawn = {"starting_hand": 0, "cards_per_turn": 0}
    pack = Pack(
        rules=Rules(round_limit=1, display_size=1, points_per_player=1, **nothing_drawn),
        titles=(Title(id="diva", stats=Stats(charm=1)),),
        tasks=(Task(id="task", kind="film", points=2, **needs),),
        news=(News(id="news", effect=parse_news(news)),),
    )
    (story,) = assert_same_games(pack, ["everyone", "everyone"], 0, [0])
    assert story["score"] == scores


# Each gives a reason to talk again, and brings its player another event to play.
ENDLESS = [
    "target charm +1; self draws 2",
    "helpers charm -1; everyone draws 1",
    "helpers is benched; self draws 1",
    "everyone is unbenched; everyone charm +2; others discards 1; everyone draws 2",
]


@pytest.mark.parametrize("helper_leaves_on", ["harm", "any_change"])
@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_negotiation_ends_even_if_nobody_ever_stops(players, helper_leaves_on):
    """It ends because an event cannot be played twice in a turn."""
    events = tuple(
        Event(id=f"event{number}", copies=15, kind="boost", effect=parse_event(text))
        for number, text in enumerate(ENDLESS)
    )
    task = Task(id="task", copies=20, kind="film", points=0, cards=6)
    rules = Rules(round_limit=1, helper_leaves_on=helper_leaves_on)
    pack = Pack(rules=rules, events=events, tasks=(task,))

    (story,) = assert_same_games(pack, ["tireless"] * players, 0, [0])
    assert story["shows_done"] == players
    assert story["walkouts"] > 0
    assert sum(story["boosts"]) <= players * pack.copies_in_box("events")
