"""What `validate` and `new` need from a game, beyond reading its tables."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cards.errors import Fault
from cards.games import game_module
from cards.pack import AnyPack, Card
from cards.tables.grid import Cell
from cards.tables.kinds import IDENTIFIER
from cards.tables.schema import Draft, Table
from cards.translation import Language, say


@dataclass(frozen=True)
class ReadBack:
    """One effect or skill, as it was understood."""

    card: str  # such as events.scoop
    name: str
    text: str  # as printed
    effect: str  # in the effect language, written in full
    meaning: str


@dataclass(frozen=True)
class Review:
    rulebook_counts: Mapping[Table, int]
    warnings_about: Callable[[Any, Draft], list[Fault]]  # of a pack, and the cells behind it
    read_backs: Callable[[Any], Iterable[ReadBack]]
    guide: Callable[[Language], list[tuple[str, str, str]]]  # to the effect language
    player_counts: range
    # Decks that may run out, for the number of players if that was given.
    shortages: Callable[[Any, int | None], Iterable[Fault]] = lambda pack, players: ()


def review_of(pack: AnyPack) -> Review:
    review: Review = game_module("cards", pack.game, "review").REVIEW
    return review


class Reviewer:
    """Base of a game's checks for what a pack may hold, but probably does not mean to."""

    def __init__(self, draft: Draft) -> None:
        self._rows = {
            (table, IDENTIFIER.read(row.text("id"))): row
            for table, rows in draft.rows.items()
            for row in rows
        }

    def cell(self, table: Table, card: Card, column: str = "id") -> Cell:
        return self._rows[table.name, card.id].cell(column)


def unusual_counts(pack: AnyPack, rulebook_counts: Mapping[Table, int]) -> Iterator[Fault]:
    for table, printed in rulebook_counts.items():
        if (count := pack.copies_in_box(table.name)) != printed:
            cause = say(
                "The pack has {count} of these cards; the rulebook has {printed}.",
                count=count,
                printed=printed,
            )
            yield Fault(table.title(), cause)


def never_enters(card: Card) -> str:
    return say('"{card}" can never enter the game.', card=card.name or card.id)
