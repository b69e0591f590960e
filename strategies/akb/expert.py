"""A strategy that never misses a team, and puts a price on all that a move changes."""

from typing import NamedTuple

from cards.akb.effects.terms import Figure, Trait
from simulator.akb import jobs, roster, single, teams
from simulator.akb.box import NO_CARD, NOBODY
from simulator.akb.state import AgentState, Decision, Settling, View
from simulator.jit import inlined, kernel, not_inlined, reals
from simulator.jit.bits import bit, size_of
from simulator.jit.lanes import WIDTH, broadcast, load, masked, max_across
from simulator.places import above, highest, place_of, ranked, reaches, total, total_of_best
from strategies.akb import effect_values, expert_prices, greedy, values
from strategies.akb.baselines import list_in_order
from strategies.akb.exact_search import ANY_PRICE, any_team, cheapest_team
from strategies.akb.expert_prices import PER_POINT, price_people
from strategies.akb.expert_spotlights import price_spotlights, update_demand, worth_of_spotlight
from strategies.akb.greedy import share_out_events
from strategies.akb.search_bounds import MAX_PRICE
from strategies.akb.upper_bounds import set_upper_bounds

STARS_TRIED = 3  # people around whom a team is also built, for them to take the spotlight
FIRST = 1_000_000  # an urgency above any other
NOTABLE = 0.25  # the worth from which an event's position matters


@kernel
def expert(view: View, agent: AgentState) -> int:
    decision = view.question.decision
    if decision == Decision.TEAM:
        return best_team(view, agent)
    if decision == Decision.SINGLE:
        return cheapest_singers_first(view, agent)
    if decision == Decision.EVENT_ORDER:
        return order_events(view, agent)
    if decision == Decision.NEXT_JOB:
        return next_job(view, agent)
    if decision == Decision.KEEP_JOB:
        return job_to_keep(view, agent)
    if decision == Decision.SPOTLIGHT:
        return best_star(view, agent)
    return greedy.best_option(view, agent)


class TeamChoices(NamedTuple):
    """Two ways to take a job on, each with its `net_worth`."""

    able: int  # a team that does it, or 0
    able_worth: int
    token: int  # one person, sent for the spotlight alone
    token_worth: int


@kernel
def best_team(view: View, agent: AgentState) -> int:
    """The best of doing the job, of sending one person just for the spotlight, and of declining."""
    figures = view.offers[agent.scratch.offer].figures
    choices = team_choices(view, agent, roster.available(view))
    gain = values.worth_of_influence(view, figures[Figure.REWARD])
    loss = values.worth_of_influence(view, -figures[Figure.PENALTY])
    doing = int(PER_POINT * (gain - loss)) + choices.able_worth
    if choices.able and doing >= max(choices.token_worth, 0):
        return choices.able
    return choices.token if choices.token_worth > 0 else 0


@kernel
def team_choices(view: View, agent: AgentState, available: int) -> TeamChoices:
    price_people(view, agent, available)
    price_spotlights(view, agent, available)
    taker = best_spotlight_taker(agent, available)
    token_worth = -int(agent.search.prices[taker])
    if view.box.rules.popularity_on_failure:
        token_worth += agent.spotlight_worth[taker]
    set_upper_bounds(view, agent, available)
    able = cheapest_team(view, agent, 0, available, ANY_PRICE)
    able, able_worth = with_a_better_star(view, agent, able, available) if able else (0, 0)
    return TeamChoices(able, able_worth, bit(taker), token_worth)


@inlined
def best_spotlight_taker(agent: AgentState, people: int) -> int:
    """The person whose spotlight is worth most above her price."""
    best = start = 0
    while reaches(people, start):
        gains = load(agent.spotlight_worth, start) - load(agent.search.prices, start)
        ranks = ranked(gains + broadcast(MAX_PRICE + 1), start)
        best, start = max(best, max_across(masked(people >> start, ranks))), start + WIDTH
    return place_of(best)


@kernel
def net_worth(view: View, agent: AgentState, team: int) -> int:
    """The worth of the spotlight that a team would take, less the price of sending it."""
    rules = view.box.rules
    contenders = jobs.spotlight_contenders(view, view.offers[agent.scratch.offer], team)
    if rules.spotlight_tie_chosen:
        spotlight = highest(agent.spotlight_worth, contenders)
    else:
        sharing = max(size_of(contenders), 1) if rules.spotlight_tie_random else 1
        spotlight = total(agent.spotlight_worth, contenders) // sharing
    return spotlight - total(agent.search.prices, team)


@kernel
def with_a_better_star(view: View, agent: AgentState, team: int, available: int) -> tuple[int, int]:
    """A costlier team may pay, if its star gains more by the spotlight. Gives its net worth too."""
    attribute = view.box.jobs[view.offers[agent.scratch.offer].card].spotlight
    worth, least_price = net_worth(view, agent, team), agent.search.price
    if attribute == NOBODY:
        return team, worth
    talents = view.agency.traits[attribute]
    candidates = above(agent.spotlight_worth, available, worth + least_price)
    for _ in range(min(STARS_TRIED, size_of(candidates))):
        star = best_spotlight_taker(agent, candidates)
        candidates ^= bit(star)
        if agent.spotlight_worth[star] - least_price <= worth:
            continue
        weaker = available & ~above(talents, available, talents[star])
        hers = cheapest_team(
            view, agent, bit(star), weaker ^ bit(star), agent.spotlight_worth[star] - worth
        )
        her_worth = net_worth(view, agent, hers) if hers else worth
        if her_worth > worth:
            team, worth = hers, her_worth
    return team, worth


@not_inlined
def best_star(view: View, agent: AgentState) -> int:
    update_demand(view, agent)
    best, best_worth = 0, -1.0
    for number in range(view.question.count):
        place = view.careers[view.question.options[number]].place
        worth = reals.lane(worth_of_spotlight(view, agent, place & -WIDTH), place % WIDTH)
        if worth > best_worth:
            best, best_worth = number, worth
    return best


@kernel
def cheapest_singers_first(view: View, agent: AgentState) -> int:
    left, required = single.candidates(view), view.agency.team
    price_people(view, agent, left | required)
    set_upper_bounds(view, agent, left | required)
    singers = cheapest_team(view, agent, required, left, ANY_PRICE) & left
    return list_in_order(agent, left & ~singers, list_in_order(agent, singers, 0))


# The order of events and jobs


@kernel
def order_events(view: View, agent: AgentState) -> int:
    """Helpful events come first and harmful ones last, with the jobs shared out between."""
    question, unseen_jobs = view.question, expert_prices.jobs_in_unseen_event(view)
    values.set_price_scale(view, agent)
    for number in range(question.count):
        card = view.hand[question.options[number]]
        jobs, worth = unseen_jobs, 0.0
        if card != NO_CARD:
            jobs = view.box.events[card].tenths_of_jobs / 10
        if card != NO_CARD and jobs == 0:
            agent.lookahead_left = effect_values.LOOKAHEAD_STEPS
            worth = effect_values.worth_of_event(view, agent, card)
        notable = 0 if abs(worth) < NOTABLE else FIRST if worth > 0 else -FIRST
        agent.ranks[number] = notable + int(100 * (jobs if jobs > 0 else worth / (1 + abs(worth))))
    return share_out_events(view, agent)


@kernel
def can_be_done(view: View, agent: AgentState, offer: int) -> bool:
    agent.scratch.settling, agent.scratch.offer = Settling.JOB, offer
    return any_team(view, agent, roster.available(view)) != 0


@kernel
def next_job(view: View, agent: AgentState) -> int:
    best, best_urgency = 0, 0
    for number in range(view.question.count):
        urgency = urgency_of(view, agent, view.question.options[number])
        if number == 0 or urgency > best_urgency:
            best, best_urgency = number, urgency
    return best


@kernel
def urgency_of(view: View, agent: AgentState, offer: int) -> int:
    """The highest stakes come first, and so get the freshest people.

    An impossible job comes last, when a spotlight may have brought it within reach; or first, while
    the influence floor reduces its penalty.
    """
    figures = view.offers[offer].figures
    reward, penalty = figures[Figure.REWARD], figures[Figure.PENALTY]
    if can_be_done(view, agent, offer):
        return int(values.worth_of_influence(view, reward)) + penalty
    if -values.worth_of_influence(view, -penalty) < penalty:
        return FIRST
    heads = teams.needs_of(view, agent.scratch).head_limit
    most = total_of_best(view.agency.traits[Trait.POPULARITY], roster.available(view), heads)
    return -FIRST + abs(figures[Figure.POPULARITY] - most)


@kernel
def job_to_keep(view: View, agent: AgentState) -> int:
    best, best_change = 0, 0
    for number in range(view.question.count):
        offer = view.question.options[number]
        figures = view.offers[offer].figures
        change = (
            figures[Figure.REWARD] if can_be_done(view, agent, offer) else -figures[Figure.PENALTY]
        )
        if number == 0 or change > best_change:
            best, best_change = number, change
    return best
