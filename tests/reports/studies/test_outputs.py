"""Every form in which sweep, rulings, diff, check and tune show themselves, and their manual."""

import csv
import json
import re
import shlex
from pathlib import Path

import pandas as pd
import pytest
from matplotlib import pyplot

import senbatsu
from cards.loading import apply_edits
from reports.render.charts import blank_figure
from senbatsu.cli import run
from tests.small_packs import LOTTERY, STORY

ROOT = Path(__file__).parents[3]
NAME = "[b]$x^$<script>"
PACK = apply_edits(LOTTERY, ["rules.stand_in=yes", f"events.prize.name={NAME}"])
EDITS = ["events.prize.copies=2", "rules.target=4"]
STUDIES = {
    "curve": ("sweep", {"vary": "rules.target=4..6"}),
    "words": ("sweep", {"vary": "rules.popularity_cap=none,3"}),
    "grid": ("sweep", {"vary": ["rules.target=5,6", "events.*.copies+=0,1", "rules.turns=1,2"]}),
    "rulings": ("rulings", {}),
    "diff": ("diff", {"set": EDITS}),
    "check": ("check", {"against": PACK, "set": EDITS}),
    "tune": ("tune", {"vary": "events.prize.copies=1..3", "target": "0.33..0.53"}),
}
MANUAL = (ROOT / "docs/studies.md").read_text(encoding="utf-8")


def study(case, **more):
    name, options = STUDIES[case]
    return getattr(senbatsu, name)(PACK, games=500, strategy="idle", **options, **more)


@pytest.mark.parametrize("case", STUDIES)
def test_every_file_is_written_and_says_that_the_cards_are_invented(case, tmp_path):
    files = {
        ending: tmp_path / f"out.{ending}" for ending in ("csv", "parquet", "json", "txt", "svg")
    }
    result = study(case, out=files.values())
    texts = {end: files[end].read_text(encoding="utf-8-sig") for end in files if end != "parquet"}
    rows = list(csv.DictReader(texts["csv"].splitlines()))
    assert len(rows) == len(result.table) == len(pd.read_parquet(files["parquet"])) > 0
    assert all(row["stand_in"] == "yes" and not {"nan", "<NA>"} & {*row.values()} for row in rows)
    assert json.loads(texts["json"]) == result.to_dict()
    assert all("invented stand-in" in texts[ending] for ending in ("txt", "svg"))
    assert "<script>" not in result._repr_html_()


@pytest.mark.parametrize("case", STUDIES)
def test_chinese_has_the_same_figures(case):
    result = study(case, lang="zh")
    assert "胜率" in str(result)
    assert "win rate" not in str(result).lower()
    assert result.table.equals(study(case).table)


def test_a_card_s_name_is_shown_as_typed():
    result, figure = study("diff"), blank_figure()
    ax = result.plot(figure.subplots())
    figure.draw_without_rendering()
    assert NAME in str(result)
    assert any(NAME in label.get_text() for label in ax.get_yticklabels())


def test_the_manual_s_examples_run(tmp_path, monkeypatch):
    """On a small pack under the examples' name, so that they do not rest on the bundled one."""
    monkeypatch.chdir(tmp_path)
    senbatsu.new("my-cards.xlsx", STORY, set="rules.target=30")
    for kind, code in re.findall(r"^```(\w+)\n(.*?)^```", MANUAL, re.M | re.S):
        if kind == "toml":
            Path("targets.toml").write_text(code, encoding="utf-8")
        elif kind == "python":
            exec(code, {})
        else:
            for program, *arguments in map(shlex.split, code.splitlines()):
                verdicts = (0, 1, 3) if arguments[0] == "check" else (0,)
                assert program == "senbatsu"
                assert run([*arguments, "--games", "100"]) in verdicts, arguments
    pyplot.close("all")


@pytest.mark.parametrize("case", ["curve", "rulings", "diff", "check", "tune"])
def test_every_json_key_is_described_and_is_an_attribute(case):
    result = study(case)
    section = MANUAL.split(f"## {STUDIES[case][0]}\n")[1].split("\n## ")[0].split("| key |")[1]
    described = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", section, re.M)))
    assert {"pack", "strategy", "seed", "games", *described} == set(result.to_dict())
    assert all(hasattr(result, key) for key in result.to_dict())
