"""Plays 因为有你在 from Python: it takes a pack and its players, and gives outcomes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from cards import limits
from cards.akb.effects.terms import Trait
from cards.akb.pack import Pack
from simulator.akb import runtime_errors, snapshots
from simulator.akb.batch import BATCHES, NEVER, Batch, OutcomeColumn
from simulator.akb.box import ATTRIBUTES
from simulator.akb.journal import Entry
from simulator.akb.layout import Layout
from simulator.akb.runtime_errors import AnswerRule, IllegalAnswer, Limit, LimitExceeded
from simulator.akb.state import Decision, Game
from simulator.akb.turn import LEAN_RULES, RULES
from simulator.chance import RandomSource
from simulator.jit import Program, blank
from simulator.jit.bits import includes
from simulator.jit.control import address_of
from simulator.journal import PAGE
from simulator.outcomes import Outcomes, as_records
from simulator.player import Addressable, Player, thread_local_record
from simulator.runner import Longs, Seeds
from simulator.runtime_errors import strategy_failed

OUTCOME = np.dtype([(column.name.lower(), np.int64) for column in OutcomeColumn])
_UNWRITTEN = -1
_NOT_COUNTS = ("won", "turns", "final_influence", "decisions")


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
    outcome: Any  # the game's record
    seats: Any  # a record for each seat
    rosters: list[list[PersonAtEnd]]  # by seat
    journal: list[Line]
    actors: list[int]  # the seat that each line is about, or that was leading
    layout: Layout

    @property
    def people(self) -> list[PersonAtEnd]:
        return self.rosters[0]


class Snapshot(NamedTuple):
    """A game between two turns. Only the code that took it can read it, so it is never saved."""

    number: int
    shape: str  # of its `Layout`
    state: bytes


class Starts(NamedTuple):
    """A snapshot for each game of a batch, where one was taken."""

    are_taken: NDArray[np.int8]
    states: NDArray[np.int8]


_NO_STARTS = Starts(np.zeros(0, np.int8), np.zeros((0, 0), np.int8))


class Watcher(Protocol):
    """Sees every job once its team is sent, and keeps counts. It changes no game."""

    def start(self, games: Sequence[Game], pack: Pack) -> NDArray[np.int64]:
        """Attach to the games, and return the counts that they will add to."""


@dataclass(frozen=True)
class Match:
    """One pack, with a player in each of one or two seats."""

    pack: Pack
    players: Sequence[Player]
    sightings: bool = field(default=False, kw_only=True)  # whether to note the cards that come up
    watcher: Watcher | None = field(default=None, kw_only=True)
    is_steady: bool = field(default=False, kw_only=True)  # see `extras.is_steady`
    withheld: str = field(default="", kw_only=True)  # see checkpoints.py

    @property
    def cards(self) -> list[str]:
        """The columns of the sightings."""
        return self.layout.cards

    @property
    def is_plain_python(self) -> bool:
        return any(player.is_plain_python for player in self.players)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.pack, len(self.players), self.withheld)

    @property
    def rules(self) -> Program:
        needs_all = len(self.players) == 2 or self.layout.has_extras or self.is_steady
        return RULES if needs_all else LEAN_RULES

    @cached_property
    def _homework(self) -> list[Mapping[int, Addressable]]:
        """By seat: what its player has worked out about this pack."""
        return [one.homework.links(one, self) if one.homework else {} for one in self.players]

    def __getstate__(self) -> dict[str, Any]:
        """A worker does the homework again, which is quicker than sending it, but never trains."""
        state = {name: value for name, value in vars(self).items() if name != "_homework"}
        return state | {
            "players": [one.taught(self.pack, len(self.players)) for one in self.players]
        }

    def prepare(self) -> None:
        """Compile, or load from the cache, all that the games need."""
        self.play(0, np.zeros(0, np.int64))

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs | None = None) -> Outcomes:
        """`seeds` is one seed, or one for each source of chance."""
        return self.play_at(self.own_games(), seeds, numbers, stop)

    def snapshot(self, seeds: Seeds, number: int, turn: int) -> Snapshot:
        """That game as `turn` ends, or as it was won before then."""
        games = self.own_games()
        sighted = self if self.sightings else replace(self, sightings=True)
        sighted.play_at(games, seeds, np.array([number]), last_turn=turn)
        state = np.zeros(snapshots.TAKE(games[0], np.zeros(0, np.int8)), np.int8)
        snapshots.TAKE(games[0], state)
        return Snapshot(number, self.layout.shape, state.tobytes())

    def play_on(self, snapshot: Snapshot) -> Outcomes:
        """Finish a game, perhaps with other players, or other figures on people and jobs."""
        if snapshot.shape != self.layout.shape:
            raise ValueError("The snapshot is of a game with other cards, effects or turns.")
        games = self.own_games()
        snapshots.RESTORE(games[0], np.frombuffer(snapshot.state, np.int8).copy())
        return self.play_at(games, 0, np.array([snapshot.number]), is_resumed=True)

    def own_games(self) -> list[Game]:
        seats = range(len(self.players))
        return self.seat_players([thread_local_record(Game, f"seat {seat}") for seat in seats])

    def seat_players(self, games: list[Game]) -> list[Game]:
        for seat, (game, player) in enumerate(zip(games, self.players, strict=True)):
            self.layout.fill(game.public.box)
            game.public.seat, game.public.players = seat, len(games)
            game.rival_address = address_of(games[-1 - seat])
            game.watcher, game.is_steady = 0, self.is_steady
            seat_player(player, game)
            for position, target in self._homework[seat].items():
                game.agent.links[position] = target.address
        return games

    def play_at(
        self,
        games: list[Game],
        seeds: Seeds,
        numbers: Longs,
        stop: Longs | None = None,
        *,
        last_turn: int | None = None,
        is_resumed: bool = False,
        starts: Starts = _NO_STARTS,
        run: Callable[[int, Batch], None] = BATCHES,
    ) -> Outcomes:
        rules = RULES if games[0].journal.recording else self.rules
        for game in games:
            game.agent.rules_address = rules.address
        rows = len(numbers) * len(games)
        by_card = (rows, len(self.cards)) if self.sightings else (0, 0)
        batch = Batch(
            numbers=np.array(numbers, np.int64),
            seeds=np.full(len(RandomSource), seeds, np.int64),
            stop=np.zeros(1, np.int64) if stop is None else stop,
            last_turn=min(self.pack.rules.turns, limits.TURNS if last_turn is None else last_turn),
            is_resumed=is_resumed,
            has_start=starts.are_taken,
            starts=starts.states,
            outcomes=np.zeros((rows, len(OutcomeColumn)), np.int64),
            influence=np.zeros((rows, self.pack.rules.turns), np.int32),
            searches_cut_short=np.zeros(len(numbers), np.int64),
            sightings=np.zeros(by_card, np.int8),
            first_drawn=np.full(by_card, NEVER, np.int32),
        )
        census = self.watcher.start(games, self.pack) if self.watcher else None
        with self.explaining(games):
            run(address_of(games[0]), batch)
        return self._outcomes_of(batch, census)

    @contextmanager
    def explaining(self, games: Sequence[Game]) -> Iterator[None]:
        """An error from these games is told in the user's terms."""
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a user's strategy may call sys.exit
            acting = next((game for game in games if game.is_acting), games[0])
            stop_error = self._explained(error, acting)
        else:
            return
        raise stop_error

    def _outcomes_of(self, batch: Batch, census: Longs | None) -> Outcomes:
        shape = len(batch.numbers), len(self.players)
        by_seat = batch.influence.reshape(*shape, self.pack.rules.turns)
        sightings, receivers = self._sightings_of(batch) if self.sightings else (None, None)
        return Outcomes(
            batch.numbers,
            *_records_of(batch.outcomes.view(OUTCOME).reshape(shape)),
            np.ascontiguousarray(by_seat.swapaxes(1, 2)),
            sightings,
            receivers,
            census,
            searches_cut_short=batch.searches_cut_short,
        )

    def _sightings_of(self, batch: Batch) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        """A solo player counts as receiving every card, since all solo games can be compared."""
        if len(self.players) == 1:
            return batch.sightings, np.zeros_like(batch.sightings)
        shape = len(batch.numbers), len(self.players), len(self.cards)
        drawn = batch.first_drawn.reshape(shape)
        receivers = np.where(drawn.min(axis=1) == NEVER, -1, drawn.argmin(axis=1))
        return batch.sightings.reshape(shape).max(axis=1), receivers.astype(np.int8)

    def _explained(self, error: BaseException, game: Game) -> BaseException:
        player = self.players[game.public.seat]
        if isinstance(error, IllegalAnswer):
            return runtime_errors.illegal_answer(AnswerRule(error.args[0]), game, player.name)
        if isinstance(error, LimitExceeded):
            return runtime_errors.limit_exceeded(
                Limit(error.args[0]), game, player.name, self.layout
            )
        return (
            strategy_failed(error, runtime_errors.place_of(game, player.name))
            if player.is_custom
            else error
        )

    def replay(self, seed: int, number: int) -> Replayed:
        return self.replay_at(self.seat_players([blank(Game) for _ in self.players]), seed, number)

    def replay_at(
        self, games: list[Game], seed: int, number: int, earlier: Replayed | None = None
    ) -> Replayed:
        """Each seat records its own lines. The game is played once for each page of them.

        `earlier` is the same game where it stopped sooner, whose lines need not be read again.
        """
        lines, actors = (earlier.journal[:], earlier.actors[:]) if earlier else ([], [])
        length = len(lines) + 1
        while len(lines) < length:
            for game in games:
                game.journal.recording, game.journal.page_start = True, len(lines)
                game.journal.page[:, 0] = _UNWRITTEN
            outcomes = self.play_at(games, seed, np.array([number]))
            length = max(game.journal.length for game in games)
            pages = np.stack(
                [game.journal.page[: min(length - len(lines), PAGE)] for game in games]
            )
            writers = pages[:, :, 0].argmax(axis=0)
            page = pages[writers, np.arange(len(writers))].tolist()
            lines += [Line(Entry(entry), *details) for entry, *details in page]
            actors += writers.tolist()
        rosters = [
            [self._person_at(game, place) for place in range(game.public.agency.size)]
            for game in games
        ]
        return Replayed(outcomes.games[0], outcomes.seats[0], rosters, lines, actors, self.layout)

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


def _records_of(rows: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Split the kernel's rows, one for each game and seat, into game records and seat records."""
    scores = rows["final_influence"]
    counts = {name: rows[name] for name in OUTCOME.names or () if name not in _NOT_COUNTS}
    games = {
        "winners": rows["won"][:, 0],
        "turns": rows["turns"][:, 0],
        "decisions": rows["decisions"].sum(axis=1),
    }
    if rows.shape[1] == 2:
        first, second = scores.T
        games["winners"] = (first > second) | (second > first) << 1
        games["target_reached"] = rows["won"].max(axis=1)
        games["jobs_unclaimed"] = counts.pop("jobs_declined").max(axis=1)
    return as_records(**games), as_records(score=scores, **counts)


def seat_player(player: Player, game: Game) -> None:
    """Link a player's code to its `Game`. Code for the draft is compiled only for two players."""
    for decision in Decision:
        if decision is not Decision.PLACEMENT or game.public.players == 2:
            game.policies[decision] = player.policies[decision].address
    game.agent.team_policy = game.policies[Decision.TEAM]
    for setting, value in player.settings.items():
        setattr(game.public.box.rules, setting, value)
    player.initialise(game.agent)
