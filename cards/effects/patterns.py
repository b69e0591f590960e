"""A grammar of patterns that finds every reading of a text, so that none is chosen silently.

A pattern is a regular expression with slots: `<who>各?获得<number>级人气`. Each slot names a kind
of phrase, and `<who?>` may be left out. A slot cannot stand inside a group, nor a kind open with
itself.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar

from cards.effects.characters import INVISIBLE, plain, plain_print
from cards.effects.errors import TREE_DEPTH, SourceMap, too_deep

Builder = TypeVar("Builder", bound=Callable[..., Any])
Found = tuple[Any, int]  # a meaning, and where its words end
Finder = Callable[["Text", int], Iterator[Found]]

_SLOT = re.compile(r"<([a-z_]+\??)>")
_LONGEST_WORDING = 20  # characters between two slots


class Either(tuple[Any, ...]):
    """What a builder returns for words that have several meanings."""


class Patterns:
    def __init__(self) -> None:
        self.finders: dict[str, list[Finder]] = defaultdict(list)
        self.fallbacks: dict[str, Finder] = {}  # for words that no pattern of the kind reads

    def reads(self, kind: str, *patterns: str) -> Callable[[Builder], Builder]:
        """The builder is given the slots' meanings, and returns None if they do not fit."""

        def register(build: Builder) -> Builder:
            self.finders[kind] += [_finder(pattern, build) for pattern in patterns]
            return build

        return register

    def words(self, kind: str, meanings: dict[str, Any]) -> None:
        for pattern, meaning in meanings.items():
            self.reads(kind, pattern)(lambda meaning=meaning: meaning)

    def includes(self, kind: str, *patterns: str) -> None:
        """Patterns that mean what their one slot means."""
        self.reads(kind, *patterns)(lambda meaning: meaning)


class Text:
    """One text, in plain form and without spaces, and all that has been found in it."""

    def __init__(self, typed: str, patterns: Patterns) -> None:
        self.typed, self._patterns = typed, patterns
        kept = [
            at
            for at, character in enumerate(typed)
            if character not in INVISIBLE and (not character.isspace() or plain(character) == "\n")
        ]
        self.plain = plain_print("".join(typed[at] for at in kept))
        self.columns = [at + 1 for at in (*kept, len(typed))]
        self.after_space = {n for n, (a, b) in enumerate(pairwise(kept), 1) if b > a + 1}
        self.source = SourceMap()
        self.furthest = 0  # that any pattern has read to
        self._depth = 0
        self._found: dict[tuple[str, int], list[Found]] = {}

    def find(self, kind: str, at: int) -> list[Found]:
        if (kind, at) not in self._found:
            self._depth += 1
            if self._depth > TREE_DEPTH:  # a list of lists, which could exhaust Python's stack
                raise too_deep(self.columns[at])
            found = [one for finder in self._patterns.finders[kind] for one in finder(self, at)]
            if fallback := self._patterns.fallbacks.get(kind):
                ends = {end for _, end in found}
                found += [one for one in fallback(self, at) if one[1] not in ends]
            # Terms of different kinds can be equal as numbers, but not in their repr.
            self._found[kind, at] = list({repr(one): one for one in found}.values())
            self._depth -= 1
        return self._found[kind, at]


def _finder(pattern: str, build: Callable[..., Any]) -> Finder:
    parts = _SLOT.split(pattern)  # wordings and slots by turns

    def find(text: Text, at: int) -> Iterator[Found]:
        paths: list[tuple[tuple[Any, ...], int]] = [((), at)]
        for index, part in enumerate(parts):
            if index % 2:
                paths = [((*m, one), end) for m, at in paths for one, end in _slot(text, part, at)]
            elif part:
                paths = [(m, end) for m, at in paths for end in _ends(text, part, at)]
            if not paths:
                return
        for meanings, end in paths:
            if (built := build(*meanings)) is not None:
                yield from ((one, end) for one in (built if type(built) is Either else [built]))

    return find


def _slot(text: Text, slot: str, at: int) -> list[Found]:
    return text.find(slot.rstrip("?"), at) + [(None, at)] * slot.endswith("?")


def _ends(text: Text, wording: str, at: int) -> list[int]:
    compiled = _compiled(wording)
    if not compiled.match(text.plain, at):
        return []
    last = min(at + _LONGEST_WORDING, len(text.plain))
    ends = [end for end in range(at, last + 1) if compiled.fullmatch(text.plain, at, end)]
    text.furthest = max([text.furthest, *ends])
    return ends


_compiled = cache(re.compile)  # on first use, since most packs have no printed text
