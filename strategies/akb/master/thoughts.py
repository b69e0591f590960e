"""The master's memory: the moves that it is weighing, and in training the positions of its game."""

import math

import numpy as np

from simulator.akb.state import AgentState, View
from simulator.chance import die, fold
from simulator.jit import array, inlined, kernel, not_inlined, record
from simulator.jit.control import record_by_address
from simulator.jit.programs import interpreted
from simulator.jit.records import Ints
from simulator.places import PLACES
from strategies.akb.agent_state import Link
from strategies.akb.master import inputs, network
from strategies.akb.master.inputs import Scales
from strategies.akb.master.network import Gradient, LastRead, People, Position, Weights

# What a win adds to the final lead, which is in units of its spread.
WINNING, WINNING_DUEL = 4.0, 2.0  # a duel's few games cannot average out more noise
EPISODE = 128  # positions that are learnt from together
HEAD_START = 0.25  # in influence, where it trusts the network and the expert alike
SIDES = 1 << 20


@record
class Brain:
    scales: Scales
    trust: float  # how far it follows the network, from 0 to 1; for the rest, the expert
    weights: Weights


@record
class Thoughts:
    """Positions lie in numbered slots, and are never copied."""

    # The decision in hand.
    move: int  # the best so far
    score: float  # its value, or a random number while exploring
    best_score: float  # these two are of the move that it would make if it were not exploring
    best_value: float
    is_exploring: bool
    key: int
    spare: int  # the slot for the next move to be weighed
    kept: int  # the slot of the best
    present: Position  # before the move
    if_sent: People
    last_read: LastRead
    spotlights: Ints = array(np.int32, PLACES)  # the worth of each one's taking one
    # In training.
    learns: bool
    exploration: float  # the share of decisions that are taken at random
    trace: float  # lambda, of TD(lambda)
    length: int
    episode: Ints = array(np.int32, EPISODE)
    slots: list[Position] = array(Position, EPISODE + 2)
    gradient: Gradient


@record_by_address
def brain_at(address: int) -> Brain:
    return interpreted[address]


@record_by_address
def thoughts_at(address: int) -> Thoughts:
    return interpreted[address]


@inlined
def brain_of(agent: AgentState) -> Brain:
    return brain_at(agent.links[Link.BRAIN])


@inlined
def thoughts_of(agent: AgentState) -> Thoughts:
    return thoughts_at(agent.links[Link.THOUGHTS])


@kernel
def final_value(view: View, seen: View, scales: Scales, is_won: bool) -> float:
    """A win counts for more the earlier it is, and a loss for less the wider."""
    lead = inputs.lead_of(view, seen, scales, view.box.rules.turns - view.turn)
    lead = min(max(lead, -inputs.LARGEST), inputs.LARGEST)
    if seen.players == 2:
        return lead + WINNING_DUEL / 2 * (int(lead > 0) - int(lead < 0))
    return lead + WINNING * (is_won - 0.5)


@kernel
def value_of(view: View, seen: View, phase: int, agent: AgentState, spare: AgentState) -> float:
    """It leaves the position in the spare slot."""
    brain, thoughts = brain_of(agent), thoughts_of(agent)
    position = thoughts.slots[thoughts.spare]
    inputs.describe(view, seen, phase, brain.scales, spare, position)
    return network.evaluate(brain.weights, position, thoughts.last_read)


# Choosing among moves


@kernel
def start_choice(view: View, agent: AgentState, curiosity: float) -> None:
    """`curiosity` multiplies the chance that it explores, where that costs little."""
    thoughts = thoughts_of(agent)
    thoughts.score = thoughts.best_score = -math.inf
    thoughts.last_read.starts = 0
    thoughts.key = fold(fold(agent.key, -2), view.question.number)
    thoughts.is_exploring = die(thoughts.key, SIDES) <= curiosity * thoughts.exploration * SIDES


@kernel
def chance_number(thoughts: Thoughts) -> float:
    """From 0 to 1."""
    thoughts.key = fold(thoughts.key, 0)
    return die(thoughts.key, SIDES) / SIDES


@kernel
def head_start(agent: AgentState) -> float:
    """By how much the network must prefer another move to the expert's."""
    brain = brain_of(agent)
    return HEAD_START * (1 - brain.trust) / (brain.trust + 1e-6) / brain.scales.spread


@kernel
def consider(thoughts: Thoughts, move: int, value: float, wins: bool, bonus: float) -> None:
    """The position after the move is in the spare slot, unless it `wins`."""
    score = math.inf if wins else value + bonus
    if score > thoughts.best_score:
        thoughts.best_score, thoughts.best_value = score, value
    if thoughts.is_exploring and not wins:
        score = chance_number(thoughts)
    if score > thoughts.score:
        thoughts.move, thoughts.score = move, score
        thoughts.kept, thoughts.spare = thoughts.spare, thoughts.kept


# Learning


@kernel
def make_move(agent: AgentState) -> int:
    """Take the move that was chosen, and remember where it leads."""
    thoughts = thoughts_of(agent)
    if thoughts.learns and thoughts.score < math.inf:
        if thoughts.length == EPISODE:  # this position is left out, but for its value
            learn(agent, thoughts.best_value)
            return thoughts.move
        thoughts.slots[thoughts.kept].best_value = thoughts.best_value
        thoughts.episode[thoughts.length] = thoughts.kept
        thoughts.length += 1
        thoughts.kept = thoughts.length + 1
    return thoughts.move


@not_inlined
def learn(agent: AgentState, target: float) -> None:
    """Add the episode's gradient, by TD(lambda). `target` is the value that followed it.

    Each target starts from the best move that came next, so exploring does not lower the values.
    """
    thoughts, weights = thoughts_of(agent), brain_of(agent).weights
    for number in range(thoughts.length - 1, -1, -1):
        position = thoughts.slots[thoughts.episode[number]]
        network.add_gradient(weights, position, position.value - target, thoughts.gradient)
        target = position.best_value + thoughts.trace * (target - position.value)
    thoughts.length, thoughts.spare, thoughts.kept = 0, 0, 1
