"""Three players with no judgement, whose games can be worked out by hand."""

from simulator.chance import die
from simulator.jit import kernel
from simulator.showbiz.box import NO_CARD
from simulator.showbiz.questions import DECLINE
from simulator.showbiz.state import TO_JOIN, Mind, Topic, View


@kernel
def at_random(view: View, mind: Mind) -> int:
    return die(mind.key, mind.count) - 1


@kernel
def idle(view: View, mind: Mind) -> int:
    """Wears nothing, attempts only what she must, and helps nobody."""
    return DECLINE


@kernel
def everyone(view: View, mind: Mind) -> int:
    """Attempts the first task, invites all for nothing, always accepts, and plays no events."""
    if mind.topic == Topic.TASK or mind.topic == Topic.INVITATION:
        return 1
    for number in range(1, mind.count):
        option = mind.options[number]
        if mind.topic == Topic.WEAR and option.replaced == NO_CARD:
            return number
        if mind.topic == Topic.OFFER and option.asked_for == TO_JOIN and option.share == 0:
            return number
    return DECLINE
