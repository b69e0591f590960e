"""The bots weigh an offer against playing on without it."""

import hashlib

import numpy as np
import pytest

from cards.loading import load_pack
from cards.showbiz.pack import Item, Pack, Stats, Task
from cards.showbiz.rules import Rules
from simulator.showbiz.journal import Entry
from strategies.loading import load_strategy
from strategies.showbiz.catalogue import BUILT_IN
from strategies.trained import Trained
from tests.small_packs.showbiz import event, match_of, played, share_among

WANTS_ALL = "greedy:ask=20"
each_judge = pytest.mark.parametrize("name", ["greedy", "expert"])


def duets(points, **rules):
    """Each star has charm 1, and the one kind of task takes two stars and pays three cards."""
    duet = Task(id="duet", kind="singing", copies=9, needs=Stats(charm=2), points=points, cards=3)
    gown = Item(id="gown", slot="outfit", copies=50, stats=Stats(charm=1))
    return Pack(rules=Rules(round_limit=1, starting_hand=1, **rules), items=(gown,), tasks=(duet,))


def first_deals(pack, *strategies):
    """The seat and share of each star who joins the first turn's show."""
    lines = match_of(pack, *strategies).replay(0, 0).journal
    second_turn = [at for at, line in enumerate(lines) if line.entry is Entry.TURN][1:2]
    first_turn = lines[: min(second_turn, default=len(lines))]
    return [(line.seat, line.first) for line in first_turn if line.entry is Entry.JOINED]


@each_judge
def test_it_will_not_pay_three_cards_when_another_comes_for_one(name):
    assert first_deals(duets(2), name, WANTS_ALL, "greedy") == [(2, 1)]
    assert first_deals(duets(2), f"{name}:weighs_offers=0", WANTS_ALL, "greedy") == [(1, 3)]


@each_judge
def test_it_pays_all_the_cards_when_nobody_else_will_come(name):
    assert first_deals(duets(5), name, WANTS_ALL, "loner") == [(1, 3)]


@pytest.mark.parametrize(("name", "alone"), [("greedy", 2), ("expert", 3)])
def test_it_asks_more_when_it_cannot_be_replaced(name, alone):
    assert first_deals(duets(3), "greedy", name, "greedy") == [(1, 1)]
    assert first_deals(duets(3), "greedy", name) == [(1, alone)]


def test_the_expert_does_not_risk_a_share_of_the_win_for_a_card():
    last_show = duets(8, points_per_player=5, task_card_points=0)
    assert first_deals(last_show, "greedy", "expert", "greedy") == [(1, 0)]
    assert first_deals(last_show, "greedy", "expert:weighs_offers=0", "greedy") == [(2, 0)]


def test_the_expert_leaves_a_losing_show_to_a_star_who_may_refuse_it_too():
    last_show = duets(8, points_per_player=5)
    assert first_deals(last_show, "greedy", "expert", "expert") == []
    assert first_deals(last_show, "greedy", "expert", "greedy") == [(2, 0)]


def test_the_expert_plays_three_boosts_when_nobody_will_help():
    solo = Task(id="solo", kind="film", copies=9, needs=Stats(charm=3), points=9)
    pack = Pack(
        rules=Rules(round_limit=1), events=(event("target charm +1", copies=50),), tasks=(solo,)
    )
    assert played(pack, "expert", "idle", games=1).seats["score"][0].tolist() == [10, 0]


def test_a_high_ask_loses_among_greedy():
    assert share_among(WANTS_ALL, "greedy", 4, games=1200) < 0.2


def test_the_expert_beats_a_loner_among_loners():
    assert share_among("expert", "loner", 3, games=900) > 1 / 3 + 0.03


def test_the_expert_gains_by_weighing_offers():
    assert share_among("expert:weighs_offers=0", "expert", 4, games=1600) < 0.24


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_experts_do_not_stall(players):
    assert not played(load_pack("showbiz"), *["expert"] * players, games=100).games["stalled"].any()


def digest_of(*strategies):
    outcomes = played(load_pack("showbiz"), *strategies, games=100)
    columns = [outcomes.games[name] for name in ("winners", "turns", "decisions")]
    numbers = np.concatenate([*columns, outcomes.seats["score"].ravel()])
    return hashlib.sha256(numbers.astype("<i8").tobytes()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("table", "released", "today"),
    [
        ("greedy greedy greedy greedy", "47f5caf00709617c", "3b94b565c36b944a"),
        ("expert expert expert expert", "d5dea5ff04c0a294", "17117d74d53746f0"),
        ("expert loner loner", "b13ade0aa52e55c6", "a0c076c532f507d4"),
        (
            "coalition saboteur inviter refuser greedy expert",
            "e86713d3b2761b09",
            "fcf4a8ced4114878",
        ),
    ],
)
def test_the_games_are_pinned_with_the_switch_off_and_on(table, released, today):
    names = table.split()
    switched_off = [name if name == "loner" else f"{name}:weighs_offers=0" for name in names]
    assert digest_of(*switched_off) == released
    assert digest_of(*names) == today


@pytest.mark.parametrize("name", [name for name in BUILT_IN if BUILT_IN[name].parameters])
def test_a_trained_file_without_the_switch_has_it_off(name, tmp_path):
    file = tmp_path / "bot.json"
    file.write_text(Trained(name, {}, {}, "showbiz").to_text(), encoding="utf-8")
    parameters = load_strategy(file, "showbiz").parameters
    assert parameters.get("weighs_offers") == (None if name == "loner" else 0)
