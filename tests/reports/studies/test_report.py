"""What the report says, of ordinary packs and of odd ones."""

import io
import re
import shlex
from dataclasses import replace
from html import escape
from pathlib import Path

import pytest

import senbatsu
from cards.akb.effects.parsing import parse_effect
from cards.akb.pack import Attributes, Event, Job, Pack
from cards.errors import Fault, InputError
from cards.loading import load_pack
from reports.scenario import scenario_of
from reports.studies.report import steps
from reports.studies.report.result import _FOR_ALL, _FOR_ONE
from reports.wording import rate_in_words
from senbatsu.cli import output, run
from simulator.runner import Runner
from tests.reports.sample import NAME, hostile_page, hostile_report
from tests.small_packs import CLOCKWORK, LOTTERY, STORY
from tests.small_packs.tables import OPEN_STAGE

CHAPTERS = (*_FOR_ONE, *_FOR_ALL)


def said(report, section):
    return " ".join(each["text"] for each in report.summary if each["section"] == section)


def test_the_page_is_whole_and_keeps_names_as_text():
    page = hostile_page("en")
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    links = set(re.findall(r'(?:href|src)="([^"]*)"', page))
    assert {link[1:] for link in links if not link.startswith("data:")} <= set(ids)
    assert {"jobs", *(chapter.name for chapter in CHAPTERS)} <= set(ids)
    assert page.count("<script>") == 1
    drawings = re.findall("<svg.*?</svg>", page, re.S)
    assert all(escape(NAME) in each and "invented stand-in" in each for each in drawings)
    assert NAME in str(hostile_report("en"))


def test_a_report_for_several_links_each_finding_and_says_how_sure_it_is(tmp_path):
    file = tmp_path / "report.html"
    report = senbatsu.report(OPEN_STAGE, players=2, strategy="idle", games=5, out=file)
    ids = re.findall(r' id="([^"]+)"', file.read_text(encoding="utf-8"))
    assert len(ids) == len(set(ids))
    fairness, length, stalls = (
        each["text"] for each in report.summary if each["section"] == "players"
    )
    # Nobody wins, so seat 1 is level with the others: but five games cannot show that.
    assert int(re.search(r"up to (\d+) points cannot be ruled out", fairness)[1]) > 30
    assert length.count(" to ") == 2
    assert stalls.endswith("100.0% (56.5% to 100.0%).")


def test_the_studies_are_those_of_their_own_commands():
    report = hostile_report("en")
    for command in ("rulings", "luck", "impact", "compare"):
        alone = getattr(senbatsu, command)(report.pack, games=report.games)
        assert report.studies[command].to_dict() == alone.to_dict()
    expert = senbatsu.simulate(report.pack, games=report.games, strategy="expert")
    assert f"The expert bot wins {rate_in_words(expert.win_rate)}" in said(report, "difficulty")
    won = report.studies["simulate"].table.query("won")
    typical = won.turns.quantile(0.5, "lower")
    assert f"The novice bot typically wins on turn {typical}," in said(report, "timing")


def test_chinese_has_the_same_figures_and_no_english():
    english, chinese = hostile_report("en"), hostile_report("zh")
    for one, other in zip(english.summary, chinese.summary, strict=True):
        numbers = (sorted(re.findall(r"\d+(?:\.\d+)?", each["text"])) for each in (one, other))
        assert next(numbers) == next(numbers)
    assert not re.search("win rate|the figure|stand-in", hostile_page("zh"), re.I)


def test_the_card_that_wins_is_named():
    assert "Raising the win rate most: prize, +" in said(
        senbatsu.report(LOTTERY, games=200), "cards"
    )


def test_a_pack_that_is_always_won_is_judged_by_the_turn():
    report = senbatsu.report(CLOCKWORK, games=100)
    assert "nearly always won" in said(report, "difficulty")
    assert "nearly always wins on turn 33, winter 2013" in said(report, "timing")
    assert "ended alike" in said(report, "luck")
    assert not said(report, "jobs")
    extra = Event(id="extra", effect=parse_effect("influence +9"))
    report = senbatsu.report(replace(CLOCKWORK, events=(extra,)), set="rules.target=30", games=100)
    assert "Speeding the game up most: extra, -" in said(report, "cards")


def test_what_is_never_won_seen_or_feasible_is_told():
    offer = Event(id="offer", effect=parse_effect("draw 1 job"))
    late = Event(id="late", enters=99, effect=parse_effect("nothing"))
    opera = Job(id="opera", needs=Attributes(sing=50), reward=1, penalty=3)
    report = senbatsu.report(
        replace(CLOCKWORK, events=(late, offer), jobs=(opera,)), games=100, set="rules.target=900"
    )
    assert "hardly ever won" in said(report, "difficulty")
    assert "No game was won" in said(report, "timing")
    assert "Never seen in 100 games, so in at most 3.7% of all: late." in said(report, "cards")
    assert re.search("Never feasible.*: opera.* The commonest lack is sing", said(report, "jobs"))


def test_a_pack_with_no_cards_has_a_page(tmp_path):
    report = senbatsu.report(Pack(), games=1, out=[tmp_path / "a.html", tmp_path / "a.png"])
    assert "impact" not in report.studies
    assert not re.search(r"\b(nan|inf|None)\b", str(report))
    assert "No game was won" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_stopped_study_loses_only_its_own_sections(monkeypatch):
    def stop(*_):
        raise InputError(Fault("game 3", "Too many steps."))

    monkeypatch.setattr(steps, "measure_luck", stop)
    report = senbatsu.report(LOTTERY, games=50)
    assert set(report.stopped) == {"luck", "replay"}
    assert "Too many steps." in report.stopped["replay"]
    assert "Not measured" in said(report, "luck")
    assert "prize" in said(report, "cards")
    monkeypatch.setattr(steps, "play_games", stop)
    with pytest.raises(InputError):
        senbatsu.report(LOTTERY, games=50)


def test_the_budget_follows_the_work_and_not_the_clock():
    def games(pack=STORY, edits=(), strategy="greedy", deep=False):
        scenario = scenario_of(load_pack(pack, edits), strategy, 1, 0)
        return steps.plan_steps(scenario, steps.Budget(deep=deep), Runner())[0]

    usual = games()
    assert 5_000 < usual == games() <= 20_000
    assert games(deep=True) == 100 * usual
    assert games(edits=["rules.turns=530"]) < usual / 5
    assert games(strategy="expert") < usual


def test_the_command_on_the_page_makes_the_page_again(tmp_path, monkeypatch):
    """On a console that has no Chinese."""
    monkeypatch.chdir(tmp_path)
    senbatsu.new("my cards", CLOCKWORK)
    first = senbatsu.report(
        "my cards", games=3, seed=7, set="rules.target=999", lang="zh", out="a.html"
    )
    for name, encoding in (("stdout", "ascii"), ("stderr", "gbk")):
        monkeypatch.setattr(f"sys.{name}", io.TextIOWrapper(io.BytesIO(), encoding))
    output.tolerate_any_text()
    assert run(shlex.split(first.command)[1:]) == 0
    assert Path("report.html").read_bytes() == Path("a.html").read_bytes()


@pytest.mark.parametrize("options", ["--deep --games 5", "--deep --out page.htmx", "--games 0"])
def test_bad_options_are_refused_before_any_play(options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(["report", *options.split()]) == 2
    assert not list(tmp_path.iterdir())
