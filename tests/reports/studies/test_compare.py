"""`compare`, on packs whose answers are known, and the page that it shares with `train`."""

import json
import re

import numpy as np
import pytest
from matplotlib import pyplot

import senbatsu
from reports.studies.compare import playing
from senbatsu.cli import run
from tests.small_packs import CLOCKWORK, LOTTERY, STORY
from tests.small_packs.builders import event, job, member, pack_of, trainee

ONE_TURN = {"turns": 1, "first_turn_events": 1, "starting_members": 1}

# One of four jobs is offered. Doing the prize wins, so `everyone` wins a quarter and `idle` none.
ONE_PRIZE = pack_of(
    member("only", sing=1),
    event("draw 1 job"),
    job("prize", reward=5, sing=1),
    job("chore", reward=1, copies=3, sing=1),
    target=5,
    **ONE_TURN,
)


@pytest.fixture(scope="module")
def ladder():
    return senbatsu.compare(STORY, games=300, lang="en")


@pytest.fixture(autouse=True)
def no_figures_left_open():
    yield
    pyplot.close("all")


def duel(pack, *strategies, **options):
    return senbatsu.compare(pack, strategy=list(strategies), restrict="none", **options)


def test_the_ladder_has_every_rung_and_restricts_two(ladder):
    styles = {"stars", "spread", "cautious", "reckless"}
    assert set(ladder.table.index) == {"random", "greedy", "expert", *styles}
    assert (ladder.baseline, len(ladder.pair_table)) == ("greedy", 21)
    assert ladder.restriction_table.groupby("strategy").size().to_dict() == {
        "greedy": 4,
        "expert": 4,
    }
    for words in ("A few stars, or many faces?", "Rest, or work", "expert may not", "stand-in"):
        assert words in str(ladder)


def test_figures_are_those_of_simulate_deal_by_deal(ladder):
    greedy, spread = (senbatsu.simulate(STORY, strategy=s, games=300) for s in ("greedy", "spread"))
    row, pair = ladder.table.loc["spread"], ladder.pair_table.loc["spread", "greedy"]
    assert (row.win_rate, row.win_rate_low, row.win_rate_high) == spread.win_rate
    assert row.mean_turn == spread.mean_turn.estimate
    injuries = row.per_game_injuries, row.per_game_injuries_low, row.per_game_injuries_high
    assert injuries == pytest.approx(spread.per_game["injuries"])
    assert pair.flipped == (spread.table.won != greedy.table.won).sum()
    more_jobs = (spread.table.jobs_done - greedy.table.jobs_done).mean()
    assert pair.per_game_change_jobs_done == pytest.approx(more_jobs)


def test_the_interval_of_a_difference_covers_the_true_one():
    changes = [
        duel(ONE_PRIZE, "idle", "everyone", games=200, seed=seed).pairs[0]["win_rate_change"]
        for seed in range(100)
    ]
    assert np.mean([each["low"] <= 0.25 <= each["high"] for each in changes]) >= 0.9
    assert np.mean([each["estimate"] for each in changes]) == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize("order", [("idle", "everyone"), ("everyone", "idle")])
def test_the_better_is_named_whichever_comes_first(order):
    result = duel(ONE_PRIZE, *order, games=400)
    assert "everyone wins more often than idle: +2" in str(result)
    assert ("more wins" if order[0] == "idle" else "fewer wins") in str(result)
    assert result.pairs[0]["significant"]


def test_too_few_games_cannot_tell():
    result = duel(ONE_PRIZE, "idle", "everyone", games=1)
    assert "Can't tell everyone from idle" in str(result)
    assert not result.pairs[0]["significant"]


def test_a_strategy_does_not_differ_from_itself():
    result = duel(STORY, "greedy", "greedy", games=100)
    assert list(result.table.index) == ["greedy", "greedy (2)"]
    assert "ended every game alike" in str(result)
    assert result.pairs[0]["flipped"] == 0


def test_where_all_lose_influence_decides():
    shown = str(duel(ONE_PRIZE, "idle", "everyone", set="rules.target=50", games=200))
    assert "everyone ends with more influence than idle" in shown
    assert "No strategy won a game" in shown


def test_where_all_win_the_turn_decides():
    pack = pack_of(
        member("only", sing=1),
        event("influence +1; draw 1 job", copies=8),
        job(copies=8),
        target=16,
        starting_members=1,
    )
    result = duel(pack, "idle", "everyone", games=300)
    assert list(result.table.win_rate) == [1, 1]
    assert "everyone wins sooner than idle" in str(result)


def test_only_the_decision_that_wins_is_missed():
    pack = pack_of(
        member("only", sing=1),
        trainee("helper", sing=1),
        event("draw 1 trainee; draw 1 job"),
        job(reward=5, sing=2),
        target=5,
        **ONE_TURN,
    )
    result = senbatsu.compare(pack, strategy="greedy", games=50)
    changes = result.restriction_table.loc["greedy"].win_rate_change.to_dict()
    assert changes == dict.fromkeys(changes, 0) | {"use_trainees": -1}
    assert re.search(r"greedy may not use trainees +-100.*fewer wins", str(result))


def test_a_restriction_that_helps_is_explained():
    result = senbatsu.compare(ONE_PRIZE, strategy="idle", restrict="Decline-Jobs", games=200)
    (forced,) = result.restrictions
    assert forced["win_rate"] == duel(ONE_PRIZE, "everyone", games=200).strategies[0]["win_rate"]
    assert forced["per_game_change"]["jobs_declined"]["estimate"] == -1
    assert "takes that decision badly" in str(result)


def test_threads_change_nothing():
    one, three = (
        senbatsu.compare(STORY, strategy=["random", "stars"], games=150, threads=threads).to_dict()
        for threads in (1, 3)
    )
    assert one == three


def test_plain_python_is_restricted_only_alone_or_on_request(capsys):
    own = senbatsu.Strategy(name="mine", pick_team=lambda view: [])

    def restricted(**options):
        rows = senbatsu.compare(ONE_PRIZE, games=20, **options).restrictions
        return {row["strategy"] for row in rows}

    assert restricted(strategy=["greedy", own]) == {"greedy"}
    assert "--restrict all" in capsys.readouterr().err
    assert restricted(strategy=["greedy", own], restrict="all") == {"greedy", "mine"}
    assert restricted(strategy=own) == {"mine"}


@pytest.mark.parametrize(
    ("strategy", "least", "most"),
    [
        (None, 20_000, 50_000),
        (["greedy"], 50_000, 50_000),
        (["expert", "planner"], 300, 2_000),
        (["expert", "planner:rollouts=1000,depth=1000"], 10, 10),
        (["greedy", senbatsu.Strategy(next_job=lambda view: None)], 500, 3_000),
    ],
)
def test_the_default_number_of_games_follows_who_plays(strategy, least, most, monkeypatch):
    def tell(scenarios, pairs, numbers, *_):
        raise LookupError(len(numbers))

    monkeypatch.setattr(playing, "play_out", tell)
    with pytest.raises(LookupError) as told:
        senbatsu.compare(CLOCKWORK, strategy=strategy)
    assert least <= told.value.args[0] <= most


def test_names_stay_as_typed():
    name = "_[b]$x^$<script>"
    result = duel(LOTTERY, "greedy", senbatsu.Strategy(name=name), games=10)
    assert name in str(result)
    assert "<script>" not in result._repr_html_()
    assert name in [label.get_text() for label in result.plot().get_yticklabels()]
    ax = result.plot_turns()
    ax.figure.canvas.draw()
    assert any(text.get_text().startswith(name) for text in ax.get_legend().texts)


def test_curves_end_at_the_win_rates(ladder):
    ends = [line.get_ydata()[-1] for line in ladder.plot_turns().lines]
    assert ends == pytest.approx(sorted(ladder.table.win_rate, reverse=True))


def test_one_strategy_with_no_restriction_still_has_every_view(tmp_path):
    files = [tmp_path / f"out.{ending}" for ending in ("svg", "csv", "parquet", "json", "txt")]
    result = duel(LOTTERY, "greedy", games=10, out=files)
    assert all(file.stat().st_size for file in files)
    assert (len(result.pair_table), len(result.restriction_table)) == (0, 0)
    assert not result.plot_restrictions().get_yticklabels()


def test_the_command_speaks_json_and_chinese(capsys):
    command = [
        "compare",
        str(STORY),
        "--strategy",
        "stars",
        "--strategy",
        "spread",
        "--games",
        "30",
    ]
    assert run([*command, "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["strategies"]
    assert [row["strategy"] for row in rows] == ["stars", "spread"]
    assert run([*command, "--lang", "zh"]) == 0
    assert "stars 不能派出研究生" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"strategy": ["greedy", "exprt"]}, 'Did you mean "expert"'),
        ({"strategy": ["greedy", "missing.json"]}, "cannot be opened"),
        ({"strategy": []}, "from 1 to 20"),
        ({"strategy": ["greedy"] * 21}, "from 1 to 20"),
        ({"restrict": "use_trainee"}, 'Did you mean "use_trainees"'),
        ({"restrict": False}, "no such restriction"),
        ({"restrict": ["none", "all"]}, "together"),
        ({"games": 0}, "--games"),
        ({"players": 3}, "--players"),
        ({"out": "ladder.docx"}, "cannot be made"),
    ],
)
def test_bad_input_is_refused_before_any_game(options, reason, monkeypatch):
    monkeypatch.delattr(playing, "play_out")
    with pytest.raises(senbatsu.InputError, match=reason):
        senbatsu.compare(STORY, **options)
