"""The chance of winning after an answer, as the master judges it. See docs/methods.md.

All that the player cannot see is dealt afresh, the answer is given, and the master plays the turn
out for every seat. So the rules themselves make every kind of move, and the network is asked only
between turns, where its chances are calibrated.
"""

from typing import NamedTuple

import numpy as np

from simulator.akb import snapshots
from simulator.akb.state import Game
from simulator.akb.turn import call_rules
from simulator.akb.two_players import game_at, is_duel, rival_of
from simulator.chance import fold
from simulator.jit import Program, kernel
from simulator.jit.control import address_of
from simulator.jit.records import Bytes, Floats
from strategies.akb.master.inputs import Phase
from strategies.akb.master.learnt import Learnt
from strategies.akb.master.thoughts import start_choice, value_of
from strategies.akb.tape import TAPE_LINK, TapedMatch, tape_at

GOES_ON = -1.0


class Samples(NamedTuple):
    start: Bytes  # a snapshot from before the turn
    position: int  # of the tape, then
    turn: int
    key: int
    shares: Floats  # of the win, or GOES_ON
    values: Floats  # of the positions from which the game goes on


@kernel
def play_out(address: int, samples: Samples) -> None:
    """For the seat at `address`."""
    game = game_at(address)
    view, agent, rival = game.public, game.agent, rival_of(game)
    tape = tape_at(agent.links[TAPE_LINK])
    for sample in range(len(samples.values)):
        snapshots.restore(game, samples.start)
        tape.position, tape.redeal_key = samples.position, fold(samples.key, sample)
        leads = view.seat == 0 if view.turn == 0 else game.is_acting
        call_rules(agent.rules_address, game if leads else rival, samples.turn)
        if game.won or rival.won or samples.turn == view.box.rules.turns:
            lead = view.agency.influence - rival.public.agency.influence
            of_two = (1 + int(lead > 0) - int(lead < 0)) / 2
            samples.shares[sample] = of_two if is_duel(game) else int(game.won)
        else:
            start_choice(view, agent, 0.0)
            samples.values[sample] = value_of(view, view, Phase.BETWEEN_TURNS, agent, agent)


PLAY_OUT = Program(play_out)


class Playouts:
    """Of one turn of a taped game. `games` are seated, with a `taught` master in each."""

    def __init__(
        self, match: TapedMatch, games: list[Game], seed: int, number: int, turn: int
    ) -> None:
        self._match, self._games, self._turn = match, games, turn
        match.play_at(games, seed, np.array([number]), last_turn=max(turn - 1, 0))
        self._position = int(match.tape.position) if turn > 1 else 0  # turn 1 repeats the set-up
        self._start = np.zeros(snapshots.TAKE(games[0], np.zeros(0, np.int8)), np.int8)
        snapshots.TAKE(games[0], self._start)

    def chance(self, seat: int, count: int, key: int) -> float:
        """After the tape's last answer, which is that seat's. One `key` gives the same samples."""
        match, address = self._match, address_of(self._games[seat])
        shares, values = np.full(count, GOES_ON), np.zeros(count)
        match.tape.redealt_for = address
        try:
            with match.explaining(self._games):
                PLAY_OUT(
                    address, Samples(self._start, self._position, self._turn, key, shares, values)
                )
        finally:
            match.tape.redealt_for = 0
        learnt: Learnt = match.players[seat].learnt
        chances = learnt.chances(values, match.pack.rules.turns - self._turn)
        return float(np.where(shares == GOES_ON, chances, shares).mean())
