"""The cards of 因为有你在, as `impact` takes them out of the box or blanks them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cards.akb import pack as printed
from cards.akb.columns import EVENTS, HALL_OF_FAME, JOBS, MEMBERS, TRAINEES
from cards.akb.pack import Pack
from cards.effects.parsing import parse_effect
from cards.tables.schema import Table
from reports.akb.census import USUAL_GAMES, JobCensus, take_census
from reports.akb.contests import with_sightings
from reports.akb.names import name_of
from reports.progress import ProgressBar
from reports.studies.contest import Contest
from reports.studies.impact.box import Card, swapped
from reports.studies.watched import Watched
from simulator.runner import Runner


@dataclass(frozen=True)
class SoloBox:
    """Variants are made from the cards themselves, since `--set` cannot name every id."""

    census_games: int = USUAL_GAMES  # at most

    def removals(self, pack: Pack) -> list[Card]:
        """A single is never drawn, so it is a setting more than a card."""
        return [
            _card(table, card, _without(pack, table, card))
            for table in (MEMBERS, TRAINEES, HALL_OF_FAME, EVENTS, JOBS)
            for card in getattr(pack, table.name)
        ]

    def blanks(self, pack: Pack) -> list[Card]:
        """The card stays in its deck, with its tags, or its attributes."""
        texts: dict[Table, dict[str, Any]] = {
            HALL_OF_FAME: {"skill": ()},
            EVENTS: {"effect": parse_effect("nothing")},
        }
        return [
            _card(table, card, swapped(pack, table, card, replace(card, numbers=(), **text)))
            for table, text in texts.items()
            for card in getattr(pack, table.name)
        ]

    def watched(self, contest: Contest) -> Watched:
        return with_sightings(contest)

    def census(
        self, contest: Contest, cards: Sequence[Card], most: int, runner: Runner, bar: ProgressBar
    ) -> JobCensus | None:
        jobs = {card.id for card in cards if card.table is JOBS}
        games = min(most, self.census_games)
        return take_census(contest, jobs, games, runner, bar) if jobs else None


class DuelBox(SoloBox):
    """Without the cards for one player, and without the census of jobs, which is of one roster."""

    def removals(self, pack: Pack) -> list[Card]:
        return _for_two(pack, super().removals(pack))

    def blanks(self, pack: Pack) -> list[Card]:
        return _for_two(pack, super().blanks(pack))

    def census(
        self, contest: Contest, cards: Sequence[Card], most: int, runner: Runner, bar: ProgressBar
    ) -> None:
        return None


def _for_two(pack: Pack, cards: Sequence[Card]) -> list[Card]:
    for_one = {
        (table, card.id)
        for table in (EVENTS, JOBS)
        for card in getattr(pack, table.name)
        if card.players == 1
    }
    return [card for card in cards if (card.table, card.id) not in for_one]


def _card(table: Table, card: printed.Card, absent: Pack) -> Card:
    return Card(table, card.id, name_of(card), absent)


def _without(pack: Pack, table: Table, card: printed.Card) -> Pack:
    if table is MEMBERS:  # her hall-of-fame card cannot be played without her
        fame = tuple(other for other in pack.hall_of_fame if other.member != card.id)
        pack = replace(pack, hall_of_fame=fame)
    return swapped(pack, table, card, None)
