"""因为有你在 as the table readers see it."""

from cards.akb.checks import check, drawn_from
from cards.akb.columns import TABLES
from cards.akb.pack import Attributes, Event, HallOfFameCard, Job, Member, Pack, Single, Trainee
from cards.akb.rules import Rules
from cards.akb.settings import RULINGS, SETTINGS
from cards.tables.assembling import Assembly
from cards.tables.schema import Game

_CARD_TYPES = {
    "members": Member,
    "trainees": Trainee,
    "hall_of_fame": HallOfFameCard,
    "jobs": Job,
    "singles": Single,
    "events": Event,
}
_ASSEMBLY = Assembly(Pack, Rules, _CARD_TYPES, Attributes, ("attributes", "needs"))

GAME: Game[Pack] = Game(
    SETTINGS,
    TABLES,
    check,
    _ASSEMBLY.assemble,
    _ASSEMBLY.take_apart,
    RULINGS,
    numbers_to_try={"influence_floor": (0, None), "popularity_cap": (None, 5)},
    drawn_from=drawn_from,
)
