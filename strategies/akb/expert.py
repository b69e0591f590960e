"""A strategy that never misses a team, and puts a price on all that a move changes."""

from typing import NamedTuple

from cards.akb.effects.terms import Figure, Trait
from simulator.akb import jobs, roster, single, teams
from simulator.akb.box import NO_CARD, NOBODY
from simulator.akb.state import AgentState, Decision, Settling, View
from simulator.jit import kernel
from simulator.jit.bits import bit, pop_first, size_of
from simulator.places import above, highest, total, total_of_best
from strategies.akb import effect_values, expert_prices, greedy, values
from strategies.akb.agent_state import Weight
from strategies.akb.baselines import list_in_order
from strategies.akb.exact_search import ANY_PRICE, any_team, cheapest_team
from strategies.akb.expert_prices import PER_POINT, price_people
from strategies.akb.greedy import share_out_events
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
    token = bit(best_spotlight_taker(agent, available))
    token_worth = -total(agent.search.prices, token)
    if view.box.rules.popularity_on_failure:
        token_worth = net_worth(view, agent, token)
    set_upper_bounds(view, agent, available)
    able = cheapest_team(view, agent, 0, available, ANY_PRICE)
    if able:
        able = with_a_better_star(view, agent, able, available)
    return TeamChoices(able, net_worth(view, agent, able), token, token_worth)


@kernel
def price_spotlights(view: View, agent: AgentState, people: int) -> None:
    """Fill `spotlight_worth` with what it is worth that each takes this job's spotlight."""
    job = view.offers[agent.scratch.offer]
    if view.box.jobs[job.card].spotlight != NOBODY:
        expert_prices.weigh_demand(view, agent)
    while people:
        place, people = pop_first(people)
        can_take_it = jobs.spotlight_contenders(view, job, bit(place)) != 0
        worth = expert_prices.worth_of_spotlight(view, agent, place) if can_take_it else 0.0
        worth *= values.chance_of_staying(view, place)
        agent.spotlight_worth[place] = int(PER_POINT * min(worth, values.WINNING))


@kernel
def best_spotlight_taker(agent: AgentState, people: int) -> int:
    """The person whose spotlight is worth most above her price."""
    best, people = pop_first(people)
    while people:
        place, people = pop_first(people)
        prices = agent.search.prices
        if (
            agent.spotlight_worth[place] - prices[place]
            > agent.spotlight_worth[best] - prices[best]
        ):
            best = place
    return best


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
def with_a_better_star(view: View, agent: AgentState, team: int, available: int) -> int:
    """A costlier team may pay, if the spotlight then goes to someone who gains more by it."""
    attribute = view.box.jobs[view.offers[agent.scratch.offer].card].spotlight
    if attribute == NOBODY:
        return team
    talents = view.agency.traits[attribute]
    worth, least_price = net_worth(view, agent, team), agent.search.price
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
        if hers and net_worth(view, agent, hers) > worth:
            team, worth = hers, net_worth(view, agent, hers)
    return team


@kernel
def best_star(view: View, agent: AgentState) -> int:
    expert_prices.weigh_demand(view, agent)
    best, best_worth = 0, -1.0
    for number in range(view.question.count):
        place = view.careers[view.question.options[number]].place
        worth = expert_prices.worth_of_spotlight(view, agent, place)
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
    for number in range(question.count):
        card = view.hand[question.options[number]]
        jobs, worth = unseen_jobs, 0.0
        if card != NO_CARD:
            jobs = view.box.events[card].tenths_of_jobs / 10
            agent.lookahead_left = effect_values.LOOKAHEAD_STEPS
            worth = (
                effect_values.worth_of_event(view, agent, card) - jobs * agent.weights[Weight.JOB]
            )
        notable = 0 if abs(worth) < NOTABLE or jobs > 0 else FIRST if worth > 0 else -FIRST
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
