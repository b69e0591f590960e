"""Writing CSV files that Excel and WPS open rightly."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

# Apostrophes already there are counted in, so that the guard can always be taken off again.
_FORMULA_START = re.compile(r"'*[=+\-@\t\r]")


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Write rows, the header first. Pass numbers as numbers: text is kept from being a formula."""
    # Without the byte-order mark, Excel reads UTF-8 in the system's own encoding.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [guarded(value) if isinstance(value, str) else value for value in row] for row in rows
        )


def guarded(text: str) -> str:
    return "'" + text if _FORMULA_START.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text
