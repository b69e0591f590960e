"""The XML inside a workbook: its list of sheets, its text and the styles that bear on values.

openpyxl's reader is not used. It refuses a whole file over a fill or a drop-down that it does not
expect, and cannot open Strict files. Here only the elements that are needed are looked at.
"""

import posixpath
import re
import zipfile
from typing import NamedTuple
from xml.etree.ElementTree import Element, XMLParser

from cards import limits
from cards.errors import Fault, InputError
from cards.tables.grid import Strike
from cards.translation import say

# Of these built-in formats, 27 to 36 and 50 to 58 are East Asian, and 71 to 81 Thai.
_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59), *range(71, 82)}
# Formatted but empty. One is dropped only if the next states its own position.
_EMPTY_CELLS = re.compile(rb'(?:<c r="[^>/]*+(?:/>|></c>))+(?=<c r=|</row>)')
_EMPTY_ROWS = re.compile(rb'(?:<row r="[^>/]*+(?:/>|></row>))+(?=<row r=|</sheetData>)')
_CHUNK = 1 << 18  # bytes


class Tab(NamedTuple):
    title: str
    part: str
    hidden: bool


class Style(NamedTuple):
    number_format: str = "General"
    is_date: bool = False
    struck: bool = False


class WorkbookParts:
    """What the sheets of one workbook share."""

    def __init__(self, archive: zipfile.ZipFile, place: str) -> None:
        main = dict(_links(archive, "", place).values()).get("officeDocument", "xl/workbook.xml")
        book, links = read_part(archive, main, place), _links(archive, main, place)
        self.tabs = []
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            link = next((value for name, value in sheet.items() if name.endswith("}id")), "")
            kind, part = links.get(link, ("", ""))
            if kind == "worksheet":
                hidden = sheet.get("state", "visible") != "visible"
                self.tabs.append(Tab(sheet.attrib["name"], part, hidden))
        self.recalculates = _has_flag(book, "calcPr", "fullCalcOnLoad")
        self.counts_from_1904 = _has_flag(book, "workbookPr", "date1904")

        def shared(kind: str) -> Element:
            name = dict(links.values()).get(kind, f"xl/{kind}.xml")
            return read_part(archive, name, place) if _entry(archive, name) else Element(kind)

        self.strings = shared("sharedStrings").findall("{*}si")
        self.styles = _styles(shared("styles"))


def read_part(archive: zipfile.ZipFile, name: str, place: str) -> Element:
    """Formatted empty cells are dropped as they are unpacked, and do not count towards the size."""
    entry = _entry(archive, name) or archive.getinfo(name)
    if entry.file_size > limits.FORMATTED_BYTES:
        raise _too_large(place, limits.FORMATTED_BYTES)
    parser, size = XMLParser(), 0
    with archive.open(entry) as stream:
        while chunk := stream.read(_CHUNK):
            chunk = _EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", chunk))
            size += len(chunk)
            if size > limits.UNPACKED_BYTES:
                raise _too_large(place, limits.UNPACKED_BYTES)
            parser.feed(chunk)
    root: Element = parser.close()
    return root


def rich_text(string: Element, struck: bool) -> tuple[str, Strike]:
    """A string, and how much of it is struck. A run with no font has the cell's, `struck`."""
    runs = []
    for run in (string, *string.iterfind("{*}r")):
        font = run.find("{*}rPr")
        runs.append((run.findtext("{*}t", ""), struck if font is None else _is_struck(font)))
    strikes = {is_struck for text, is_struck in runs if text.strip()}
    strike: Strike = "" if True not in strikes else "part" if False in strikes else "all"
    return "".join(text for text, _ in runs).replace("_x005F_", "_"), strike


def is_true(flag: str | None) -> bool:
    return flag in ("1", "true")


def _has_flag(parent: Element, tag: str, flag: str) -> bool:
    return any(is_true(child.get(flag)) for child in parent.iterfind("{*}" + tag))


def _is_struck(font: Element) -> bool:
    return any(is_true(strike.get("val", "1")) for strike in font.iterfind("{*}strike"))


def _styles(root: Element) -> dict[str, Style]:
    from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

    formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    formats |= {str(number): "yyyy-mm-dd" for number in _DATE_FORMATS}
    for custom in root.iterfind("{*}numFmts/{*}numFmt"):
        formats[custom.get("numFmtId", "")] = custom.get("formatCode", "General")
    fonts = enumerate(root.iterfind("{*}fonts/*"))
    struck = {str(number) for number, font in fonts if _is_struck(font)}
    styles = {}
    for number, child in enumerate(root.iterfind("{*}cellXfs/*")):
        style = next(child.iterfind(".//{*}xf"), child)  # it may be wrapped in alternatives
        code = formats.get(style.get("numFmtId", "0"), "General")
        is_date = is_date_format(code.replace("aaa", "ddd"))  # aaa is a Chinese weekday
        styles[str(number)] = Style(code, is_date, style.get("fontId", "0") in struck)
    return styles


def _links(archive: zipfile.ZipFile, part: str, place: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that `part` refers to, by id."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        link.get("Id", ""): (
            posixpath.basename(link.get("Type", "")),
            posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/"),
        )
        for link in (read_part(archive, listing, place) if _entry(archive, listing) else ())
    }


def _entry(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo | None:
    return next((one for one in archive.infolist() if one.filename.lower() == name.lower()), None)


def _too_large(place: str, limit: int) -> InputError:
    cause = say("Unpacked, this is over the limit of {megabytes} MB.", megabytes=limit // 10**6)
    advice = say(
        "Delete the rows below the cards and the columns to their right, even if they look "
        "empty, and save it again."
    )
    return InputError(Fault(place, cause, advice))
