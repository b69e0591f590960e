"""Accepts a printed text if it has one reading, and shows both if it has two."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from cards.effects.errors import EffectError
from cards.effects.lexicon import Lexicon
from cards.effects.patterns import Patterns, Text
from cards.effects.printed.splitting import MOST_WAYS, Splitter, Way
from cards.effects.slips import is_slip
from cards.translation import say

_MOST_PATHS = 64
_BREAKS = ",;:。{}|\n"


class Forks:
    """One path through the places where a text can be read in two ways."""

    def __init__(self, path: Sequence[bool]) -> None:
        self.path, self.taken = list(path), 0
        self.in_doubt = False  # of the words' meaning, which no failure of one reading settles

    def reach(self) -> bool:
        """Whether a head reaches this far. If only one way makes sense, that is the reading."""
        self.path += [False] * (self.taken == len(self.path))
        self.taken += 1
        return self.path[self.taken - 1]

    def doubt(self) -> bool:
        self.in_doubt = True
        return self.reach()


class _Attempt(NamedTuple):
    tree: Any  # None if the clauses make none
    error: EffectError | None
    in_doubt: bool


class Reader(NamedTuple):
    """How the texts of one kind of card are read."""

    patterns: Patterns
    splitter: Splitter
    build: Callable[[Way, Text, Forks], Any]  # a checked tree, or else it raises an EffectError
    write: Callable[[Any], str]
    slip_prone: tuple[Lexicon[Any], ...]

    def read(self, typed: str, refusal: EffectError, is_grammatical: bool) -> Any:
        """`refusal` is that of the language's own grammar, and stands if that read further."""
        text = Text(typed, self.patterns)
        ways, ends = self.splitter.ways(text)
        if not ways:
            whole, partly = text.columns[ends[-1]], text.columns[text.furthest]
            is_further = whole > refusal.column
            if "{" not in text.plain:
                is_further = "。" in text.plain or partly > refusal.column
                is_further |= 1 < whole == refusal.column
            raise self._unread(text, ends) if is_further and not is_grammatical else refusal
        attempts = [attempt for way in ways[:MOST_WAYS] for attempt in self._attempts(way, text)]
        sound = list({repr(one.tree): one.tree for one in attempts if not one.error}.values())
        doubts = [one for one in attempts if one.error and one.in_doubt]
        if len(sound) > 1:
            raise _two_readings(*map(self.write, sound[:2]))
        if sound and not doubts and len(ways) <= MOST_WAYS:
            return sound[0]
        errors = [one.error for one in doubts or attempts if one.error]
        if sound:
            cause = say("This can be read in more than one way.")
            advice = say("If you mean this, write it so: {effect}", effect=self.write(sound[0]))
            raise EffectError(errors[0].column if errors else 1, cause, advice)
        furthest = max(errors, key=lambda error: error.column)
        raise refusal if is_grammatical else furthest

    def _attempts(self, way: Way, text: Text) -> Iterator[_Attempt]:
        """One for each path through the forks."""
        path: list[bool] = []
        for _ in range(_MOST_PATHS):
            forks = Forks(path)
            try:
                yield _Attempt(self.build(way, text, forks), None, forks.in_doubt)
            except EffectError as error:
                yield _Attempt(None, error, forks.in_doubt)
            path = forks.path[: forks.taken]
            while path and path[-1]:
                path.pop()
            if not path:
                return
            path[-1] = True
        yield _Attempt(None, EffectError(1, say("This can be read in more than one way.")), True)

    def _unread(self, text: Text, ends: list[int]) -> EffectError:
        """Names the words, from one punctuation mark to the next, that no clause got past."""
        plain = text.plain
        read = max(end for end in ends if end == 0 or plain[end : end + 1] in _BREAKS)
        words = re.compile(f"[^{_BREAKS}]+|.$").search(plain, read) or re.search(".$", plain)
        assert words
        found = text.typed[text.columns[words.start()] - 1 : text.columns[words.end() - 1]]
        cause = say('The words "{found}" cannot be read here.', found=found)
        advice = say(
            "If they are only flavour or a reminder, leave them out. "
            "Otherwise say it another way, or write it in the effect language."
        )
        slip = self._slip_near(plain, text.furthest)
        return EffectError(text.columns[words.start()], cause, slip or advice)

    def _slip_near(self, text: str, at: int) -> str:
        starts = range(max(at - 2, 0), at + 1)
        for spelling, words, _ in (one for lexicon in self.slip_prone for one in lexicon.spellings):
            if any(is_slip(text[start : start + len(words)], words) for start in starts):
                return say('Did you mean "{name}"?', name=spelling)
        return ""


def _two_readings(one: str, other: str) -> EffectError:
    return EffectError(
        1,
        say("This has two readings: (1) {one} (2) {other}", one=one, other=other),
        say("Write the one that you mean."),
    )


def misplaced(column: int, cause: str = "") -> EffectError:
    """`cause` is a phrase."""
    said = say(cause) if cause else say("It is not clear what these words belong to.")
    return EffectError(column, said, say("Put the steps that belong to it in braces."))
