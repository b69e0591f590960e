"""The syntax tree of an effect or skill. Each docstring shows the node's English text.

The shared nodes are imported here too, so that this module holds the whole language.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from cards.akb.effects.terms import (
    CardAtHand,
    Cause,
    Command,
    Deck,
    Figure,
    Flow,
    Gauge,
    Moment,
    Period,
    Pool,
    Selection,
    Span,
    Stretch,
    Trait,
    Verb,
    Zone,
    is_flag,
)
from cards.effects.tree import And as And
from cards.effects.tree import Arithmetic as Arithmetic
from cards.effects.tree import ColumnValue as ColumnValue
from cards.effects.tree import Compare as Compare
from cards.effects.tree import Dice as Dice
from cards.effects.tree import If as If
from cards.effects.tree import Not as Not
from cards.effects.tree import Operator, Relation, walk
from cards.effects.tree import Or as Or
from cards.effects.tree import Roll as Roll
from cards.effects.tree import RollRow as RollRow

# Amounts


@dataclass(frozen=True)
class NamedNumber:
    """`gold`, `next`, `winter`: a key of NAMED_NUMBERS."""

    name: str


@dataclass(frozen=True)
class ReadGauge:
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
class Counter:
    """`counter funds`, which is the player's, or `counter rumours of her`."""

    name: str
    who: Who | None = None


@dataclass(frozen=True)
class Times:
    """`times job fails this turn`, `times she is assigned this year`"""

    moment: Moment
    stretch: Stretch
    subject: Who | None = None


@dataclass(frozen=True)
class Total:
    """`influence gained this turn`"""

    flow: Flow
    stretch: Stretch


@dataclass(frozen=True)
class Counted:
    """`counted dance`: the sum of those just assigned, as skills change it."""

    trait: Trait


@dataclass(frozen=True)
class Brought:
    """`brought dance`: the sum of the team that has just been judged, as skills changed it."""

    trait: Trait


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
class CounterTest:
    """`counter rumours >= 2`"""

    name: str
    relation: Relation
    amount: Amount


Test = TraitTest | TagTest | CounterTest


@dataclass(frozen=True)
class Who:
    """`top 2 by sing among trainees [fatigue=0]`"""

    selection: Selection = Selection.ALL
    count: Amount = 0  # unused with ALL
    by: Trait | str | None = None  # only with TOP and BOTTOM; a str is the name of a counter
    pool: Pool = Pool.MEMBERS
    tests: tuple[Test, ...] = ()


@dataclass(frozen=True)
class Cards:
    """`chosen 1 of top 3 events`, `jobs in the discards [tag=tv]`"""

    deck: Deck
    zone: Zone
    depth: Amount = 0  # only with TOP, BOTTOM and NEXT
    tests: tuple[Test, ...] = ()
    selection: Selection = Selection.ALL
    count: Amount = 0  # unused with ALL


# Conditions


@dataclass(frozen=True)
class Tagged:
    """`event tagged scoop`, `job tagged tv`"""

    deck: Deck
    tag: str


@dataclass(frozen=True)
class OnSingle:
    """`on the single`"""


@dataclass(frozen=True)
class InElectionTurn:
    """`in an election turn`"""


@dataclass(frozen=True)
class CausedBy:
    """`caused by an event`"""

    cause: Cause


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
class ChangeVacancies:
    """`vacancies -1`"""

    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class Require:
    """`require count of team = 2`: of a team, or for an option to be offered."""

    condition: Condition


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
class ChangePending:
    """`change -2`: alters the size of the gain or loss that is about to happen."""

    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class ChangeCounter:
    """`counter funds +1`, `she counter rumours +1`"""

    counter: Counter
    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class Put:
    """`put this card on top`, `put top 3 events on top in any order`"""

    cards: Cards | CardAtHand
    to: Zone
    in_any_order: bool = False


@dataclass(frozen=True)
class Look:
    """`look at top 3 events`"""

    cards: Cards


@dataclass(frozen=True)
class CountCards:
    """`count jobs in the discards`, `count reward of top 2 jobs`. The result is `that`."""

    cards: Cards
    measure: Trait | Figure | None = None  # of people, or of jobs


@dataclass(frozen=True)
class Assign:
    """`assign chosen 4`, which also picks them."""

    who: Who


@dataclass(frozen=True)
class ApplyVerb:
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
class Until:
    """`until single ends { when ... }`"""

    moment: Moment
    subject: Who | None
    triggers: tuple[Trigger, ...]


@dataclass(frozen=True)
class Opponent:
    """`opponent { ... }`: the other player carries out these steps as their own."""

    block: Block


Amount = (
    int
    | NamedNumber
    | ColumnValue
    | Dice
    | ReadGauge
    | JobFigure
    | Sum
    | Count
    | Counter
    | Times
    | Total
    | Counted
    | Brought
    | Arithmetic
)
Condition = Compare | Tagged | OnSingle | InElectionTurn | CausedBy | Not | And | Or
Step = (
    Do
    | Draw
    | ChangeInfluence
    | ChangeVacancies
    | Require
    | Pay
    | ChangeTrait
    | ChangeJob
    | ChangeRoll
    | ChangePending
    | ChangeCounter
    | Put
    | Look
    | CountCards
    | Assign
    | ApplyVerb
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
    | Until
    | Opponent
)
Block = tuple[Step, ...]


# Common shapes of a tree


def is_pronoun(who: Who) -> bool:
    """Whether this is `self` or `she`, with or without a filter."""
    return who.selection is Selection.ALL and who.pool in (Pool.SELF, Pool.PICKED)


def is_one_person(who: Who) -> bool:
    return is_pronoun(who) or who.count == 1


def flag_test(flag: Trait, wanted: bool) -> TraitTest:
    return TraitTest(flag, Relation.EQUAL, int(wanted))


def tests_a_flag(test: Test) -> bool:
    return isinstance(test, TraitTest) and is_flag(test.trait)


def anyone_in(who: Who) -> Compare:
    """`any WHO`"""
    return Compare(Relation.ABOVE, Count(who), 0)


def asked_about(condition: Condition) -> Who | None:
    """The WHO of `any WHO`, if that is what the condition says."""
    match condition:
        case Compare(Relation.ABOVE, Count(who), 0):
            return who
    return None


def names_the_opponent(script: object) -> bool:
    for node in walk(script):
        match node:
            case (
                Opponent()
                | ReadGauge(Gauge.OPPONENTS_INFLUENCE)
                | ApplyVerb(verb=Verb.CHANGE_SIDES)
            ):
                return True
    return False


def in_next_turn(triggers: tuple[Trigger, ...]) -> Later:
    """`next turn { ... }`: the rule is made as this turn ends, and counts it."""
    return Later(0, (Lasting(Span.TURNS, triggers, 2),))


def deck_of(cards: Cards | CardAtHand) -> Deck:
    if isinstance(cards, Cards):
        return cards.deck
    return Deck.JOBS if cards is CardAtHand.THE_JOB else Deck.EVENTS


def decks_drawn_from(script: object) -> set[Deck]:
    """By a `draw`, or by putting cards in hand."""
    return {
        node.deck if isinstance(node, Draw) else deck_of(node.cards)
        for node in walk(script)
        if isinstance(node, Draw) or (isinstance(node, Put) and node.to is Zone.HAND)
    }


Countable = str | tuple[Moment | Flow, Stretch] | Trait  # a str is a counter's name


def things_counted(script: object) -> Iterator[Countable]:
    """All that a game must keep count of for these effects, with repeats."""
    for node in walk(script):
        match node:
            case Counter(name) | CounterTest(name) | Who(by=str(name)):
                yield name
            case Times(moment, stretch) | Total(moment, stretch):
                yield moment, stretch
                if stretch is Stretch.LAST_TURN:
                    yield moment, Stretch.TURN
            case Sum(Trait.RANK) | TraitTest(Trait.RANK):
                yield Trait.RANK
