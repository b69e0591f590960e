"""The expert in a draft. It plays for its lead, so the rival's gains count as its losses.

It claims every job that it wants before it fills any, the most contested first.
"""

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
from strategies.akb.expert import team_choices
from strategies.akb.expert_prices import PER_POINT
from strategies.akb.quick_search import grow_team

CONTESTED = 100.0  # puts the jobs that the rival could take before those that can wait


@kernel
def expert_placement(view: View, agent: AgentState) -> int:
    available = roster.available(view) & ~reserved(view, agent)
    best, best_team, best_urgency = NOBODY, 0, 0.0
    for offer in range(view.drafted if available else 0):
        if view.offers[offer].claimant == NOBODY and agent.planned_teams[offer] != DECLINED:
            agent.scratch.settling, agent.scratch.offer = Settling.JOB, offer
            team, urgency = claim_for(view, agent, available)
            if not team:
                agent.planned_teams[offer] = DECLINED
            elif best == NOBODY or urgency > best_urgency:
                best, best_team, best_urgency = offer, team, urgency
    if best == NOBODY:
        return next_planned(view, agent)
    agent.planned_teams[best] = best_team
    return placing(best, best_team)


@kernel
def reserved(view: View, agent: AgentState) -> int:
    """The trainees and guests who are planned for a claimed job, and not yet placed."""
    people = 0
    for offer in range(view.drafted):
        if view.offers[offer].claimant == view.seat:
            people |= agent.planned_teams[offer] & ~view.offers[offer].team
    return people & ~view.agency.members


@kernel
def claim_for(view: View, agent: AgentState, available: int) -> tuple[int, float]:
    """The team to claim the job in the scratch with, or 0; and what waiting would risk."""
    figures, choices = (
        view.offers[agent.scratch.offer].figures,
        team_choices(view, agent, available),
    )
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
