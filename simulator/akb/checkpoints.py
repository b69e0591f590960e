"""A game without a card goes as the whole pack's does, until that card comes up.

So each deal is played once, with a snapshot every few turns, and the game without each card goes on
from the last that it shares. A snapshot refers to cards by number, and taking one out of the pack
would renumber the rest. So the card is *withheld*: it keeps its number, and never enters.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from simulator.akb import snapshots
from simulator.akb.batch import NEVER, number_game, write_first_draws
from simulator.akb.match import Match, Starts
from simulator.akb.turn import call_rules
from simulator.akb.two_players import game_at, rival_of
from simulator.chance import RANDOM_SOURCES
from simulator.jit import Program, kernel
from simulator.jit.control import address_of
from simulator.jit.records import ByteGrid, Bytes, Ints, Longs
from simulator.outcomes import Outcomes
from simulator.runner import BLOCK, Seeds

CHECKPOINTS = 6  # in a game; a block of games holds about 70 MB of them for each seat
_STRETCHES = 9  # of equal length, since few cards first come up in a game's last third
_NO_GAME = -1


class Store(NamedTuple):
    """A game has the row of its number within a block."""

    seeds: Longs
    turns: Longs  # after which the snapshots are taken
    held: Longs  # by row: the game's number
    shared: ByteGrid  # by row and card: how many snapshots came before it was drawn
    states: ByteGrid  # by row, and then by checkpoint
    sightings: Bytes  # these two are working space
    first_drawn: Ints


class Order(NamedTuple):
    numbers: Longs
    stop: Longs
    store: Store


@kernel
def take_checkpoints(address: int, order: Order) -> None:
    """Of those games that the store does not hold yet."""
    game, store = game_at(address), order.store
    for position in range(len(order.numbers)):
        number = order.numbers[position]
        row = number % BLOCK
        if order.stop[0] or store.held[row] == number:
            continue
        store.held[row], store.shared[row, :] = number, 0
        number_game(game, number, store.seeds, True)
        for taken in range(CHECKPOINTS):
            acting = game if taken == 0 or game.is_acting else rival_of(game)
            call_rules(game.agent.rules_address, acting, store.turns[taken])
            state = store.states[row * CHECKPOINTS + taken]
            if game.won or rival_of(game).won or snapshots.take(game, state) > len(state):
                break
            write_first_draws(game, store.sightings, store.first_drawn)
            for card in range(len(store.first_drawn)):
                store.shared[row, card] += store.first_drawn[card] == NEVER


TAKE_CHECKPOINTS = Program(take_checkpoints)
_lock = threading.Lock()


@dataclass(frozen=True, eq=False)
class Checkpoints:
    """Of the whole pack's games, taken when they are first wanted."""

    match: Match
    seed: int

    def without(self, card: str) -> "Resumed":
        """No player may read that card's deck, and no effect may move cards within a deck."""
        return Resumed(self, replace(self.match, sightings=False, withheld=card))

    def starts(self, card: str, numbers: Longs, stop: Longs) -> Starts:
        games, rows = self.match.own_games(), numbers % BLOCK
        for game in games:
            game.agent.rules_address = self.match.rules.address
        with _lock, self.match.explaining(games):
            store = self._store
            TAKE_CHECKPOINTS(address_of(games[0]), Order(np.array(numbers, np.int64), stop, store))
            shared = store.shared[rows, self.match.cards.index(card)] * (
                store.held[rows] == numbers
            )
            states = store.states[rows * CHECKPOINTS + np.maximum(shared - 1, 0)]
        return Starts((shared > 0).astype(np.int8), states)

    @cached_property
    def _store(self) -> Store:
        cards, room = len(self.match.cards), snapshots.ROOM_FOR_A_SEAT * len(self.match.players)
        return Store(
            seeds=np.full(RANDOM_SOURCES, self.seed, np.int64),
            turns=np.arange(1, CHECKPOINTS + 1) * self.match.pack.rules.turns // _STRETCHES,
            held=np.full(BLOCK, _NO_GAME, np.int64),
            shared=np.zeros((BLOCK, cards), np.int8),
            states=np.empty((BLOCK * CHECKPOINTS, room), np.int8),
            sightings=np.zeros(cards, np.int8),
            first_drawn=np.zeros(cards, np.int32),
        )


@dataclass(frozen=True)
class Resumed:
    """It gives the games of `match`, for the seed of the checkpoints."""

    checkpoints: Checkpoints
    match: Match

    def __reduce__(self) -> tuple[Callable[[Match], Match], tuple[Any, ...]]:
        """A worker is sent each card apart, and would share nothing, so it plays whole games."""
        return replace, (self.match,)

    def prepare(self) -> None:
        TAKE_CHECKPOINTS.compiled()
        self.match.prepare()

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs, /) -> Outcomes:
        starts = self.checkpoints.starts(self.match.withheld, numbers, stop)
        return self.match.play_at(self.match.own_games(), seeds, numbers, stop, starts=starts)
