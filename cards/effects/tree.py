"""A parsed effect. Each docstring shows the node as it is written in English."""

from __future__ import annotations

from dataclasses import dataclass

from cards.effects.terms import (
    Command,
    Deck,
    Figure,
    Gauge,
    Moment,
    Operator,
    Period,
    Pool,
    Relation,
    Selection,
    Span,
    Trait,
    Verb,
)

# Amounts


@dataclass(frozen=True)
class Named:
    """`gold`, `next`, `winter`: a key of NAMED_NUMBERS."""

    name: str


@dataclass(frozen=True)
class Column:
    """`$bonus`: the card's own value in that column."""

    name: str


@dataclass(frozen=True)
class Dice:
    """`2d6`"""

    count: int
    sides: int


@dataclass(frozen=True)
class Reading:
    """`influence`, `season`, `that`"""

    gauge: Gauge


@dataclass(frozen=True)
class JobFigure:
    """`job reward`, `single sing`: of whichever is being settled."""

    figure: Figure


@dataclass(frozen=True)
class Sum:
    """`popularity of her`"""

    trait: Trait
    who: Who


@dataclass(frozen=True)
class Count:
    """`count of everyone [era=next]`"""

    who: Who


@dataclass(frozen=True)
class Arithmetic:
    """`a + b`, `min(a, b)`"""

    operator: Operator
    left: Amount
    right: Amount


# People


@dataclass(frozen=True)
class TraitTest:
    """`popularity>=4`. The flag `injured` is INJURED = 1, and `not injured` is INJURED = 0."""

    trait: Trait
    relation: Relation
    amount: Amount


@dataclass(frozen=True)
class TagTest:
    """`tag=captain`, `tag!=captain`"""

    tag: str
    wanted: bool = True


@dataclass(frozen=True)
class Who:
    """`top 2 by sing among trainees [fatigue=0]`"""

    selection: Selection = Selection.ALL
    count: Amount = 0  # unused with ALL
    by: Trait | None = None  # only with TOP and BOTTOM
    pool: Pool = Pool.MEMBERS
    tests: tuple[TraitTest | TagTest, ...] = ()


# Conditions


@dataclass(frozen=True)
class Comparison:
    """`influence >= 30`. `any WHO` is `count of WHO > 0`."""

    relation: Relation
    left: Amount
    right: Amount


@dataclass(frozen=True)
class Tagged:
    """`event tagged scoop`, `job tagged tv`"""

    deck: Deck
    tag: str


@dataclass(frozen=True)
class OnSingle:
    """`on the single`"""


@dataclass(frozen=True)
class Not:
    condition: Condition


@dataclass(frozen=True)
class And:
    left: Condition
    right: Condition


@dataclass(frozen=True)
class Or:
    left: Condition
    right: Condition


# Steps


@dataclass(frozen=True)
class Do:
    """`nothing`, `cancel`, `reveal events`, `reorder events`"""

    command: Command


@dataclass(frozen=True)
class Draw:
    """`draw 2 trainees keep 1`"""

    deck: Deck
    count: Amount
    keep: Amount | None = None


@dataclass(frozen=True)
class ChangeInfluence:
    """`influence +2`"""

    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class Pay:
    """`pay 2 influence`"""

    amount: Amount


@dataclass(frozen=True)
class ChangeTrait:
    """`everyone popularity -1`"""

    who: Who
    trait: Trait
    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class ChangeJob:
    """`job limit -1`, `single reward *2`: the trigger's moment tells which of the two."""

    figure: Figure
    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class ChangeRoll:
    """`injury roll +2`"""

    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class Befall:
    """`random 1 graduates`"""

    who: Who
    verb: Verb


@dataclass(frozen=True)
class Bench:
    """`she is benched for 2 turns`, `she is benched next turn`"""

    who: Who
    turns: Amount
    from_next_turn: bool


@dataclass(frozen=True)
class Pick:
    """`pick random 1`"""

    who: Who


@dataclass(frozen=True)
class Remember:
    """`remember d6`"""

    amount: Amount


@dataclass(frozen=True)
class If:
    """`if influence > 9 { ... } else { ... }`"""

    condition: Condition
    then: Block
    otherwise: Block = ()


@dataclass(frozen=True)
class RollRow:
    low: int
    high: int
    block: Block


@dataclass(frozen=True)
class Roll:
    """`roll d6 { 1-2: ... | 3-6: ... }`"""

    amount: Amount
    rows: tuple[RollRow, ...]


@dataclass(frozen=True)
class Choose:
    """`choose { ... | ... }`. `may { ... }` is `choose { ... | nothing }`."""

    options: tuple[Block, ...]


@dataclass(frozen=True)
class Each:
    """`each everyone [fatigue>0] { ... }`"""

    who: Who
    block: Block


@dataclass(frozen=True)
class Repeat:
    """`repeat 2 { ... }`"""

    times: Amount
    block: Block


@dataclass(frozen=True)
class Later:
    """`in 2 turns { ... }`"""

    turns: Amount
    block: Block


@dataclass(frozen=True)
class Uses:
    """`once a year`, `2 times a game`"""

    times: Amount
    period: Period


@dataclass(frozen=True)
class Trigger:
    """`once a game when self would graduate { ... }`"""

    moment: Moment
    block: Block
    subject: Who | None = None  # for a person's moments: ALL of SELF, PICKED or PEOPLE
    uses: Uses | None = None


@dataclass(frozen=True)
class Lasting:
    """`for 4 turns { when ... }`, `this year { ... }`, `from now on { ... }`, `keep { ... }`"""

    span: Span
    triggers: tuple[Trigger, ...]
    turns: Amount = 0  # only with TURNS


@dataclass(frozen=True)
class Opponent:
    """`opponent { ... }`: the other player carries these steps out, as if they were her own."""

    block: Block


Amount = int | Named | Column | Dice | Reading | JobFigure | Sum | Count | Arithmetic
Condition = Comparison | Tagged | OnSingle | Not | And | Or
Step = (
    Do
    | Draw
    | ChangeInfluence
    | Pay
    | ChangeTrait
    | ChangeJob
    | ChangeRoll
    | Befall
    | Bench
    | Pick
    | Remember
    | If
    | Roll
    | Choose
    | Each
    | Repeat
    | Later
    | Lasting
    | Opponent
)
Block = tuple[Step, ...]
