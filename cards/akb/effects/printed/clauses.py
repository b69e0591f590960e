"""The clauses of a printed text, before it is known how far each reaches or whom it means."""

from dataclasses import dataclass
from enum import Enum, auto

from cards.akb.effects import tree
from cards.akb.effects.terms import Moment, Pool, Span, Trait, Verb
from cards.akb.effects.tree import Amount, Block, Condition, Who
from cards.effects.patterns import Patterns
from cards.effects.tree import Operator

PATTERNS = Patterns()

# Until a pronoun is resolved, its count tells which it was.
SHE = Who(pool=Pool.PICKED)
THAT_PERSON = Who(pool=Pool.PICKED, count=1)
THEY = Who(pool=Pool.PICKED, count=2)
UNSAID = Who(pool=Pool.PICKED, count=3)
X = tree.NamedNumber("x")


class Manner(Enum):
    """What the words say of how long a change lasts."""

    OPEN = auto()  # 唱+1
    FOR_GOOD = auto()  # 永久, or a marker that is gained
    AS_IF = auto()  # 视为


class Work(Enum):
    ANY = auto()
    SINGLE = auto()
    JOB = auto()  # which is not the single, as everywhere in the effect language


class Mark(Enum):
    """A clause with no parts."""

    OPEN = auto()
    CLOSE = auto()
    ELSE = auto()
    MAY = auto()
    IF_DONE = auto()
    UNLESS = auto()  # before what the player may do instead
    OPPONENT = auto()
    TIES_BY_CHOICE = auto()
    SPARE_PENALTY = auto()
    USE_THIS_CARD = auto()
    REST_GO_BACK = auto()  # of the cards that are not kept
    THROUGH_AN_UPGRADE = auto()  # the change before it is kept then
    REMARK = auto()  # says what happens anyway


@dataclass(frozen=True)
class Act:
    """Steps that happen to one subject, for whom each has UNSAID."""

    subject: Who
    steps: Block
    manner: Manner = Manner.OPEN


@dataclass(frozen=True)
class Steps:
    steps: Block


@dataclass(frozen=True)
class Formal:
    """A step or trigger in the effect language's own grammar."""

    part: tree.Step | tree.Trigger


@dataclass(frozen=True)
class CardChange:
    single: bool | None  # None if it names neither
    steps: tuple[tree.ChangeJob, ...]


@dataclass(frozen=True)
class Keep:
    """How many of the cards just drawn."""

    count: Amount


@dataclass(frozen=True)
class DrawLikewise:
    """抽1名, which leaves out the deck that was named before."""

    count: Amount
    of_people: bool


@dataclass(frozen=True)
class Instead:
    """改为…, after a condition: an action, or else only another number for the one before."""

    action: object
    change: tuple[Operator, Amount] | None = None


@dataclass(frozen=True)
class Assigning:
    who: Who
    exactly: bool = False


@dataclass(frozen=True)
class Cap:
    """The most that the change before it comes to."""

    most: Amount


@dataclass(frozen=True)
class If:
    condition: Condition


@dataclass(frozen=True)
class Unless:
    """It follows what it is about."""

    condition: Condition


@dataclass(frozen=True)
class Per:
    times: Amount


@dataclass(frozen=True)
class Repeat:
    times: Amount


@dataclass(frozen=True)
class Where:
    """Says afterwards what X stands for."""

    amount: Amount


@dataclass(frozen=True)
class Each:
    who: Who


@dataclass(frozen=True)
class Choice:
    options: int | None


@dataclass(frozen=True)
class Roll:
    dice: tree.Dice


@dataclass(frozen=True)
class Row:
    condition: Condition  # on the number rolled


@dataclass(frozen=True)
class Later:
    turns: Amount


@dataclass(frozen=True)
class During:
    span: Span
    turns: Amount = 0
    from_next_turn: bool | None = False  # None if the words leave it open
    trails: bool = False  # it follows what it is about
    until: Moment | None = None  # which cuts the span short


@dataclass(frozen=True)
class When:
    moment: Moment
    subject: Who | None = None
    only_if: Condition | None = None
    recurs: bool = False  # the words say "every"


@dataclass(frozen=True)
class Working:
    """While she is in a team, or as she is put in one."""

    subject: Who
    work: Work
    alone: bool = False


@dataclass(frozen=True)
class Never:
    moment: Moment
    subject: Who | None
    only_if: Condition | None = None


@dataclass(frozen=True)
class Staffing:
    """Who cannot take part in jobs or the single, or may."""

    subject: Who
    moment: Moment | None  # None for the card on which it is printed
    verb: Verb


@dataclass(frozen=True)
class Outcome:
    """成功后, on a job or a single."""

    succeeds: bool


@dataclass(frozen=True)
class Limit:
    uses: tree.Uses
    first: bool = False  # "the first time", which is spent even if nothing is done


def tests_of(work: Work) -> list[Condition]:
    if work is Work.ANY:
        return []
    return [tree.OnSingle() if work is Work.SINGLE else tree.Not(tree.OnSingle())]


def can_stand(act: Act) -> bool:
    """Whether it can be a change to a team's sums."""
    return act.manner is not Manner.FOR_GOOD and all(
        (isinstance(step, tree.ChangeTrait) and step.trait <= Trait.POPULARITY)
        or (isinstance(step, tree.ApplyVerb) and step.verb is Verb.WILD_LOOKS)
        for step in act.steps
    )
