"""The parsed text of a card. Each docstring shows the node as it is written in English.

Numbers, dice, arithmetic, comparisons, `if` and `roll` are in cards/effects/tree.py.
"""

from __future__ import annotations

from dataclasses import dataclass

from cards.effects import tree as shared
from cards.effects.tree import Operator, Relation, walk
from cards.showbiz.effects.terms import (
    EventKind,
    Flag,
    Gauge,
    Genre,
    Group,
    Kind,
    Moment,
    Period,
    Place,
    Rank,
    Selection,
    Span,
    Trait,
    Transfer,
    Verb,
)

_SEVERAL = (Group.EVERYONE, Group.OTHERS, Group.TEAM, Group.HELPERS, Group.OUTSIDERS)


@dataclass(frozen=True)
class Stars:
    """`target`, `everyone [charm>=4]`, `top by score among team [titled]`"""

    group: Group = Group.EVERYONE
    tests: tuple[Condition, ...] = ()
    rank: Rank | None = None
    by: Trait | None = None  # only with a rank

    @property
    def is_one(self) -> bool:
        return self.group not in _SEVERAL


SELF, SHE, ANYONE = Stars(Group.SELF), Stars(Group.PICKED), Stars()


@dataclass(frozen=True)
class Cards:
    """`2 random cards`, `1 item in hand`, `all boosts`, `this card`"""

    kind: Kind
    place: Place = Place.HAND
    selection: Selection = Selection.CHOSEN
    count: Amount = 1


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
    """`task charm`, `task points`"""

    stat: Trait


@dataclass(frozen=True)
class Missing:
    """`missing energy`: how far the team is from that need."""

    stat: Trait


@dataclass(frozen=True)
class ReadGauge:
    """`round`, `pool`, `players`"""

    gauge: Gauge


@dataclass(frozen=True)
class RevealedStat:
    """`charm of the revealed card`"""

    stat: Trait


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


@dataclass(frozen=True)
class IsMandatory:
    """`task is mandatory`"""


@dataclass(frozen=True)
class EventIs:
    """`event is sabotage`"""

    kind: EventKind


@dataclass(frozen=True)
class IsCancelled:
    """`event is cancelled`"""


@dataclass(frozen=True)
class RevealedIs:
    """`the revealed card is item`"""

    kind: Kind


# Steps


@dataclass(frozen=True)
class DoNothing:
    """`nothing`"""


@dataclass(frozen=True)
class Change:
    """`target charm -2`, `everyone score +1`"""

    stars: Stars
    trait: Trait  # a stat, the score, the share or markers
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


@dataclass(frozen=True)
class DrawAndKeep:
    """`self draws 3 keep 1`, `self draws 3 keep 2 rest on top`"""

    stars: Stars
    amount: Amount
    kept: Amount
    rest: Transfer = Transfer.DISCARD


@dataclass(frozen=True)
class Move:
    """`target discards 1 item`, `self takes 1 random card from target`, `self gives this card`"""

    stars: Stars
    transfer: Transfer
    cards: Cards
    other: Stars | None = None  # whose they are, or to whom they are given


@dataclass(frozen=True)
class Swap:
    """`self swaps outfits with target`"""

    stars: Stars
    kind: Kind
    other: Stars


@dataclass(frozen=True)
class Blank:
    """`the revealed card loses its effect`"""


@dataclass(frozen=True)
class PlayRevealed:
    """`self plays the revealed card on target`"""

    stars: Stars
    on: Stars


@dataclass(frozen=True)
class Cancel:
    """`cancel`: what is about to happen."""


@dataclass(frozen=True)
class CancelPlayed:
    """`cancel 1 boost`, `cancel all sabotage on self`: of those played in this turn."""

    cards: Cards
    on: Stars = ANYONE


@dataclass(frozen=True)
class Redirect:
    """`redirect to event player`"""

    stars: Stars


@dataclass(frozen=True)
class ChangeAmount:
    """`amount +1`: of what is about to happen."""

    operator: Operator
    amount: Amount


@dataclass(frozen=True)
class FailShow:
    """`fail the show`"""


@dataclass(frozen=True)
class Require:
    """`require count of team = 2`: of a team, or as its first step for an event to be played."""

    condition: Condition


@dataclass(frozen=True)
class Choose:
    """`target chooses { ... | ... }`. `may { ... }` has `nothing` as its second option."""

    stars: Stars
    options: tuple[Block, ...]
    is_secret: bool = False  # `secretly chooses`: all choose before any option is carried out

    @property
    def chooser(self) -> Stars:
        """What the options call whoever is choosing."""
        return chooser_among(self.stars)


@dataclass(frozen=True)
class Each:
    """`each helpers { ... }`"""

    stars: Stars
    block: Block


@dataclass(frozen=True)
class Repeat:
    """`repeat 2 { ... }`"""

    times: Amount
    block: Block


@dataclass(frozen=True)
class Pick:
    """`pick chosen 1 among others`, `pick top by score`, `active picks 1 among them`"""

    stars: Stars
    selection: Selection = Selection.ALL
    count: Amount = 1
    picker: Stars = SELF


@dataclass(frozen=True)
class Vote:
    """`everyone votes for another`, `team votes among outsiders`: it picks those with the most."""

    voters: Stars
    stars: Stars = ANYONE
    is_for_another: bool = False


@dataclass(frozen=True)
class Remember:
    """`remember hand of self`"""

    amount: Amount


@dataclass(frozen=True)
class Lasting:
    """`this turn { ... }`, `from now on { ... }`"""

    span: Span
    triggers: tuple[Trigger, ...]
    turns: Amount = 1


@dataclass(frozen=True)
class Uses:
    """`once a turn`"""

    times: Amount
    period: Period


@dataclass(frozen=True)
class Trigger:
    """`when self is targeted { ... }`"""

    moment: Moment
    block: Block
    subject: Stars = ANYONE
    uses: Uses | None = None


Amount = (
    int
    | shared.ColumnValue
    | shared.Dice
    | shared.Arithmetic
    | Own
    | Total
    | HeadCount
    | Need
    | Missing
    | ReadGauge
    | RevealedStat
)
Condition = (
    shared.Compare
    | shared.Not
    | shared.And
    | shared.Or
    | Is
    | Holds
    | TaskIs
    | IsMandatory
    | EventIs
    | IsCancelled
    | RevealedIs
)
# These need no player and no pile, so their points and cards can be owed until later.
SimpleStep = DoNothing | shared.If | shared.Roll | Change | ChangeNeed | Draw | Discard | ApplyVerb
Step = (
    SimpleStep
    | DrawAndKeep
    | Move
    | Swap
    | Blank
    | PlayRevealed
    | Cancel
    | CancelPlayed
    | Redirect
    | ChangeAmount
    | FailShow
    | Require
    | Choose
    | Each
    | Repeat
    | Pick
    | Vote
    | Remember
    | Lasting
)
Block = tuple[Step, ...]
Triggers = tuple[Trigger, ...]
Text = Block | Triggers


def chooser_among(stars: Stars) -> Stars:
    return Stars(stars.group) if stars.is_one else SHE


def is_triggers(text: Text) -> bool:
    """An event whose text is triggers is a reaction, played from the hand at their moments."""
    return any(isinstance(part, Trigger) for part in text)


def terms_of_play(text: Text) -> tuple[Condition | None, Text]:
    """What must hold for an event to be played, if anything, and the rest of its text."""
    if text and isinstance(first := text[0], Require):
        return first.condition, text[1:]
    return None, text


def rolls_dice(part: object) -> bool:
    return any(isinstance(node, shared.Dice) for node in walk(part))


def cost_of(option: Block, chooser: Stars) -> Change | Discard | Move | None:
    """The first step of an option, if by it the chooser gives something up."""
    match first := option[0]:
        case (
            Move(transfer=Transfer.TAKE | Transfer.COUNT | Transfer.WEAR)
            | Move(cards=Cards(kind=Kind.REVEALED))
            | Move(cards=Cards(place=Place.DISCARDS | Place.DECK | Place.TOP))
        ):
            return None
        case (
            Discard()
            | Move(transfer=Transfer.GIVE)
            | Move(other=None)
            | Change(trait=Trait.SCORE | Trait.MARKERS, operator=Operator.SUBTRACT)
        ) if first.stars == chooser and not rolls_dice(first):
            return first
    return None


def remembers(step: object) -> bool:
    """Whether it gives `that` a meaning."""
    return isinstance(step, Remember) or (
        isinstance(step, Move) and step.transfer is Transfer.COUNT
    )


def reveals(step: object) -> bool:
    return isinstance(step, Move) and step.transfer is Transfer.REVEAL


def anyone_in(stars: Stars) -> Condition:
    """`any STARS`"""
    return shared.Compare(Relation.ABOVE, HeadCount(stars), 0)


def asked_about(condition: object) -> Stars | None:
    """The stars of `any STARS`, if that is what the condition says."""
    if not isinstance(condition, shared.Compare):
        return None
    counted = condition.left
    is_any = condition.relation is Relation.ABOVE and condition.right == 0
    return counted.stars if is_any and isinstance(counted, HeadCount) else None
