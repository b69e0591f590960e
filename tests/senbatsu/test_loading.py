"""`senbatsu.load`: the runs of format 1 open whole, and a file cannot make it run anything."""

import json
import shutil

import pytest
from matplotlib import pyplot

import senbatsu
from reports.format1 import converted
from reports.storing import from_document
from simulator.runner import Runner
from tests.senbatsu.keep_format_1 import KEPT
from tests.senbatsu.long_commands import CASES

WORDS = {"summary", "command"}  # keys whose sentences a later release may improve


def assert_holds(now, then, place="result"):
    """A later release may add keys, and its arithmetic may differ in the last digits."""
    if isinstance(then, dict):
        for key in then.keys() - WORDS:
            assert_holds(now[key], then[key], f"{place}.{key}")
    elif isinstance(then, list):
        for one, other in zip(now, then, strict=True):
            assert_holds(one, other, place)
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then), place


@pytest.mark.parametrize("case", CASES)
def test_format_1_opens_whole_for_ever(case, monkeypatch):
    monkeypatch.setattr(Runner, "_blocks", None)
    result = senbatsu.load(KEPT / case)
    kept = json.loads((KEPT / case / "finished.json").read_bytes())["summary"]
    assert_holds(json.loads(json.dumps(result.to_dict())), kept)
    assert kept["pack"]["hash"] in repr(result)
    assert len(result.table)
    with result.speaking():
        assert result.page().title
    assert result.plot().has_data()
    pyplot.close("all")


def test_a_kept_report_makes_its_page(tmp_path):
    senbatsu.load(KEPT / "report").write(tmp_path / "report.html")
    assert "Which jobs can be done" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_result_keeps_its_language_unless_another_is_asked_for():
    assert "Seed" in repr(senbatsu.load(KEPT / "rulings"))
    assert "Seed" not in repr(senbatsu.load(KEPT / "rulings", lang="zh"))


@pytest.mark.parametrize("case", ["simulate", "luck"])
def test_line_endings_may_change(case, tmp_path):
    copy = shutil.copytree(KEPT / case, tmp_path / "copy")
    for file in copy.glob("*.json"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert senbatsu.load(copy).games == 60


@pytest.mark.parametrize(
    "stored",
    [
        {"function": "builtins:print"},
        {"function": "strategies.loading:load_strategy"},
        {"function": "reports.exporting:export"},
        {"function": "reports.report.cards:say"},
        {"instance": ["pathlib:Path", {}]},
        {"instance": ["reports.exporting:Path", {}]},
    ],
)
def test_a_file_can_name_only_what_results_are_made_of(stored):
    with pytest.raises(ValueError, match="not a result"):
        from_document(converted({"objects": [stored], "result": {"object": 0}}))
