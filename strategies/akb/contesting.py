"""The expert in a draft. What counts is her lead, so the rival's gains are her losses.

She claims every job that she wants before she fills any, the most contested first.
"""

from cards.effects.terms import Figure
from simulator.akb import roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.state import Mind, Settling, View
from simulator.jit import kernel
from simulator.jit.words import size_of
from strategies.akb import gaps, values
from strategies.akb.drafting import DECLINED, next_intended, placing
from strategies.akb.expert import prospects_of
from strategies.akb.quick_search import grow_team
from strategies.akb.strain import PER_POINT
from strategies.akb.weights import Weight

CONTESTED = 100.0  # puts the jobs that she could lose to the rival before those that can wait


@kernel
def contest(view: View, mind: Mind) -> int:
    available = roster.available(view) & ~promised(view, mind)
    best, best_team, best_urgency = NOBODY, 0, 0.0
    for offer in range(view.drafted if available else 0):
        if view.offers[offer].claimant == NOBODY and mind.intended[offer] != DECLINED:
            mind.desk.settling, mind.desk.offer = Settling.JOB, offer
            team, urgency = claim_for(view, mind, available)
            if not team:
                mind.intended[offer] = DECLINED
            elif best == NOBODY or urgency > best_urgency:
                best, best_team, best_urgency = offer, team, urgency
    if best == NOBODY:
        return next_intended(view, mind)
    mind.intended[best] = best_team
    return placing(best, best_team)


@kernel
def promised(view: View, mind: Mind) -> int:
    """Trainees and guests whom a job that she has claimed is waiting for."""
    people = 0
    for offer in range(view.drafted):
        if view.offers[offer].claimant == view.seat:
            people |= mind.intended[offer] & ~view.offers[offer].team
    return people & ~view.agency.members


@kernel
def claim_for(view: View, mind: Mind, available: int) -> tuple[int, float]:
    """The team that she would claim the job on the desk with, or 0; and what waiting would risk."""
    figures, prospects = view.offers[mind.desk.offer].figures, prospects_of(view, mind, available)
    reward, penalty = figures[Figure.REWARD], figures[Figure.PENALTY]
    rivalry, my_loss = mind.weights[Weight.RIVALRY], values.worth_of_influence(view, -penalty)
    is_contested = not view.rival_has_passed and rival_can_do(view, mind)
    if is_contested:
        if_left = -rivalry * values.worth_of_change(view, view.rival.influence, reward)
    else:  # nobody's, so both pay
        if_left = my_loss - rivalry * values.worth_of_change(view, view.rival.influence, -penalty)
    doing = values.worth_of_influence(view, reward) + prospects.able_worth / PER_POINT
    spoiling = my_loss + prospects.token_worth / PER_POINT
    if prospects.able and doing >= max(spoiling, if_left):
        return prospects.able, doing - if_left + (CONTESTED if is_contested else 0)
    # Unless she may block, a doomed claim has to pay by its spotlight alone.
    to_beat = 0.0 if is_contested and not mind.weights[Weight.BLOCKING] else if_left
    return (prospects.token if spoiling > to_beat else 0), spoiling - if_left


@kernel
def rival_can_do(view: View, mind: Mind) -> bool:
    """At a glance, and without the rival's skills."""
    needs, people = teams.needs_of(view, mind.desk), roster.available_in(view, view.rival)
    mind.keenness[:] = 1
    lack = gaps.gaps_of(needs, teams.Sums(0, 0, 0, 0, 0, 0, 0))
    seats = min(needs.head_limit, size_of(people))
    return grow_team(view.rival.traits, mind, lack, people, seats, False) != 0
