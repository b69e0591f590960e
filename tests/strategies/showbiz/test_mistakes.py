"""The parameter `mistakes`. The contract in test_strategies.py covers it too."""

import pytest

from cards.loading import load_pack
from reports.studies.train.search import space_of
from strategies.loading import load_strategy
from tests.small_packs.showbiz import played, share_among

pytestmark = pytest.mark.parametrize("name", ["greedy", "expert"])


def test_a_rate_too_low_to_strike_changes_no_game(name):
    usual, none, rare = (
        played(load_pack("showbiz"), *[name + rate] * 3, games=50).seats
        for rate in ("", ":mistakes=0", ":mistakes=1e-9")
    )
    assert (usual == none).all()
    assert (usual == rare).all()


def test_more_mistakes_win_less(name):
    some, all_ = (share_among(f"{name}:mistakes={rate}", name, 3, games=900) for rate in (0.4, 1))
    assert all_ + 0.04 < some < 1 / 3 - 0.04


def test_a_table_that_always_slips_ends_its_games(name):
    games = played(load_pack("showbiz"), *[f"{name}:mistakes=1"] * 4, games=200).games
    assert not games["stalled"].any()


def test_training_leaves_it_and_the_switch_alone(name):
    ranges = space_of(load_strategy(name, "showbiz"), 4).ranges
    assert not {"mistakes", "weighs_offers"} & set(ranges)
