"""Splits a printed text into clauses, in every way that it can be."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from cards.effects.patterns import Found, Text

MOST_WAYS = 32
_MOST_CLAUSES = 48


class Gap(IntEnum):
    """The strongest mark before a clause."""

    NONE = 0
    COMMA = auto()
    SEMICOLON = auto()
    STOP = auto()


class Link(Enum):
    """The word that opens a clause."""

    NONE = auto()
    THEN = auto()
    OR = auto()
    NUMBERED = auto()
    YOU = auto()


class Item(NamedTuple):
    clause: object
    column: int
    gap: Gap = Gap.NONE
    link: Link = Link.NONE


Way = tuple[Item, ...]
END = Item(None, 1, Gap.STOP)
MARKERS = (Link.OR, Link.NUMBERED)  # of an option

_MARKS = re.compile(r"[,、:;。.!\n]*")
_GAPS = {"。": Gap.STOP, ".": Gap.STOP, "!": Gap.STOP, ";": Gap.SEMICOLON, "\n": Gap.SEMICOLON}
_LINKS = {
    Link.NONE: re.compile("并且?|且|同时|则|那么|就|便|但是?|以|来|使得?"),
    Link.THEN: re.compile("然后|随后|之后|接着|最后"),
    Link.OR: re.compile(r"或者?是?|要么|\||/"),
    Link.NUMBERED: re.compile(r"[①-⑨•·]|\(?[1-9a-f]\)|[1-9a-f][.、](?![0-9])"),
}


class Splitter(NamedTuple):
    """A game's own part in it."""

    clauses_at: Callable[[Text, int, Way], list[Found]]  # each meaning is a tuple of clauses
    adjoin: Callable[[object, object], bool]  # whether two clauses need no mark between them
    you: re.Pattern[str] | None = None  # a word for the player, which any clause may open with

    def ways(self, text: Text) -> tuple[list[Way], list[int]]:
        """And the places where some clause ends. Past MOST_WAYS, one more stands for the rest."""
        reaching: dict[int, list[Way]] = {0: [()]}
        whole: list[Way] = []
        for at in range(len(text.plain) + 1):
            for way in list(dict.fromkeys(reaching.get(at, ())))[: MOST_WAYS + 1]:
                if way and _MARKS.fullmatch(text.plain, at):
                    whole.append(way)
                elif len(way) < _MOST_CLAUSES:
                    for items, end in self._next_items(text, at, way):
                        reaching.setdefault(end, []).append(way + items)
        return whole, sorted(reaching)

    def _next_items(self, text: Text, at: int, way: Way) -> Iterator[tuple[Way, int]]:
        marks = _MARKS.match(text.plain, at)
        assert marks
        gap = max((_GAPS.get(mark, Gap.COMMA) for mark in marks[0]), default=Gap.NONE)
        if ":" in marks[0] or (not gap and at in text.after_space):
            gap = Gap.COMMA
        for link, start in self._openings(text, marks.end()):
            is_joined = start > at or gap or not way
            for found, end in self.clauses_at(text, start, way):
                if is_joined or text.plain[start] in "({}" or self.adjoin(way[-1].clause, found[0]):
                    first, *others = (Item(clause, text.columns[start]) for clause in found)
                    text.furthest = max(text.furthest, end)
                    yield (first._replace(gap=gap, link=link), *others), end

    def _openings(self, text: Text, at: int) -> Iterator[tuple[Link, int]]:
        words = ((link, pattern.match(text.plain, at)) for link, pattern in _LINKS.items())
        for link, start in [(Link.NONE, at), *((link, word.end()) for link, word in words if word)]:
            if link is not Link.NONE and (marks := _MARKS.match(text.plain, start)):
                start = marks.end()
            yield link, start
            if self.you and (you := self.you.match(text.plain, start)):
                yield Link.YOU if link in (Link.NONE, Link.THEN) else link, you.end()
