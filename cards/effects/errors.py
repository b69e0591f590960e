"""Errors in an effect, and their places in the typed text."""

from cards import limits
from cards.translation import say

# A chain such as `1+1+1` or `else if` deepens the tree without opening a bracket.
TREE_DEPTH = 4 * limits.EFFECT_NESTING


class EffectError(ValueError):
    """`column` counts characters from 1, in the text as it was typed."""

    def __init__(self, column: int, cause: str, suggestion: str = "") -> None:
        super().__init__(column, cause, suggestion)
        self.column = column
        self.cause = cause
        self.suggestion = suggestion

    def __str__(self) -> str:
        return f"{self.column}: {self.cause} {self.suggestion}".rstrip()


class SourceMap:
    """Where and how each node was typed. It keys nodes by identity, as equal ones may recur."""

    def __init__(self) -> None:
        # Each node is held, so that no later one can take over its id.
        self._columns: dict[int, tuple[object, int]] = {}
        self._spellings: dict[int, str] = {}

    def place(self, node: object, column: int) -> None:
        self._columns[id(node)] = (node, column)

    def column(self, node: object) -> int:
        return self._columns.get(id(node), (node, 1))[1]

    def note(self, node: object, spelling: str) -> None:
        """Record which of several spellings was typed for a node."""
        self._spellings[id(node)] = spelling

    def spelling(self, node: object) -> str | None:
        return self._spellings.get(id(node))


def too_long(column: int) -> EffectError:
    cause = say(
        "An effect may have at most {limit} characters when written in full.",
        limit=limits.EFFECT_CHARACTERS,
    )
    return EffectError(column, cause, say("Make it simpler, or split it over two cards."))


def too_deep(column: int) -> EffectError:
    cause = say(
        "An effect may nest brackets {brackets} deep when written in full, and parts {parts} deep.",
        brackets=limits.EFFECT_NESTING,
        parts=TREE_DEPTH,
    )
    return EffectError(column, cause, say("Make it simpler, or split it over two cards."))


def too_large(column: int) -> EffectError:
    return EffectError(
        column, say("A number may be at most {limit} either side of 0.", limit=limits.VALUE)
    )
