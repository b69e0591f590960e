"""Gives the master what it has learnt, for one match."""

from collections.abc import Mapping
from dataclasses import dataclass

from cards.akb.pack import Pack
from simulator.akb.match import Match
from simulator.player import Addressable, Player, SharedMemory
from strategies import learning
from strategies.akb.agent_state import Link
from strategies.akb.sense.homework import CardReading


@dataclass(frozen=True)
class Recalling:
    reading: CardReading

    def links(self, player: Player, match: Match) -> Mapping[int, Addressable]:
        learnt = learning.trained_on(player, match.pack, len(match.players)).learnt
        brain = SharedMemory(learnt.brain_for(match.layout))
        return {**self.reading.links(player, match), Link.BRAIN: brain}

    def counted_tables(self, player: Player, pack: Pack) -> frozenset[str]:
        return frozenset()  # it counts them all in any pack
