"""Plays games with their journals kept. Nothing here is compiled unless it is asked for.

A game is played a turn at a time, and after each turn its page of the journal is copied out.
"""

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from cards.akb.effects.terms import Trait
from cards.errors import Fault, InputError
from cards.translation import say
from simulator.akb.batch import BATCHES, Batch, number_game
from simulator.akb.match import Match
from simulator.akb.state import Game
from simulator.akb.turn import call_rules
from simulator.akb.two_players import game_at, rival_of
from simulator.jit import Program, kernel
from simulator.jit.bits import includes, pop_first
from simulator.jit.records import IntGrid, Longs
from simulator.journal import GAME_ENDS, LINE_WIDTH, PAGE
from simulator.outcomes import Outcomes
from simulator.places import PLACES
from simulator.player import thread_local_record
from simulator.runner import Seeds

_UNWRITTEN = -1
_LONGEST_TURN = PAGE + 2 * PLACES + 1  # in lines, with both rosters and the game's end
_OVERFLOWED = -1


class Standing(IntEnum):
    """Entries that follow each turn, one for everyone in play: person, popularity, fatigue."""

    FIT = 200  # beyond any `Entry`
    INJURED = auto()


class Recording(NamedTuple):
    number: int
    seeds: Longs
    is_sighted: bool
    is_resumed: bool
    lines: IntGrid


@kernel
def record_turns(address: int, recording: Recording) -> int:
    """Play until the game ends or the lines are nearly full. Returns how many were written."""
    game, lines, written = game_at(address), recording.lines, 0
    rival = rival_of(game)
    if not recording.is_resumed:
        number_game(game, recording.number, recording.seeds, recording.is_sighted)
        game.journal.length = rival.journal.length = rival.public.turn = 0
    while written + _LONGEST_TURN <= len(lines):
        turn = max(game.public.turn, rival.public.turn) + 1
        start = max(game.journal.length, rival.journal.length)
        game.journal.page_start = rival.journal.page_start = start
        call_rules(game.agent.rules_address, game if turn == 1 or game.is_acting else rival, turn)
        count = max(game.journal.length, rival.journal.length) - start
        if count > PAGE:
            return _OVERFLOWED
        copy_page(game, count, turn, lines, written)
        written = write_roster(game, turn, lines, written + count)
        if game.public.players == 2:
            written = write_roster(rival, turn, lines, written)
        if game.won or rival.won or turn == game.public.box.rules.turns:
            lines[written, 0], lines[written, 5] = GAME_ENDS, turn
            lines[written, 1] = lines[written, 2] = lines[written, 3] = lines[written, 4] = 0
            return written + 1
    return written


@kernel
def copy_page(game: Game, count: int, turn: int, lines: IntGrid, start: int) -> None:
    """Each line is on the page of the seat that wrote it. Both pages are left blank."""
    for line in range(count):
        writer = rival_of(game) if game.journal.page[line, 0] == _UNWRITTEN else game
        for column in range(4):
            lines[start + line, column] = writer.journal.page[line, column]
        lines[start + line, 4], lines[start + line, 5] = writer.public.seat, turn
        writer.journal.page[line, 0] = _UNWRITTEN


@kernel
def write_roster(game: Game, turn: int, lines: IntGrid, line: int) -> int:
    agency = game.public.agency
    people = agency.members | agency.trainees
    while people:
        place, people = pop_first(people)
        lines[line, 0] = Standing.INJURED if includes(agency.injured, place) else Standing.FIT
        lines[line, 1], lines[line, 3] = agency.person[place], agency.fatigue[place]
        lines[line, 2] = agency.traits[Trait.POPULARITY, place]
        lines[line, 4], lines[line, 5] = game.public.seat, turn
        line += 1
    return line


RECORD_TURNS = Program(record_turns)


@dataclass(frozen=True)
class RecordedMatch(Match):
    """The same games, whose outcomes also have their `journal`."""

    def prepare(self) -> None:
        RECORD_TURNS.compiled()
        BATCHES.compiled()
        super().prepare()

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs | None = None) -> Outcomes:
        seats = range(len(self.players))
        games = self.seat_players([thread_local_record(Game, f"recorded {at}") for at in seats])
        for game in games:
            game.journal.recording, game.journal.page[:, 0] = True, _UNWRITTEN
        lines = np.empty((2 * _LONGEST_TURN, LINE_WIDTH), np.int32)
        pages = [lines[:0]]

        def run(address: int, batch: Batch) -> None:
            for row, number in enumerate(batch.numbers.tolist()):
                if batch.stop[0]:
                    return
                recording = Recording(number, batch.seeds, self.sightings, False, lines)
                while not recording.is_resumed or pages[-1][-1, 0] != GAME_ENDS:
                    if (written := RECORD_TURNS(address, recording)) == _OVERFLOWED:
                        raise _too_long(number)
                    pages.append(lines[:written].copy())
                    recording = recording._replace(is_resumed=True)
                BATCHES(address, _for_ended_game(batch, row, len(games)))

        outcomes = self.play_at(games, seeds, numbers, stop, run=run)
        return replace(outcomes, journal=np.concatenate(pages))


def _for_ended_game(batch: Batch, row: int, players: int) -> Batch:
    """Going on from a game's end plays nothing, and writes its outcome."""
    rows = slice(row * players, (row + 1) * players)
    return batch._replace(
        numbers=batch.numbers[row : row + 1],
        is_resumed=True,
        outcomes=batch.outcomes[rows],
        influence=batch.influence[rows],
        searches_cut_short=batch.searches_cut_short[row : row + 1],
        sightings=batch.sightings[rows],
        first_drawn=batch.first_drawn[rows],
    )


def _too_long(number: int) -> InputError:
    cause = say("More than {limit} things happen in one turn, too many to record.", limit=PAGE)
    return InputError(Fault(f"--game {number}", cause))
