"""Learns when to play an event, by playing it before and after some jobs at a practice table.

The table's people and jobs are made up. So what is learnt depends on the card's text alone, and an
edit to one card never changes how another is played.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum, auto
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from cards import limits
from cards.akb.effects.parsing import parse_effect
from cards.akb.effects.terms import Deck
from cards.akb.effects.tree import Block
from cards.akb.pack import (
    Attributes,
    Event,
    HallOfFameCard,
    Job,
    Member,
    Pack,
    Rarity,
    Single,
    Trainee,
)
from cards.akb.rules import Rules
from cards.pack import Numbers
from simulator.akb import turn
from simulator.akb.batch import number_game
from simulator.akb.box import NO_CARD, NOBODY
from simulator.akb.effects import scopes
from simulator.akb.match import Match
from simulator.akb.runtime_errors import LimitExceeded
from simulator.akb.state import Game, Pending, Pile
from simulator.akb.two_players import game_at
from simulator.chance import RANDOM_SOURCES, die, fold
from simulator.identity import source_digest
from simulator.jit import Program, blank, kernel
from simulator.jit import cache as files
from simulator.jit.control import address_of
from simulator.jit.records import LongGrid, Longs
from simulator.player import Player

SAMPLES = 64
_CLEAR_Z = 1.5
# The table's own two events come first among its cards.
PRELUDE, JOBS = 0, 1
_PRELUDE = """
    influence = 20 + d60; draw 2 trainees; random 1 graduates; random 1 is injured
    each everyone { she popularity +d5 - 1; she fatigue +d3 - 1 }
    from now on { when turn starts { draw 3 jobs } }
"""
Text = tuple[Block, Numbers]


class Timing(NamedTuple):
    """In influence. Each is 0 unless it is clear of chance."""

    early: float = 0.0  # what it gains by coming before this turn's jobs, and not after them
    carries: float = 0.0  # what it adds to the next turn
    gain: float = 0.0  # what it adds to this turn, at its best


class Arrangement(IntEnum):
    BEFORE_JOBS = 0
    AFTER_JOBS = auto()
    NOT_PLAYED = auto()


ARRANGEMENTS = len(Arrangement)


class Exercise(NamedTuple):
    card: int
    seeds: Longs
    # The influence as each turn ends, by sample and arrangement.
    this_turn: LongGrid
    next_turn: LongGrid


@kernel
def practise(address: int, exercise: Exercise) -> None:
    game = game_at(address)
    view, rules = game.public, game.agent.rules_address
    for sample in range(SAMPLES):
        for arrangement in range(ARRANGEMENTS):
            number_game(game, sample, exercise.seeds, False)
            turn.call_rules(rules, game, 0)
            view.turn, game.is_between_turns = 10 + sample % 4, False
            turn.set_turn_keys(game)
            resolve(game, PRELUDE)
            if arrangement == Arrangement.BEFORE_JOBS:
                resolve(game, exercise.card)
            resolve(game, JOBS)
            if arrangement == Arrangement.AFTER_JOBS:
                resolve(game, exercise.card)
            turn.call_rules(rules, game, view.turn)
            exercise.this_turn[sample, arrangement] = view.agency.influence
            turn.call_rules(rules, game, view.turn + int(arrangement != Arrangement.BEFORE_JOBS))
            exercise.next_turn[sample, arrangement] = view.agency.influence


@kernel
def resolve(game: Game, card: int) -> None:
    scopes.open_scope(game.scratch, card, NOBODY)
    game.public.event = card  # each has one copy
    game.public.piles[Deck.EVENTS].of[card] = Pile.IN_PLAY  # or it could not be kept
    game.pending, game.pending_move = Pending.STEPS, game.public.box.events[card].effect
    turn.call_rules(game.agent.rules_address, game, turn.MOVE_ALONE)
    game.public.event = NO_CARD


PRACTISE = Program(practise)
_known: dict[Text, Timing] = {}


def timings(texts: Iterable[Text], player: Player, rules: Program) -> dict[Text, Timing]:
    """`player` takes the practice table's decisions, and `rules` can play all these texts."""
    wanted = [*dict.fromkeys(texts)]
    for text in wanted:
        if text not in _known and (kept := files.read(_file_of(text))):
            _known[text] = Timing(*json.loads(kept))
    if new := [text for text in wanted if text not in _known]:
        (game,) = Match(_table_with(new), [player]).seat_players([blank(Game)])
        game.agent.rules_address = rules.address
        for card, text in enumerate(new, JOBS + 1):
            _known[text] = _timing_of(game, card)
            files.write(_file_of(text), json.dumps(_known[text]).encode())
    return {text: _known[text] for text in wanted}


def _file_of(text: Text) -> Path:
    """Practice would add a tenth of a second to every start, and minutes under a debugger."""
    name = sha256(repr((text, source_digest())).encode()).hexdigest()
    return files.cache_folder() / "practice" / name


def _timing_of(game: Game, card: int) -> Timing:
    this_turn, next_turn = np.zeros((2, SAMPLES, ARRANGEMENTS), np.int64)
    with suppress(LimitExceeded):  # if a real game goes the same way, it will say so
        seeds = np.zeros(RANDOM_SOURCES, np.int64)
        PRACTISE(address_of(game), Exercise(card, seeds, this_turn, next_turn))
        before, after, without = this_turn.T
        _, later, later_without = (next_turn - this_turn).T
        best = before if before.sum() > after.sum() else after
        return Timing(*map(_clear_mean, (before - after, later - later_without, best - without)))
    return Timing()


def _clear_mean(gains: NDArray[np.int64]) -> float:
    total, squares = int(gains.sum()), int(gains @ gains)
    return total / SAMPLES if total**2 > _CLEAR_Z**2 * (squares - total**2 / SAMPLES) else 0.0


def _table_with(texts: list[Text]) -> Pack:
    table = _table()
    events = [
        Event(id=sha256(repr(text).encode()).hexdigest(), effect=text[0], numbers=text[1])
        for text in texts
    ]
    return replace(table, events=(*table.events, *events))


@cache
def _table() -> Pack:
    """Many of its jobs are just within reach or just beyond it, so that any help or harm shows."""
    rolls = (die(fold(0, number), 6) for number in count())

    def attributes(more: int = 0) -> Attributes:
        return Attributes._make([*(next(rolls) + more for _ in range(4)), next(rolls) // 3])

    def job(number: int) -> Job:
        heads, names = 1 + number % 3, Attributes._fields
        asked = {names[(number + step) % 4]: heads * 4 + next(rolls) // 2 for step in range(2)}
        return Job(
            id=f"job{number}",
            needs=Attributes(**asked),
            popularity=(heads * 2 + next(rolls) // 3) * (number % 2),
            limit=heads,
            spotlight="sing",
            reward=2,
            penalty=1,
        )

    members = [
        Member(id=f"member{number}", era="first", rarity=rarity, attributes=attributes())
        for number, rarity in enumerate(get_args(Rarity) * 6)
    ]
    return Pack(
        rules=Rules(
            target=limits.VALUE, starting_members=9, first_turn_events=0, events_per_turn=0
        ),
        members=tuple(members),
        trainees=tuple(Trainee(id=f"trainee{n}", attributes=attributes(-1)) for n in range(6)),
        hall_of_fame=tuple(
            HallOfFameCard(id=card.id, member=card.id, attributes=attributes(2))
            for card in members
            if card.rarity == "gold"
        ),
        jobs=tuple(map(job, range(24))),
        singles=(Single(id="single", needs=Attributes(sing=14, dance=14), reward=1),),
        events=(
            Event(id="prelude", effect=parse_effect(_PRELUDE)),
            Event(id="jobs", effect=parse_effect("draw 3 jobs")),
        ),
    )
