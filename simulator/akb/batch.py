"""The engine's one entry point: play a list of games and write down how each ended."""

from enum import IntEnum, auto
from typing import NamedTuple

from simulator.akb.journal import Entry
from simulator.akb.state import Game
from simulator.akb.turn import play
from simulator.chance import Source, fold
from simulator.compiling import Program, kernel
from simulator.compiling.records import IntGrid, LongGrid, Longs

SOURCES = len(Source)


class Column(IntEnum):
    WON = 0
    TURNS = auto()
    FINAL_INFLUENCE = auto()
    INJURIES = auto()
    RETIREMENTS = auto()
    GRADUATIONS = auto()
    JOBS_DONE = auto()
    JOBS_FAILED = auto()
    JOBS_DECLINED = auto()
    SINGLES_DONE = auto()
    DECISIONS = auto()


class Batch(NamedTuple):
    numbers: Longs
    seeds: Longs  # by source of chance
    stop: Longs  # another thread sets its one value to call the batch off
    outcomes: LongGrid  # by game and column
    influence: IntGrid  # by game and turn


@kernel
def play_batch(game: Game, batch: Batch) -> None:
    for row in range(len(batch.numbers)):
        if batch.stop[0]:
            return
        game.number = batch.numbers[row]
        for source in range(SOURCES):
            game.keys[source] = fold(fold(fold(0, batch.seeds[source]), game.number), source)
        play(game)
        write_outcome(game, batch.outcomes[row])
        for turn in range(1, game.public.box.rules.turns + 1):
            over = turn >= game.public.turn
            influence = game.public.agency.influence if over else game.influence_by_turn[turn]
            batch.influence[row, turn - 1] = influence


@kernel
def write_outcome(game: Game, outcome: Longs) -> None:
    tally = game.journal.tally
    outcome[Column.WON] = game.won
    outcome[Column.TURNS] = game.public.turn
    outcome[Column.FINAL_INFLUENCE] = game.public.agency.influence
    outcome[Column.INJURIES] = tally[Entry.INJURED]
    outcome[Column.RETIREMENTS] = tally[Entry.RETIRED]
    outcome[Column.GRADUATIONS] = tally[Entry.GRADUATED] + tally[Entry.RETIRED]
    outcome[Column.JOBS_DONE] = tally[Entry.JOB_DONE]
    outcome[Column.JOBS_FAILED] = tally[Entry.JOB_FAILED]
    outcome[Column.JOBS_DECLINED] = tally[Entry.JOB_DECLINED]
    outcome[Column.SINGLES_DONE] = tally[Entry.SINGLE_DONE]
    outcome[Column.DECISIONS] = tally[Entry.QUESTION]


ENGINE = Program(play_batch)
