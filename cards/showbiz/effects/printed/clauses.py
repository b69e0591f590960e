"""The clauses of a printed text, before it is known how far each reaches or whom it means."""

from dataclasses import dataclass
from enum import Enum, auto

from cards.effects.patterns import Patterns
from cards.effects.tree import Operator
from cards.showbiz.effects.terms import Moment, Selection, Span, Trait
from cards.showbiz.effects.tree import Amount, Block, Condition, Stars, Uses

PATTERNS = Patterns()


class Mark(Enum):
    """A clause with no parts."""

    ELSE = auto()
    IF_DONE = auto()
    MAKE_UP = auto()  # 补足, of the need that was said to be short
    PLAYED_THEN = auto()  # 打出, after a moment
    REMARK = auto()  # says what happens anyway


@dataclass(frozen=True)
class Someone:
    """一位明星: an event's target, or else stars who are to be picked."""

    among: Stars
    count: Amount = 1
    selection: Selection | None = None  # None if the words do not say who selects them


Subject = Stars | Someone | None


@dataclass(frozen=True)
class Act:
    """Steps for one subject. Until that is known, each has `self` as its stars."""

    steps: Block
    subject: Subject = None
    other: Someone | None = None  # whom the steps call "she"
    at: Moment | None = None  # the steps alter that moment, as in 不会被雪藏
    must: bool = False


@dataclass(frozen=True)
class Steps:
    """Those that have no subject."""

    steps: Block


@dataclass(frozen=True)
class Naming:
    who: Someone


@dataclass(frozen=True)
class Terms:
    """When an event can be played."""

    condition: Condition


@dataclass(frozen=True)
class If:
    condition: Condition


@dataclass(frozen=True)
class Instead:
    """改为, after a condition. With an amount, only the number is other."""

    amount: Amount | None = None
    sign: Operator | None = None


@dataclass(frozen=True)
class Per:
    """So much for each `every` of a star's trait, or of an amount."""

    counted: Trait | Amount
    every: Amount = 1
    whose: Stars | None = None


@dataclass(frozen=True)
class Cap:
    most: Amount


@dataclass(frozen=True)
class Choice:
    who: Subject
    is_optional: bool = False  # 可以
    is_secret: bool = False


@dataclass(frozen=True)
class During:
    span: Span
    turns: Amount = 1
    trails: bool = False  # it follows what it is about


@dataclass(frozen=True)
class When:
    moment: Moment
    subject: Stars | None = None
    only_if: Condition | None = None
    is_awaited: bool = False  # 若演出成功, which is no moment to play a card at


@dataclass(frozen=True)
class Limit:
    uses: Uses
    first: bool = False  # "the first time", which is spent even if nothing is done


HEADS = (If, Per, Choice, During, When, Limit, Instead)  # each governs what follows it
