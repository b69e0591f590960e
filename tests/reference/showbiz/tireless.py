"""The engine's twin of `players.tireless`, who draws a negotiation out for as long as she may."""

from simulator.chance import die
from simulator.jit import Program, kernel
from simulator.player import Player
from simulator.showbiz.state import Mind, Topic, View

PATIENCE = 1_000_000  # questions in one run
ILLEGAL = -1


@kernel
def tireless(view: View, mind: Mind) -> int:
    """In the end she answers illegally, so that an endless negotiation cannot hang a test."""
    mind.weights[0] -= 1
    if mind.weights[0] < 0:
        return ILLEGAL
    return 0 if mind.topic == Topic.CALL_OFF else die(mind.key, mind.count - 1)


TIRELESS = Player("tireless", dict.fromkeys(Topic, Program(tireless)), (PATIENCE,), game="showbiz")
