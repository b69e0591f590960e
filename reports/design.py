"""What `diagnose` needs to know of a game: where its faults can lie, and the edits that a designer
would try. Each game has one `Design`, in `reports/<game>/design`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass, replace
from itertools import chain
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.differences import Difference
from cards.effects.tree import walk
from cards.games import schema_of
from cards.pack import AnyPack
from cards.translation import language, say
from simulator.journal import GAME_ENDS, Lines
from simulator.outcomes import Outcomes
from simulator.player import Player

Edits = list[str]  # `--set` texts that are tried together
# Given a match, a seed and the games' numbers, it gives what `Design.standings` does.
Appraiser = Callable[[Any, int, range], NDArray[np.float64]]
WEAKER, STRONGER = (0.85, 0.7, 0.5, 0.35, 0.25, 0.12), (1.2, 1.5, 2, 3, 5)
_MIXERS = np.random.default_rng(0).integers(1, 2**62, len(Lines._fields)) | 1


class Arrival(NamedTuple):
    """Cards that come into the game on a turn of the calendar."""

    turn: int
    path: str  # that sets the turn
    cards: list[str]


class Level(NamedTuple):
    setting: str
    title: str
    height: int
    cards: list[str]  # that it brings in
    remedies: list[Edits]  # that make it kinder, the smallest first


class Loophole(NamedTuple):
    """A move that the rulebook hardly intends."""

    name: str
    move: str  # a phrase
    without: Player  # who does not make it
    remedy: Edits


class Option(NamedTuple):
    """One side of a choice that is printed on a card."""

    card: str
    text: str
    is_own: bool  # whether it is the card's holder who chooses
    without: AnyPack
    forced: AnyPack
    remedies: list[Edits]  # that make it more tempting, the smallest first
    removal: Edits


class Use(NamedTuple):
    """What becomes of a card that is there to be done, played or set off."""

    verb: Literal["done", "played", "triggered"]
    offered: NDArray[Any]  # by game, how many times
    used: NDArray[Any]


@dataclass(frozen=True)
class Design(ABC):
    GOAL: ClassVar[str]  # the setting that says how much has to be scored
    CALENDAR: ClassVar[str | None] = None  # the setting that gives its turns, if there is one
    CHOICE: ClassVar[type]  # the node of a choice, which has `options`
    NOTHING: ClassVar[tuple[Any, ...]]  # the option of declining
    SILENT: ClassVar[Collection[int]]  # entries of the journal that tell of no change to the game

    pack: Any
    seats: int

    @property
    def goal(self) -> int:
        return int(getattr(self.pack.rules, self.GOAL))

    def arrivals(self) -> list[Arrival]:
        """The earliest first."""
        return []

    def levels(self) -> list[Level]:
        return []

    @abstractmethod
    def loopholes(self, player: Player) -> list[Loophole]: ...

    @abstractmethod
    def uses(self, match: Any, outcomes: Outcomes) -> dict[str, Use]:
        """By card, in games of `GameSpec.recorded_match`."""

    @abstractmethod
    def easier(self, card: str) -> list[Edits]:
        """Ways to lower its needs, the smallest first."""

    @abstractmethod
    def repriced(self, card: str, factors: Sequence[float]) -> list[Edits]:
        """Ways to make it worth about so many times as much."""

    def earlier(self, card: str) -> Edits:
        """What would bring it into play from the start, if it waits for anything."""
        return []

    def grade(self, card: str) -> int | None:
        """Its rarity, from 0 for the commonest, if cards of its table have one."""
        return None

    @abstractmethod
    def pay_rate(self, card: str) -> float | None:
        """Its reward for each point that it needs, if it is work to be done."""

    def against_stalls(self) -> list[Edits]:
        return []

    def standings(self, outcomes: Outcomes) -> NDArray[np.float64]:
        """By game, turn and seat: how well that seat stands as the turn starts. More is better."""
        scores = np.pad(outcomes.scores[:, :-1], ((0, 0), (1, 0), (0, 0))).astype(np.float64)
        if self.seats == 1:
            return scores
        second, best = np.moveaxis(np.sort(scores)[:, :, -2:, None], 2, 0)
        return np.asarray(scores - np.where(scores == best, second, best))

    def appraiser(self, effort: float) -> Appraiser | None:
        """A second judge beside `standings`, if the game has one. The usual `effort` is 1."""
        return None

    def traces(self, outcomes: Outcomes) -> NDArray[np.int64]:
        """By game, a hash of all that happened in it, in whatever order within a turn."""
        lines = Lines.of(outcomes.journal)
        hashes = sum(column * mixer for column, mixer in zip(lines, _MIXERS, strict=True))
        hashes = np.asarray((hashes ^ (hashes >> 29)) * _MIXERS[0])
        hashes[lines.where(*self.SILENT)] = 0
        return np.add.reduceat(hashes, np.append(0, lines.where(GAME_ENDS)[:-1] + 1))

    def options(self) -> list[Option]:
        """Declining what one `may` do is no option here, since designers write that of any gift."""
        return [option for key in self._texts() for option in self._options_on(key)]

    def card(self, key: str) -> Any:
        table, _, name = key.partition(".")
        return next(card for card in getattr(self.pack, table) if card.id == name)

    def without(self, card: str) -> Edits:
        """One copy is left if there are several."""
        copies = getattr(self.card(card), "copies", None)
        return [
            edit(card, "active", "no") if copies is None else edit(card, "copies", +(copies > 1))
        ]

    def _texts(self) -> Iterator[str]:
        for table in schema_of(self.pack).tables:
            for card in getattr(self.pack, table.name) if table.script else ():
                if getattr(card, "copies", None) or getattr(card, "active", False):
                    yield f"{table.name}.{card.id}"

    def _options_on(self, key: str) -> Iterator[Option]:
        table = next(each for each in schema_of(self.pack).tables if each.name == key.split(".")[0])
        assert table.script
        card, column = self.card(key), table.script
        script = getattr(card, column.name)

        def offering(choice: Any, options: Iterable[Any]) -> Any:
            return _rewritten(script, choice, (replace(choice, options=tuple(options)),))

        def written(text: Any) -> Edits:
            return [edit(key, column.name, column.kind.write(text, language()))]

        def pack_with(text: Any) -> Any:
            new = replace(card, **{column.name: text})
            cards = (new if each is card else each for each in getattr(self.pack, table.name))
            return replace(self.pack, **{table.name: tuple(cards)})

        choices: list[Any] = [node for node in walk(script) if isinstance(node, self.CHOICE)]
        for choice in dict.fromkeys(choices):
            for place, option in enumerate(choice.options):
                if option == self.NOTHING or choice.options.count(option) > 1:
                    continue
                before, after = choice.options[:place], choice.options[place + 1 :]
                rest = before + after
                sweeter = (
                    offering(choice, [*before, option + gift, *after])
                    for gift in self._gifts(choice)
                )
                yield Option(
                    key,
                    self._option_text(card, script, choice, place),
                    self._is_own(script, choice),
                    pack_with(offering(choice, rest)),
                    pack_with(offering(choice, [option])),
                    [written(each) for each in sweeter],
                    written(
                        offering(choice, rest) if rest[1:] else _rewritten(script, choice, rest[0])
                    ),
                )

    @abstractmethod
    def _gifts(self, choice: Any) -> list[tuple[Any, ...]]:
        """Steps that would make an option more tempting, the smallest first."""

    @abstractmethod
    def _is_own(self, script: Any, choice: Any) -> bool: ...

    def _option_text(self, card: Any, script: Any, choice: Any, place: int) -> str:
        return say("option {number}", number=place + 1)


def edit(card: str, field: str, value: object) -> str:
    table, _, name = card.partition(".")
    return f"{Difference(table, name, field, None, None).path}={value}"


def scaled(card: str, values: Mapping[str, int], factors: Sequence[float]) -> list[Edits]:
    """For each factor that changes something, the edits that multiply the values by it."""
    versions = (
        tuple(
            edit(card, name, round(value * factor))
            for name, value in values.items()
            if round(value * factor) != value
        )
        for factor in factors
    )
    return [list(edits) for edits in dict.fromkeys(versions) if edits]


def times_by_game(lines: Lines, places: NDArray[np.intp], cards: NDArray[Any], of: int) -> Any:
    """By card and game, how many of those lines there are. `cards` has the number on each."""
    games = np.count_nonzero(lines.entry == GAME_ENDS)
    cells = cards.astype(np.int64) * games + lines.row[places]
    return np.bincount(cells, minlength=of * games).reshape(of, games)


def _rewritten(tree: Any, old: Any, new: tuple[Any, ...]) -> Any:
    """With the `new` steps in place of an `old` one."""
    if isinstance(tree, tuple):
        parts = (new if part == old else [_rewritten(part, old, new)] for part in tree)
        return tuple(chain.from_iterable(parts))
    if is_dataclass(tree) and not isinstance(tree, type):
        return replace(
            tree, **{name: _rewritten(part, old, new) for name, part in vars(tree).items()}
        )
    return tree
