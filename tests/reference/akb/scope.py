"""What the words of an effect refer to, at the place where they stand."""

from dataclasses import dataclass, field

from cards.akb.effects.terms import Cause
from cards.akb.pack import Card, Event, HallOfFameCard, Job, Member, Single, Trainee
from cards.pack import HouseRule
from tests.reference.akb.person import Person
from tests.reference.akb.state import EFFECT_ROLL, Seat
from tests.reference.chance import identity

TABLES_AND_CAUSES = {
    Event: ("events", Cause.EVENT),
    HallOfFameCard: ("hall_of_fame", Cause.SKILL),
    Member: ("members", Cause.SKILL),
    Trainee: ("trainees", Cause.SKILL),
    Job: ("jobs", Cause.JOB),
    Single: ("singles", Cause.SINGLE),
    HouseRule: ("house_rules", Cause.HOUSE_RULE),
}


@dataclass
class Occasion:
    """One occurrence of a moment, which its triggers may alter."""

    cancelled: bool = False
    moment: object = None
    replaced: bool = False
    injury_roll: int = 0
    count: object = None  # the team's sums, while they are counted


@dataclass
class Run:
    """What one event or trigger has done so far."""

    acted: bool = False


@dataclass
class Scope:
    seat: Seat
    card: Card  # on which the effect is printed
    owner: Person | None = None  # `self`
    picked: tuple[Person, ...] = ()  # `she`
    remembered: int = 0  # `that`
    may_roll: bool = True  # otherwise ties go to whoever is first
    occasion: Occasion = field(default_factory=Occasion)
    run: Run = field(default_factory=Run)

    @property
    def cause(self):
        return TABLES_AND_CAUSES[type(self.card)][1]

    def roll(self):
        """The key of this card's next roll."""
        card = identity(TABLES_AND_CAUSES[type(self.card)][0], self.card.id)
        earlier = self.seat.rolls[card]
        self.seat.rolls[card] += 1
        return self.seat.dice_key(EFFECT_ROLL, card, earlier)
