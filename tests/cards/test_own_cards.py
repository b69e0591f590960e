"""Starting from one's own cards: an empty pack, people left in the box, and what is left over."""

from dataclasses import replace

import pytest
from openpyxl import load_workbook

import senbatsu
from cards.games import schema_named
from cards.loading import load_pack
from cards.storing import pack_from_tables, pack_hash, pack_to_tables

ABSENT = ["members.first01.copies=0", "trainees.trainee2.copies=0", "hall_of_fame.iron.copies=0"]


def warnings(about, game="akb", edits=()):
    return [w for w in senbatsu.validate(game, set=list(edits)).warnings if about in w.cause]


@pytest.mark.parametrize("game", ["akb", "showbiz"])
def test_an_empty_pack_has_everything_but_cards(tmp_path, game):
    path = senbatsu.new(tmp_path / "mine.xlsx", game, empty=True, lang="en").path
    pack, book = load_pack(path), load_workbook(path)
    assert (pack.name, pack.stand_in, pack.rules) == ("", False, load_pack(game).rules)
    for table in schema_named(game).tables:
        assert getattr(pack, table.name) == ()
        assert [cell.value for cell in book[table.name][1]] == list(table.by_name)
    assert book["events"].data_validations.count
    assert {"modes", "effect language"} <= set(book.sheetnames)


def test_people_with_no_copies_play_as_if_their_rows_were_deleted():
    pack = load_pack("akb", ABSENT)
    deleted = replace(
        pack,
        members=tuple(card for card in pack.members if card.id != "first01"),
        trainees=tuple(card for card in pack.trainees if card.id != "trainee2"),
        hall_of_fame=tuple(c for c in pack.hall_of_fame if c.id not in ("iron", "centre")),
    )
    played, expected, whole = (
        senbatsu.simulate(one, games=100).to_dict()["digest"] for one in (pack, deleted, "akb")
    )
    assert played == expected != whole


def test_copies_of_people_are_stored_only_where_they_are_used():
    pack = load_pack("akb", ABSENT)
    tables = pack_to_tables(pack)
    assert [row["id"] for row in tables["members"] if "copies" in row] == ["first01"]
    assert pack_from_tables(tables) == pack
    assert pack_hash(pack) != pack_hash(load_pack("akb"))
    assert len(warnings("can never enter", edits=ABSENT)) == 4


def test_a_person_has_at_most_one_copy():
    (error,) = senbatsu.validate(set="members.first01.copies=2").errors
    assert error.suggestion == "Write a number from 0 to 1."


def test_a_skill_may_have_a_number_with_the_chinese_name_of_copies(tmp_path):
    pack = load_pack("akb", ["hall_of_fame.iron.skill=本人唱+$数量", "hall_of_fame.iron.数量=3"])
    (card,) = (card for card in pack.hall_of_fame if card.id == "iron")
    assert (card.copies, card.numbers) == (1, (("数量", 3),))
    assert load_pack(senbatsu.new(tmp_path / "copy", pack, lang="zh").path) == pack


def test_validate_shows_each_cards_entry_and_copies():
    result = senbatsu.validate(set=["jobs.radio.enters=7", "jobs.theatre.enters=tokyo"])
    cards = {card["card"]: (card["enters"], card["copies"]) for card in result.to_dict()["cards"]}
    assert cards["jobs.radio"] == (7, 3)
    assert cards["jobs.theatre"] == ("tokyo", 4)
    assert (cards["members.first01"], cards["members.middle01"]) == ((1, 1), (10, 1))
    assert "turn 7" in str(result)


@pytest.mark.parametrize("game", ["akb", "showbiz"])
def test_stand_ins_are_warned_of_once_the_pack_is_the_designers(game):
    assert not warnings("tand-in", game, ["events.*.copies+=1"])
    left = warnings("Stand-in cards are still", game, ["rules.stand_in=no"])
    pack = load_pack(game)
    assert len(left) == sum(bool(getattr(pack, each.name)) for each in schema_named(game).tables)
    assert len(warnings("Stand-in cards are still", game, ["events.*.name=Mine"])) == len(left) - 1


def test_a_row_that_was_typed_over_is_warned_of_for_what_it_kept():
    edits = ["events.anniversary.name=Mine", "events.anniversary.effect=influence +1"]
    kept = warnings("kept a stand-in", edits=edits)
    assert [warning.header for warning in kept] == ["enters", "once"]
    assert not warnings("kept a stand-in", edits=[*edits, "events.anniversary.id=mine"])


@pytest.mark.parametrize(
    ("effect", "options"),
    [
        ("choose { influence -2 | nothing }", [2]),
        ("choose { influence -0 | random 1 graduates }", [1]),
        ("choose { random 1 among trainees transfers | pay 2 influence }", [1]),
        ("choose { influence -2 | pick chosen 1 [gold]; she graduates }", [2]),
        ("choose { up to 1 graduates | influence -2 }", [1]),
        ("if any trainee { choose { random 1 among trainees transfers | influence -2 } }", []),
        ("choose { random 1 graduates | influence -2 }", []),
        ("may { pay 2 influence; draw 1 member }", []),
        ("choose { everyone [gold] popularity +1 | influence +1 }", []),
    ],
)
def test_a_free_way_out_of_a_choice_is_warned_of(effect, options):
    found = warnings("free way out", edits=[f"events.quiet_season.effect={effect}"])
    assert [int(warning.cause.split()[1]) for warning in found] == options
