"""Versions of a pack play a game alike until an edited card comes up. That part is played once."""

import threading
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from simulator.akb import snapshots
from simulator.akb.batch import NEVER, number_game, write_first_draws
from simulator.akb.match import Match, Starts
from simulator.akb.state import Game
from simulator.akb.turn import call_rules
from simulator.akb.two_players import game_at, rival_of
from simulator.chance import RANDOM_SOURCES
from simulator.jit import Program, kernel
from simulator.jit.control import address_of
from simulator.jit.records import ByteGrid, Bytes, Ints, Longs
from simulator.outcomes import Outcomes
from simulator.runner import Seeds

_latest = threading.local()  # a chunk's branches are played one after another, on one thread


class LeadIn(NamedTuple):
    numbers: Longs
    seeds: Longs
    stop: Longs
    columns: Longs  # of the edited cards, among the sightings
    sightings: Bytes  # these two are working space
    first_drawn: Ints
    are_taken: Bytes
    states: ByteGrid


@kernel
def play_lead_ins(address: int, lead_in: LeadIn) -> None:
    """Keep each game's last snapshot from before an edited card came up."""
    game = game_at(address)
    for number in range(len(lead_in.numbers)):
        if lead_in.stop[0]:
            return
        number_game(game, lead_in.numbers[number], lead_in.seeds, True)
        for turn in range(game.public.box.rules.turns):
            acting = game if turn == 0 or game.is_acting else rival_of(game)
            call_rules(game.agent.rules_address, acting, turn)
            if game.won or rival_of(game).won or has_come_up(game, lead_in):
                break
            state = lead_in.states[number]
            lead_in.are_taken[number] = snapshots.take(game, state) <= len(state)


@kernel
def has_come_up(game: Game, lead_in: LeadIn) -> bool:
    write_first_draws(game, lead_in.sightings, lead_in.first_drawn)
    for number in range(len(lead_in.columns)):
        if lead_in.first_drawn[lead_in.columns[number]] != NEVER:
            return True
    return False


LEAD_INS = Program(play_lead_ins)


@dataclass(frozen=True, eq=False)
class Trunk:
    match: Match
    columns: tuple[int, ...]

    def starts(self, seeds: Seeds, numbers: Longs, stop: Longs) -> Starts:
        every_seed = np.full(RANDOM_SOURCES, seeds, np.int64)
        wanted = self, every_seed.tolist(), numbers.tolist()
        if getattr(_latest, "wanted", None) != wanted:
            _latest.starts, _latest.wanted = self._play(every_seed, numbers, stop), wanted
        starts: Starts = _latest.starts
        return starts

    def _play(self, seeds: Longs, numbers: Longs, stop: Longs) -> Starts:
        games, cards = self.match.own_games(), len(self.match.cards)
        for game in games:
            game.agent.rules_address = self.match.rules.address
        states = np.empty((len(numbers), snapshots.ROOM_FOR_A_SEAT * len(games)), np.int8)
        starts = Starts(np.zeros(len(numbers), np.int8), states)
        working = np.zeros(cards, np.int8), np.zeros(cards, np.int32)
        columns = np.array(self.columns, np.int64)
        lead_in = LeadIn(np.array(numbers, np.int64), seeds, stop, columns, *working, *starts)
        with self.match.explaining(games):
            LEAD_INS(address_of(games[0]), lead_in)
        return starts


@dataclass(frozen=True)
class Branch:
    """It gives the games of `match`, which must have the trunk's players and `Layout.shape`."""

    trunk: Trunk
    match: Match

    def prepare(self) -> None:
        LEAD_INS.compiled()
        self.match.prepare()

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs, /) -> Outcomes:
        starts = self.trunk.starts(seeds, numbers, stop)
        return self.match.play_at(self.match.own_games(), seeds, numbers, stop, starts=starts)
