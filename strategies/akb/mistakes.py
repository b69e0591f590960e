"""Slips of the kind that people make, so that a bot can stand for a real table's players."""

from simulator.akb import roster, single, teams
from simulator.akb.state import AgentState, Decision, View
from simulator.chance import die, fold
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.control import unlikely
from strategies.akb.agent_state import Weight
from strategies.akb.baselines import list_shuffled
from strategies.akb.quick_search import MAX_PREFERENCE, find_team

SIDES = 1_000_000
OVERLOOKED = 10  # of so many slips over a job, one misses that it can be done


@inlined
def perhaps_slipping(view: View, agent: AgentState, answer: int) -> int:
    if unlikely(agent.weights[Weight.MISTAKES] > 0):
        return slip(view, agent, answer)
    return answer


@not_inlined
def slip(view: View, agent: AgentState, answer: int) -> int:
    """In a draft, `answer` is the team for the job in the scratch."""
    question = view.question
    is_for_team = question.decision == Decision.TEAM or question.decision == Decision.PLACEMENT
    key = fold(fold(agent.key, question.number), agent.scratch.offer if is_for_team else 0)
    if die(key, SIDES) > agent.weights[Weight.MISTAKES] * SIDES:
        return answer
    key = fold(key, 0)
    if is_for_team:
        return careless_team(view, agent, key)
    if question.decision == Decision.SINGLE:
        return list_shuffled(agent, single.candidates(view), key)
    if question.decision != Decision.EVENT_ORDER:
        return (answer + die(key, question.count - 1)) % question.count
    one = die(key, question.count) - 1
    other = (one + die(fold(key, 0), question.count - 1)) % question.count
    agent.order[one], agent.order[other] = agent.order[other], agent.order[one]
    return answer


@kernel
def careless_team(view: View, agent: AgentState, key: int) -> int:
    """Whoever comes to mind and can do the job, however tired."""
    if die(key, OVERLOOKED) == 1:
        return 0
    for place in range(view.agency.size):
        agent.preference[place] = die(fold(key, place), MAX_PREFERENCE)
    return find_team(view, agent, teams.needs_of(view, agent.scratch), roster.available(view))
