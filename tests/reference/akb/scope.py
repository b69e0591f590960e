"""What the words of an effect refer to, at the place where they stand."""

from dataclasses import dataclass, field

from cards.akb.pack import Event, HallOfFameCard
from simulator.chance import identity
from tests.reference.akb.person import Person
from tests.reference.akb.state import EFFECT_ROLL, Seat


@dataclass
class Occasion:
    """One occurrence of a moment, which its triggers may alter."""

    cancelled: bool = False
    injury_roll: int = 0
    count: object = None  # the team's sums, while they are counted


@dataclass
class Run:
    """What one event or trigger has done so far."""

    acted: bool = False
    kept_card: bool = False


@dataclass
class Scope:
    seat: Seat
    card: Event | HallOfFameCard  # on which the effect is printed
    owner: Person | None = None  # `self`
    picked: tuple[Person, ...] = ()  # `she`
    remembered: int = 0  # `that`
    may_roll: bool = True  # otherwise ties go to whoever is first
    occasion: Occasion = field(default_factory=Occasion)
    run: Run = field(default_factory=Run)

    def roll(self):
        """The key of this card's next roll."""
        table_name = "events" if isinstance(self.card, Event) else "hall_of_fame"
        card = identity(table_name, self.card.id)
        earlier = self.seat.rolls[card]
        self.seat.rolls[card] += 1
        return self.seat.dice_key(EFFECT_ROLL, card, earlier)
