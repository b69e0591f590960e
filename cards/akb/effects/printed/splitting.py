"""Which clauses can start at a place in a printed text, and which need no mark between them."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from cards.akb.effects import tree
from cards.akb.effects.grammar import expressions, steps
from cards.akb.effects.printed import card_moves, clauses, heads, markers, staffing  # noqa: F401 (for patterns)
from cards.akb.effects.printed.clauses import PATTERNS, Formal, Mark
from cards.effects import grammar
from cards.effects.errors import EffectError
from cards.effects.patterns import Finder, Found, Text
from cards.effects.printed.splitting import Splitter, Way
from cards.effects.scanner import Scanner

_FORMAL = ("formal", "formal_trigger")
_ACTIONS = (
    clauses.Act,
    clauses.CardChange,
    clauses.Keep,
    clauses.Cap,
    clauses.Never,
    Formal,
    clauses.DrawLikewise,
    clauses.Instead,
    clauses.Assigning,
    clauses.Staffing,
)


def _formal(read: Callable[[Scanner], Any], opening: str = "") -> Finder:
    """Lets the effect language's own grammar read a part, so that the two can be mixed."""

    def find(text: Text, at: int) -> Iterator[Found]:
        if not re.match(opening, text.plain[at:]):
            return
        start = text.columns[at] - 1
        try:
            scanner = Scanner(" " * start + text.typed[start:], steps.DIALECT)
            scanner.source = text.source
            found = read(scanner)
        except EffectError:
            return
        yield found, text.columns.index(scanner.column)

    return find


PATTERNS.fallbacks |= {
    "number": _formal(grammar.factor, r"[$(]|\d*d\d"),
    "formal_dice": _formal(grammar.factor, r"\d*d\d"),
    "who": _formal(expressions.who, r"[^,;。]*\["),
    "condition": _formal(grammar.condition, r"[^,;。]*[\[({]"),
    "formal": _formal(lambda scanner: Formal(grammar.step(scanner))),
    "formal_trigger": _formal(lambda scanner: Formal(steps.trigger(scanner))),
}


def _clauses_at(text: Text, at: int, way: Way) -> list[Found]:
    formal = [((one,), end) for kind in _FORMAL for one, end in text.find(kind, at)]
    if braced := [(one, end) for one, end in formal if text.plain[end - 1] == "}"]:
        return braced
    has_dice = any(isinstance(item.clause, clauses.Roll) for item in way)
    rows = text.find("row", at) if has_dice else []
    found = [((one,), end) for one, end in rows]
    row_ends = {end for _, end in rows}
    found += [((one,), end) for one, end in text.find("head", at) if end not in row_ends]
    found += [((one,), end) for one, end in text.find("clause", at)] + text.find("clauses", at)
    if text.plain.find("则", at) > 0:  # a condition needs no 若 before 则
        tests = ((one, end) for one, end in text.find("condition", at) if end not in row_ends)
        found += [((clauses.If(c),), end) for c, end in tests if text.plain[end : end + 1] == "则"]
    ends = {end for _, end in found}
    return found + [(one, end) for one, end in formal if end not in ends]


def _adjoin(first: object, second: object) -> bool:
    """Whether two clauses need no mark or word between them."""
    if isinstance(first, clauses.If) and getattr(second, "subject", None) == clauses.UNSAID:
        return False  # in 若有成员毕业, the verb is part of the condition
    return _leads_on(first) or _follows_closely(second)


def _leads_on(clause: object) -> bool:
    if isinstance(clause, Formal):
        return isinstance(clause.part, tree.Trigger | tree.If | tree.Lasting)
    if isinstance(clause, clauses.During):
        return not clause.trails
    if isinstance(clause, clauses.Steps):
        return isinstance(clause.steps[0], tree.Pay)
    return not isinstance(clause, _ACTIONS)


def _follows_closely(clause: object) -> bool:
    if isinstance(clause, clauses.During):
        return clause.trails
    return clause in (Mark.ELSE, Mark.UNLESS) or isinstance(clause, clauses.Keep | clauses.Unless)


SPLITTER = Splitter(_clauses_at, _adjoin, re.compile("你|玩家"))
