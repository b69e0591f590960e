"""Ways of playing one turn, which the planner tries on the expert."""

from enum import IntEnum, auto

from simulator.akb.state import Mind
from simulator.jit import kernel


class Mood(IntEnum):
    EVEN = 0
    DRIVEN = auto()
    GENTLE = auto()
    AMBITIOUS = auto()
    MODEST = auto()


SWING = 2.5


@kernel
def care(mind: Mind) -> float:
    """Multiplies the price of sending anyone."""
    return SWING if mind.mood == Mood.GENTLE else 1 / SWING if mind.mood == Mood.DRIVEN else 1.0


@kernel
def ambition(mind: Mind) -> float:
    """Multiplies the worth of the spotlight."""
    return SWING if mind.mood == Mood.AMBITIOUS else 1 / SWING if mind.mood == Mood.MODEST else 1.0
