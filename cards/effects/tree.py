"""The syntax-tree nodes that every game has. Each docstring shows the node's English text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, is_dataclass, replace
from enum import IntEnum, auto
from typing import Any

Node = Any  # an amount, condition or step: one of those below, or one of a game's own


class Relation(IntEnum):
    EQUAL = auto()
    UNEQUAL = auto()
    BELOW = auto()
    AT_MOST = auto()
    ABOVE = auto()
    AT_LEAST = auto()


class Operator(IntEnum):
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    MIN = auto()
    MAX = auto()
    SET = auto()


# Amounts


@dataclass(frozen=True)
class ColumnValue:
    """`$bonus`: the card's own value in that column."""

    name: str


@dataclass(frozen=True)
class Dice:
    """`2d6`"""

    count: int
    sides: int


@dataclass(frozen=True)
class Arithmetic:
    """`a + b`, `min(a, b)`"""

    operator: Operator
    left: Node
    right: Node


# Conditions


@dataclass(frozen=True)
class Compare:
    """`influence >= 30`. `any WHO` is `count of WHO > 0`."""

    relation: Relation
    left: Node
    right: Node


@dataclass(frozen=True)
class Not:
    condition: Node


@dataclass(frozen=True)
class And:
    left: Node
    right: Node


@dataclass(frozen=True)
class Or:
    left: Node
    right: Node


# Steps


@dataclass(frozen=True)
class If:
    """`if influence > 9 { ... } else { ... }`"""

    condition: Node
    then: tuple[Node, ...]
    otherwise: tuple[Node, ...] = ()


@dataclass(frozen=True)
class RollRow:
    low: int
    high: int
    block: tuple[Node, ...]


@dataclass(frozen=True)
class Roll:
    """`roll d6 { 1-2: ... | 3-6: ... }`"""

    amount: Node
    rows: tuple[RollRow, ...]


# Traversal


def walk(tree: object) -> Iterator[object]:
    """Every node of a node or a tuple, depth first. Plain numbers and terms are not nodes."""
    waiting = _nodes_in(tree)[::-1]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(children(node))


def children(node: object) -> list[object]:
    return _nodes_in(tuple(vars(node).values()))


def filled_in(tree: Any, numbers: Mapping[str, int]) -> Any:
    """As it would be printed on a card: with that card's number in place of each `$column`."""
    if isinstance(tree, ColumnValue):
        return numbers[tree.name]
    if isinstance(tree, tuple):
        return tuple(filled_in(part, numbers) for part in tree)
    if is_dataclass(tree) and not isinstance(tree, type):
        parts = {name: filled_in(part, numbers) for name, part in vars(tree).items()}
        return replace(tree, **parts)
    return tree


def _nodes_in(item: object) -> list[object]:
    if isinstance(item, tuple):
        return [node for part in item for node in _nodes_in(part)]
    return [] if item is None or isinstance(item, int | str) else [item]
