"""Trials: a copy of what the player can see, with all that is hidden drawn at random.

A move is made there by the rules themselves. Moves that are compared meet the same samples.
"""

import numpy as np

from cards.akb.effects.terms import Deck
from simulator.akb import decks, determinize
from simulator.akb.effects import scopes
from simulator.akb.state import AgentState, Game, Pending, Pile, Settling, View
from simulator.akb.turn import MOVE_ALONE, call_rules
from simulator.chance import fold
from simulator.jit import array, inlined, kernel, not_inlined, record
from simulator.jit.bits import bit, first_bits, pop_first, size_of
from simulator.jit.control import record_by_address
from simulator.jit.programs import interpreted
from simulator.jit.records import Floats
from simulator.places import PLACES
from strategies.akb import values
from strategies.akb.agent_state import Link, Weight
from strategies.akb.sense.tables import MOST_SAMPLES, Reading, sense_of

MOST_CANDIDATES = PLACES - 1
QUESTIONS_TRIED = 200  # in a turn, so that a card that asks without end cannot hang a game
LAST_TURNS = 3  # in which only winning counts
CLEAR_Z = 3.0
TIE = 1e-9


@record
class Race:
    """Candidates are sampled in rounds, and one that is clearly behind is dropped."""

    running: int  # a set
    leader: int
    samples: int
    worths: Floats = array(np.float64, MOST_CANDIDATES * MOST_SAMPLES)


@record
class Trials:
    game: Game
    race: Race


@record_by_address
def trials_at(address: int) -> Trials:
    return interpreted[address]


@inlined
def can_try(view: View, agent: AgentState) -> bool:
    return bool(agent.links[Link.TRIALS] != 0) and view.question.number < QUESTIONS_TRIED


@not_inlined
def seat(view: View, agent: AgentState) -> Game:
    """Seat the strategy, without its mistakes, in the game where it tries moves out."""
    game = trials_at(agent.links[Link.TRIALS]).game
    game.policies[:] = agent.links[Link.TRIAL_POLICY]
    for weight in range(len(agent.weights)):
        game.agent.weights[weight] = agent.weights[weight]
    game.agent.weights[Weight.MISTAKES] = 0.0
    game.agent.links[Link.SENSE] = agent.links[Link.SENSE]
    return game


@not_inlined
def copy_position(view: View, agent: AgentState, game: Game, sample: int, plays_on: bool) -> None:
    determinize.without_hand(view, game, fold(fold(agent.key, -1), sample))
    if plays_on or sense_of(agent).touches_hand:
        determinize.deal_hidden_cards(view, game)
    game.agent.search.cut_short, game.agent.told = agent.search.cut_short, 0
    game.scratch.settling, game.scratch.offer = agent.scratch.settling, agent.scratch.offer
    if agent.scratch.settling != Settling.NOTHING:
        game.public.offers[agent.scratch.offer] = view.offers[agent.scratch.offer]
    for number in range(view.open_offers):
        offer = game.public.waiting[number] = view.waiting[number]
        game.public.offers[offer] = view.offers[offer]


@kernel
def hide_people(game: Game) -> None:
    """With their decks out of a trial, an edit to a person changes only games that she is in."""
    view = game.public
    if not view.box.moves_cards:
        decks.move_pile(view, Deck.MEMBERS, Pile.UNSEEN, Pile.GONE)
        decks.move_pile(view, Deck.TRAINEES, Pile.UNSEEN, Pile.GONE)
        view.box.rules.middle_era_turn = view.box.rules.next_era_turn = 0


@kernel
def pend_answer(view: View, agent: AgentState, game: Game, option: int) -> None:
    """Have the step that asks run again, with the answers so far and then this one."""
    question = view.question
    scopes.share(agent.scratch, game.scratch)
    game.pending, game.pending_move = Pending.STEPS, question.step
    for number in range(question.taken):
        game.agent.taken[number] = agent.taken[number]
    game.agent.taken[question.taken], game.agent.told = option, question.taken + 1


@kernel
def play(agent: AgentState, game: Game, last_turn: int) -> None:
    first_turn = game.public.turn
    call_rules(agent.rules_address, game, last_turn)
    agent.search.cut_short = game.agent.search.cut_short
    agent.turns_tried += game.public.turn - first_turn + (last_turn != MOVE_ALONE)


@kernel
def last_turn_for(view: View, turns: int) -> int:
    return min(max(view.turn, 1) + turns - 1, view.box.rules.turns) if turns else MOVE_ALONE


@kernel
def is_nearly_over(view: View) -> bool:
    return view.turn + LAST_TURNS > view.box.rules.turns


@not_inlined
def worth_after(view: View, agent: AgentState, game: Game, last_turn: int) -> float:
    """Play a trial, and price where it ends. `set_price_scale` must have been called."""
    play(agent, game, last_turn)
    after = game.public
    worth = values.worth_of_winning(after) if game.won else float(after.agency.influence)
    if last_turn == view.box.rules.turns:
        return worth + (values.WINNING if game.won and is_nearly_over(view) else 0.0)
    return worth + worth_of_people(view if game.won else after, agent)


@kernel
def worth_of_people(view: View, agent: AgentState) -> float:
    agency, worth = view.agency, 0.0
    for place in range(agency.size):
        worth += values.worth_of_person(view, agent, place)
        worth -= agency.injuries[place] * agent.weights[Weight.INJURY] * agent.price_scale
        if agency.fatigue[place]:
            worth -= values.cost_of_fatigue(view, agent, place, 0, agency.fatigue[place])
    return worth


# Comparing candidates


@kernel
def start_race(agent: AgentState, candidates: int, favourite: int) -> Race:
    """The favourite wins any tie."""
    race = trials_at(agent.links[Link.TRIALS]).race
    race.running, race.leader, race.samples = first_bits(candidates), favourite, 0
    return race


@kernel
def enter(race: Race, candidate: int, worth: float) -> None:
    race.worths[candidate * MOST_SAMPLES + race.samples] = worth


@not_inlined
def end_round(race: Race, reading: Reading) -> None:
    """Once the race is over, nobody is running, and the leader has won."""
    race.samples += 1
    if race.samples < reading.least_samples:
        return
    rest = race.running
    while rest:
        candidate, rest = pop_first(rest)
        if lead_over(race, candidate, race.leader)[0] > TIE:
            race.leader = candidate
    rest = race.running ^ bit(race.leader)
    while rest:
        candidate, rest = pop_first(rest)
        lead, variance = lead_over(race, race.leader, candidate)
        if lead * lead + TIE >= CLEAR_Z * CLEAR_Z * variance:
            race.running ^= bit(candidate)
    if size_of(race.running) == 1 or race.samples == reading.most_samples:
        race.running = 0


@kernel
def lead_over(race: Race, one: int, other: int) -> tuple[float, float]:
    """The mean of the paired differences, and that mean's variance."""
    total = squares = 0.0
    for sample in range(race.samples):
        lead = race.worths[one * MOST_SAMPLES + sample] - race.worths[other * MOST_SAMPLES + sample]
        total, squares = total + lead, squares + lead * lead
    mean = total / race.samples
    return mean, (squares / race.samples - mean * mean) / max(race.samples - 1, 1)
