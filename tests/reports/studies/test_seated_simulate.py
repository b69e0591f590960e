"""`simulate`, `replay` and saved runs for several seats."""

import numpy as np
import pandas as pd
import pytest

import senbatsu
from reports.studies.simulate.leads import Leads
from simulator.outcomes import Outcomes, as_records
from tests.small_packs import CLOCKWORK, LOTTERY, STORY
from tests.small_packs.tables import OPEN_STAGE, WORKSHOP


def holds(estimate, truth):
    return estimate.low <= truth <= estimate.high


def test_the_only_member_wins_for_seat_1():
    result = senbatsu.simulate(CLOCKWORK, players=2, games=50)
    assert [seat.wins for seat in result.seats] == [50, 0]
    assert (result.draws, result.win_turns, result.lengths) == (0, {33: 50}, {33: 50})
    assert result.first_seat_advantage.estimate == 1
    assert (result.margin.estimate, result.lead_changes.estimate) == (99, 0)
    assert (result.comebacks.estimate, result.leader_gain.estimate) == (0, 96)
    assert "Seat 1 has an advantage" in repr(result)


def test_wins_and_draws_add_up():
    result = senbatsu.simulate(LOTTERY, players=2, games=4000)
    found = result.to_dict()
    rates = [seat["win_rate"]["estimate"] for seat in found["seats"]]
    assert sum(rates) + found["draws"] / found["games"] == pytest.approx(1)
    assert found["win_rate"] == found["seats"][0]["win_rate"]
    assert all(holds(seat.win_rate, 1 / 4) for seat in result.seats)
    assert holds(result.draw_rate, 1 / 2)
    assert holds(result.first_seat_advantage, 0)
    assert result.table["seat_2_share"].sum() == result.seats[1].wins


@pytest.mark.filterwarnings("error::pandas.errors.PerformanceWarning")
def test_the_largest_table_is_written_and_the_file_is_named(tmp_path, capsys):
    file = tmp_path / "games.csv"
    result = senbatsu.simulate("showbiz", players=10, set="rules.round_limit=1", games=20, out=file)
    assert f"Wrote {file}." in capsys.readouterr().err
    assert pd.read_csv(file)["seat_10_share"].tolist() == [0] * 20
    assert "Most last 1." in repr(result)


def test_each_seat_has_its_strategy():
    result = senbatsu.simulate(WORKSHOP, players=2, strategy=["idle", "everyone"], games=20)
    assert [(seat.strategy, seat.wins) for seat in result.seats] == [("idle", 0), ("everyone", 20)]
    assert "mixes seat and skill" in repr(result)


def test_precision_is_reached_for_every_seat():
    result = senbatsu.simulate(LOTTERY, players=2, precision=0.015, set="rules.first_turn_events=8")
    assert result.precision_reached
    assert max(seat.win_rate.half_width for seat in result.seats) <= 0.015


@pytest.mark.parametrize("players", [2, 3, 10])
def test_whoever_leads_the_only_show_wins(players):
    found = senbatsu.simulate(OPEN_STAGE, players=players, strategy="everyone", games=10).to_dict()
    assert [seat["wins"] for seat in found["seats"]] == [10] + [0] * (players - 1)
    assert found["team_sizes"] == {
        str(size): 10 * (size == players) for size in range(1, players + 1)
    }
    assert found["per_game"]["shows_done"]["estimate"] == found["mean_turn"]["estimate"] == 1


def test_a_shared_win_is_split():
    edit = "rules.task_card_points=0"
    result = senbatsu.simulate(OPEN_STAGE, players=3, strategy="everyone", games=10, set=edit)
    assert [seat.wins for seat in result.seats] == pytest.approx([10 / 3] * 3)
    assert (result.shared_wins, result.draws) == (10, 0)
    assert result.first_seat_advantage.estimate == pytest.approx(0)


def test_stalls_are_told():
    result = senbatsu.simulate(OPEN_STAGE, strategy="idle", games=10)
    found = result.to_dict()
    assert (found["players"], found["stalls"], found["draws"], found["wins"]) == (4, 10, 10, 0)
    assert "Stalled: 10 games" in repr(result)


@pytest.mark.parametrize(("pack", "players"), [(STORY, 2), ("showbiz", 3)])
def test_a_saved_run_is_loaded_replayed_and_checked(pack, players, tmp_path):
    strategy, run = ["random", *["greedy"] * (players - 1)], tmp_path / "run"
    result = senbatsu.simulate(
        pack, players=players, strategy=strategy, games=1200, seed=5, threads=2, save=run
    )
    loaded = senbatsu.load(run)
    assert loaded.to_dict() == result.to_dict()
    pd.testing.assert_frame_equal(loaded.table, result.table)
    assert list(pd.read_parquet(run / "games")["seat_2_score"]) == list(
        result.table["seat_2_score"]
    )

    game, row = senbatsu.replay(run, game=1100), result.table.loc[1100]
    seats = range(1, players + 1)
    assert game.winners == [seat for seat in seats if row[f"seat_{seat}_share"]]
    assert list(game.table.iloc[-1]) == [row[f"seat_{seat}_score"] for seat in seats]

    check = senbatsu.check(pack, against=run)
    assert (check.verdict, check.differing) == ("pass", 0)
    with pytest.raises(senbatsu.InputError, match=f"--players {players}"):
        senbatsu.check(pack, against=run, players=1)


def leads_of(scores, turns):
    """`scores` are by game, turn and seat."""
    final = scores[:, -1]
    winners = ((final == final.max(axis=1, keepdims=True)) << np.arange(final.shape[1])).sum(axis=1)
    leads = Leads.empty(*scores.shape[1:])
    games = as_records(winners=winners, turns=turns)
    leads.add(Outcomes(np.arange(len(scores)), games, as_records(score=final), scores))
    return leads


def test_leads_of_two_written_games():
    comeback = [[1, 0], [3, 0], [3, 3], [3, 5]]
    back_and_forth = [[0, 1], [2, 1], [2, 2], [6, 2]]
    leads = leads_of(np.array([comeback, back_and_forth]), np.array([4, 4]))
    assert leads.changes.to_dict() == {1: 2}
    assert leads.margins.to_dict() == {2: 1, 4: 1}
    assert leads.comebacks.estimate == 1 / 2
    assert leads.leader_gain.estimate == ((2 - 3) + (-2 - 1)) / 2
    assert [(turn, games, rate[0]) for turn, games, rate in leads.by_turn] == [
        (1, 2, 0),
        (2, 2, 0.5),
    ]


@pytest.mark.parametrize("bonus", [-1, 0, 1])
def test_only_a_real_bonus_makes_the_leader_run_away(bonus):
    """In a fair race the winner has usually led, which must not pass for running away."""
    dice = np.random.default_rng(0).integers(1, 7, (30, 5000, 3))
    now, turns, scores = np.zeros((5000, 3), np.int64), np.zeros(5000, np.int64), []
    for roll in dice:
        going = now.max(axis=1) < 25
        is_ahead = now > np.sort(now, axis=1)[:, [-2]]
        now, turns = now + (roll + bonus * is_ahead) * going[:, None], turns + going
        scores.append(now)
    assert leads_of(np.stack(scores, axis=1), turns).leader_gain.sign == bonus
