"""A sheet of playtests is read as people write it, and never misread."""

import openpyxl
import pytest
from openpyxl.styles import Font

import senbatsu
from cards.akb.playtests import Playtest, read_playtests
from cards.akb.rules import Rules
from cards.errors import InputError
from tests.small_packs import STORY

WIN, LOSS = Playtest(True, 48, 100), Playtest(False, 53, 80)


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8", players=1):
        (tmp_path / "tests.csv").write_bytes(text.encode(encoding))
        games, warnings = read_playtests(tmp_path / "tests.csv", Rules(), players)
        return games, [one.place for one in warnings if "encoding was guessed" not in one.cause]

    return read_text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("won,turns,final_influence\nyes,48,100\nno,53,80\n", "utf-8"),
        ("Result;Turns;Score\nWIN;48.0;100\nLost;;80\n", "utf-8-sig"),
        (
            "试玩记录\n\n日期,玩家,胜负,回合数,最终影响力,备注\n3/1,甲,胜,第48回合,１００,险胜\n3/2,乙,负,-,80分,\n",
            "gb18030",
        ),
        ("勝負\t回合數\t影響力\n贏\t2017年秋\t100\n輸\t53\t80\n", "utf-16"),
        ("no.,won,turns,influence\n1,✓,48,100\n2,✗,53,80\n3,,,\n合计,1,101,180\n", "utf-8"),
        ("won,turns,influence\n1,48,100\nwon,turns,influence\n0,53,80\n", "utf-8"),
        ("won,turns,influence,leave out\n1,48,100,\n1,9,99,yes\n0,53,80,no\n", "utf-8"),
        ("who,won,turns,influence\nMax,yes,48,100\nSum,no,,80\nAverage,50%,50.5,90\n", "utf-8"),
        ("won,yes,no\nturns,48,53\ninfluence,100,80\n", "utf-8"),
    ],
)
def test_forms_that_are_read(read, text, encoding):
    assert read(text, encoding) == ([WIN, LOSS], [])


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("maybe,48", r"A2.*maybe"),
        ("x,48", r"A2.*not a word"),
        (",48", r"A2.*must not be blank"),
        ("yes,", r"B2.*must not be blank"),
        ("yes,4.5", r"B2.*not a whole number"),
        ("yes,480", r"B2.*ends with turn 53"),
        ("yes,0\nperhaps,3", r"(?s)B2.*A3"),
        ("", "no games"),
    ],
)
def test_faults_are_refused_with_their_places(read, rows, said):
    with pytest.raises(InputError, match=said):
        read(f"won,turns\n{rows}\n")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a,b\n1,2\n", "names the columns: won, turns"),
        ("won,influence\n1,99\n", '"turns" is missing'),
        ("won,truns,influence\n1,48,99\n", 'Did you mean "turns"'),
    ],
)
def test_a_header_that_lacks_a_column_is_refused(read, text, said):
    with pytest.raises(InputError, match=said):
        read(text)


def test_what_may_not_be_meant_is_warned_of(read):
    games, places = read("won,turns,influence\nno,20,30\nyes,48,60\nMarch,,\nno,,\n")
    assert games == [(False, 53, None), (True, 48, 60), (False, 53, None)]
    assert places == ["tests.csv!B2", "tests.csv!C3", "tests.csv!A4"]
    assert read("won,turns\nno,20\ndraw,53\n", players=2) == (
        [(False, 20, None), (False, 53, None)],
        [],
    )


def test_the_sheet_is_found_in_a_workbook(tmp_path):
    file = senbatsu.new(tmp_path / "cards.xlsx", STORY).path
    book = openpyxl.load_workbook(file)
    for title in ("三月", "#旧版"):
        sheet = book.create_sheet(title)
        for row in (["胜负", "回合数"], [True, 48], [False, None]):
            sheet.append(row)
    book.save(file)
    assert read_playtests(file, Rules(), 1) == ([(True, 48, None), (False, 53, None)], [])

    sheet.title = "四月"
    book.save(file)
    with pytest.raises(InputError, match="三月 also holds"):
        read_playtests(file, Rules(), 1)
    sheet.title, sheet["A2"].font = "试玩记录", Font(strike=True)
    book.save(file)
    with pytest.raises(InputError, match=r"试玩记录!A2.*struck through"):
        read_playtests(file, Rules(), 1)
