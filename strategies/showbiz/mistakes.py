"""The slips of a player at a real table, for the parameter `mistakes`.

None is to refuse an invitation or to pass up a task, so a table that always slips still plays on.
"""

from simulator.chance import die, fold
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit
from simulator.showbiz.box import NO_CARD
from simulator.showbiz.questions import DECLINE, YES
from simulator.showbiz.state import AgentState, Decision, View
from strategies.showbiz import lookahead, recruiting
from strategies.showbiz.agent_state import Weight

_WHETHER, _WHICH = -2, -3  # folded into the question's key, where trials fold a card's identity
_SIDES = 1 << 30


@kernel
def now_and_then(view: View, agent: AgentState, best: int) -> int:
    """`best`, or as often as `mistakes` says, a worse answer."""
    rate = agent.weights[Weight.MISTAKES]
    if rate > 0 and die(fold(agent.key, _WHETHER), _SIDES) <= rate * _SIDES:
        return instead_of(view, agent, best)
    return best


@not_inlined
def instead_of(view: View, agent: AgentState, best: int) -> int:
    """A plausible worse answer, or `best` if there is none."""
    decision = agent.decision
    if decision == Decision.TASK:
        return another_task(view, agent, best)
    if decision == Decision.OFFER:
        return a_card_more(agent, best)
    if decision == Decision.INVITATION:
        return YES
    if decision == Decision.WEAR:  # it overlooks a better card for a slot that is filled
        return best if agent.options[best].replaced == NO_CARD else DECLINE
    if decision in (Decision.EVENT, Decision.BOOST, Decision.REACTION, Decision.CALL_OFF):
        return DECLINE
    return (best + die(fold(agent.key, _WHICH), agent.count - 1)) % agent.count


@kernel
def another_task(view: View, agent: AgentState, best: int) -> int:
    """Of the other tasks that it could staff, the one with the fewest points."""
    found, fewest = best, 0
    for number in range(1, agent.count):
        task = agent.options[number].card
        points = view.box.cards[task].points
        if number != best and (found == best or points < fewest):
            lookahead.set_trial_task(view, agent, task)
            if recruiting.recruit_or_boost(view, agent, recruiting.willing(view)):
                found, fewest = number, points
    return found


@kernel
def a_card_more(agent: AgentState, best: int) -> int:
    if best == DECLINE:
        return best
    offer = agent.options[best]
    return recruiting.lowest_offer(agent, bit(offer.star), offer.asked_for, offer.share + 1)
