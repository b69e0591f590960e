"""Where the two versions of one game part."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from reports.studies.contest import Contest

_BRACKETED = re.compile(r"[(（][^()（）]*[)）]")
_LINES_AFTER = 3


class Parting(NamedTuple):
    game: int
    before: list[str]  # the last line that both versions share, under its headings
    old: list[str]  # the next few lines
    new: list[str]
    old_ending: str
    new_ending: str


def parting_of(old: Contest, new: Contest, game: int) -> Parting:
    """A card that only reads differently is not yet a parting: something else has to happen."""
    first, second = old.story(game), new.story(game)
    pairs = enumerate(zip(first, second, strict=False))
    at = next((at for at, (one, other) in pairs if _bare(one) != _bare(other)), len(first) - 1)
    after = slice(at, at + _LINES_AFTER)
    before = _last_under_headings(first[:at])
    return Parting(game, before, first[after], second[after], first[-1], second[-1])


def _bare(line: str) -> str:
    """Without what is printed on its cards."""
    shorter = _BRACKETED.sub("", line)
    return line if shorter == line else _bare(shorter)


def _last_under_headings(lines: Sequence[str]) -> list[str]:
    kept: list[str] = []
    for line in reversed(lines):
        if not kept or _depth(line) < _depth(kept[0]):
            kept.insert(0, line)
    return kept


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
