"""docs/packs.md and docs/akb.md say what the code does."""

import re
from pathlib import Path

from cards import limits
from cards.akb.columns import TABLES
from cards.akb.rules import Rules
from cards.akb.settings import ABOUT_THE_PACK, SETTINGS
from cards.loading import apply_edits
from cards.tables.kinds import Whole
from tests.cards.messy import CLEAN

DOCS = Path(__file__).parents[2] / "docs"
PACKS = (DOCS / "packs.md").read_text(encoding="utf-8")
AKB = (DOCS / "akb.md").read_text(encoding="utf-8")


def section(title, page=PACKS):
    return page.split(f"\n## {title}")[1].split("\n## ")[0]


def test_every_rule_is_a_setting():
    names = {setting.name for setting in SETTINGS if setting not in ABOUT_THE_PACK}
    assert names == set(Rules.model_fields)


def test_every_setting_is_described():
    tables = section("Settings", AKB)
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \| `?(.*?)`? \| (.*?) \| (.*?) \|$", tables, re.M)
    assert [row[0] for row in rows] == [setting.name for setting in SETTINGS]
    for setting, (_, chinese, default, values, meaning) in zip(SETTINGS, rows, strict=True):
        kind = setting.kind
        assert (chinese, meaning) == (setting.chinese, setting.meaning)
        assert default == str(kind.write(setting.blank, "en"))
        assert all(choice in values for choice in kind.choices("en") + kind.choices("zh"))
        assert not isinstance(kind, Whole) or f"{kind.low} to {kind.high}" in values


def test_every_column_is_described():
    described = section("Columns") + section("Tables", AKB)
    for table in TABLES:
        names = ", ".join(f"`{column.name}`" for column in table.columns)
        assert f"| `{table.name}` {table.chinese} | {names} |" in AKB
        assert all(column.chinese in described for column in table.columns)


def test_the_example_edits_work():
    examples = re.findall(r"^\| `(.+?)` \|", section("Changing a pack"), re.M)
    assert examples
    assert all(apply_edits(CLEAN, [example]) != CLEAN for example in examples)


def test_the_limits_are_those_enforced():
    names = """
        FILE_BYTES UNPACKED_BYTES FORMATTED_BYTES
        ROWS_IN_SHEET COLUMNS_IN_SHEET CELL_CHARACTERS CARDS_IN_TABLE
        COPIES CARDS_IN_DECK ATTRIBUTE NEED EFFECT_CHARACTERS EFFECT_NESTING
        EFFECT_CHARACTERS_IN_PACK TAGS PEOPLE_IN_PLAY CARDS_DRAWN_AT_ONCE LASTING_RULES
        TRIGGER_DEPTH STEPS_IN_TURN VALUE
    """
    stated = re.findall(r"\| ([\d,]+) \|$", section("Limits"), re.M)
    assert stated == [f"{getattr(limits, name):,}" for name in names.split()]
