"""Moves what a card says afterwards, such as 直到回合结束, to where it applies."""

from dataclasses import is_dataclass, replace
from typing import Any

from cards.akb.effects import tree
from cards.akb.effects.printed import clauses
from cards.akb.effects.printed.clauses import Act, CardChange, During, Mark, Never, X, can_stand
from cards.akb.effects.printed.people import with_ties_by_choice
from cards.akb.effects.terms import Deck, Trait
from cards.akb.effects.tree import Amount
from cards.effects.errors import EffectError
from cards.effects.printed.splitting import Gap, Item
from cards.translation import say


def in_reading_order(items: tuple[Item, ...]) -> list[Item]:
    """With remarks dropped, and what is said afterwards put where it applies."""
    ordered: list[Item] = []
    for at, item in enumerate(items):
        rest = items[at + 1 :]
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
        elif isinstance(item.clause, clauses.Where) and _x_is_used_once(ordered):
            amount = item.clause.amount
            ordered = [one._replace(clause=_with_x(one.clause, amount)) for one in ordered]
        elif isinstance(item.clause, clauses.DrawLikewise):
            ordered.append(_with_its_deck(ordered, item, item.clause))
        elif isinstance(item.clause, clauses.Instead) and (
            both := _either_way(ordered, item, rest)
        ):
            ordered[-2:] = both
        elif item.clause is Mark.REST_GO_BACK and _keeps_people(ordered):
            continue
        elif item.clause is not Mark.REMARK:
            ordered.append(item)
    for item in filter(_has_x, ordered):
        advice = say("Say so in the next clause, as in X为研究生的人数.")
        raise EffectError(item.column, say("It does not say what X is."), advice)
    return ordered


def _with_its_deck(ordered: list[Item], item: Item, draw: clauses.DrawLikewise) -> Item:
    """Left as it is, to be refused, unless just one deck has been named."""
    steps = (one.clause.steps for one in ordered if isinstance(one.clause, clauses.Steps))
    match list({step.deck for block in steps for step in block if isinstance(step, tree.Draw)}):
        case [deck] if deck < Deck.EVENTS or not draw.of_people:
            return item._replace(clause=clauses.Steps((tree.Draw(deck, draw.count),)))
    return item


def _either_way(ordered: list[Item], item: Item, rest: tuple[Item, ...]) -> list[Item]:
    """A。若B，改为C becomes 若B，C；否则A. It is empty unless A is clearly all that gives way."""
    instead: Any = item.clause
    if len(ordered) < 2 or (rest and rest[0].gap < Gap.STOP) or item.gap > Gap.COMMA:
        return []
    *earlier, usual, test = ordered
    stands_alone = (not earlier or usual.gap is Gap.STOP) and test.gap >= Gap.SEMICOLON
    if not (stands_alone and isinstance(test.clause, clauses.If)):
        return []
    action = instead.action
    match usual.clause:
        case clauses.Steps((tree.ChangeInfluence() as step,)) if instead.change:
            action = clauses.Steps(
                (replace(step, operator=instead.change[0], amount=instead.change[1]),)
            )
        case clauses.Steps((tree.ChangeInfluence() | tree.Draw(),)) if not earlier:
            pass
        case _:
            return []
    if action is None:
        return []
    return [
        test._replace(gap=usual.gap, link=usual.link),
        item._replace(clause=action),
        Item(Mark.ELSE, usual.column, Gap.SEMICOLON),
        Item(usual.clause, usual.column, Gap.COMMA),
    ]


def _has_x(item: Item) -> bool:
    return bool(_with_x(item.clause, 0) != item.clause)


def _x_is_used_once(ordered: list[Item]) -> bool:
    """And in the clause just before, so that no step can change it between its uses."""
    uses = list(map(_has_x, ordered))
    return sum(uses) == 1 and uses[-1]


def _with_x(part: Any, amount: Amount) -> Any:
    if isinstance(part, tuple):
        return tuple(_with_x(one, amount) for one in part)
    if part != X and is_dataclass(part) and not isinstance(part, type):
        return replace(part, **{name: _with_x(one, amount) for name, one in vars(part).items()})
    return amount if part == X else part


def _keeps_people(ordered: list[Item]) -> bool:
    """Jobs that are not kept are discarded instead."""
    match [item.clause for item in ordered[-2:]]:
        case [clauses.Steps((tree.Draw(deck),)), clauses.Keep()]:
            return deck is not Deck.JOBS
    return False


def _is_standing(clause: object) -> bool:
    if isinstance(clause, Act):
        return can_stand(clause) or isinstance(clause.steps[0], tree.Bench)
    return isinstance(clause, CardChange | Never | clauses.Staffing)


def _let_the_player_break_ties(ordered: list[Item], item: Item) -> None:
    clause: Any = ordered[-1].clause if ordered else None
    is_pick = isinstance(clause, clauses.Steps) and isinstance(clause.steps[0], tree.Pick)
    who = clause.steps[0].who if is_pick else clause.subject if isinstance(clause, Act) else None
    if who is None or not isinstance(who.by, Trait) or who.count != 1:
        ordered.append(item)  # to be refused
        return
    chosen = with_ties_by_choice(who, who.by)
    clause = clauses.Steps((tree.Pick(chosen),)) if is_pick else replace(clause, subject=chosen)
    ordered[-1] = ordered[-1]._replace(clause=clause)
