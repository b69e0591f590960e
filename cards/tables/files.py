"""The sheets at a path: a workbook's tabs, or a folder's CSV files."""

import os
import sys
from collections.abc import Container
from contextlib import suppress
from functools import partial
from pathlib import Path

from cards import limits
from cards.errors import Fault, InputError
from cards.tables.csv_files import read_csv
from cards.tables.grid import Grid, Sheet
from cards.tables.workbook_reading import workbook_sheets
from cards.translation import say

WORKBOOK_ENDINGS = (".xlsx", ".xlsm")
CSV_ENDINGS = (".csv", ".tsv")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".et", ".ods", ".numbers")


def sheets_at(path: Path, known: Container[str], encoding: str | None) -> list[Sheet]:
    """`known` holds the keys of the words that the tables use."""
    ending = path.suffix.lower()
    if path.is_dir():
        return [sheet_in(file, known, encoding) for file in _files_in(path)]
    if path.name.startswith("~$"):
        cause = say("This is the lock file of an open workbook.")
        advice = say('Did you mean "{name}"?', name=path.name[2:])
    elif ending in WORKBOOK_ENDINGS:
        try:
            path.open("rb").close()  # a locked file is not to be called damaged
        except OSError as error:
            raise _cannot_open(path, error) from None
        return workbook_sheets(path)
    elif ending in CSV_ENDINGS:
        cause = say("One CSV file is only one table of a pack.")
        advice = say("Give the folder that holds it: {folder}", folder=path.absolute().parent)
    else:
        cause = say("A pack is an .xlsx workbook or a folder of CSV files.")
        advice = say("Open it in Excel or WPS and save it as .xlsx, with no password.")
    raise InputError(Fault(str(path), cause, advice))


def _files_in(folder: Path) -> list[Path]:
    endings = (*CSV_ENDINGS, ".txt", *WORKBOOK_ENDINGS, *_OTHER_SPREADSHEETS)
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise _cannot_open(folder, error) from None
    return [
        file
        for file in files
        if file.suffix.lower() in endings and not file.name.startswith(("~$", "."))
    ]


def sheet_in(file: Path, known: Container[str], encoding: str | None) -> Sheet:
    """A CSV file."""
    name = _name_of(file)
    title = Path(name).stem
    if title.lower().endswith(CSV_ENDINGS):  # Windows hides the ending, so it gets typed twice
        title = Path(title).stem
    return Sheet(title, name, partial(_grid, file, known, encoding))


def _name_of(file: Path) -> str:
    """On Linux a name is bytes, which need not be in the locale's encoding."""
    for encoding in (sys.getfilesystemencoding(), "utf-8", "gb18030"):
        with suppress(UnicodeError):
            return os.fsencode(file.name).decode(encoding)
    return file.name


def _grid(file: Path, known: Container[str], encoding: str | None) -> Grid:
    if file.suffix.lower() not in (*CSV_ENDINGS, ".txt"):
        cause = say("Only CSV files are read from a folder.")
        advice = say("Save it as CSV, or put every table in one workbook and give that.")
        raise InputError(Fault(_name_of(file), cause, advice))
    return read_csv(_contents(file), _name_of(file), known, encoding)


def _contents(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise _cannot_open(file, error) from None
    if len(data) > limits.FILE_BYTES:
        cause = say(
            "This file is over the limit of {megabytes} MB.", megabytes=limits.FILE_BYTES // 10**6
        )
        raise InputError(Fault(str(file), cause, say("Move what is not cards elsewhere.")))
    return data


def _cannot_open(path: Path, error: OSError) -> InputError:
    cause = say("It cannot be opened: {reason}.", reason=error.strerror or error)
    return InputError(Fault(str(path), cause, say("Close any program that holds it, or copy it.")))
