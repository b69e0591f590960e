"""Results come back whole: from the kept runs of every format, and from a pickle."""

import json
import pickle
import shutil
from html import escape
from pathlib import Path

import pandas as pd
import pytest

import senbatsu
from reports import storing
from reports.render.charts import blank_figure
from simulator.runner import Runner
from simulator.runs.reading import SavedRun
from tests.senbatsu.kept_runs import KEPT, kept_answer, kept_run
from tests.senbatsu.promises import EVERY_CASE, assert_holds, is_study, result_of

FORMATS = sorted({number for number, _ in KEPT})


@pytest.mark.parametrize(("number", "case"), KEPT)
def test_a_kept_run_opens_whole_for_ever(number, case, monkeypatch):
    monkeypatch.setattr(Runner, "_blocks", None)
    result, kept = senbatsu.load(kept_run(number, case)), kept_answer(number, case)
    assert SavedRun(kept_run(number, case)).format == number
    assert_holds(json.loads(json.dumps(result.to_dict())), kept)
    assert kept["pack"]["hash"] in repr(result)
    assert kept["pack"]["hash"] in result._repr_html_()
    assert len(result.table)
    assert result.page().title
    with result.speaking():
        charts = result.charts()
    # A report's charts are those of its studies. One whole page of them is made below.
    for chart in charts[: 1 if case.startswith("report") and number == 1 else None]:
        assert chart.plot(blank_figure().subplots()).has_data(), chart.name


def test_a_kept_report_makes_its_page(tmp_path):
    report = senbatsu.load(kept_run(1, "report"))
    report.write(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Which jobs can be done" in page
    assert page.count("<figure") == len(report.charts()) > 10
    assert escape(kept_answer(1, "report")["studies"]["replay"]["log"][-1]) in page


@pytest.mark.parametrize(("number", "case"), KEPT)
def test_a_kept_run_is_replayed(number, case, capsys):
    run = SavedRun(kept_run(number, case)).manifest
    game = senbatsu.replay(kept_run(number, case), game=5)
    assert "other players" not in capsys.readouterr().err
    assert (game.pack, game.seed, game.players) == (run.pack, run.seed, len(run.strategies))
    assert game.strategy == run.strategies[0].name
    if run.kind == "simulate":
        assert game.turns == senbatsu.load(kept_run(number, case)).table["turns"][5]


@pytest.mark.parametrize("number", FORMATS)
def test_a_result_keeps_its_language_unless_another_is_asked_for(number):
    for lang, words in ((None, "Seed"), ("zh", "种子")):
        report = senbatsu.load(kept_run(number, "report"), lang=lang)
        assert all(words in repr(each) for each in (report, *report.studies.values()))


@pytest.mark.parametrize("number", FORMATS)
@pytest.mark.parametrize("case", ["simulate", "sweep"])
def test_line_endings_may_change(number, case, tmp_path):
    copy = shutil.copytree(kept_run(number, case), tmp_path / "copy")
    for file in copy.glob("*.json"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert senbatsu.load(copy).games == 60


def test_a_result_of_every_tag_is_kept_in_the_newest_format():
    results = [senbatsu.load(kept_run(*each)) for each in KEPT if each[0] == FORMATS[-1]]
    results += [study for each in results for study in getattr(each, "studies", {}).values()]
    results += [each.census for each in results if getattr(each, "census", None)]
    assert {each._tag for each in results} == set(storing._BY_TAG)


def stored_and_read(result):
    return storing.from_document(
        storing.decompressed(storing.compressed(storing.to_document(result)))
    )


@pytest.mark.parametrize("case", EVERY_CASE)
def test_every_result_survives_a_pickle_and_being_stored(case):
    """test_resuming.py takes each command through `--save` and `load`."""
    result = result_of(case)
    shown, table = repr(result), getattr(result, "table", None)  # what they cache must not travel
    copies = [pickle.loads(pickle.dumps(result))]
    for copy in [*copies, stored_and_read(result)] if is_study(case) else copies:
        assert (type(copy), copy.to_dict(), repr(copy)) == (type(result), result.to_dict(), shown)
        if table is not None:
            pd.testing.assert_frame_equal(copy.table, table)


def test_a_finished_run_of_another_version_is_left_for_load(tmp_path):
    copy = shutil.copytree(Path(__file__).parent / "saved_format_1" / "luck", tmp_path / "copy")
    with pytest.raises(senbatsu.InputError, match="load still opens it"):
        senbatsu.luck(copy, games=60, strategy="random", seed=1, save=copy)
