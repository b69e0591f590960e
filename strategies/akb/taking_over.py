"""Lets a bot go on with what someone else has begun: a half-made team, or a choice of several."""

from simulator.akb.state import AgentState, Decision, Settling, View
from simulator.jit import kernel, not_inlined
from strategies.akb.drafting import DECLINED
from strategies.akb.exact_search import ANY_PRICE, cheapest_team
from strategies.akb.expert_draft import unreserved
from strategies.akb.expert_prices import price_people
from strategies.akb.sense.choices import taking
from strategies.akb.upper_bounds import set_upper_bounds


@not_inlined
def adopt_claims(view: View, agent: AgentState) -> None:
    """Plan to complete each team that it did not plan itself, if that can be done."""
    for offer in range(view.drafted):
        team, planned = view.offers[offer].team, agent.planned_teams[offer]
        if view.offers[offer].claimant == view.seat and (planned == DECLINED or team & ~planned):
            agent.scratch.settling, agent.scratch.offer = Settling.JOB, offer
            agent.planned_teams[offer] = team
            people = unreserved(view, agent) | team
            price_people(view, agent, people)
            set_upper_bounds(view, agent, people)
            agent.planned_teams[offer] |= cheapest_team(view, agent, team, people, ANY_PRICE)


@kernel
def note_answer(view: View, agent: AgentState, answer: int) -> None:
    """Its trials repeat the answers that the step has had so far."""
    if view.question.decision >= Decision.PERSON and 0 <= answer < view.question.count:
        taking(view, agent, answer)
