"""How each strategy plays the draft of the two-player game, one person at a time."""

from simulator.akb import draft
from simulator.akb.box import NOBODY
from simulator.akb.questions import call_policy
from simulator.akb.state import PASS, AgentState, Decision, Settling, View
from simulator.chance import die, fold
from simulator.jit import kernel
from simulator.jit.bits import first_of, pop_first, size_of
from simulator.places import PLACES
from strategies.akb.values import stakes

DECLINED = -1  # as the planned team of an unclaimed job


@kernel
def placing(offer: int, places: int) -> int:
    return offer * PLACES + first_of(places)


@kernel
def passes(view: View, agent: AgentState) -> int:
    return PASS


@kernel
def places_everyone(view: View, agent: AgentState) -> int:
    """Places on the first job that has room for anyone, members first."""
    for offer in range(view.drafted):
        people = draft.can_join(view, offer)
        if people:
            return placing(offer, people & view.agency.members or people)
    return PASS


@kernel
def places_at_random(view: View, agent: AgentState) -> int:
    """Picks at random a job that it can add to, or a pass; and then one of the people."""
    key, open_jobs = fold(agent.key, view.question.number), 0
    for offer in range(view.drafted):
        open_jobs += draft.can_join(view, offer) != 0
    number = die(key, open_jobs + 1)
    for offer in range(view.drafted):
        people = draft.can_join(view, offer)
        number -= people != 0
        if number == 0:
            for _ in range(die(fold(key, 0), size_of(people)) - 1):
                _, people = pop_first(people)
            return placing(offer, people)
    return PASS


@kernel
def places_own_teams(view: View, agent: AgentState) -> int:
    """The draft policy for any strategy that can pick a team.

    It claims the job with the highest stakes that it would send a team to, fills it, and only then
    looks at the next.
    """
    answer = next_planned(view, agent)
    while answer == PASS:
        offer = richest_unclaimed(view, agent)
        if offer == NOBODY:
            return PASS
        team = own_team_for(view, agent, offer)
        agent.planned_teams[offer] = team or DECLINED
        if team:
            # An illegal team is passed on, for the rules to refuse.
            unavailable = team & ~draft.can_join(view, offer)
            return placing(offer, unavailable or team)
    return answer


@kernel
def next_planned(view: View, agent: AgentState) -> int:
    """The next planned placement on a job that it has claimed, or PASS if none is left."""
    for offer in range(view.drafted):
        if view.offers[offer].claimant == view.seat:
            people = agent.planned_teams[offer] & draft.can_join(view, offer)
            if people:
                return placing(offer, people)
    return PASS


@kernel
def richest_unclaimed(view: View, agent: AgentState) -> int:
    best = NOBODY
    for offer in range(view.drafted):
        is_open = view.offers[offer].claimant == NOBODY and agent.planned_teams[offer] != DECLINED
        if is_open and (best == NOBODY or stakes(view, offer) > stakes(view, best)):
            best = offer
    return best


@kernel
def own_team_for(view: View, agent: AgentState, offer: int) -> int:
    """Ask its team policy as in a solo game, and then restore the question."""
    agent.scratch.settling, agent.scratch.offer = Settling.JOB, offer
    view.question.decision = Decision.TEAM
    team = call_policy(agent.team_policy, view, agent)
    view.question.decision = Decision.PLACEMENT
    return team
