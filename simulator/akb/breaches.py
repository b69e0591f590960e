"""The two ways a game can be stopped short: an illegal answer, and a limit passed.

Compiled code can raise only constants, so the details are read from the game as it was left.
"""

from enum import IntEnum, auto

from cards import limits
from simulator.jit import kernel


class Rule(IntEnum):
    EVERY_EVENT_ONCE = auto()
    TEAM_IS_AVAILABLE = auto()
    SINGER_IS_AVAILABLE = auto()
    SINGLE_IS_FILLED = auto()
    OPTION_EXISTS = auto()
    PLACEMENT_IS_OPEN = auto()


class Limit(IntEnum):
    PEOPLE_IN_PLAY = auto()
    CARDS_DRAWN_AT_ONCE = auto()
    LASTING_RULES = auto()
    PEOPLE_IN_A_RULE = auto()
    TRIGGER_DEPTH = auto()
    STEPS_IN_TURN = auto()
    VALUE = auto()


class RuleBroken(Exception):
    """Its argument is a `Rule`."""


class LimitPassed(Exception):
    """Its argument is a `Limit`."""


@kernel
def within_limit(value: int) -> int:
    if abs(value) > limits.VALUE:
        raise LimitPassed(Limit.VALUE)
    return value
