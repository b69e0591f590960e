"""Which sheet is which table, and the draft that they make together."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from cards.faults import Fault, InputError, suggest
from cards.messages import chinese, phrase, say
from cards.tables.decoding import check_encoding
from cards.tables.files import CSV_ENDINGS, WORKBOOK_ENDINGS, sheets_at
from cards.tables.findings import Findings
from cards.tables.grid import Cell, Sheet
from cards.tables.headers import find_header
from cards.tables.rows import read_rows
from cards.tables.schema import RULES, Draft, Game, Row, Table
from cards.tables.text import key, one_slip_apart, plain
from cards.tables.totals import is_totals_label
from cards.tables.values import give_ids

GUIDE_TITLE = phrase("effect language")
# What surrounds the name in "1. 成员卡（58张）" or "my cards - jobs list".
_BEFORE_NAME = re.compile(r"^.*-|^[0-9]+[\s._,)-]*")
_AFTER_NAME = re.compile(r"(?:卡牌|卡片|卡|牌|cards?|deck)?(?:列表|表|list|table)?(?:\(.*\))?$")


def open_sheets(path: Path, game: Game[Any], encoding: str | None) -> list[Sheet]:
    if encoding is not None:
        check_encoding(encoding)
    return sheets_at(path, _known_words(game), encoding)


def settings_in(sheets: list[Sheet], game: Game[Any]) -> dict[str, Cell]:
    """A first look at the rules table, which reports nothing."""
    sheet = _choose_sheets(sheets, game, Findings()).get(RULES)
    rows = _read_sheet(sheet, RULES, game, Findings()) if sheet else []
    return settings_from(rows, game, Findings())


def read_draft(path: Path, sheets: list[Sheet], game: Game[Any], findings: Findings) -> Draft:
    """Raises InputError if there is no pack to read; other faults go into `findings`."""
    chosen = _choose_sheets(sheets, game, findings)
    if not chosen:
        raise InputError(_no_tables(path, sheets, game))
    for sheet in sheets:
        if sheet not in chosen.values() and not _is_the_guide(sheet):
            _report_other_sheet(sheet, chosen, game, findings)
    draft = Draft()
    for table in (RULES, *game.tables):
        rows = _read_sheet(chosen[table], table, game, findings) if table in chosen else []
        if table is RULES:
            draft.settings = settings_from(rows, game, findings)
        else:
            give_ids(rows, table)
            draft.rows[table.name] = rows
    return draft


def table_titled(title: str, game: Game[Any]) -> Table | None:
    bare = _AFTER_NAME.sub("", key(_BEFORE_NAME.sub("", plain(title))), count=1)
    return game.tables_by_key.get(key(title)) or game.tables_by_key.get(bare)


def _choose_sheets(sheets: list[Sheet], game: Game[Any], findings: Findings) -> dict[Table, Sheet]:
    claims = defaultdict(list)
    for sheet in sorted(sheets, key=_indirectness):
        if table := table_titled(sheet.title, game):
            claims[table].append(sheet)
    for table, (first, *rivals) in claims.items():
        cause = say("{other} is also the {table} table.", other=first.place, table=table.title())
        advice = say("Put the cards in one of them, and give the other a different name.")
        findings.errors += [
            Fault(rival.place, cause, advice)
            for rival in rivals
            if _indirectness(rival) == _indirectness(first)
        ]
    return {table: claimants[0] for table, claimants in claims.items()}


def _indirectness(sheet: Sheet) -> tuple[bool, bool]:
    """jobs.csv comes before jobs.xlsx in the same folder, and 外务 before 外务（草稿）."""
    is_other_file = sheet.place != sheet.title and not sheet.place.lower().endswith(CSV_ENDINGS)
    return is_other_file, bool(re.search("[(-]", plain(sheet.title)))


def _read_sheet(sheet: Sheet, table: Table, game: Game[Any], findings: Findings) -> list[Row]:
    try:
        grid = sheet.read()
    except InputError as error:
        findings.errors += error.faults
        findings.unread.add(table.name)
        return []
    findings.warnings += grid.doubts
    if header := find_header(grid, table):
        return read_rows(grid, header, table, game, findings)
    if grid.lines:
        line = next(iter(grid.lines.values()))
        names = ", ".join(column.title() for column in table.columns)
        advice = say("Add a row that names the columns: {names}.", names=names)
        findings.errors.append(line[min(line)].fault(say("No header row was found."), advice))
        findings.unread.add(table.name)
    else:
        findings.warnings.append(Fault(sheet.place, say("This is empty, without even a header.")))
    return []


def _is_the_guide(sheet: Sheet) -> bool:
    """`new` wrote it, so the designer need not hear that it was skipped."""
    return sheet.title in (GUIDE_TITLE, chinese()[GUIDE_TITLE])


def _report_other_sheet(
    sheet: Sheet, chosen: dict[Table, Sheet], game: Game[Any], findings: Findings
) -> None:
    """Skip a sheet of ideas, but not one that is probably a table under the wrong name."""
    findings.skipped.append(Fault(sheet.place, say("This is not one of the pack's tables.")))
    table = (
        table_titled(sheet.title, game)
        or _misspelt_table(sheet.title, game)
        or _table_by_header(sheet, chosen, game)
    )
    if table is None:
        return
    cause = say("This looks like a table of {table}, and is not read.", table=table.title())
    if table in chosen:
        advice = say("Only {place} is read.", place=chosen[table].place)
        findings.warnings.append(Fault(sheet.place, cause, advice))
    else:
        advice = say('Name it "{table}", or move it out of the pack.', table=table.title())
        findings.errors.append(Fault(sheet.place, cause, advice))
        findings.unread.add(table.name)


def _misspelt_table(title: str, game: Game[Any]) -> Table | None:
    for table in (RULES, *game.tables):
        for word in table.spellings[:2]:
            if one_slip_apart(key(title), key(word), substitution=len(word) > 2):
                return table
    return None


def _table_by_header(sheet: Sheet, chosen: dict[Table, Sheet], game: Game[Any]) -> Table | None:
    try:
        grid = sheet.read()
    except InputError:
        return None
    fits = {}
    for table in (RULES, *game.tables):
        header = find_header(grid, table)
        if header is None or max(grid.lines) == header.rows[-1]:
            continue
        is_complete = header.names >= {column.name for column in table.required}
        if table is RULES:  # a sheet of statistics may have the same header
            words = (key(cell.text) for line in grid.lines.values() for cell in line.values())
            is_complete &= any(word in game.settings_by_key for word in words)
        fits[table] = (len(header.names), table in chosen, is_complete)
    best = max(fits, key=fits.__getitem__, default=None)
    return best if best and fits[best][-1] else None


def settings_from(rows: list[Row], game: Game[Any], findings: Findings) -> dict[str, Cell]:
    settings: dict[str, Cell] = {}
    for row in rows:
        name, value = row.cell("setting"), row.cell("value")
        setting = game.settings_by_key.get(key(name.text))
        if setting is None:
            _report_unknown_setting(row, game, findings)
        elif setting.name in settings:
            cause = say("This is also set at {place}.", place=settings[setting.name].place)
            findings.errors.append(name.fault(cause, say("Delete one of the two rows.")))
        else:
            settings[setting.name] = value._replace(header=name.text)
    return settings


def _report_unknown_setting(row: Row, game: Game[Any], findings: Findings) -> None:
    name, value = row.cell("setting"), row.cell("value")
    is_slip = any(one_slip_apart(key(name.text), known) for known in game.settings_by_key)
    if is_totals_label(name.text):
        findings.skipped.append(name.fault(say("This row is taken for totals.")))
    elif (value.text and not value.spilled) or (is_slip and name.text.isascii() and name.text):
        advice = suggest_setting(name.text, game)
        findings.errors.append(name.fault(say("There is no such setting."), advice))
    else:
        heading = name if name.text else row.cell("note")
        cause = say("This row has one filled cell, so it is taken for a heading.")
        findings.skipped.append(heading.fault(cause))


def suggest_setting(typed: str, game: Game[Any]) -> str:
    names = (setting.title("en" if typed.isascii() else "zh") for setting in game.settings)
    return suggest(typed.lower(), names)


def _no_tables(path: Path, sheets: list[Sheet], game: Game[Any]) -> Fault:
    workbooks = [sheet.place for sheet in sheets if sheet.place.lower().endswith(WORKBOOK_ENDINGS)]
    if workbooks:
        advice = say('Did you mean "{name}"?', name=path / workbooks[0])
    else:
        names = ", ".join(table.title() for table in (RULES, *game.tables))
        advice = say("Name its sheets or CSV files: {names}.", names=names)
    return Fault(str(path), say("None of a pack's tables is here."), advice)


@cache
def _known_words(game: Game[Any]) -> frozenset[str]:
    """The keys of the headers and settings, which tell a right encoding from a wrong one."""
    columns = (name for table in (RULES, *game.tables) for name in table.by_key)
    return frozenset((*columns, *game.settings_by_key))
