"""Every form in which sweep, rulings, diff, check and tune show themselves."""

import csv
import json
from pathlib import Path

import pandas as pd
import pytest

import senbatsu
from cards.loading import apply_edits
from reports.render.charts import blank_figure
from tests.small_packs import LOTTERY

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
