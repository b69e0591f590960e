"""Whatever goes in, a pack that can be saved comes out, or a clean refusal."""

import random

import pytest

from cards.loading import read_pack
from cards.storing import pack_from_tables, pack_to_tables
from cards.writing import write_pack
from tests.cards.messy import CLEAN, as_folder, as_workbook, sample

ODD_CELLS = [
    *("", " ", "-", "0", "-1", "1e3", "9" * 5000, "٣", "½", "①", "合计", "total", "=", "'=", "'"),
    *("\0", "\n", '"', '""', "{", "{x}", "$", "$bonus", "influence +$id", "#N/A", "()", "\u200d"),
    *("id", "name", "数量", "value", "2005年春", "第0回合", "*", ".", "\u3000´", "1.0", "1.0.0"),
]
EDIT_PARTS = [
    ["jobs", "events", "rules", "成员", "hall_of_fame", "singles", ""],
    [".*", ".*", ".radio", ".scoop", ".m1", "", "", '."', "..", ".[", "[tv]", "[reward>1]"],
    ["", "", "", "", "", "[]", "[bonus<3]", "[enters>tokyo]", "[id=]", "[tags=-]", "[effect=无]"],
    [".reward", ".id", ".enters", ".tags", ".bonus", ".effect", ".turns", ".name", ".member", "."],
    ["=", "=", "=", "+=", "-=", "*=", "==", ""],
    [*ODD_CELLS, *"1122330", "0.5", "tokyo", "nothing", "\ud800"],
]


def check(source, edits=()):
    """Returns the pack, if there is one."""
    reading = read_pack(source, edits)
    assert (reading.pack is None) == bool(reading.diagnostics.errors)
    assert all(fault.place and fault.cause for fault in reading.diagnostics.errors)
    if reading.pack is not None:
        assert pack_from_tables(pack_to_tables(reading.pack)) == reading.pack
    return reading.pack


def test_edits():
    chance = random.Random(0)
    edits = ["".join(map(chance.choice, EDIT_PARTS)) for _ in range(1200)]
    accepted = sum(check(CLEAN, [edit]) is not None for edit in edits)
    assert 0 < accepted < len(edits)


def spoil(tables, chance):
    rows = chance.choice(list(tables.values()))
    row = chance.choice(rows)
    at = chance.randrange(len(row) + 1)
    others = [cell for other in rows for cell in other]
    match chance.randrange(6):
        case 0:
            rows.insert(chance.randrange(len(rows) + 1), row[:at])
        case 1:
            chance.shuffle(rows)
        case 2:
            del row[at:]
        case 3:
            row[:at] = [""] * at
        case _:
            row[at : at + 1] = [chance.choice(ODD_CELLS + others)]


@pytest.mark.parametrize("seed", range(2))
def test_tables(tmp_path, seed):
    chance = random.Random(seed)
    packs = set()
    for _ in range(80):
        tables = sample()
        for _ in range(chance.randint(1, 3)):
            spoil(tables, chance)
        packs.add(check(as_folder(tables, tmp_path)))
    assert None in packs and len(packs) > 2
    for number, pack in enumerate(packs - {None}):
        write_pack(pack, tmp_path / str(number), "zh")
        assert check(tmp_path / str(number)) == pack


@pytest.mark.parametrize("save", [as_folder, as_workbook])
def test_damaged_bytes(tmp_path, save):
    chance = random.Random(0)
    source = save(sample(), tmp_path)
    file = source / "jobs.csv" if source.is_dir() else source
    whole = file.read_bytes()
    refused = 0
    for _ in range(60):
        at = chance.randrange(len(whole))
        file.write_bytes(whole[:at] + chance.randbytes(2) + whole[at + chance.choice([2, 2, 99]) :])
        refused += check(source) is None
    assert refused
