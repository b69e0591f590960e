"""Tags and column names: the designer's own words, which must be told from the keywords."""

from cards.effects.characters import QUOTES
from cards.effects.errors import EffectError
from cards.effects.grammar.scanner import Scanner
from cards.effects.walking import normal_tag
from cards.messages import phrase, say

_JOINERS = ("-", "_", "·", "・")
# With no spaces, these could be part of a tag or the start of what follows it.
_CONNECTIVES = ("且", "或", "则", "那么", "的话")


def tag(text: Scanner) -> str:
    """A quoted tag, or else everything up to the next space or punctuation mark."""
    first, column = text.at, text.column
    if _is_quoted(text.word):
        text.at += 1
        return normal_tag(text.typed(first, first)[1:-1])
    if not text.word[:1].isalnum():
        raise text.unexpected(phrase("a tag"))
    text.at += 1
    while text.touches_previous() and (text.word[:1].isalnum() or text.word in _JOINERS):
        text.at += 1
    if any(word in "".join(text.words[first : text.at]) for word in _CONNECTIVES):
        raise EffectError(
            column,
            say("It is not clear where this tag ends."),
            say("Put the tag in quotation marks."),
        )
    return normal_tag(text.typed(first, text.at - 1))


def column_name(text: Scanner) -> str:
    """The name in `$bonus` or `$"bonus"`."""
    name = text.typed(text.at, text.at)[1:]
    if not name:
        raise EffectError(
            text.column, say('"$" needs the header of a column straight after it, as in "$bonus".')
        )
    quoted = _is_quoted(text.word[1:])
    text.at += 1
    return normal_tag(name[1:-1] if quoted else name)


def _is_quoted(word: str) -> bool:
    return len(word) > 1 and word[0] in QUOTES
