"""The solo game, from Python: a pack and a player in, outcomes out."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.akb.pack import Pack
from cards.effects.terms import Trait
from simulator.akb import stoppages
from simulator.akb.batch import BATCHES, Batch, Column
from simulator.akb.box import ATTRIBUTES
from simulator.akb.breaches import Limit, LimitPassed, Rule, RuleBroken
from simulator.akb.journal import PAGE, Entry
from simulator.akb.layout import Layout
from simulator.akb.seat import Player, Watcher, on_this_thread
from simulator.akb.state import Game, Pile
from simulator.akb.turn import RULES
from simulator.chance import Source
from simulator.compiling import blank
from simulator.compiling.words import includes
from simulator.outcomes import Outcomes

OUTCOME = np.dtype([(column.name.lower(), np.int64) for column in Column])


class Line(NamedTuple):
    """One entry of a game's journal."""

    entry: Entry
    about: int
    first: int
    second: int


class PersonAtEnd(NamedTuple):
    id: str
    attributes: tuple[int, ...]
    popularity: int
    fatigue: int
    injured: bool
    recovered: bool
    upgraded: bool


@dataclass(frozen=True)
class Replayed:
    outcome: Any
    people: list[PersonAtEnd]
    journal: list[Line]
    layout: Layout


@dataclass(frozen=True)
class Match:
    """One pack, played one way."""

    pack: Pack
    player: Player
    sightings: bool = False  # whether to note the cards that each game brings up
    watcher: Watcher | None = None

    @property
    def cards(self) -> list[str]:
        """The columns of the sightings."""
        return self.layout.cards

    @property
    def is_plain_python(self) -> bool:
        return self.player.is_plain_python

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.pack)

    def prepare(self) -> None:
        """Compile, or load from the cache, all that the games need."""
        self.play(0, np.zeros(0, np.int64))

    def set_table(self, game: Game) -> Game:
        self.layout.fill(game.public.box)
        for piles in game.public.piles:
            piles.of[:] = Pile.WAITING
        game.mind.rules_address, game.watcher = RULES.address, 0
        self.player.sit_down(game)
        return game

    def play(
        self,
        seeds: int | NDArray[np.int64],
        numbers: NDArray[np.int64],
        stop: NDArray[np.int64] | None = None,
    ) -> Outcomes:
        """`seeds` is one seed, or one for each source of chance."""
        return self.play_on(self.set_table(on_this_thread(Game)), seeds, numbers, stop)

    def play_on(
        self,
        game: Game,
        seeds: int | NDArray[np.int64],
        numbers: NDArray[np.int64],
        stop: NDArray[np.int64] | None = None,
    ) -> Outcomes:
        batch = Batch(
            numbers=np.array(numbers, np.int64),
            seeds=np.full(len(Source), seeds, np.int64),
            stop=np.zeros(1, np.int64) if stop is None else stop,
            outcomes=np.zeros((len(numbers), len(Column)), np.int64),
            influence=np.zeros((len(numbers), self.pack.rules.turns), np.int32),
            sightings=np.zeros(
                (len(numbers), len(self.cards)) if self.sightings else (0, 0), np.int8
            ),
        )
        census = self.watcher.start(game, self.pack) if self.watcher else None
        self._run(game, batch)
        games, sightings = batch.outcomes.view(OUTCOME)[:, 0], batch.sightings
        return Outcomes(
            batch.numbers, games, batch.influence, sightings if self.sightings else None, census
        )

    def _run(self, game: Game, batch: Batch) -> None:
        name = self.player.name
        try:
            BATCHES(game, batch)
        except RuleBroken as breach:
            stop = stoppages.rule_broken(Rule(breach.args[0]), game, name)
        except LimitPassed as breach:
            stop = stoppages.limit_passed(Limit(breach.args[0]), game, name, self.layout)
        except Exception as error:
            if not self.player.is_own:
                raise
            stop = stoppages.strategy_failed(error, game, name)
        else:
            return
        raise stop

    def replay(self, seed: int, number: int) -> Replayed:
        game = self.set_table(blank(Game))
        journal = game.journal
        journal.keeping = True
        lines: list[Line] = []
        while not lines or len(lines) < journal.length:
            journal.page_start = len(lines)
            outcomes = self.play_on(game, seed, np.array([number]))
            page = journal.page[: min(journal.length - len(lines), PAGE)].tolist()
            lines += [Line(Entry(entry), *details) for entry, *details in page]
        people = [self._person_at(game, place) for place in range(game.public.agency.size)]
        return Replayed(outcomes.games[0], people, lines, self.layout)

    def _person_at(self, game: Game, place: int) -> PersonAtEnd:
        agency = game.public.agency
        person = agency.person[place]
        injured = bool(includes(agency.injured, place))
        return PersonAtEnd(
            id=self.layout.people[person].id,
            attributes=tuple(agency.traits[:ATTRIBUTES, place].tolist()),
            popularity=int(agency.traits[Trait.POPULARITY, place]),
            fatigue=int(agency.fatigue[place]),
            injured=injured,
            recovered=bool(agency.injuries[place]) and not injured,
            upgraded=bool(game.public.careers[person].upgraded),
        )


def play_games(pack: Pack, player: Player, seed: int, first: int, count: int) -> Outcomes:
    return Match(pack, player).play(seed, np.arange(first, first + count))


def replay_game(pack: Pack, player: Player, seed: int, number: int) -> Replayed:
    return Match(pack, player).replay(seed, number)
