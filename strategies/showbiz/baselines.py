"""Three baseline strategies, with no judgement, whose games can be worked out by hand."""

from simulator.chance import die
from simulator.jit import kernel
from simulator.showbiz.box import NO_CARD
from simulator.showbiz.questions import DECLINE
from simulator.showbiz.state import TO_JOIN, AgentState, Decision, View


@kernel
def at_random(view: View, agent: AgentState) -> int:
    return die(agent.key, agent.count) - 1


@kernel
def idle(view: View, agent: AgentState) -> int:
    """Wears nothing, attempts only what it must, and helps nobody."""
    return DECLINE


@kernel
def everyone(view: View, agent: AgentState) -> int:
    """Attempts the first task, invites all for nothing, always accepts, and plays no events."""
    if agent.decision == Decision.TASK or agent.decision == Decision.INVITATION:
        return 1
    for number in range(1, agent.count):
        option = agent.options[number]
        if agent.decision == Decision.WEAR and option.replaced == NO_CARD:
            return number
        if agent.decision == Decision.OFFER and option.asked_for == TO_JOIN and option.share == 0:
            return number
    return DECLINE
