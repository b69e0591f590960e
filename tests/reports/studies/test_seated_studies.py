"""The studies, for several seats."""

import numpy as np
import pytest

import senbatsu
from cards.loading import load_pack
from reports.scenario import scenario_of
from reports.studies.train.challenge import Challenge
from tests.small_packs import CLOCKWORK, LOTTERY, STORY
from tests.small_packs.tables import OPEN_STAGE, WORKSHOP

PLAIN = {"strategy": ["everyone", "idle"], "games": 50}


def test_a_share_of_games_has_an_interval_within_one():
    reached = senbatsu.simulate(CLOCKWORK, players=2, games=50).per_game["target_reached"]
    assert reached == (1, pytest.approx(0.9287, abs=1e-4), 1)


def test_swapping_seats_cancels_the_seat():
    result = senbatsu.compare(CLOCKWORK, players=2, restrict="none", **PLAIN)
    assert (result.matrix == 0.5).all(axis=None)
    assert [row["dominates"] for row in result.strategies] == [None, None]


def test_working_beats_idling_from_either_seat():
    result = senbatsu.compare(WORKSHOP, players=2, **PLAIN)
    assert result.matrix.loc["everyone", "idle"] == 1
    assert result.matrix.loc["idle", "everyone"] == result.matrix.loc["idle", "idle"] == 0
    assert [row["dominates"] for row in result.strategies] == [True, False]
    assert result.pair_table.loc[("idle", "idle"), "draws"] == 100
    assert {row["restriction"] for row in result.restrictions} == {
        "order_events",
        "use_trainees",
        "block_jobs",
    }


def test_blocking_is_taken_from_the_restricted_seat_alone():
    scenario = scenario_of(load_pack(STORY), "expert", 2, 0)
    players = scenario.restricted("block_jobs").players
    assert [player.parameters["blocking"] for player in players] == [0, 1]


def test_one_player_takes_each_of_three_seats():
    """It alone attempts tasks, so it wins all; against `everyone`, only seat 1's show counts."""
    result = senbatsu.compare(OPEN_STAGE, players=3, restrict="help_others", **PLAIN)
    assert result.matrix.loc["everyone", "idle"] == 1
    assert result.matrix.loc["everyone", "everyone"] == pytest.approx(1 / 3)
    assert result.matrix.loc["idle", "everyone"] == 0
    assert result.pair_table.loc[("idle", "idle"), "draws"] == 150
    assert "Stalled" in repr(result)


def test_never_helping_loses_the_helpers_points():
    edits = ["rules.task_card_points=0"]
    result = senbatsu.compare(
        OPEN_STAGE, players=3, strategy="everyone", restrict="help_others", games=50, set=edits
    )
    (row,) = result.restrictions
    assert row["win_rate_change"]["estimate"] < 0
    assert row["significant"]


def test_a_prize_is_worth_the_game_to_whoever_draws_it():
    result = senbatsu.impact(LOTTERY, players=2, games=2000, card="events.prize")
    (prize,) = result.cards
    assert (prize.win_rate_change.estimate, prize.significant) == (1, True)
    assert prize.received == prize.flipped == pytest.approx(1000, abs=70)
    assert prize.first_seat_advantage_change.sign == 0
    assert result.win_rate.estimate == pytest.approx(1 / 4, abs=0.03)


def test_a_card_that_nobody_gets_has_no_verdict_and_ends_the_study():
    result = senbatsu.impact(LOTTERY, players=2, set="rules.first_turn_events=0")
    assert [(card.received, card.significant) for card in result.cards] == [(0, False)] * 2
    assert result.cards[0].win_rate_change == (0, -1, 1)
    assert result.games <= 2000


def test_a_card_that_nobody_gets_does_not_stretch_the_chart():
    result = senbatsu.impact(LOTTERY, players=2, games=200, set="events.prize.enters=40")
    assert sorted(card.received for card in result.cards) == [0, 200]
    assert result.plot().get_xlim()[1] < 50


@pytest.mark.parametrize(("name", "players"), [(STORY, 2), ("showbiz", 3)])
def test_impact_agrees_with_playing_every_game_again(name, players):
    scenario, deals = scenario_of(load_pack(name), "greedy", players, 0), np.arange(40)
    measure, stop = scenario.metrics.measure, np.zeros(1, np.int64)
    watched = scenario.with_sightings()
    whole = watched.play(0, deals, stop)
    present, found = measure(whole), senbatsu.impact(name, players=players, games=40).table
    for card in scenario.spec.removals():
        absent = measure(scenario.with_pack(card.absent).match.play(0, deals, stop))
        seats = whole.receivers[:, watched.cards.index(card.key)]
        changes = (present.by_seat - absent.by_seat)[deals, seats][seats >= 0]
        row = found.loc[card.key]
        assert row["win_rate_change"] == pytest.approx(changes.mean() if len(changes) else 0)
        assert row["mean_turn_change"] == pytest.approx((present.turn - absent.turn).mean())


def test_sweep_gives_length_and_advantage():
    points = senbatsu.sweep(CLOCKWORK, players=2, vary="rules.target=30,200", games=10).points
    assert [point["mean_turn"]["estimate"] for point in points] == [10, 53]
    assert [point["first_seat_advantage"]["estimate"] for point in points] == [1, 1]


def test_sweep_over_the_number_of_players():
    edit = "rules.task_card_points=0"
    result = senbatsu.sweep(
        OPEN_STAGE, strategy="everyone", vary="players=2..5", games=10, set=edit
    )
    assert list(result.table["win_rate"]) == pytest.approx([1 / 2, 1 / 3, 1 / 4, 1 / 5])
    assert list(result.table["first_seat_advantage"]) == pytest.approx([0] * 4)


def test_the_duels_rulings_are_only_for_two():
    def settings(pack, **how):
        return {row["setting"] for row in senbatsu.rulings(pack, games=2, **how).rulings}

    duels = {"duel_lead", "duel_draft", "duel_levels", "duel_pass"}
    assert settings(LOTTERY, players=2) - settings(LOTTERY) == duels
    assert "helper_leaves_on" in settings(OPEN_STAGE)


def test_diff_counts_a_game_that_only_seat_2_loses():
    before = senbatsu.simulate(LOTTERY, players=2, games=400)
    result = senbatsu.diff(LOTTERY, players=2, games=400, set="events.prize.copies=0")
    assert (result.flipped, result.lost) == (400 - before.draws, before.wins)
    assert result.new["draws"] == 400
    assert result.example


@pytest.mark.parametrize(("pack", "verdict"), [(LOTTERY, "pass"), (CLOCKWORK, "fail")])
def test_check_holds_the_advantage_to_a_band(pack, verdict, tmp_path):
    targets = tmp_path / "targets.toml"
    targets.write_text("[greedy]\nfirst_seat_advantage = [-0.1, 0.1]\n", encoding="utf-8")
    assert senbatsu.check(pack, players=2, targets=targets).verdict == verdict


def test_check_notices_a_longer_game():
    result = senbatsu.check(CLOCKWORK, against=CLOCKWORK, players=2, set="rules.target=120")
    assert (result.verdict, result.mean_turn_change.estimate, result.flipped) == ("fail", 7, 0)


def test_tune_evens_the_seats():
    result = senbatsu.tune(
        OPEN_STAGE,
        strategy="everyone",
        vary="rules.task_card_points=0..3",
        target="first_seat_advantage=-2%..2%",
        games=1000,
    )
    assert (result.verdict, result.edits) == ("reached", ["rules.task_card_points=0"])


def test_luck_is_all_in_the_event_deck():
    result = senbatsu.luck(LOTTERY, players=2, games=500)
    assert result.table.loc["events", "share"] == 1
    assert {row.kind: row.final_influence for row in result.examples} == {
        "typical": 0,
        "best": 5,
        "worst": -5,
    }


def test_luck_counts_only_seat_1s_opening():
    result = senbatsu.luck(WORKSHOP, players=2, games=200)
    assert sum(row.games for row in result.openers) == 200


def test_a_challenger_takes_each_seat_in_turn():
    challenge = Challenge(CLOCKWORK, scenario_of(CLOCKWORK, ["greedy", "idle"], 2, 0).players, 0)
    played = challenge.match.play(0, np.arange(3, 7), np.zeros(1, np.int64))
    assert list(challenge.metrics.measure(played).share) == [0, 1, 0, 1]
    assert list(challenge.metrics.final_score.read(played)) == [-99, 99, -99, 99]


@pytest.mark.parametrize(("pack", "players"), [(STORY, 2), ("showbiz", 3)])
def test_a_trained_file_takes_a_seat(pack, players, tmp_path):
    file = tmp_path / "trained.json"
    result = senbatsu.train(
        pack, players=players, strategy=["greedy", "random"], games=2000, out=file
    )
    assert (result.opponent, result.players) == ("random", players)
    assert result.start_win_rate.low > 1 / players
    assert senbatsu.simulate(pack, players=players, strategy=file, games=2).games == 2
