"""Three baseline strategies, with no judgement, whose games can be worked out by hand."""

from simulator.akb import roster, single, teams
from simulator.akb.state import AgentState, Decision, View
from simulator.chance import die, fold
from simulator.jit import kernel
from simulator.jit.bits import bit, pop_first, size_of
from simulator.jit.lanes import count_below
from simulator.places import first_few


@kernel
def list_in_order(agent: AgentState, places: int, start: int) -> int:
    """Add `places`, lowest first, to the answer after its first `start`. Returns its length."""
    length = start + size_of(places)
    for number in range(start, length):
        agent.order[number], places = pop_first(places)
    return length


@kernel
def idle(view: View, agent: AgentState) -> int:
    """Declines every job. Otherwise takes whatever comes first."""
    if view.question.decision == Decision.EVENT_ORDER:
        return list_in_order(agent, view.unresolved, 0)
    if view.question.decision == Decision.SINGLE:
        return list_in_order(agent, single.candidates(view), 0)
    return 0


@kernel
def everyone(view: View, agent: AgentState) -> int:
    """Sends all who are available, up to the head limit, members first."""
    if view.question.decision != Decision.TEAM:
        return idle(view, agent)
    available, limit = roster.available(view), teams.needs_of(view, agent.scratch).head_limit
    members = first_few(available & view.agency.members, limit)
    return members | first_few(available & ~view.agency.members, limit - size_of(members))


@kernel
def at_random(view: View, agent: AgentState) -> int:
    """Gives any legal answer. A team's size is drawn first, from nobody up to the head limit."""
    question = view.question
    key = fold(agent.key, question.number)
    if question.decision == Decision.EVENT_ORDER:
        return list_shuffled(agent, view.unresolved, key)
    if question.decision == Decision.SINGLE:
        return list_shuffled(agent, single.candidates(view), key)
    if question.decision != Decision.TEAM:
        return die(key, question.count) - 1
    count = list_shuffled(agent, roster.available(view), key)
    team = 0
    for number in range(
        die(key, min(count, teams.needs_of(view, agent.scratch).head_limit) + 1) - 1
    ):
        team |= bit(agent.order[number])
    return team


@kernel
def list_shuffled(agent: AgentState, places: int, key: int) -> int:
    count = size_of(places)
    for number in range(count):
        agent.ranks[number] = fold(key, number)
    for number in range(count):
        rank = count_below(agent.ranks, count, agent.ranks[number])
        agent.order[rank], places = pop_first(places)
    return count
