"""A policy that gives recorded answers. Where they run out, a bot goes on or the game stops.

A game cannot be taken up again from inside an event, but it is quick to play. So a game that a
person plays is played from its start for every move, and left standing at the open question.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any

import numpy as np

from cards import limits
from simulator.akb.match import Match
from simulator.akb.questions import call_policy
from simulator.akb.redeal import redeal
from simulator.akb.state import LINKS, PASS, AgentState, Decision, Game, View
from simulator.akb.two_players import game_at
from simulator.jit import Program, array, kernel, record
from simulator.jit.bits import bit, includes
from simulator.jit.control import address_of, halt, record_by_address
from simulator.jit.programs import interpreted
from simulator.jit.records import Ints, Longs
from simulator.outcomes import Outcomes
from simulator.places import PLACES
from simulator.player import Player
from strategies.akb import taking_over

TAPE_LINK = LINKS - 1  # in `AgentState.links`, clear of those that bots use

Picks = tuple[int, ...]  # an answer of any kind, as docs/table.md describes it


class Stop(IntEnum):
    """Why the rules returned."""

    GAME_OVER = 0
    QUESTION = auto()  # that nobody has answered yet
    OTHER_QUESTION = auto()  # than the one for which the next answer was recorded
    TAPE_FULL = auto()


@record
class TapedAnswer:
    # The question.
    seat: int
    turn: int
    decision: int
    influence: int
    # The answer, in the form that `Decision` gives.
    value: int
    ordered: int  # how much of `order` is in use
    order: Ints = array(np.int32, PLACES)


@record
class StandIn:
    """The bot that answers for a seat where the tape ends."""

    answers_left: int
    last_turn: int
    # A bot plans within a turn, so from this turn on it is also shown the recorded questions.
    follows_from: int
    policies: Longs = array(np.int64, len(Decision))


@record
class Tape:
    length: int
    position: int
    stop: int
    # In a playout, hidden cards are dealt afresh before the last answer, and nothing is recorded.
    redealt_for: int  # the address of the `Game` that gives that answer; otherwise 0
    redeal_key: int
    stand_ins: list[StandIn] = array(StandIn, 2)
    answers: list[TapedAnswer] = array(TapedAnswer, limits.ANSWERS)


@record_by_address
def tape_at(address: int) -> Tape:
    return interpreted[address]


@kernel
def answer_from_tape(view: View, agent: AgentState) -> int:
    tape = tape_at(agent.links[TAPE_LINK])
    bot = tape.stand_ins[view.seat]
    if tape.redealt_for and tape.position == tape.length:
        return ask_stand_in(view, agent, bot)
    if tape.redealt_for and tape.position == tape.length - 1:
        redeal(game_at(tape.redealt_for), tape.redeal_key)
    if tape.position == tape.length:
        record_answer(view, agent, tape, bot)
    elif not is_for(view, tape.answers[tape.position]):
        stop_game(tape, Stop.OTHER_QUESTION)
    elif view.turn >= bot.follows_from:
        ask_stand_in(view, agent, bot)
    answer = tape.answers[tape.position]
    tape.position += 1
    for number in range(answer.ordered):
        agent.order[number] = answer.order[number]
    taking_over.note_answer(view, agent, answer.value)
    return answer.value


@kernel
def ask_stand_in(view: View, agent: AgentState, bot: StandIn) -> int:
    if view.question.decision == Decision.PLACEMENT:
        taking_over.adopt_claims(view, agent)
    return call_policy(bot.policies[view.question.decision], view, agent)


@kernel
def stop_game(tape: Tape, stop: int) -> None:
    tape.stop = stop
    halt()


@kernel
def is_for(view: View, answer: TapedAnswer) -> bool:
    is_then = answer.turn == view.turn and answer.influence == view.agency.influence
    return is_then and answer.seat == view.seat and answer.decision == view.question.decision


@kernel
def record_answer(view: View, agent: AgentState, tape: Tape, bot: StandIn) -> None:
    if tape.length == limits.ANSWERS:
        stop_game(tape, Stop.TAPE_FULL)
    if bot.answers_left == 0 or view.turn > bot.last_turn:
        stop_game(tape, Stop.QUESTION)
    answer, decision = tape.answers[tape.length], view.question.decision
    answer.seat, answer.turn, answer.decision = view.seat, view.turn, decision
    answer.influence, answer.ordered = view.agency.influence, 0
    answer.value = ask_stand_in(view, agent, bot)
    if decision == Decision.EVENT_ORDER:
        answer.ordered = view.question.count
    elif decision == Decision.SINGLE:
        answer.ordered = min(answer.value, PLACES)
    for number in range(answer.ordered):
        answer.order[number] = agent.order[number]
    tape.length += 1
    bot.answers_left -= 1


FROM_TAPE = Program(answer_from_tape)
PERSON = Player("person", dict.fromkeys(Decision, FROM_TAPE))  # a seat with no bot to stand in


@dataclass(frozen=True)
class TapedMatch(Match):
    """Its players answer only where the tape ends, and as far as `Tape.stand_ins` lets them."""

    tape: Tape = field(kw_only=True)

    def seat_players(self, games: list[Game]) -> list[Game]:
        for seat, game in enumerate(super().seat_players(games)):
            self.tape.stand_ins[seat].policies = game.policies
            game.policies[:] = FROM_TAPE.address
            game.agent.links[TAPE_LINK] = address_of(self.tape)
        return games

    def play_at(self, *arguments: Any, **options: Any) -> Outcomes:
        self.tape.position, self.tape.stop = 0, Stop.GAME_OVER
        return super().play_at(*arguments, **options)


def places_in(places: int) -> list[int]:
    return [place for place in range(PLACES) if includes(places, place)]


def set_of(places: Sequence[int]) -> int:
    return sum(bit(place) for place in set(places))


def encode(decision: int, picks: Picks) -> tuple[int, Picks]:
    """The number that the rules take, and what they read in `AgentState.order`."""
    if decision <= Decision.SINGLE:
        return len(picks), picks
    if decision == Decision.PLACEMENT:
        return picks[0] * PLACES + picks[1] if picks else PASS, ()
    return set_of(picks) if decision == Decision.TEAM else picks[0], ()


def decode(decision: int, value: int, order: Sequence[int]) -> Picks:
    if decision <= Decision.SINGLE:
        return tuple(order)
    if decision == Decision.PLACEMENT:
        return () if value == PASS else divmod(value, PLACES)
    return tuple(places_in(value)) if decision == Decision.TEAM else (value,)
