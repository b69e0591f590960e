"""The tokens of an effect, read from left to right, each with its place in the typed text."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from cards import limits
from cards.effects.characters import INVISIBLE, QUOTES, WORD, plain
from cards.effects.errors import TREE_DEPTH, EffectError, SourceMap, too_deep, too_long
from cards.effects.lexicon import Lexicon, Meaning
from cards.effects.slips import is_slip
from cards.translation import phrase, say

Node = TypeVar("Node")

END = ""
SEPARATORS = frozenset(";,.\n")
_LONGEST_PRINTED = 300  # characters, which is more than fits on a card
_OPENERS, _CLOSERS = frozenset("{[("), frozenset("}])")
_UNFINISHED = frozenset("+-*/=<>≥≤≠:")


class Dialect(NamedTuple):
    """A game's own parsers, called where the shared grammar recognises nothing."""

    step: Callable[["Scanner"], Any]
    amount: Callable[["Scanner"], Any]
    clause: Callable[["Scanner"], Any]  # None if the condition is a plain comparison


class Scanner:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self.dialect = dialect
        if len(text) > limits.EFFECT_CHARACTERS:
            raise too_long(limits.EFFECT_CHARACTERS + 1)
        self._columns = [at for at, typed in enumerate(text, 1) if typed not in INVISIBLE]
        self._text = "".join([text[column - 1] for column in self._columns])
        self._columns.append(len(text) + 1)
        self.words: list[str] = []
        self._starts: list[int] = []
        self._split()
        self.at = 0
        self.source = SourceMap()
        self._depth = 0

    def _split(self) -> None:
        unclosed: list[str] = []
        for match in WORD.finditer(plain(self._text)):
            word = match[0]
            if word in _OPENERS:
                unclosed.append(word)
                if len(unclosed) > limits.EFFECT_NESTING:
                    raise too_deep(self._columns[match.start()])
            elif word in _CLOSERS and unclosed:
                unclosed.pop()
            elif word == "\n" and self._line_goes_on(unclosed):
                continue
            self.words.append(word)
            self._starts.append(match.start())
        self.words.append(END)
        self._starts.append(len(self._text))

    def _line_goes_on(self, unclosed: list[str]) -> bool:
        """A line break ends a step, except where no step could end."""
        in_brackets = bool(unclosed) and unclosed[-1] != "{"
        return in_brackets or not self.words or self.words[-1] in _UNFINISHED

    # Looking ahead

    @property
    def word(self) -> str:
        return self.words[self.at]

    @property
    def column(self) -> int:
        return self._columns[self._starts[self.at]]

    def ahead(self, distance: int) -> str:
        return self.words[min(self.at + distance, len(self.words) - 1)]

    def touches_previous(self) -> bool:
        """Whether no space comes before this word."""
        return self._starts[self.at] == self._end(self.at - 1)

    def typed(self, first: int, last: int) -> str:
        """The words from `first` to `last`, as they were typed."""
        return self._text[self._starts[first] : self._end(last)]

    def _end(self, index: int) -> int:
        return self._starts[index] + len(self.words[index])

    def sees(self, *lexicons: Lexicon[Any]) -> bool:
        """Whether a spelling from each lexicon comes next, in this order."""
        start = self.at
        found = all(map(self.skip, lexicons))
        self.at = start
        return found

    def sees_any(self, *lexicons: Lexicon[Any]) -> bool:
        word = self.word
        return any(word in lexicon.by_first_word and self.sees(lexicon) for lexicon in lexicons)

    # Consuming

    def take(self, lexicon: Lexicon[Meaning]) -> Meaning | None:
        """Consume the longest spelling that comes next, and return its meaning."""
        for words, meaning in lexicon.by_first_word.get(self.words[self.at], ()):
            if self.words[self.at : self.at + len(words)] == words:
                self.at += len(words)
                return meaning
        return None

    def skip(self, lexicon: Lexicon[Any]) -> bool:
        return self.take(lexicon) is not None

    def skip_mark(self, mark: str) -> bool:
        found = self.words[self.at] == mark
        self.at += found
        return found

    def skip_separators(self) -> bool:
        start = self.at
        while self.words[self.at] in SEPARATORS:
            self.at += 1
        return self.at > start

    def expect(self, lexicon: Lexicon[Meaning], wanted: str) -> Meaning:
        """Like `take`, but it must be there. `wanted` is a phrase that describes it."""
        meaning = self.take(lexicon)
        if meaning is None:
            raise self.unexpected(wanted, lexicon)
        return meaning

    def expect_mark(self, mark: str) -> None:
        if not self.skip_mark(mark):
            raise self._found_instead(f'"{mark}"', "")

    def placed(self, node: Node, column: int) -> Node:
        self.source.place(node, column)
        return node

    # `with scanner:` goes one level down, so that no text can exhaust Python's stack.

    def __enter__(self) -> None:
        self._depth += 1
        if self._depth > TREE_DEPTH + limits.EFFECT_NESTING:
            raise too_deep(self.column)

    def __exit__(self, *_: object) -> None:
        self._depth -= 1

    # Errors

    def unexpected(self, wanted: str, *known: Lexicon[Any], hint: str = "") -> EffectError:
        """`wanted` and `hint` are phrases. A near miss of a `known` spelling replaces the hint."""
        previous = self.words[self.at - 1]
        if previous.startswith("$") and is_ideograph(previous[1:2]):
            # The name has probably swallowed the keywords after it.
            hint = phrase("""Put the column's name in quotation marks, as in $"bonus".""")
        elif meant := self._near_miss(known):
            return self._found_instead(say(wanted), say('Did you mean "{name}"?', name=meant))
        return self._found_instead(say(wanted), hint and say(hint))

    def _found_instead(self, wanted: str, suggestion: str) -> EffectError:
        if self.word in QUOTES:
            return EffectError(self.column, say("This quotation mark is never closed."))
        if self.word in (END, "\n"):
            cause = say("The text stops where it needs {wanted}.", wanted=wanted)
        else:
            cause = say(
                'Expected {wanted}, but found "{found}".', wanted=wanted, found=self._found()
            )
        return EffectError(self.column, cause, suggestion)

    def _found(self) -> str:
        """The next word, or a few if they are Chinese characters."""
        length = 1
        while length < 6 and all(map(is_ideograph, (self.word, self.ahead(length)))):
            length += 1
        return self.typed(self.at, self.at + length - 1)

    def _near_miss(self, known: tuple[Lexicon[Any], ...]) -> str | None:
        for spelling, words, _ in (entry for lexicon in known for entry in lexicon.spellings):
            if is_slip(self.words[self.at : self.at + len(words)], words):
                return spelling
        return None


def is_ideograph(word: str) -> bool:
    return len(word) == 1 and word.isalpha() and not word.isascii()


def may_be_printed(text: str) -> bool:
    """Whether a text that the grammar refuses is worth reading again, as printed Chinese."""
    return len(text) <= _LONGEST_PRINTED and any(map(is_ideograph, text))
