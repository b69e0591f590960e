"""How large an effect may be."""

from itertools import accumulate

from cards import limits
from cards.effects.characters import WORD, plain
from cards.effects.errors import EffectError
from cards.effects.source import Source
from cards.effects.walking import children
from cards.messages import say

# A chain such as `1+1+1` or `else if` deepens the tree without opening a bracket.
TREE_DEPTH = 4 * limits.EFFECT_NESTING

_NESTING = dict.fromkeys("{[(", 1) | dict.fromkeys("}])", -1)


def check_depth(tree: tuple[object, ...], source: Source) -> None:
    """Go down level by level, without recursion, so that all else may recurse."""
    level: list[object] = list(tree)
    for _ in range(TREE_DEPTH):
        level = [child for node in level for child in children(node)]
        if not level:
            return
    raise too_deep(source.column(level[0]))


def check_written_size(*texts: str) -> None:
    """Short forms grow when written in full, and whatever is written must be readable again."""
    for text in texts:
        if len(text) > limits.EFFECT_CHARACTERS:
            raise too_long(1)
        if sum(map(text.count, "{[(")) > limits.EFFECT_NESTING:
            nesting = accumulate(_NESTING.get(word, 0) for word in WORD.findall(plain(text)))
            if max(nesting) > limits.EFFECT_NESTING:
                raise too_deep(1)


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
