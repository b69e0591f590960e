"""With several seats, verdicts rest on the first seat's advantage and on the length."""

import pytest

import senbatsu
from tests.small_packs import CLOCKWORK, LOTTERY
from tests.small_packs.tables import OPEN_STAGE

NO_PRIZE = "events.prize.copies=0"  # both seats win less, and neither is favoured
PLAIN = {"strategy": "everyone", "games": 50}


def test_more_draws_are_not_called_worse_for_seat_1():
    result = senbatsu.diff(LOTTERY, players=2, games=400, set=[NO_PRIZE, "events.blank.copies=14"])
    assert (result.win_rate_change.sign, result.first_seat_advantage_change.sign) == (-1, 0)
    assert "Can't tell whether seat 1's advantage has changed." in repr(result)
    assert "over a tenth of games have no winner" in repr(result)
    assert not result.table["significant"].any()


def test_diff_names_the_edit_that_changes_the_length():
    edits = ["rules.target=120", "rules.injury_turns=2"]
    result = senbatsu.diff(CLOCKWORK, players=2, games=200, set=edits)
    found = {cause["path"]: cause["mean_turn_significant"] for cause in result.causes}
    assert found == {"rules.target": True, "rules.injury_turns": False}
    assert "Games are now longer." in repr(result)
    assert "ends later" in repr(result).partition("clearly change the length")[2]
    assert [chart.name for chart in result.charts()] == ["edits", "length"]


def test_a_larger_table_is_not_called_worse_for_seat_1():
    edit = "rules.task_card_points=0"
    result = senbatsu.sweep(OPEN_STAGE, vary="players=2..5", set=edit, **PLAIN)
    assert result.points[0]["win_rate_change"]["low"] > 0
    assert "for seat 1" not in repr(result)
    assert "4 (as it is)" in repr(result)


def test_a_sweep_says_what_favours_seat_1():
    result = senbatsu.sweep(OPEN_STAGE, vary="rules.task_card_points=0", **PLAIN)
    assert "worse for seat 1" in repr(result)


def test_a_ruling_that_changes_only_the_length_comes_before_noise():
    result = senbatsu.rulings("showbiz", games=300)
    first = result.rulings[0]
    assert not any(row["significant"] for row in result.rulings)
    assert (first["setting"], first["mean_turn_significant"]) == ("task_needs", True)
    assert "ends later" in repr(result)


@pytest.mark.parametrize(
    ("players", "margin", "advantage", "win_rate"),
    [
        (2, None, 0.02, 0.01),
        (5, None, 0.0125, 0.01),
        (2, "win_rate=5%", 0.1, 0.05),
        (5, "first_seat_advantage=10%", 0.1, 0.08),
        (2, ["first_seat_advantage=1%", "win_rate=9%"], 0.01, 0.09),
    ],
)
def test_check_holds_the_advantage_to_a_matching_margin(players, margin, advantage, win_rate):
    result = senbatsu.check(OPEN_STAGE, against=OPEN_STAGE, players=players, margin=margin)
    assert {row["measure"]: row["band"]["high"] for row in result.criteria} == pytest.approx(
        {
            "first_seat_advantage_change": advantage,
            "win_rate_change": win_rate,
            "mean_turn_change": 0.5,
        }
    )
    assert result.to_dict()["first_seat_advantage_change"]["estimate"] == 0


def test_a_sweep_says_whose_strategy_varies():
    said = "Only seat 1's strategy is varied."
    assert said in repr(senbatsu.sweep(OPEN_STAGE, vary="strategy.ask=1,3", games=2))
    assert said not in repr(senbatsu.sweep(OPEN_STAGE, vary="players=2,3", games=2))


def test_an_advantage_between_two_strategies_is_called_mixed():
    how = {"players": 2, "games": 2, "set": NO_PRIZE}
    assert "mixes seat and skill" in repr(
        senbatsu.diff(LOTTERY, strategy=["idle", "greedy"], **how)
    )
    assert "mixes seat and skill" not in repr(senbatsu.diff(LOTTERY, **how))


def test_impact_counts_cards_by_whoever_gets_them():
    result = senbatsu.impact(LOTTERY, players=2, games=200, card="events.prize", lang="zh")
    assert "1 张对拿到它的玩家明显有利" in repr(result)


def test_a_chart_claims_no_less_error_than_a_leaning_interval_has():
    vary = ["players=2,3", "rules.hand_limit=4,5"]
    result = senbatsu.sweep("showbiz", vary=vary, games=20)
    reach = (result.table["mean_turn_high"] - result.table["mean_turn"]).max()
    assert result.plot_turns().get_title().endswith(f"within {reach:.2g}")
