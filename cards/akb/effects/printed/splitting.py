"""Splits a printed text into clauses, in every way that it can be."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from cards.akb.effects import tree
from cards.akb.effects.grammar import expressions, steps
from cards.akb.effects.printed import card_moves, clauses, heads, markers, staffing  # noqa: F401 (for patterns)
from cards.akb.effects.printed.clauses import PATTERNS, Formal, Gap, Item, Link, Mark
from cards.effects import grammar
from cards.effects.errors import EffectError
from cards.effects.patterns import Finder, Found, Text
from cards.effects.scanner import Scanner

MOST_WAYS = 32
_MOST_CLAUSES = 48
_MARKS = re.compile(r"[,、:;。.!\n]*")
_GAPS = {"。": Gap.STOP, ".": Gap.STOP, "!": Gap.STOP, ";": Gap.SEMICOLON, "\n": Gap.SEMICOLON}
_LINKS = {
    Link.NONE: re.compile("并且?|且|同时|则|那么|就|便|但是?|以|来|使得?"),
    Link.THEN: re.compile("然后|随后|之后|接着|最后"),
    Link.OR: re.compile(r"或者?是?|要么|\||/"),
    Link.NUMBERED: re.compile(r"[①-⑨•·]|\(?[1-9a-f]\)|[1-9a-f][.、](?![0-9])"),
}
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
_YOU = re.compile("你|玩家")
Way = tuple[Item, ...]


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


def ways_to_split(text: Text) -> tuple[list[Way], list[int]]:
    """With the places at which some clause ends. Past MOST_WAYS, one more stands for the rest."""
    reaching: dict[int, list[Way]] = {0: [()]}
    whole: list[Way] = []
    for at in range(len(text.plain) + 1):
        for way in list(dict.fromkeys(reaching.get(at, ())))[: MOST_WAYS + 1]:
            if way and _MARKS.fullmatch(text.plain, at):
                whole.append(way)
            elif len(way) < _MOST_CLAUSES:
                for items, end in _next_items(text, at, way):
                    reaching.setdefault(end, []).append(way + items)
    return whole, sorted(reaching)


def _next_items(text: Text, at: int, way: Way) -> Iterator[tuple[Way, int]]:
    marks = _MARKS.match(text.plain, at)
    assert marks
    gap = max((_GAPS.get(mark, Gap.COMMA) for mark in marks[0]), default=Gap.NONE)
    if ":" in marks[0] or (not gap and at in text.after_space):
        gap = Gap.COMMA
    has_dice = any(isinstance(item.clause, clauses.Roll) for item in way)
    for link, start in _openings(text, marks.end()):
        is_joined = start > at or gap or not way
        for found, end in _clauses_at(text, start, has_dice):
            if is_joined or text.plain[start] in "({}" or _adjoin(way[-1].clause, found[0]):
                first, *others = (Item(clause, text.columns[start]) for clause in found)
                text.furthest = max(text.furthest, end)
                yield (first._replace(gap=gap, link=link), *others), end


def _openings(text: Text, at: int) -> Iterator[tuple[Link, int]]:
    words = ((link, pattern.match(text.plain, at)) for link, pattern in _LINKS.items())
    for link, start in [(Link.NONE, at), *((link, word.end()) for link, word in words if word)]:
        if link is not Link.NONE and (marks := _MARKS.match(text.plain, start)):
            start = marks.end()
        yield link, start
        if you := _YOU.match(text.plain, start):
            yield Link.YOU if link in (Link.NONE, Link.THEN) else link, you.end()


def _clauses_at(text: Text, at: int, has_dice: bool) -> list[Found]:
    formal = [((one,), end) for kind in _FORMAL for one, end in text.find(kind, at)]
    if braced := [(one, end) for one, end in formal if text.plain[end - 1] == "}"]:
        return braced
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
