"""The schema of 你頂我搞, with the checks across rows that the engine relies on."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import is_dataclass, replace
from typing import Any

from cards import limits
from cards.effects.characters import normal_tag
from cards.errors import Diagnostics, suggest
from cards.showbiz.columns import EVENTS, NEWS, OPPORTUNITY_DECK, STAR_DECK, TABLES, TASKS, TITLES
from cards.showbiz.effects.tree import Holds
from cards.showbiz.pack import Event, Item, News, Pack, Stats, Task, Title
from cards.showbiz.rules import Rules
from cards.showbiz.settings import RULINGS, SETTINGS
from cards.tables.capacities import Records, oversized_deck, oversized_effects
from cards.tables.conversion import Assembly
from cards.tables.kinds import UnreadableError
from cards.tables.schema import GameSchema, Record, Values
from cards.tables.text import halves
from cards.tables.values import fault_at
from cards.translation import say


def check(_settings: Values, records: Records, diagnostics: Diagnostics) -> None:
    if TITLES.name not in diagnostics.unread:
        _link_titles(records, diagnostics)
    for deck in (STAR_DECK, OPPORTUNITY_DECK):
        diagnostics.errors += oversized_deck(
            [card for table in deck for card in records[table.name]]
        )
    diagnostics.errors += oversized_effects(records, EVENTS, NEWS)


def _link_titles(records: Records, diagnostics: Diagnostics) -> None:
    """Wherever a title is named, put its id."""
    titles = _TitleIndex(records[TITLES.name])
    for table, column, link in (
        (TASKS, "titles", titles.ids_of),
        (EVENTS, "effect", titles.linked),
        (NEWS, "effect", titles.linked),
    ):
        linker: Callable[[Any], Any] = link
        for card in (card for card in records[table.name] if column in card.values):
            try:
                card.values[column] = linker(card.values[column])
            except UnreadableError as error:
                diagnostics.errors.append(fault_at(card.row.cell(column), error))


class _TitleIndex:
    def __init__(self, titles: list[Record]) -> None:
        self._ids: dict[str, set[str]] = defaultdict(set)
        for title in titles:
            identifier = title.values.get("id", "")
            for label in filter(None, (identifier, title.row.text("name"))):
                self._ids[normal_tag(label)].add(identifier)
        whole_labels = set(self._ids)
        for title in titles:
            for half in set(halves(normal_tag(title.row.text("name")))) - whole_labels:
                self._ids[half].add(title.values.get("id", ""))

    def id_of(self, typed: str) -> str:
        if typed not in self._ids:
            cause = say('There is no card "{name}" in {table}.', name=typed, table=TITLES.title())
            raise UnreadableError(cause, suggest(typed, self._ids))
        identifier = min(self._ids[typed])
        for label in (typed, normal_tag(identifier)):  # a saved pack names it by its id
            if len(self._ids[label]) > 1:
                raise UnreadableError(
                    say('More than one card is called "{name}".', name=label),
                    say("Give each title a name of its own, and use copies for those alike."),
                )
        return identifier

    def ids_of(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        ids = sorted(map(self.id_of, typed))
        if len(set(ids)) < len(ids) or len(ids) > limits.TASK_TITLES:
            cause = say("A task can ask for {limit} titles, each once.", limit=limits.TASK_TITLES)
            raise UnreadableError(cause)
        return tuple(ids)

    def linked(self, part: Any) -> Any:
        if isinstance(part, Holds):
            return Holds(self.id_of(part.title))
        if isinstance(part, tuple):
            return tuple(map(self.linked, part))
        if is_dataclass(part) and not isinstance(part, type):
            return replace(part, **{name: self.linked(one) for name, one in vars(part).items()})
        return part


_CARD_TYPES = {"titles": Title, "items": Item, "events": Event, "tasks": Task, "news": News}
_ASSEMBLY = Assembly(Pack, Rules, _CARD_TYPES, Stats, ("stats", "needs"))

GAME: GameSchema[Pack] = GameSchema(
    SETTINGS,
    TABLES,
    check,
    _ASSEMBLY.assemble,
    _ASSEMBLY.take_apart,
    RULINGS,
    numbers_to_try={"round_limit": (100, 30)},
    drawn_from=lambda _pack: TABLES,
)
