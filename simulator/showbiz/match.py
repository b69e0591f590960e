"""Plays 你頂我搞 from Python: it takes a pack and its players, and gives outcomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards import limits
from cards.errors import Fault, InputError
from cards.showbiz.effects.terms import STANDING
from cards.showbiz.pack import Pack
from cards.showbiz.player_counts import check_player_count
from cards.translation import phrase, say
from simulator.chance import RandomSource
from simulator.jit import blank
from simulator.journal import PAGE
from simulator.outcomes import Outcomes
from simulator.player import Player, thread_local_record
from simulator.runner import Longs, Seeds
from simulator.runtime_errors import StrategyError, place_in_run, strategy_failed
from simulator.showbiz.batch import RULES, Batch, OutcomeColumn, SeatColumn
from simulator.showbiz.box import NO_CARD, NO_NODE, SEATS
from simulator.showbiz.effects.frames import Limit, LimitExceeded
from simulator.showbiz.journal import Entry
from simulator.showbiz.layout import Layout
from simulator.showbiz.questions import IllegalAnswer
from simulator.showbiz.state import Decision, Game, View

TEAM_SIZES = [f"teams_of_{size}" for size in range(1, SEATS + 1)]
OUTCOME = np.dtype([(name.lower(), np.int64) for name in (*OutcomeColumn.__members__, *TEAM_SIZES)])
SEAT_OUTCOME = np.dtype([(name.lower(), np.int64) for name in SeatColumn.__members__])
_LIMITS = {
    Limit.LASTING_RULES: phrase("More than {limit} lasting rules would be in force."),
    Limit.TRIGGER_DEPTH: phrase("Triggers keep setting each other off, more than {limit} deep."),
    Limit.STEPS_IN_TURN: phrase("Effects would take more than {limit} steps in one turn."),
    Limit.PLAYS: phrase("More than {limit} events would be played in one turn."),
}


class Line(NamedTuple):
    """One entry of a game's journal."""

    entry: Entry
    seat: int
    first: int
    second: int


@dataclass(frozen=True)
class Replayed:
    outcome: Any
    seats: Any
    journal: list[Line]
    layout: Layout


@dataclass(frozen=True)
class Match:
    """One pack, with a player in each seat. Raises InputError if they cannot play it."""

    pack: Pack
    players: Sequence[Player]
    sightings: bool = False  # whether to note the cards that each game brings up

    def __post_init__(self) -> None:
        check_player_count(self.pack, len(self.players))
        for player in self.players:
            player.check_plays(self.pack.game)

    @property
    def cards(self) -> list[str]:
        """The columns of the sightings and the receivers."""
        return self.layout.cards

    @property
    def is_plain_python(self) -> bool:
        return any(player.is_plain_python for player in self.players)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.pack)

    def prepare(self) -> None:
        """Compile, or load from the cache, all that the games need."""
        self.play(0, np.zeros(0, np.int64))

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs | None = None) -> Outcomes:
        """`seeds` is one seed, or one for each source of chance."""
        return self._play_at(self._seat_players(thread_local_record(Game)), seeds, numbers, stop)

    def replay(self, seed: int, number: int) -> Replayed:
        outcomes, journal = self._recorded(self._seat_players(blank(Game)), seed, number)
        lines = [Line(Entry(entry), *details) for entry, *details in journal.tolist()]
        return Replayed(outcomes.games[0], outcomes.seats[0], lines, self.layout)

    def _recorded(self, game: Game, seeds: Seeds, number: int) -> tuple[Outcomes, NDArray[Any]]:
        """One game and its lines. It is played once for each page of them."""
        journal = game.journal
        journal.recording = True
        pages: list[NDArray[Any]] = []
        while not pages or PAGE * len(pages) < journal.length:
            journal.page_start = PAGE * len(pages)
            outcomes = self._play_at(game, seeds, np.array([number]), None)
            pages.append(journal.page[: journal.length - journal.page_start].copy())
        return outcomes, np.concatenate(pages)

    def _seat_players(self, game: Game) -> Game:
        self.layout.fill(game.public.box)
        game.public.players = len(self.players)
        for seat, player in enumerate(self.players):
            agent = game.agents[seat]
            agent.seat = seat
            agent.policies[:] = [player.policies[decision].address for decision in Decision]
            player.initialise(agent)
        return game

    def _play_at(self, game: Game, seeds: Seeds, numbers: Longs, stop: Longs | None) -> Outcomes:
        count, seats, rounds = len(numbers), len(self.players), self.pack.rules.round_limit
        by_card = (count, len(self.cards)) if self.sightings else (0, 0)
        batch = Batch(
            numbers=np.array(numbers, np.int64),
            seeds=np.full(len(RandomSource), seeds, np.int64),
            stop=np.zeros(1, np.int64) if stop is None else stop,
            outcomes=np.zeros((count, len(OutcomeColumn) + SEATS), np.int64),
            seats=np.zeros((count * seats, len(SeatColumn)), np.int64),
            scores=np.zeros((count, rounds * seats), np.int32),
            sightings=np.zeros(by_card, np.int8),
            receivers=np.zeros(by_card, np.int8),
        )
        self._run(game, batch)
        return Outcomes(
            batch.numbers,
            batch.outcomes.view(OUTCOME)[:, 0],
            batch.seats.view(SEAT_OUTCOME).reshape(count, seats),
            batch.scores.reshape(count, rounds, seats),
            sightings=batch.sightings if self.sightings else None,
            receivers=batch.receivers if self.sightings else None,
        )

    def _run(self, game: Game, batch: Batch) -> None:
        rules = RULES.compiled()
        try:
            rules(game, batch)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a user's strategy may call sys.exit
            stop = self._explained(error, game)
        else:
            return
        raise stop

    def _limit_exceeded(self, game: Game) -> InputError:
        limit, view = Limit(game.limit), game.public
        place = place_in_run(self.players[view.active].name, view.active, game.number, view.turn)
        cause = say(_LIMITS[limit], limit=f"{getattr(limits, limit.name, limits.LASTING_RULES):,}")
        cards = [one.card for one in game.frames[: game.depth] if one.card != NO_CARD]
        running = dict.fromkeys(map(self.layout.name_of, cards or _with_modifiers(view)))
        advice = say("Look at these cards: {cards}.", cards=", ".join(running))
        return InputError(Fault(place, cause, advice))

    def _explained(self, error: BaseException, game: Game) -> BaseException:
        if isinstance(error, LimitExceeded):
            return self._limit_exceeded(game)
        player, agent = self.players[game.asked], game.agents[game.asked]
        place = place_in_run(player.name, game.asked, game.number, game.public.turn)
        if not isinstance(error, IllegalAnswer):
            return strategy_failed(error, place) if player.is_custom else error
        advice = say(
            'The answer to "{question}" must be the number of an option, from 0 to {last}.',
            question=Decision(agent.decision).name.lower(),
            last=agent.count - 1,
        )
        return StrategyError(Fault(place, say("Illegal answer."), advice))


def _with_modifiers(view: View) -> list[int]:
    """The cards whose standing modifiers are in force."""
    box, task = view.box, view.stage.task
    rules = view.rules[: view.rule_count]
    cards = [rule.source.card for rule in rules if box.nodes[rule.trigger].term in STANDING]
    return [*cards, task] if task != NO_CARD and box.cards[task].effect != NO_NODE else cards
