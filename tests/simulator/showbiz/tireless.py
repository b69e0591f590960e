"""The engine's twin of `players.tireless`, which draws a negotiation out for as long as it may."""

from simulator.chance import die
from simulator.jit import Program, kernel
from simulator.player import Player
from simulator.showbiz.state import AgentState, Decision, View

PATIENCE = 1_000_000  # questions in one run
ILLEGAL = -1


@kernel
def tireless(view: View, agent: AgentState) -> int:
    """In the end it answers illegally, so that an endless negotiation cannot hang a test."""
    agent.weights[0] -= 1
    if agent.weights[0] < 0:
        return ILLEGAL
    return 0 if agent.decision == Decision.CALL_OFF else die(agent.key, agent.count - 1)


TIRELESS = Player(
    "tireless", dict.fromkeys(Decision, Program(tireless)), (PATIENCE,), game="showbiz"
)
