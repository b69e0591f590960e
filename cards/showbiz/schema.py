"""你頂我搞 as the table readers see it."""

from cards.showbiz.checks import check
from cards.showbiz.columns import TABLES
from cards.showbiz.pack import Event, Item, News, Pack, Stats, Task, Title
from cards.showbiz.rules import Rules
from cards.showbiz.settings import RULINGS, SETTINGS
from cards.tables.assembling import Assembly
from cards.tables.schema import Game

_CARD_TYPES = {"titles": Title, "items": Item, "events": Event, "tasks": Task, "news": News}
_ASSEMBLY = Assembly(Pack, Rules, _CARD_TYPES, Stats, ("stats", "needs"))

GAME: Game[Pack] = Game(
    SETTINGS,
    TABLES,
    check,
    _ASSEMBLY.assemble,
    _ASSEMBLY.take_apart,
    RULINGS,
    numbers_to_try={"round_limit": (100, 30)},
    drawn_from=lambda _pack: TABLES,
)
