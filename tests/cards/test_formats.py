"""Packs of format 1, in which sheets and columns that now hold rules were ignored."""

import csv

import pytest

from cards.loading import load_pack, read_pack
from cards.storing import pack_hash
from cards.writing import write_pack

LATER = {"effect", "skill", "text"}
# Some of it would parse.
PROSE = {
    "akb": ["她参与外务时，唱+2。", "很厉害", "成功后，影响力+1。"],
    "showbiz": ["魅力+1", "很厉害", "你不会被雪藏"],
}
TABLES = [
    *(("akb", table) for table in ("members", "trainees", "jobs", "singles")),
    *(("showbiz", table) for table in ("titles", "items", "tasks")),
]


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


def save(file, rows):
    with file.open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream).writerows(rows)


def folder_of(game, tmp_path, *, is_marked=False):
    """As format 1 had it, but perhaps with the setting that `new` now writes."""
    write_pack(load_pack(game), folder := tmp_path / "pack", "en")
    for name in ("house_rules", "modes"):
        (folder / f"{name}.csv").unlink()
    settings = rows_of(folder / "rules.csv")
    save(folder / "rules.csv", [row for row in settings if is_marked or row[0] != "format"])
    for file in (folder / f"{table}.csv" for of, table in TABLES if of == game):
        rows = rows_of(file)
        kept = [at for at, header in enumerate(rows[0]) if header not in LATER]
        save(file, [[row[at] for at in kept] for row in rows])
    return folder


def add_column(file, header, cells):
    first, *rows = rows_of(file)
    padded = [*cells, *[""] * len(rows)]
    save(file, [[*first, header], *([*row, padded[at]] for at, row in enumerate(rows))])


@pytest.mark.parametrize("cells", [1, 3])
@pytest.mark.parametrize(("game", "table"), TABLES)
def test_prose_under_a_later_header_is_named_and_not_played(game, table, cells, tmp_path):
    folder = folder_of(game, tmp_path)
    add_column(folder / f"{table}.csv", "效果", PROSE[game][:cells])
    result = read_pack(folder)
    assert pack_hash(result.pack) == pack_hash(load_pack(game))
    warning = result.diagnostics.warnings[0]
    assert warning.place.startswith(f"{table}.csv!") and '"format"' in warning.suggestion


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        (
            "村规",
            [["名称", "效果"], ["冠军", "每次总选举的第一名获得两级人气。"], ["快", "少打一年"]],
        ),
        ("house rules", [["We play it our own way."]]),
        ("模式", [["模式", "修改"], ["简单", "目标少一些"], ["", "起手多一张"]]),
    ],
)
@pytest.mark.parametrize("game", PROSE)
def test_a_sheet_of_prose_with_a_later_name_changes_nothing(game, name, rows, tmp_path):
    save((folder := folder_of(game, tmp_path)) / f"{name}.csv", rows)
    assert load_pack(folder) == load_pack(game)


@pytest.mark.parametrize("header", ["技能名", "skill name", "text2"])
def test_a_header_near_a_later_one_is_no_error(header, tmp_path):
    add_column((folder := folder_of("akb", tmp_path)) / "members.csv", header, ["独当一面"])
    assert load_pack(folder) == load_pack("akb")


@pytest.mark.parametrize(
    ("is_marked", "cells"),
    [(True, ["self charm +1", "slef charm +1"]), (False, ["when show fails { draw 1 }", "slef"])],
)
def test_a_mistake_in_a_later_pack_is_refused(is_marked, cells, tmp_path):
    folder = folder_of("showbiz", tmp_path, is_marked=is_marked)
    add_column(folder / "titles.csv", "effect", cells)
    (error,) = read_pack(folder).diagnostics.errors
    assert error.found == cells[1]


def test_the_setting_decides_either_way(tmp_path):
    folder = folder_of("showbiz", tmp_path)
    add_column(folder / "titles.csv", "effect", ["when show fails { draw 1 }"])
    assert load_pack(folder).titles[0].effect
    save(folder / "rules.csv", [*rows_of(folder / "rules.csv"), ["format", "1", ""]])
    assert load_pack(folder) == load_pack("showbiz")


def test_what_format_1_refused_is_read_as_format_2(tmp_path):
    folder = folder_of("akb", tmp_path)
    header, first, *others = rows_of(folder / "members.csv")
    first[header.index("copies")] = "0"
    save(folder / "members.csv", [header, first, *others])
    assert load_pack(folder).members[0].copies == 0
