"""Plays a list of games and records how each ended."""

from enum import IntEnum, auto
from typing import NamedTuple

from cards.akb.effects.terms import Deck
from simulator.akb import snapshots
from simulator.akb.decks import DECKS, withhold
from simulator.akb.journal import Entry
from simulator.akb.state import Game
from simulator.akb.turn import call_rules
from simulator.akb.two_players import TICKS_IN_TURN, game_at, rival_of
from simulator.chance import RANDOM_SOURCES, fold
from simulator.jit import Program, kernel
from simulator.jit.lanes import fill
from simulator.jit.records import ByteGrid, Bytes, IntGrid, Ints, LongGrid, Longs
from simulator.outcomes import Sighting

NEVER = (1 << 31) - 1  # a value of `Game.clock` that no game reaches


class OutcomeColumn(IntEnum):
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
    """The arguments and results of `play_batch`. Each grid has a row for each game and seat."""

    numbers: Longs
    seeds: Longs  # by source of chance
    stop: Longs  # another thread sets its one value to cancel the batch
    last_turn: int
    is_resumed: bool  # whether its one game goes on from the state that it is in
    has_start: Bytes  # by game: whether it goes on from its row of `starts`; empty if none does
    starts: ByteGrid  # snapshots
    outcomes: LongGrid  # by column
    influence: IntGrid  # by turn
    searches_cut_short: Longs  # by game, for both seats together
    sightings: ByteGrid  # by card; no rows unless they are wanted
    first_drawn: IntGrid  # likewise; `Game.clock` at each card's first draw


@kernel
def play_batch(address: int, batch: Batch) -> None:
    """It takes the first seat's `Game` by address, since numba is slow to unpack such a record."""
    game = game_at(address)
    players, is_sighted = game.public.players, len(batch.sightings) > 0
    for number in range(len(batch.numbers)):
        if batch.stop[0]:
            return
        has_start = number < len(batch.has_start) and batch.has_start[number] != 0
        goes_on = has_start or batch.is_resumed
        if has_start:
            start_from(game, batch.starts[number])
        if not goes_on:
            number_game(game, batch.numbers[number], batch.seeds, is_sighted)
        acting = rival_of(game) if goes_on and not game.is_acting else game
        if not (game.won or rival_of(game).won):
            call_rules(game.agent.rules_address, acting, batch.last_turn)
        turns = max(game.public.turn, rival_of(game).public.turn)
        for row in range(number * players, (number + 1) * players):
            write_outcome(game, turns, batch.outcomes[row])
            write_influence(game, turns, batch.influence[row])
            batch.searches_cut_short[number] += (
                game.agent.search.cut_short + game.watcher_agent.search.cut_short
            )
            if is_sighted:
                write_sightings(game, batch.sightings[row], batch.first_drawn[row])
            game = rival_of(game)


@kernel
def start_from(game: Game, snapshot: Bytes) -> None:
    snapshots.restore(game, snapshot)
    for _ in range(game.public.players):
        for deck in range(DECKS):
            withhold(game, deck)
        game = rival_of(game)


@kernel
def number_game(game: Game, number: int, seeds: Longs, is_sighted: bool) -> None:
    """Make each seat ready for the set-up of that game."""
    for _ in range(game.public.players):
        game.number, game.public.turn, game.won = number, 0, False
        game.agent.search.cut_short = game.watcher_agent.search.cut_short = (
            game.agent.turns_tried
        ) = 0
        for source in range(RANDOM_SOURCES):
            game.keys[source] = fold(fold(fold(0, seeds[source]), number), source)
        if is_sighted:
            forget_draws(game)
        game = rival_of(game)


@kernel
def write_influence(game: Game, turns: int, row: Ints) -> None:
    for turn in range(1, len(row) + 1):
        over = turn >= turns
        row[turn - 1] = game.public.agency.influence if over else game.influence_by_turn[turn - 1]


@kernel
def write_outcome(game: Game, turns: int, outcome: Longs) -> None:
    tally = game.journal.tally
    outcome[OutcomeColumn.WON] = game.won
    outcome[OutcomeColumn.TURNS] = turns
    outcome[OutcomeColumn.FINAL_INFLUENCE] = game.public.agency.influence
    outcome[OutcomeColumn.INJURIES] = tally[Entry.INJURED]
    outcome[OutcomeColumn.RETIREMENTS] = tally[Entry.RETIRED]
    outcome[OutcomeColumn.GRADUATIONS] = tally[Entry.GRADUATED] + tally[Entry.RETIRED]
    outcome[OutcomeColumn.JOBS_DONE] = tally[Entry.JOB_DONE]
    outcome[OutcomeColumn.JOBS_FAILED] = tally[Entry.JOB_FAILED]
    outcome[OutcomeColumn.JOBS_DECLINED] = tally[Entry.JOB_DECLINED]
    outcome[OutcomeColumn.SINGLES_DONE] = tally[Entry.SINGLE_DONE]
    outcome[OutcomeColumn.DECISIONS] = tally[Entry.QUESTION]


@kernel
def forget_draws(game: Game) -> None:
    for deck in range(DECKS):
        fill(game.first_drawn[deck], game.public.box.decks[deck].size, NEVER)


@kernel
def write_sightings(game: Game, sightings: Bytes, first_drawn: Ints) -> None:
    """Columns are in the order of `Layout.cards`: people, hall-of-fame cards, events, jobs and
    house rules, which count as the first seat's.
    """
    view, box = game.public, game.public.box
    column = box.person_cards
    for member in range(box.member_cards):
        if box.people[member].has_fame_card:
            clock = min(first_drawn[column], game.first_drawn[Deck.MEMBERS, member])
            first_drawn[column] = clock
            in_reach = min(sighting_at(clock), Sighting.NEAR)
            sightings[column] = Sighting.SEEN if view.careers[member].upgraded else in_reach
            column += 1
    for deck in range(DECKS):
        first = 0 if deck < Deck.EVENTS else column
        first += box.event_cards if deck == Deck.JOBS else 0
        for copy in range(box.decks[deck].size):
            card = first + box.decks[deck].card[copy]
            first_drawn[card] = min(first_drawn[card], game.first_drawn[deck, copy])
            sightings[card] = sighting_at(first_drawn[card])
    for rule in range(len(sightings) - box.house_rule_count, len(sightings)):
        sightings[rule], first_drawn[rule] = Sighting.OPENING, view.seat


@kernel
def write_first_draws(game: Game, sightings: Bytes, first_drawn: Ints) -> None:
    """By either seat, so far. `sightings` is only working space."""
    first_drawn[:] = NEVER
    for _ in range(game.public.players):
        write_sightings(game, sightings, first_drawn)
        game = rival_of(game)


@kernel
def sighting_at(clock: int) -> int:
    if clock == NEVER:
        return Sighting.NONE
    return Sighting.OPENING if clock < TICKS_IN_TURN else Sighting.SEEN


BATCHES = Program(play_batch)
