"""A parsed event or news effect. Each docstring shows the node as it is written in English.

Numbers, dice, arithmetic, comparisons, `if` and `roll` are in cards/effects/tree.py.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Literal

from cards.effects import tree as shared
from cards.effects.tree import Operator, Relation

Genre = Literal["film", "singing"]


class Trait(IntEnum):
    """A number about one star. The first three are the stats."""

    CHARM = 0
    ENERGY = auto()
    POPULARITY = auto()
    SCORE = auto()
    TASKS = auto()
    FILMS = auto()
    SONGS = auto()
    HAND = auto()
    ITEMS = auto()


class Flag(IntEnum):
    TITLED = auto()
    BENCHED = auto()
    IN_TEAM = auto()
    ACTIVE = auto()


class Group(IntEnum):
    EVERYONE = auto()
    ACTIVE = auto()
    SELF = auto()
    OTHERS = auto()
    # From here on, only in an event.
    TARGET = auto()
    TEAM = auto()
    HELPERS = auto()


class Rank(IntEnum):
    TOP = auto()
    BOTTOM = auto()


class Gauge(IntEnum):
    ROUND = auto()
    POOL = auto()
    PLAYERS = auto()


class Verb(IntEnum):
    BENCH = auto()
    UNBENCH = auto()
    LOSE_TITLE = auto()


@dataclass(frozen=True)
class Stars:
    """`target`, `everyone [charm>=4]`, `top by score among team [titled]`"""

    group: Group = Group.EVERYONE
    tests: tuple[Condition, ...] = ()
    rank: Rank | None = None
    by: Trait | None = None  # only with a rank

    @property
    def is_one(self) -> bool:
        return self.group in (Group.ACTIVE, Group.SELF, Group.TARGET)


# Amounts


@dataclass(frozen=True)
class Own:
    """`charm`: of the star who is being tested or changed."""

    trait: Trait


@dataclass(frozen=True)
class Total:
    """`charm of team`"""

    trait: Trait
    stars: Stars


@dataclass(frozen=True)
class HeadCount:
    """`count of helpers`. `any helpers` is `count of helpers > 0`."""

    stars: Stars


@dataclass(frozen=True)
class Need:
    """`task charm`"""

    stat: Trait


@dataclass(frozen=True)
class ReadGauge:
    """`round`, `pool`, `players`"""

    gauge: Gauge


# Conditions


@dataclass(frozen=True)
class Is:
    """`benched`, in a filter."""

    flag: Flag


@dataclass(frozen=True)
class Holds:
    """`title=song_god`, in a filter. In a checked pack, this is a title's id."""

    title: str


@dataclass(frozen=True)
class TaskIs:
    """`task is film`"""

    genre: Genre


# Steps


@dataclass(frozen=True)
class DoNothing:
    """`nothing`"""


@dataclass(frozen=True)
class Change:
    """`target charm -2`, `everyone score +1`"""

    stars: Stars
    trait: Trait  # a stat, or the score
    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class ChangeNeed:
    """`task energy +2`"""

    stat: Trait
    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class Draw:
    """`everyone draws 1`"""

    stars: Stars
    amount: Amount


@dataclass(frozen=True)
class Discard:
    """`target discards 1`"""

    stars: Stars
    amount: Amount


@dataclass(frozen=True)
class ApplyVerb:
    """`target is benched`"""

    stars: Stars
    verb: Verb


Amount = (
    int
    | shared.ColumnValue
    | shared.Dice
    | shared.Arithmetic
    | Own
    | Total
    | HeadCount
    | Need
    | ReadGauge
)
Condition = shared.Compare | shared.Not | shared.And | shared.Or | Is | Holds | TaskIs
Step = DoNothing | shared.If | shared.Roll | Change | ChangeNeed | Draw | Discard | ApplyVerb
Block = tuple[Step, ...]


def asked_about(condition: object) -> Stars | None:
    """The stars of `any STARS`, if that is what the condition says."""
    if not isinstance(condition, shared.Compare):
        return None
    counted = condition.left
    is_any = condition.relation is Relation.ABOVE and condition.right == 0
    return counted.stars if is_any and isinstance(counted, HeadCount) else None
