"""Play a list of games and write down how each ended."""

from enum import IntEnum, auto
from typing import NamedTuple

from cards.effects.terms import Deck
from simulator.akb.decks import DECKS
from simulator.akb.journal import Entry
from simulator.akb.state import Game
from simulator.akb.turn import play_by_rules
from simulator.chance import Source, fold
from simulator.compiling import Program, kernel
from simulator.compiling.records import ByteGrid, Bytes, IntGrid, LongGrid, Longs
from simulator.outcomes import Sighting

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
    sightings: ByteGrid  # by game and card; no rows unless they are wanted


@kernel
def play_batch(game: Game, batch: Batch) -> None:
    for row in range(len(batch.numbers)):
        if batch.stop[0]:
            return
        game.number = batch.numbers[row]
        for source in range(SOURCES):
            game.keys[source] = fold(fold(fold(0, batch.seeds[source]), game.number), source)
        game.public.turn = 0
        if len(batch.sightings):
            forget_sightings(game)
        play_by_rules(game.mind.rules_address, game, game.public.box.rules.turns)
        if len(batch.sightings):
            write_sightings(game, batch.sightings[row])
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


@kernel
def forget_sightings(game: Game) -> None:
    for deck in range(DECKS):
        for copy in range(game.public.box.decks[deck].size):
            game.sightings[deck, copy] = Sighting.NONE


@kernel
def write_sightings(game: Game, row: Bytes) -> None:
    """People, hall-of-fame cards by member, events and jobs: the order of `Layout.cards`."""
    view, box = game.public, game.public.box
    first_event = box.person_cards
    for member in range(box.member_cards):
        if box.people[member].has_fame_card:
            in_reach = min(game.sightings[Deck.MEMBERS, member], Sighting.NEAR)
            row[first_event] = Sighting.SEEN if view.careers[member].upgraded else in_reach
            first_event += 1
    for deck in range(DECKS):
        first = 0 if deck < Deck.EVENTS else first_event
        first += box.event_cards if deck == Deck.JOBS else 0
        for copy in range(box.decks[deck].size):
            column = first + box.decks[deck].card[copy]
            row[column] = max(row[column], game.sightings[deck, copy])


BATCHES = Program(play_batch)
