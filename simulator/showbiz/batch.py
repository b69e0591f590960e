"""Plays a list of games and records how each ended."""

from enum import IntEnum, auto
from typing import NamedTuple

from simulator.chance import RANDOM_SOURCES, fold
from simulator.jit import Program, kernel
from simulator.jit.records import ByteGrid, IntGrid, LongGrid, Longs
from simulator.showbiz.box import SEATS
from simulator.showbiz.journal import Entry
from simulator.showbiz.state import Game
from simulator.showbiz.teams import winners
from simulator.showbiz.turn import play_game


class OutcomeColumn(IntEnum):
    WINNERS = 0
    TURNS = auto()
    DECISIONS = auto()
    STALLED = auto()
    POINTS_PAID = auto()
    PASSES = auto()
    MANDATORY_TASKS = auto()
    NEWS = auto()
    SHOWS_DONE = auto()
    SHOWS_SABOTAGED = auto()
    SHOWS_SHORT = auto()
    SHOWS_CALLED_OFF = auto()
    OFFERS = auto()
    DEALS = auto()
    RAISES = auto()
    WALKOUTS = auto()
    LEAD_CHANGES = auto()


class SeatColumn(IntEnum):
    SCORE = 0
    SHOWS_LED = auto()
    SHOWS_HELPED = auto()
    INVITATIONS = auto()
    REFUSALS = auto()
    BOOSTS = auto()
    SABOTAGES = auto()


FIRST_TEAM_SIZE = len(OutcomeColumn)  # after the columns above comes one for each size


class Batch(NamedTuple):
    numbers: Longs
    seeds: Longs  # by source of chance
    stop: Longs  # another thread sets its one value to cancel the batch
    outcomes: LongGrid  # by game and column
    seats: LongGrid  # a row for each seat of each game
    scores: IntGrid  # by game, and then by round and seat together
    sightings: ByteGrid  # by game and card; no rows unless they are wanted
    receivers: ByteGrid  # likewise


@kernel
def play_batch(game: Game, batch: Batch) -> None:
    view = game.public
    for row in range(len(batch.numbers)):
        if batch.stop[0]:
            return
        game.number = batch.numbers[row]
        for source in range(RANDOM_SOURCES):
            game.keys[source] = fold(fold(fold(0, batch.seeds[source]), game.number), source)
        play_game(game)
        write_outcome(game, batch.outcomes[row])
        for seat in range(view.players):
            write_seat(game, seat, batch.seats[row * view.players + seat])
            for done in range(view.box.rules.round_limit):
                score = game.scores[min(done + 1, view.round), seat]
                batch.scores[row, done * view.players + seat] = score
        for card in range(view.box.rows if len(batch.sightings) else 0):
            batch.sightings[row, card] = game.sightings[card]
            batch.receivers[row, card] = game.receivers[card]


@kernel
def write_outcome(game: Game, outcome: Longs) -> None:
    view, tally = game.public, game.journal.tally
    outcome[OutcomeColumn.WINNERS] = 0 if game.stalled else winners(view)
    outcome[OutcomeColumn.TURNS] = view.round
    outcome[OutcomeColumn.DECISIONS] = tally[Entry.QUESTION]
    outcome[OutcomeColumn.STALLED] = game.stalled
    outcome[OutcomeColumn.POINTS_PAID] = view.players * view.box.rules.points_per_player - view.pool
    outcome[OutcomeColumn.PASSES] = tally[Entry.PASSED]
    outcome[OutcomeColumn.MANDATORY_TASKS] = tally[Entry.MANDATORY]
    outcome[OutcomeColumn.NEWS] = tally[Entry.NEWS]
    outcome[OutcomeColumn.SHOWS_DONE] = tally[Entry.DONE]
    outcome[OutcomeColumn.SHOWS_SABOTAGED] = tally[Entry.SABOTAGED]
    outcome[OutcomeColumn.SHOWS_SHORT] = tally[Entry.SHORT]
    outcome[OutcomeColumn.SHOWS_CALLED_OFF] = tally[Entry.CALLED_OFF]
    outcome[OutcomeColumn.OFFERS] = tally[Entry.INVITED] + tally[Entry.RAISE_OFFERED]
    outcome[OutcomeColumn.DEALS] = tally[Entry.JOINED]
    outcome[OutcomeColumn.RAISES] = tally[Entry.RAISED]
    outcome[OutcomeColumn.WALKOUTS] = tally[Entry.WALKED_OUT]
    outcome[OutcomeColumn.LEAD_CHANGES] = tally[Entry.TOOK_LEAD]
    for size in range(SEATS):
        outcome[FIRST_TEAM_SIZE + size] = game.teams[size + 1]


@kernel
def write_seat(game: Game, seat: int, outcome: Longs) -> None:
    outcome[SeatColumn.SCORE] = game.public.stars[seat].score
    outcome[SeatColumn.SHOWS_LED] = game.tally[seat, Entry.DONE]
    outcome[SeatColumn.SHOWS_HELPED] = game.tally[seat, Entry.HELPED]
    outcome[SeatColumn.INVITATIONS] = game.tally[seat, Entry.INVITED]
    outcome[SeatColumn.REFUSALS] = game.tally[seat, Entry.REFUSED]
    outcome[SeatColumn.BOOSTS] = game.tally[seat, Entry.BOOST]
    outcome[SeatColumn.SABOTAGES] = game.tally[seat, Entry.SABOTAGE]


RULES = Program(play_batch)
