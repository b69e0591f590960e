"""Wordings for markers of the designer's own, such as 成长标记, which are counters."""

import re
from collections.abc import Iterator

from cards.akb.effects import tree
from cards.akb.effects.printed import clauses
from cards.akb.effects.printed.clauses import PATTERNS, Steps
from cards.akb.effects.printed.people import reads, words
from cards.akb.effects.tree import Amount, Condition, Who
from cards.effects.characters import normal_tag
from cards.effects.patterns import Found, Text
from cards.effects.printed.numbers import Comparison
from cards.effects.tree import Operator

# Two characters, or any name in quotation marks. The rulebook's markers are not counters.
_MARKER = re.compile(r'(?:["“]([^"“”]+)["”]|((?!疲劳|人气|伤病|伤愈|受伤)[一-鿿]{2}))标记')
_PIECES = "[枚个]"


def _markers(text: Text, at: int) -> Iterator[Found]:
    if found := _MARKER.match(text.plain, at):
        start, end = found.span(found.lastindex or 0)
        name = normal_tag(text.typed[text.columns[start] - 1 : text.columns[end - 1]])
        if not re.fullmatch("疲[劳勞]|人[气氣]|[伤傷][病愈癒]|受[伤傷]", name):
            yield name, found.end()


PATTERNS.finders["marker"].append(_markers)
words("puts", {"放置?|放上|获得": Operator.ADD, "移除|失去": Operator.SUBTRACT})


@reads("action", f"[在从]?<pronoun>(身上)?<puts><number>{_PIECES}<marker>")
def _mark(who: Who, sign: Operator, count: Amount, name: str) -> Steps:
    return Steps((tree.ChangeCounter(tree.Counter(name, who), sign, count),))


@reads("head", f"<pronoun>(身上)?每有[一1]{_PIECES}<marker>")
def _per_marker(who: Who, name: str) -> clauses.Per | None:
    return None if who == clauses.THEY else clauses.Per(tree.Counter(name, who))


@reads("test", "<pronoun>(身上)?的<marker>(数量?)?<comparison>")
def _so_many(who: Who, name: str, comparison: Comparison) -> Condition | None:
    counter = tree.Counter(name, who)
    return None if who == clauses.THEY else tree.Compare(comparison[0], counter, comparison[1])
