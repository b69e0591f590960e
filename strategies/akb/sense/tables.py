"""What a strategy knows about a pack's cards before a game starts. homework.py fills it in."""

from enum import IntEnum, auto

import numpy as np

from cards import limits
from simulator.akb.box import NODES
from simulator.akb.state import AgentState
from simulator.jit import array, inlined, record
from simulator.jit.control import record_by_address
from simulator.jit.programs import interpreted
from simulator.jit.records import Ints
from strategies.akb.agent_state import Link

MOST_SAMPLES = 128


class Clarity(IntEnum):
    """How far a price read off a text can be trusted."""

    UNTRIABLE = 0  # it answers something in mid-flight, or needs the opponent: the price must do
    PLAIN = auto()
    ROUGH = auto()  # good enough for a beginner; the expert tries it out
    OBSCURE = auto()  # every strategy tries it out


@record
class Reading:
    """How to judge the steps from one node on. Its fields are those of `reading.Verdict`."""

    clarity: int = array(np.int8)
    turns: int = array(np.int16)
    least_samples: int = array(np.int16)
    most_samples: int = array(np.int16)
    needs_people: bool
    skips_events: bool


@record
class Body:
    """What is known of the steps of a trigger."""

    minds_team: bool  # whether they read who was sent
    minds_owner_alone: bool
    turns: int = array(np.int16)  # that their gain takes to show; with 0, it shows at once
    samples: int = array(np.int16)


@record
class EventSense:
    urgency: int = array(np.int32)  # for `Planning`
    leaning: int = array(np.int32)
    last_leaning: int = array(np.int32)  # in the game's last turn
    reads_calendar: bool
    reading: Reading  # OBSCURE if its place must be found by playing both turns


@record
class CardSense:
    touches_hand: bool  # whether any effect can reach the events in hand, or move a card
    team_moments: int  # a set: those at which some rule may care who was sent
    events: list[EventSense] = array(EventSense, limits.CARDS_IN_TABLE)
    # By job: how often to try its outcomes, if its own text or a house rule acts on them.
    job_samples: Ints = array(np.int32, limits.CARDS_IN_TABLE)
    choices: list[Reading] = array(Reading, NODES)  # by the step that asks
    bodies: list[Body] = array(Body, NODES)


@record_by_address
def sense_at(address: int) -> CardSense:
    return interpreted[address]


@inlined
def sense_of(agent: AgentState) -> CardSense:
    return sense_at(agent.links[Link.SENSE])
