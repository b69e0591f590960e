"""因为有你在 as the studies see it, for one player and for two."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

import numpy as np

from cards.akb.pack import Pack
from cards.akb.settings import DUEL_RULINGS
from cards.faults import Fault, InputError
from cards.messages import phrase, say
from cards.pack import AnyPack
from cards.readings import OtherReading, other_readings
from reports.simulate_text import COUNTED as COUNTED_SOLO
from reports.studies.contest import Calendar, Contest, Measures
from reports.studies.rivalry import Rivalry
from reports.tally import finishing_turns
from simulator.akb import duel, solo
from simulator.akb.match import Table
from simulator.outcomes import Outcomes


@dataclass(frozen=True)
class Akb(Contest):
    pack: Pack

    @cached_property
    def match(self) -> Table:
        if self.seats == 1:
            return solo.Match(self.pack, self.players[0])
        return duel.Duel(self.pack, self.players)

    @property
    def last_turn(self) -> int:
        return self.pack.rules.turns

    @property
    def calendar(self) -> Calendar:
        from reports.akb.names import calendar_of  # slow to load, and only studies need it

        return calendar_of(self.pack.rules)

    def story(self, number: int) -> list[str]:
        from reports.akb.narration import narrate

        return narrate(self.match.replay(self.seed, number))


@dataclass(frozen=True)
class Solo(Akb):
    def measure(self, outcomes: Outcomes) -> Measures:
        won, turns = outcomes.games["won"], outcomes.games["turns"]
        return Measures(won.astype(np.float64), finishing_turns(won, turns, self.last_turn))


@dataclass(frozen=True)
class Duel(Akb, Rivalry):
    pack: Pack

    COUNTED: ClassVar[Mapping[str, str]] = {
        "jobs_unclaimed": phrase("Jobs that neither claimed"),
        "target_reached": phrase("Share of games that reach the target"),
    }
    SHARES: ClassVar[tuple[str, ...]] = ("target_reached",)
    COUNTED_BY_SEAT: ClassVar[Mapping[str, str]] = {
        name: label for name, label in COUNTED_SOLO.items() if name != "jobs_declined"
    }

    @property
    def readings(self) -> list[OtherReading]:
        return other_readings(self.pack, also=DUEL_RULINGS)


def akb_pack(pack: AnyPack) -> Pack:
    assert isinstance(pack, Pack)
    return pack


def with_sightings(contest: Contest) -> Table:
    assert isinstance(contest, Akb)
    return replace(contest.match, sightings=True)


def usual_seats(strategies: int) -> int:
    return 1


def contest_for(pack: Pack, seats: int) -> type[Contest]:
    if seats not in (1, 2):
        cause = say("This game is for one or two players.")
        raise InputError(Fault("--players", cause, say("Give 1 or 2."), found=str(seats)))
    return Solo if seats == 1 else Duel
