"""Which table a sheet's name, or a heading, stands for."""

import re
from collections import defaultdict
from itertools import combinations
from typing import Any

from cards.tables.grid import Sheet
from cards.tables.marks import is_left_out
from cards.tables.schema import RULES, GameSchema, Table
from cards.tables.text import key, one_slip_apart, plain

# What surrounds the name in "1. 成员卡（58张）" or "my cards - jobs list".
_BEFORE_NAME = re.compile(r"^.*-|^[0-9]+[\s._,)-]*")
_AFTER_NAME = re.compile(r"(?:卡牌|卡片|卡|牌|cards?|deck)?(?:列表|表|list|table)?(?:\(.*\))?$")
# What Numbers, Google Sheets, Airtable, Notion and the like add to an exported file's name.
_EXPORTED = re.compile(
    r"(?:\.xlsx?)?(?:[\s_-]*(?:"
    r"(?:table|tabelle|tableau|tabla|sheet|工作表|表格|[数數][据據]表|表)\s*[0-9]+"
    r"|(?:grid|table|default) view|表格[视視][图圖]|export(?:ed)?|[导導匯]出|copy|副本|[複复][製本]"
    r"|20[0-9]{2}-?[0-9]{2}-?[0-9]{2}|[0-9a-f]{32}(?:_all)?"
    r"))+(?:[\s_-][0-9_-]+)?(?: ?\([0-9]+\))?$",
    re.IGNORECASE,
)
# What surrounds the name in a heading: "== Singles below ==" or "二、以下是单曲".
_AROUND_NAME = re.compile(
    r"\W|\b(?:the|all|new|extra|more|below|section|part)\b"
    r"|^[一二三四五六七八九十]+,|以下[是为為]?|下面是|新增|如下|部分|[区區]"
)
_LONGEST_LABEL = 60
_WORD_EDGE = re.compile(r"^|$|(?<=[\W_])|(?=[\W_])")


def table_titled(title: str, game: GameSchema[Any]) -> Table | None:
    if is_left_out(title):
        return None
    return _table_called(title, game) or _table_called(_EXPORTED.sub("", plain(title)), game)


def table_mentioned(label: str, game: GameSchema[Any]) -> Table | None:
    """The table that a heading, or a cell in a column of types, names."""
    if len(label) > _LONGEST_LABEL:
        return None
    bare = _AROUND_NAME.sub("", plain(label).casefold())
    return _table_called(label, game) or _table_called(bare, game)


def has_exporters_suffix(title: str) -> bool:
    return bool(_EXPORTED.search(plain(title)))


def misspelt_table(title: str, game: GameSchema[Any]) -> Table | None:
    for table in (RULES, *game.tables):
        for word in table.spellings[:2]:
            if one_slip_apart(key(title), key(word), substitution=len(word) > 2):
                return table
    return None


def without_shared_affixes(sheets: list[Sheet], games: list[GameSchema[Any]]) -> list[Sheet]:
    """Retitle `cards_jobs_v2` and `cards_events_v2`, where several tables are named alike."""
    groups: dict[tuple[str, str], dict[Sheet, str]] = defaultdict(dict)
    for sheet in (sheet for sheet in sheets if not is_left_out(sheet.title)):
        title = plain(sheet.title)
        for start, end in combinations((edge.start() for edge in _WORD_EDGE.finditer(title)), 2):
            if any(key(title[start:end]) in game.tables_by_key for game in games):
                groups[title[:start], title[end:]][sheet] = title[start:end]
    titles = max(groups.values(), key=len, default={})
    if len(titles) < 2:
        return sheets
    return [sheet._replace(title=titles.get(sheet, sheet.title)) for sheet in sheets]


def _table_called(title: str, game: GameSchema[Any]) -> Table | None:
    bare = _AFTER_NAME.sub("", key(_BEFORE_NAME.sub("", plain(title))), count=1)
    return game.tables_by_key.get(key(title)) or game.tables_by_key.get(bare)
