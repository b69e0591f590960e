"""The expert's choice of a team for a job, once each person has a price."""

from typing import NamedTuple

from cards.akb.effects.terms import Figure
from simulator.akb import jobs, teams
from simulator.akb.box import NOBODY
from simulator.akb.state import AgentState, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, size_of
from simulator.jit.lanes import WIDTH, broadcast, load, masked, max_across
from simulator.places import above, highest, place_of, ranked, reaches, total
from strategies.akb import values
from strategies.akb.exact_search import ANY_PRICE, cheapest_team
from strategies.akb.expert_prices import PER_POINT, price_people
from strategies.akb.expert_spotlights import price_spotlights
from strategies.akb.search_bounds import MAX_PRICE
from strategies.akb.upper_bounds import set_upper_bounds

STARS_TRIED = 3  # people around whom a team is also built, for them to take the spotlight


class TeamChoices(NamedTuple):
    """Two ways to take a job on, each with its `net_worth`."""

    able: int  # a team that does it, or 0
    able_worth: int
    token: int  # one person, sent for the spotlight alone
    token_worth: int


@kernel
def best_team(view: View, agent: AgentState, choices: TeamChoices) -> int:
    """The best of doing the job, of sending one person just for the spotlight, and of declining."""
    doing = worth_of_success(view, agent) + choices.able_worth
    if choices.able and doing >= max(choices.token_worth, 0):
        return choices.able
    return choices.token if choices.token_worth > 0 else 0


@inlined
def worth_of_success(view: View, agent: AgentState) -> int:
    figures = view.offers[agent.scratch.offer].figures
    gain = values.worth_of_influence(view, figures[Figure.REWARD])
    loss = values.worth_of_influence(view, -figures[Figure.PENALTY])
    return int(PER_POINT * (gain - loss))


@not_inlined
def worth_of_team(view: View, agent: AgentState, team: int) -> int:
    """Of sending any team, against declining."""
    if teams.qualifies(view, agent.scratch, team):
        return worth_of_success(view, agent) + net_worth(view, agent, team)
    if view.box.rules.popularity_on_failure:
        return net_worth(view, agent, team)
    return -total(agent.search.prices, team)


@kernel
def team_choices(view: View, agent: AgentState, available: int) -> TeamChoices:
    price_people(view, agent, available)
    price_spotlights(view, agent, available)
    return choices_at_prices(view, agent, available)


@kernel
def choices_at_prices(view: View, agent: AgentState, available: int) -> TeamChoices:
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
