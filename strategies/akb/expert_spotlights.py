"""What popularity is worth to the expert, by the needs of the pack's jobs and singles."""

from cards import limits
from cards.akb.effects.terms import Deck, Trait
from simulator.akb.box import NOBODY, PopularJob
from simulator.akb.state import AgentState, Pile, View
from simulator.jit import inlined, not_inlined, reals
from simulator.jit.bits import bit
from simulator.jit.lanes import (
    WIDTH,
    Lanes,
    broadcast,
    equal_mask,
    fill,
    greater_mask,
    load,
    masked,
    minimum,
    select,
    store,
)
from simulator.jit.reals import Reals, each
from simulator.places import best_of, reaches, total
from strategies.akb import expert_prices, values
from strategies.akb.agent_state import Weight, has_card_sense, spotlight_factor
from strategies.akb.expert_prices import PER_POINT

LARGE_TEAM = 5  # a head limit beyond this is as good as none
JOBS_IN_TURN = 3  # roughly; it weighs the job deck against the single


@not_inlined
def price_spotlights(view: View, agent: AgentState, people: int) -> None:
    """Fill `spotlight_worth` with what it is worth that each takes this job's spotlight."""
    if view.box.jobs[view.offers[agent.scratch.offer].card].spotlight == NOBODY:
        fill(agent.spotlight_worth, view.agency.size, 0)
        return
    update_demand(view, agent)
    eligible, start = people if view.box.rules.trainee_popularity else view.agency.members, 0
    while reaches(people, start):
        worth = worth_of_spotlight(view, agent, start) * chance_of_staying(view, start)
        points = reals.whole(each(PER_POINT) * reals.minimum(worth, each(values.WINNING)))
        store(agent.spotlight_worth, start, masked(eligible >> start, points))
        start += WIDTH


@inlined
def chance_of_staying(view: View, start: int) -> Reals:
    """The chance that she does not retire at this turn's clean-up, if she is sent."""
    at_risk = expert_prices.fragile(view, start) & view.agency.members >> start
    if not at_risk:
        return each(1.0)
    fatigue = load(view.agency.fatigue, start) + expert_prices.tiring(view, start, 0)
    return reals.select(at_risk, each(1.0) - expert_prices.injury_odds(view, fatigue), each(1.0))


@not_inlined
def update_demand(view: View, agent: AgentState) -> None:
    """Within a turn only popularity moves the demand, and it often stays as it was."""
    popularity, has_moved, start = view.agency.traits[Trait.POPULARITY], not agent.knows_demand, 0
    while start < view.agency.size:
        of_members = select(view.agency.members >> start, load(popularity, start), broadcast(-1))
        has_moved |= equal_mask(of_members, load(agent.weighed, start)) != (1 << WIDTH) - 1
        store(agent.weighed, start, of_members)
        start += WIDTH
    if has_moved or agent.weighed_places != start:
        weigh_demand(view, agent)
    agent.knows_demand, agent.weighed_places = True, start


@inlined
def weigh_demand(view: View, agent: AgentState) -> float:
    """The worth of the members' popularity as it stands.

    It leaves in `demand[k]` what one more point adds to the jobs that take more than `k` people.
    """
    sum_up_stars(view, agent)
    box, later, worth = view.box, agent.weights[Weight.LATER_JOBS], 0.0
    counts_all = not has_card_sense(agent)  # even the cards that cannot enter
    deck_size = max(box.decks[Deck.JOBS].size if counts_all else box.live_job_copies, 1)
    share_now, share_later = 1.0 / deck_size, later / deck_size
    for number in range(box.popular_job_count):
        job = box.popular_jobs[number]
        has_entered = view.piles[Deck.JOBS].of[job.first_copy] != Pile.WAITING
        if job.can_enter or counts_all:
            worth = add_demand(agent, job, share_now if has_entered else share_later, worth)
    for single in range(min(view.single + 1, box.single_cards)):
        job = box.popular_singles[single]
        if job.popularity and (job.can_enter or counts_all):
            share = (1.0 if single == view.single else later) / JOBS_IN_TURN
            worth = add_demand(agent, job, share, worth)
    for heads in range(LARGE_TEAM, 0, -1):
        agent.demand[heads - 1] += agent.demand[heads]
    return worth


@inlined
def sum_up_stars(view: View, agent: AgentState) -> None:
    """Leave in `star_sums[k]` the most popularity that `k + 1` members bring, or a large team."""
    rest, popularity, so_far = view.agency.members, view.agency.traits[Trait.POPULARITY], 0
    agent.star_sums[LARGE_TEAM], agent.demand[LARGE_TEAM] = total(popularity, rest), 0.0
    for heads in range(LARGE_TEAM):
        hers, place = best_of(popularity, rest)
        rest, so_far = rest & ~bit(place), so_far + hers
        agent.star_sums[heads], agent.demand[heads] = so_far, 0.0


@inlined
def add_demand(agent: AgentState, job: PopularJob, share: float, so_far: float) -> float:
    """A need's worth rises with the popularity that a team brings, with diminishing returns."""
    heads = min(job.head_limit - 1, LARGE_TEAM)
    halfway = agent.weights[Weight.ENOUGH] * job.popularity
    inverse = 1 / (agent.star_sums[heads] + halfway)
    worth = agent.weights[Weight.SPOTLIGHT] * share * job.stakes * inverse
    demand = agent.demand[heads]
    for _ in range(job.copies):  # a product would round differently, and change games
        demand += worth * halfway * inverse
        so_far += worth * agent.star_sums[heads]
    agent.demand[heads] = demand
    return so_far


@inlined
def worth_of_spotlight(view: View, agent: AgentState, start: int) -> Reals:
    """The worth of each one's taking a spotlight. `update_demand` must have been called."""
    agency, rules, weights = view.agency, view.box.rules, agent.weights
    popularity = load(agency.traits[Trait.POPULARITY], start)
    room = broadcast(min(rules.popularity_cap, 2 * limits.VALUE)) - popularity
    gain = reals.of(minimum(broadcast(rules.spotlight_popularity), room))
    demand = demand_at_her_rank(agent, popularity)
    worth = demand + each(weights[Weight.UNDERSTUDY]) * (each(agent.demand[0]) - demand)
    worth = worth + each(weights[Weight.SPOTLIGHT_ANYWAY])
    for_talent = each(weights[Weight.STAR_TALENT]) * expert_prices.talent(view, agent, start)
    worth = worth * reals.maximum(each(1.0) + for_talent, each(0.1))
    will_fade = greater_mask(broadcast(rules.popularity_decay), popularity)
    worth = reals.select(will_fade, worth * each(weights[Weight.FIRST_POINT]), worth)
    kept = reals.select(agency.trainees >> start, each(weights[Weight.TRAINEE_STAR]), each(0.0))
    worth = reals.select(agency.members >> start, worth, worth * kept)
    return gain * worth * each(values.horizon(view, agent)) * each(spotlight_factor(agent))


@inlined
def demand_at_her_rank(agent: AgentState, popularity: Lanes) -> Reals:
    demand = each(agent.demand[0])
    for rank in range(LARGE_TEAM):
        stars = agent.star_sums[rank] - (agent.star_sums[rank - 1] if rank else 0)
        is_behind = greater_mask(broadcast(stars), popularity)
        demand = reals.select(is_behind, each(agent.demand[rank + 1]), demand)
    return demand
