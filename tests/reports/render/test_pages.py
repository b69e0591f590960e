"""Every result's page, chart and notebook view."""

import re
from html import escape

import pytest
from matplotlib.figure import Figure

import senbatsu
from cards.loading import apply_edits
from reports.render import lettering
from reports.render.charts import blank_figure
from senbatsu.cli import run
from tests.reports.sample import NAME
from tests.small_packs import LOTTERY, STORY

PACK = apply_edits(LOTTERY, ["rules.stand_in=yes", f"rules.name={NAME}", "events.prize.name=大奖"])
GAMES = {"games": 100, "strategy": "idle"}
OPTIONS = {
    "simulate": GAMES,
    "replay": {"strategy": "idle"},
    "compare": {"games": 100, "strategy": ["idle", "everyone"], "restrict": "none"},
    "train": {"games": 600},
    "sweep": GAMES | {"vary": ["rules.target=5,6", "rules.turns=1,2"], "target": "0.1..0.4"},
    "impact": GAMES,
    "rulings": GAMES,
    "luck": GAMES,
    "diff": GAMES | {"set": "events.prize.copies=3"},
    "check": GAMES | {"against": PACK, "set": "rules.target=6"},
    "tune": GAMES | {"vary": "events.prize.copies=1..3", "target": "0.3..0.6"},
}


@pytest.mark.parametrize("command", OPTIONS)
def test_every_result_has_a_page_and_a_notebook_view(command, tmp_path):
    result = getattr(senbatsu, command)(PACK, **OPTIONS[command])
    result.write(tmp_path / "page.html")
    page, view = (tmp_path / "page.html").read_text(encoding="utf-8"), result._repr_html_()
    drawings = re.findall("<svg.*?</svg>", page, re.S)
    assert drawings
    for html in (page, view, *drawings):
        assert escape(NAME) in html
        assert "invented stand-in" in html
    assert page.count("<script>") == 1
    assert "<script" not in view
    assert ("<details" if command == "replay" else "<table") in view


def test_a_page_shows_the_command_that_made_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    senbatsu.new("cards", LOTTERY)
    command = "simulate cards --games 5 --strategy idle --out page.html"
    assert run(command.split()) == 0
    assert f"senbatsu {command}" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_sweep_marks_its_target_and_names_the_values_within_it():
    """One, two and three prizes are won 25%, 43% and 55% of the time."""
    options = {"vary": "events.prize.copies=1..3", "target": "0.35..0.5", "strategy": "idle"}
    result = senbatsu.sweep(LOTTERY, games=2_000, **options)
    assert "Surely within the target (Win rate 35% to 50%): 2." in str(result)
    (band,) = result.plot(blank_figure().subplots()).patches
    assert (band.get_y(), band.get_y() + band.get_height()) == pytest.approx((0.35, 0.5))


def test_influence_is_drawn_with_levels_eras_and_dates():
    edits = {"rules.target": 70, "rules.level_tokyo": 20, "rules.level_national": 40}
    edits |= {"rules.turns": 21, "rules.middle_era_turn": 9, "rules.next_era_turn": 17}
    ax = senbatsu.simulate(STORY, games=5, set=edits).plot_influence(blank_figure().subplots())
    marks = {"target 70", "famous in Tokyo 20", "national group 40", "middle era", "next era"}
    assert {text.get_text() for text in ax.texts} == marks
    assert "17\nwinter\n2009" in [label.get_text() for label in ax.get_xticklabels()]


def test_the_notice_stays_on_a_figure_of_the_user_s_own():
    result, figure = senbatsu.simulate(PACK, **GAMES), Figure((11, 5))
    for ax in figure.subplots(1, 2):
        result.plot(ax)
    figure.draw_without_rendering()
    notices = [text for ax in figure.axes for text in ax.texts if "stand-in" in text.get_text()]
    assert len(notices) == 2
    assert all(figure.bbox.contains(*text.get_window_extent().p0) for text in notices)


@pytest.mark.filterwarnings("error")  # matplotlib warns of each empty box
def test_with_no_chinese_font_a_chart_shows_ids_and_a_page_shows_names(monkeypatch, tmp_path):
    monkeypatch.setattr(lettering, "chinese_font", lambda: None)
    ax = senbatsu.impact(PACK, **GAMES).plot(blank_figure().subplots())
    ax.figure.savefig(tmp_path / "chart.png")
    assert ax.get_yticklabels()[0].get_text() == "events.prize"
    assert "install a font" in ax.figure.get_supxlabel()

    senbatsu.impact(PACK, **GAMES, lang="zh", out=tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert ">大奖</text>" in page
    assert ">哪些卡最重要</text>" in page


@pytest.mark.parametrize("text", ["several short words in a row", "x" * 60, "胜率（百分点），" * 5])
def test_wrapped_text_fits_and_loses_nothing(text):
    lines = lettering.wrapped(text, 70, 9).split("\n")
    assert max(lettering.width_of(line, 9) for line in lines) <= 70
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert not any(line.startswith(("）", "，")) for line in lines)
