"""Moves what a card says afterwards, such as 直到回合结束, to where it applies."""

from dataclasses import replace
from typing import Any

from cards.akb.effects import tree
from cards.akb.effects.printed import clauses
from cards.akb.effects.printed.clauses import (
    Act,
    CardChange,
    During,
    Gap,
    Item,
    Mark,
    Never,
    can_stand,
)
from cards.akb.effects.terms import Selection
from cards.akb.effects.tree import Who
from cards.effects.tree import Relation


def in_reading_order(items: tuple[Item, ...]) -> list[Item]:
    """With remarks dropped, and what is said afterwards put where it applies."""
    ordered: list[Item] = []
    for item in items:
        if item.clause is Mark.TIES_BY_CHOICE:
            _let_the_player_break_ties(ordered, item)
        elif isinstance(item.clause, During) and item.clause.trails and ordered:
            start = len(ordered)
            while start and _is_standing(ordered[start - 1].clause):
                start -= 1
                if ordered[start].gap >= Gap.SEMICOLON:
                    break
            if start == len(ordered):
                ordered.append(item)  # to be refused
                continue
            first = ordered[start]
            head = first._replace(clause=replace(item.clause, trails=False))
            ordered[start : start + 1] = [head, Item(first.clause, first.column, Gap.COMMA)]
        elif item.clause is not Mark.REMARK:
            ordered.append(item)
    return ordered


def _is_standing(clause: object) -> bool:
    if isinstance(clause, Act):
        return can_stand(clause) or isinstance(clause.steps[0], tree.Bench)
    return isinstance(clause, CardChange | Never)


def _let_the_player_break_ties(ordered: list[Item], item: Item) -> None:
    """The highest one becomes one of the player's choice from those who are as high."""
    clause: Any = ordered[-1].clause if ordered else None
    is_pick = isinstance(clause, clauses.Steps) and isinstance(clause.steps[0], tree.Pick)
    who = clause.steps[0].who if is_pick else clause.subject if isinstance(clause, Act) else None
    if who is None or who.by is None or who.count != 1:
        ordered.append(item)  # to be refused
        return
    as_high = tree.TraitTest(who.by, Relation.EQUAL, tree.Sum(who.by, who))
    chosen = Who(Selection.CHOSEN, 1, None, who.pool, (*who.tests, as_high))
    clause = clauses.Steps((tree.Pick(chosen),)) if is_pick else replace(clause, subject=chosen)
    ordered[-1] = ordered[-1]._replace(clause=clause)
