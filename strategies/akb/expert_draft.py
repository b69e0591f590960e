"""The expert in a draft. It plays for its lead, so the rival's gains count as its losses.

It claims every job that it wants before it fills any, the most contested first.
"""

from typing import NamedTuple

from cards.akb.effects.terms import Figure
from simulator.akb import roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.state import AgentState, Settling, View
from simulator.jit import kernel
from simulator.jit.bits import size_of
from simulator.jit.lanes import fill
from strategies.akb import gaps, values
from strategies.akb.agent_state import Weight
from strategies.akb.drafting import DECLINED, next_planned, placing
from strategies.akb.expert_prices import PER_POINT
from strategies.akb.expert_teams import TeamChoices, team_choices
from strategies.akb.mistakes import perhaps_slipping
from strategies.akb.quick_search import grow_team

CONTESTED = 100.0  # puts the jobs that the rival could take before those that can wait


class Claim(NamedTuple):
    offer: int
    team: int
    urgency: float


@kernel
def expert_placement(view: View, agent: AgentState) -> int:
    available, claim = unreserved(view, agent), no_claim()
    for offer in range(view.drafted if available else 0):
        if opens(view, agent, offer):
            claim = better_claim(
                view, agent, claim, team_choices(view, agent, available), available
            )
    return place_for(view, agent, claim)


@kernel
def no_claim() -> Claim:
    return Claim(NOBODY, 0, 0.0)


@kernel
def is_open(view: View, agent: AgentState, offer: int) -> bool:
    return view.offers[offer].claimant == NOBODY and agent.planned_teams[offer] != DECLINED


@kernel
def has_open_job(view: View, agent: AgentState) -> bool:
    found = False
    for offer in range(view.drafted):
        found |= is_open(view, agent, offer)
    return found


@kernel
def opens(view: View, agent: AgentState, offer: int) -> bool:
    """Put the job in the scratch, if it is still to be decided on."""
    if not is_open(view, agent, offer):
        return False
    agent.scratch.settling, agent.scratch.offer = Settling.JOB, offer
    return True


@kernel
def better_claim(
    view: View, agent: AgentState, claim: Claim, choices: TeamChoices, available: int
) -> Claim:
    """The claim so far, or one for the job in the scratch."""
    team, urgency = claim_for(view, agent, choices)
    team = perhaps_slipping(view, agent, team) & available if team else 0
    if not team:
        agent.planned_teams[agent.scratch.offer] = DECLINED
    elif claim.offer == NOBODY or urgency > claim.urgency:
        return Claim(agent.scratch.offer, team, urgency)
    return claim


@kernel
def place_for(view: View, agent: AgentState, claim: Claim) -> int:
    if claim.offer == NOBODY:
        return next_planned(view, agent)
    agent.planned_teams[claim.offer] = claim.team
    return placing(claim.offer, claim.team)


@kernel
def unreserved(view: View, agent: AgentState) -> int:
    """The available, but for trainees and guests who are planned for a job and not yet placed."""
    people = 0
    for offer in range(view.drafted):
        if view.offers[offer].claimant == view.seat:
            people |= agent.planned_teams[offer] & ~view.offers[offer].team
    return roster.available(view) & ~(people & ~view.agency.members)


@kernel
def claim_for(view: View, agent: AgentState, choices: TeamChoices) -> tuple[int, float]:
    """The team to claim the job in the scratch with, or 0; and what waiting would risk."""
    figures = view.offers[agent.scratch.offer].figures
    reward, penalty = figures[Figure.REWARD], figures[Figure.PENALTY]
    rivalry, my_loss = agent.weights[Weight.RIVALRY], values.worth_of_influence(view, -penalty)
    is_contested = not view.rival_has_passed and rival_can_do(view, agent)
    if is_contested:
        if_left = -rivalry * values.worth_of_change(view, view.rival.influence, reward)
    else:  # it would stay unclaimed, so both pay
        if_left = my_loss - rivalry * values.worth_of_change(view, view.rival.influence, -penalty)
    doing = values.worth_of_influence(view, reward) + choices.able_worth / PER_POINT
    spoiling = my_loss + choices.token_worth / PER_POINT
    if choices.able and doing >= max(spoiling, if_left):
        return choices.able, doing - if_left + (CONTESTED if is_contested else 0)
    # Unless it may block, a claim that will fail has to pay by its spotlight alone.
    to_beat = 0.0 if is_contested and not agent.weights[Weight.BLOCKING] else if_left
    return (choices.token if spoiling > to_beat else 0), spoiling - if_left


@kernel
def rival_can_do(view: View, agent: AgentState) -> bool:
    """An estimate, by the quick search and without the rival's skills."""
    needs, people = teams.needs_of(view, agent.scratch), roster.available_in(view, view.rival)
    fill(agent.preference, view.rival.size, 1)
    lack = gaps.of_nobody(needs)
    slots = min(needs.head_limit, size_of(people))
    return grow_team(view.rival.traits, agent, lack, people, slots, False) != 0
