"""Turns the trees of events and news into `Node` rows."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, auto
from typing import Any

from cards.effects import tree as shared
from cards.showbiz.effects import tree
from simulator.showbiz.box import NO_NODE, CardKind


class NodeKind(IntEnum):
    """What a node is. The comments give its fields."""

    NOTHING = 0
    CHANGE = auto()  # term: trait; operator; first: stars; second: amount
    DRAW = auto()  # first: stars; second: amount
    DISCARD = auto()  # likewise
    BEFALL = auto()  # term: verb; first: stars
    CHANGE_NEED = auto()  # term: stat; operator; second: amount
    IF = auto()  # first: condition; body; second: the other block
    ROLL = auto()  # first: amount; body: rows
    ROW = auto()  # first, second: its lowest and highest number; body
    STARS = auto()  # term: group; operator: rank, or 0; first: the trait ranked; body: tests
    NUMBER = auto()  # first
    DICE = auto()  # first: how many; second: sides
    ARITHMETIC = auto()  # operator; first, second: amounts
    OWN = auto()  # term: trait
    TOTAL = auto()  # term: trait; first: stars
    HEADS = auto()  # first: stars
    NEED = auto()  # term: stat
    READING = auto()  # term: gauge
    COMPARISON = auto()  # operator: relation; first, second: amounts
    NOT = auto()  # first: condition
    AND = auto()  # first, second: conditions
    OR = auto()  # likewise
    IS = auto()  # term: flag
    HOLDS = auto()  # first: the title's row
    TASK_IS = auto()  # term: kind


_NEXT = 1  # its position in a row


class Encoder:
    def __init__(self, title_rows: Mapping[str, int]) -> None:
        self.nodes: list[list[int]] = []
        self._title_rows = title_rows
        self._numbers: Mapping[str, int] = {}

    def effect(self, block: tree.Block, numbers: Mapping[str, int]) -> int:
        self._numbers = numbers
        return self._chain(self._step, block)

    def _add(
        self,
        kind: NodeKind,
        first: int = 0,
        second: int = 0,
        *,
        term: int = 0,
        operator: int = 0,
        body: int = NO_NODE,
    ) -> int:
        self.nodes.append([kind, NO_NODE, term, operator, first, second, body])
        return len(self.nodes) - 1

    def _chain(self, encode: Callable[[Any], int], parts: Iterable[Any]) -> int:
        following = NO_NODE
        for node in reversed(list(map(encode, parts))):
            self.nodes[node][_NEXT], following = following, node
        return following

    def _step(self, step: tree.Step) -> int:
        match step:
            case tree.Change(stars, trait, sign, amount):
                who, number = self._stars(stars), self._amount(amount)
                return self._add(NodeKind.CHANGE, who, number, term=trait, operator=sign)
            case tree.Draw(stars, amount) | tree.Discard(stars, amount):
                kind = NodeKind.DRAW if isinstance(step, tree.Draw) else NodeKind.DISCARD
                return self._add(kind, self._stars(stars), self._amount(amount))
            case tree.ApplyVerb(stars, verb):
                return self._add(NodeKind.BEFALL, self._stars(stars), term=verb)
            case tree.ChangeNeed(stat, sign, amount):
                return self._add(
                    NodeKind.CHANGE_NEED, 0, self._amount(amount), term=stat, operator=sign
                )
            case shared.If(condition, then, otherwise):
                body, other = self._chain(self._step, then), self._chain(self._step, otherwise)
                return self._add(NodeKind.IF, self._condition(condition), other, body=body)
            case shared.Roll(amount, rows):
                return self._add(
                    NodeKind.ROLL, self._amount(amount), body=self._chain(self._row, rows)
                )
            case tree.DoNothing():
                return self._add(NodeKind.NOTHING)
        raise TypeError(step)

    def _row(self, row: shared.RollRow) -> int:
        return self._add(NodeKind.ROW, row.low, row.high, body=self._chain(self._step, row.block))

    def _stars(self, stars: tree.Stars) -> int:
        tests, rank = self._chain(self._condition, stars.tests), stars.rank or 0
        return self._add(NodeKind.STARS, stars.by or 0, term=stars.group, operator=rank, body=tests)

    def _amount(self, amount: tree.Amount) -> int:
        match amount:
            case int():
                return self._add(NodeKind.NUMBER, amount)
            case shared.ColumnValue(name):
                return self._add(NodeKind.NUMBER, self._numbers[name])
            case shared.Dice(count, sides):
                return self._add(NodeKind.DICE, count, sides)
            case shared.Arithmetic(operator, left, right):
                return self._add(
                    NodeKind.ARITHMETIC, *map(self._amount, (left, right)), operator=operator
                )
            case tree.Own(trait):
                return self._add(NodeKind.OWN, term=trait)
            case tree.Total(trait, stars):
                return self._add(NodeKind.TOTAL, self._stars(stars), term=trait)
            case tree.HeadCount(stars):
                return self._add(NodeKind.HEADS, self._stars(stars))
            case tree.Need(stat):
                return self._add(NodeKind.NEED, term=stat)
            case tree.ReadGauge(gauge):
                return self._add(NodeKind.READING, term=gauge)
        raise TypeError(amount)

    def _condition(self, condition: tree.Condition) -> int:
        match condition:
            case shared.Compare(relation, left, right):
                return self._add(
                    NodeKind.COMPARISON, *map(self._amount, (left, right)), operator=relation
                )
            case shared.Not(inner):
                return self._add(NodeKind.NOT, self._condition(inner))
            case shared.And(one, other) | shared.Or(one, other):
                kind = NodeKind.AND if isinstance(condition, shared.And) else NodeKind.OR
                return self._add(kind, self._condition(one), self._condition(other))
            case tree.Is(flag):
                return self._add(NodeKind.IS, term=flag)
            case tree.Holds(title):
                return self._add(NodeKind.HOLDS, self._title_rows[title])
            case tree.TaskIs(genre):
                return self._add(NodeKind.TASK_IS, term=CardKind[genre.upper()])
        raise TypeError(condition)
