"""Results of several seats speak of seats, and tables that cannot be set are refused."""

import json
import re

import pytest
from matplotlib.text import Text

import senbatsu
from reports.render.charts import blank_figure
from tests.small_packs import LOTTERY, STORY
from tests.small_packs.tables import OPEN_STAGE

OF_ONE_PLAYER = r"not by turn|a loss|lost|finishing|how hard|is won\b|lower target"
OF_THE_FIRST_GAME = r"(?<!in )\bturns?\b|influence|\bdraws?[:\n]"


def words_of(result):
    """Without what the rulebook's open points mean, which is in each game's own words."""
    words = [repr(result).partition("Open point")[0]]
    with result.speaking():
        charts = result.charts()
    for chart in charts:
        figure = chart.plot(blank_figure().subplots()).figure
        words += [chart.caption, *(text.get_text() for text in figure.findobj(Text))]
    return "\n".join(words)


@pytest.mark.parametrize(
    ("pack", "players", "edit", "foreign"),
    [
        (STORY, 2, "rules.target=20", OF_ONE_PLAYER),
        ("showbiz", 3, "rules.points_per_player=5", f"{OF_ONE_PLAYER}|{OF_THE_FIRST_GAME}"),
    ],
)
def test_no_study_speaks_of_another_game(pack, players, edit, foreign):
    how = {"players": players, "games": 30}
    report = senbatsu.report(pack, **how)
    assert report.stopped == {}
    studies = {name: study for name, study in report.studies.items() if name != "replay"}
    results = [
        *studies.values(),
        senbatsu.sweep(pack, vary=f"{edit},30", **how),
        senbatsu.check(pack, against=pack, set=edit, **how),
        senbatsu.tune(pack, vary=edit, target="mean_turn=1..9", **how),
        senbatsu.train(pack, strategy="greedy", players=players, games=200),
    ]
    assert [key for each in results for key in each.to_dict() if not hasattr(each, key)] == []
    diff = repr(senbatsu.diff(pack, set=edit, **how)).partition("Its versions part")[0]
    for words in (repr(report), diff, *map(words_of, results)):
        assert re.findall(f".*(?:{foreign}).*", words, re.IGNORECASE) == []
    assert json.loads(json.dumps(report.to_dict(), allow_nan=False))["players"] == players


def test_a_report_of_nothing_but_stalls_is_written_in_chinese(tmp_path):
    page = tmp_path / "report.html"
    senbatsu.report(OPEN_STAGE, players=2, strategy="idle", games=5, out=page, lang="zh")
    text = page.read_text(encoding="utf-8")
    assert "僵局：5 局" in text
    assert "--players 2" in text


def test_one_games_words_do_not_reach_the_next_result():
    repr(senbatsu.sweep(OPEN_STAGE, vary="players=2,3", games=2))
    assert "Finishing turn" in repr(senbatsu.sweep(LOTTERY, vary="rules.target=4,5", games=2))


@pytest.mark.parametrize(
    ("command", "how", "reason"),
    [
        ("simulate", {"players": 2, "strategy": ["greedy"] * 3}, "3 strategies were given for 2"),
        ("simulate", {"players": 3}, "one or two players"),
        ("compare", {"players": 0}, "one or two players"),
        ("impact", {"players": 2.5}, "whole number"),
        ("luck", {"players": float("inf")}, "whole number"),
        ("replay", {"players": "two"}, "whole number"),
        ("simulate", {"strategy": "loner"}, "plays showbiz"),
        ("simulate", {"pack": "showbiz", "strategy": "stars"}, "plays akb"),
        ("simulate", {"pack": "showbiz", "players": 1}, "2 to 10"),
        ("report", {"pack": "showbiz", "players": 11}, "2 to 10"),
        ("simulate", {"pack": OPEN_STAGE, "set": "rules.starting_hand=5"}, "the deck has 0"),
        ("sweep", {"pack": "showbiz", "vary": "players=9..11"}, "--vary.*2 to 10"),
        ("sweep", {"vary": "players=1,2"}, "once with each --players"),
        (
            "sweep",
            {"pack": "showbiz", "vary": "players=2,3", "strategy": ["idle", "loner"]},
            "cannot vary",
        ),
        (
            "sweep",
            {"vary": "rules.target=9", "target": "first_seat_advantage=0..1"},
            "Add --players",
        ),
        ("tune", {"pack": "showbiz", "vary": "players=2,3", "target": "0.1..0.2"}, "of the pack"),
        ("diff", {"old": "akb", "new": "showbiz"}, "^NEW: .*same game"),
        ("diff", {"old": "nowhere", "new": "akb"}, "^OLD nowhere: "),
        ("diff", {"old": "akb", "new": "akb", "set": "rules.nothing=1"}, "^--set"),
        ("check", {"pack": "showbiz", "against": "akb"}, "^--against: .*same game"),
        ("check", {"against": ""}, "^--against: "),
        ("check", {"against": "nowhere"}, "^--against nowhere: "),
        ("sweep", {"vary": "strategy=greedy,expert"}, "use compare"),
        ("tune", {"vary": "策略=greedy,expert", "target": "0.1..0.2"}, "use compare"),
    ],
)
def test_a_table_that_cannot_be_set_is_refused(command, how, reason):
    with pytest.raises(senbatsu.InputError, match=reason):
        getattr(senbatsu, command)(**how)
