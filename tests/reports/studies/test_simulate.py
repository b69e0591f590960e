import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import senbatsu
from cards.loading import load_pack
from reports import progress
from reports.akb.spec import Akb
from reports.render import lettering
from reports.studies.simulate.tally import Ledger
from simulator.akb.match import Match
from simulator.jit.programs import on_compile
from simulator.outcomes import Outcomes, as_records, flattened
from strategies.loading import load_strategy
from tests.small_packs import CLOCKWORK, LOTTERY, STORY

STAND_IN = "invented stand-in"


@pytest.fixture(scope="module")
def story():
    return senbatsu.simulate(STORY, games=2_500, strategy="everyone", seed=3)


def test_the_summary_is_that_of_the_games(story):
    played = Match(load_pack(STORY), [load_strategy("everyone")]).play(3, np.arange(2_500))
    games = pd.DataFrame(flattened(played))
    finishing = games.turns.where(games.won == 1, 17)
    assert 0 < story.wins == games.won.sum() < story.games == 2_500
    assert (story.table.to_numpy() == games.to_numpy()).all()
    assert story.win_turns == games.turns[games.won == 1].value_counts().to_dict()
    assert story.mean_turn.estimate == finishing.mean()
    assert story.final_influence.estimate == games.final_influence.mean()
    assert story.decisions == games.decisions.sum()
    assert all(mean.estimate == games[name].mean() for name, mean in story.per_game.items())
    for percent, turn in story.turn_quantiles.items():
        assert (turn or 17) == np.percentile(finishing, percent, method="inverted_cdf")
    curves, influence = story.influence_by_turn, played.scores[:, :, 0]
    assert curves["mean"].tolist() == influence.mean(axis=0).tolist()
    assert (curves.p25 == np.percentile(influence, 25, 0, method="inverted_cdf")).all()


def test_losses_stay_in_the_quantiles():
    result = senbatsu.simulate(LOTTERY, games=20_000, strategy="idle")
    assert result.win_rate.low < 1 / 4 < result.win_rate.high
    assert result.mean_turn.low < 1 / 4 + 2 * 3 / 4 < result.mean_turn.high
    quantiles = result.to_dict()["turn_quantiles"]
    assert (quantiles["10"], quantiles["50"]) == (1, None)
    assert "When 5 influence is reached" in str(result)
    assert "not by turn 1" in str(result)


@pytest.mark.parametrize("games", [1, 50])
@pytest.mark.parametrize(("edits", "win_turns"), [([], [33]), ("rules.turns=32", [])])
def test_a_certain_outcome_gets_honest_intervals(games, edits, win_turns):
    result = senbatsu.simulate(CLOCKWORK, games=games, strategy="idle", set=edits)
    assert list(result.win_turns) == win_turns
    means = [result.mean_turn, result.final_influence, *result.per_game.values()]
    assert all(low <= mean <= high and low < high for mean, low, high in [result.win_rate, *means])
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))["games"] == games
    assert "nan" not in str(result)
    assert result.plot(Figure().subplots()).patches


def test_the_digest_follows_the_games_alone(story):
    def digest(**options):
        return senbatsu.simulate(STORY, games=2_500, strategy="everyone", **options).digest

    assert digest(seed=3, threads=1) == digest(seed=3, threads=5) == story.digest
    assert digest(seed=4) != story.digest != digest(seed=3, set={"jobs.radio.reward": 3})


def test_precision_stops_at_the_first_block_that_reaches_it():
    def run(**options):
        return senbatsu.simulate(LOTTERY, strategy="idle", **options)

    result = run(precision=0.01, threads=3)
    assert result.precision_reached
    assert result.win_rate.half_width <= 0.01 < run(games=result.games - 1_000).win_rate.half_width
    assert result.digest == run(games=result.games, threads=1).digest

    capped = run(precision=0.01, games=1_500)
    assert (capped.games, capped.precision_reached) == (1_500, False)
    assert "--games ran out" in str(capped)


def test_narrow_storage_keeps_every_value():
    ledger = Ledger(Akb(LOTTERY, 1))
    values = [127, 128, -128, -129, 32_768, -1_000_000]
    for value in values:
        games, scores = as_records(winners=[0], turns=[1]), np.full((1, 1, 1), value, np.int32)
        ledger.add(Outcomes(np.zeros(1), games, as_records(score=scores[:, -1]), scores))
    assert ledger.closed().columns["final_influence"].tolist() == values


def test_every_output_says_that_the_cards_are_a_stand_in(story, tmp_path):
    for ending in ("csv", "parquet", "json", "txt", "svg", "png"):
        story.write(tmp_path / f"result.{ending}")
    assert set(pd.read_csv(tmp_path / "result.csv").stand_in) == {"yes"}
    assert pd.read_parquet(tmp_path / "result.parquet").stand_in.all()
    assert json.loads((tmp_path / "result.json").read_bytes())["pack"]["stand_in"]
    assert all(STAND_IN.encode() in (tmp_path / f"result.{e}").read_bytes() for e in ("txt", "svg"))
    assert (tmp_path / "result.png").read_bytes().startswith(b"\x89PNG")
    assert STAND_IN in story._repr_html_()
    assert story.table.attrs["pack"]["stand_in"]
    assert STAND_IN not in str(senbatsu.simulate(LOTTERY, games=1, strategy="idle"))


def test_exported_tables_hold_every_game(story, tmp_path):
    for file, read in (("a.csv", pd.read_csv), ("a.parquet", pd.read_parquet)):
        story.write(tmp_path / file)
        table = read(tmp_path / file).set_index("game").drop(columns="stand_in")
        pd.testing.assert_frame_equal(table, story.table, check_dtype=False)


def test_users_text_stays_text(tmp_path):
    name = "<script> $x^$ [b] :cat:"
    result = senbatsu.simulate(replace(LOTTERY, name=f"{name}\x1b[2J"), games=9, strategy="idle")
    assert f"{name}\\x1b[2J" in str(result)
    assert "&lt;script&gt; $x^$ [b]" in result._repr_html_()
    result = senbatsu.simulate(replace(LOTTERY, name=name), games=9, strategy="idle")
    axes = result.plot(Figure().subplots())
    axes.figure.savefig(tmp_path / "chart.png")
    assert name in axes.figure.get_supxlabel()


@pytest.mark.filterwarnings("error")  # matplotlib warns of each empty box
@pytest.mark.parametrize("has_font", [True, False])
def test_charts_have_no_empty_boxes(has_font, monkeypatch, tmp_path):
    if not has_font:
        monkeypatch.setattr(lettering, "chinese_font", lambda: None)
    elif not lettering.chinese_font():
        pytest.skip("No Chinese font is installed.")
    result = senbatsu.simulate(replace(LOTTERY, name="我的卡"), games=9, strategy="idle", lang="zh")
    axes = result.plot(Figure().subplots())
    axes.figure.savefig(tmp_path / "chart.png")
    footnote = axes.figure.get_supxlabel()
    assert axes.get_title().startswith("胜率" if has_font else "Win rate")
    assert ("我的卡" in footnote, "install a font" in footnote) == (has_font, not has_font)


def test_the_progress_bar_tells_the_time_left_and_then_goes(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    clock = iter([100.0, 110.0])
    monkeypatch.setattr(progress, "monotonic", lambda: next(clock))
    with progress.progress_bar(1_000) as bar:
        bar.advance(100)
        bar.advance(100)
    said = capsys.readouterr()
    assert "[####................] 200 of 1,000 games, 0:01:20 left" in said.err
    assert said.err.endswith("  \r")
    assert said.out == ""


def test_compiling_is_said_once_and_only_when_it_happens(story, capsys):
    senbatsu.simulate(STORY, games=1, strategy="everyone")
    assert capsys.readouterr().err == ""
    with progress.explaining_compilation():
        on_compile.get()()
        on_compile.get()()
    assert capsys.readouterr().err.count("compiling") == 1
