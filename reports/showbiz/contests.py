"""你頂我搞 as the studies see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from cards.messages import phrase
from cards.showbiz.pack import Pack
from cards.showbiz.seating import check_table
from reports.showbiz.glossary import GLOSSARY
from reports.studies.contest import Contest
from reports.studies.rivalry import Breakdown, Rivalry
from reports.terms import Glossary
from simulator.showbiz.match import TEAM_SIZES, Match

_USUAL_SEATS = 4


@dataclass(frozen=True)
class Showbiz(Rivalry):
    GLOSSARY: ClassVar[Glossary] = GLOSSARY
    COUNTED: ClassVar[Mapping[str, str]] = {
        "shows_done": phrase("Shows done"),
        "shows_sabotaged": phrase("Shows sabotaged"),
        "shows_short": phrase("Shows that fell short"),
        "shows_called_off": phrase("Shows called off"),
        "passes": phrase("Times that no task was chosen"),
        "offers": phrase("Offers made"),
        "deals": phrase("Invitations accepted"),
        "raises": phrase("Raises"),
        "walkouts": phrase("Helpers who left a show"),
        "news": phrase("News turned up"),
    }
    COUNTED_BY_SEAT: ClassVar[Mapping[str, str]] = {
        "shows_led": phrase("Shows led"),
        "shows_helped": phrase("Shows helped"),
        "invitations": phrase("Invitations received"),
        "refusals": phrase("Invitations refused"),
        "boosts": phrase("Boosts played"),
        "sabotages": phrase("Sabotage played"),
    }
    TOTALS: ClassVar[Mapping[str, str]] = {"stalls": "stalled"}

    pack: Pack

    def __post_init__(self) -> None:
        check_table(self.pack, self.seats)

    @cached_property
    def match(self) -> Match:
        return Match(self.pack, self.players)

    @property
    def last_turn(self) -> int:
        return self.pack.rules.round_limit

    @property
    def breakdowns(self) -> list[Breakdown]:
        sizes = {str(size): column for size, column in enumerate(TEAM_SIZES[: self.seats], 1)}
        return [Breakdown("team_sizes", phrase("Stars in a show that is done"), sizes)]

    def story(self, number: int) -> list[str]:
        from reports.showbiz.narration import narrate

        return narrate(self.match.replay(self.seed, number))

    def with_seats(self, seats: int) -> Self:
        check_table(self.pack, seats)
        return self if seats == self.seats else self.with_players(self.players[:1] * seats)


def usual_seats(strategies: int) -> int:
    return strategies if strategies > 1 else _USUAL_SEATS


def contest_for(pack: Pack, seats: int) -> type[Contest]:
    check_table(pack, seats)
    return Showbiz
