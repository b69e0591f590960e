"""A player who never misses a team, and puts a price on all that a move changes."""

from typing import NamedTuple

from cards.effects.terms import Figure
from simulator.akb import jobs, roster, single
from simulator.akb.box import NOBODY
from simulator.akb.state import Mind, Topic, View
from simulator.jit import kernel
from simulator.jit.words import bit, pop_first, size_of
from simulator.places import above, highest, total
from strategies.akb import agenda, choices, renown, values
from strategies.akb.exact_search import ANY_PRICE, cheapest_team
from strategies.akb.hopes import raise_hopes
from strategies.akb.plain import list_in_order
from strategies.akb.strain import PER_POINT, price_people

STARS_TRIED = 3  # people around whom a team is also built, for them to take the spotlight


@kernel
def expert(view: View, mind: Mind) -> int:
    topic = view.question.topic
    if topic == Topic.TEAM:
        return best_team(view, mind)
    if topic == Topic.SINGLE:
        return cheapest_singers_first(view, mind)
    if topic == Topic.EVENT_ORDER:
        return agenda.order_events(view, mind)
    if topic == Topic.NEXT_JOB:
        return agenda.next_job(view, mind)
    if topic == Topic.KEEP_JOB:
        return agenda.job_to_keep(view, mind)
    if topic == Topic.SPOTLIGHT:
        return best_star(view, mind)
    return choices.best_option(view, mind)


class Prospects(NamedTuple):
    """Two ways to take a job on, each with its `net_worth`."""

    able: int  # a team that does it, or 0
    able_worth: int
    token: int  # one person, sent for the spotlight alone
    token_worth: int


@kernel
def best_team(view: View, mind: Mind) -> int:
    """The best of doing the job, of sending one person just for the spotlight, and of declining."""
    figures = view.offers[mind.desk.offer].figures
    prospects = prospects_of(view, mind, roster.available(view))
    gain = values.worth_of_influence(view, figures[Figure.REWARD])
    loss = values.worth_of_influence(view, -figures[Figure.PENALTY])
    doing = int(PER_POINT * (gain - loss)) + prospects.able_worth
    if prospects.able and doing >= max(prospects.token_worth, 0):
        return prospects.able
    return prospects.token if prospects.token_worth > 0 else 0


@kernel
def prospects_of(view: View, mind: Mind, available: int) -> Prospects:
    price_people(view, mind, available)
    price_spotlights(view, mind, available)
    token = bit(best_bargain(mind, available))
    token_worth = -total(mind.search.prices, token)
    if view.box.rules.popularity_on_failure:
        token_worth = net_worth(view, mind, token)
    raise_hopes(view, mind, available)
    able = cheapest_team(view, mind, 0, available, ANY_PRICE)
    if able:
        able = with_a_better_star(view, mind, able, available)
    return Prospects(able, net_worth(view, mind, able), token, token_worth)


@kernel
def price_spotlights(view: View, mind: Mind, people: int) -> None:
    """Leaves in `line` what it is worth that each of them takes this job's spotlight."""
    job = view.offers[mind.desk.offer]
    if view.box.jobs[job.card].spotlight != NOBODY:
        renown.weigh_demand(view, mind)
    while people:
        place, people = pop_first(people)
        can_take_it = jobs.spotlight_contenders(view, job, bit(place)) != 0
        worth = renown.worth_of_spotlight(view, mind, place) if can_take_it else 0.0
        worth *= values.chance_of_staying(view, place)
        mind.line[place] = int(PER_POINT * min(worth, values.WINNING))


@kernel
def best_bargain(mind: Mind, people: int) -> int:
    """Whose spotlight is worth most above her price."""
    best, people = pop_first(people)
    while people:
        place, people = pop_first(people)
        prices = mind.search.prices
        if mind.line[place] - prices[place] > mind.line[best] - prices[best]:
            best = place
    return best


@kernel
def net_worth(view: View, mind: Mind, team: int) -> int:
    """Of the spotlight that a team would take, less the price of sending it."""
    rules = view.box.rules
    contenders = jobs.spotlight_contenders(view, view.offers[mind.desk.offer], team)
    if rules.spotlight_tie_chosen:
        spotlight = highest(mind.line, contenders)
    else:
        sharing = max(size_of(contenders), 1) if rules.spotlight_tie_random else 1
        spotlight = total(mind.line, contenders) // sharing
    return spotlight - total(mind.search.prices, team)


@kernel
def with_a_better_star(view: View, mind: Mind, team: int, available: int) -> int:
    """A dearer team may be worth it, if someone better placed then takes the spotlight."""
    attribute = view.box.jobs[view.offers[mind.desk.offer].card].spotlight
    if attribute == NOBODY:
        return team
    talents = view.agency.traits[attribute]
    worth, least_price = net_worth(view, mind, team), mind.search.price
    hopefuls = above(mind.line, available, worth + least_price)
    for _ in range(min(STARS_TRIED, size_of(hopefuls))):
        star = best_bargain(mind, hopefuls)
        hopefuls ^= bit(star)
        if mind.line[star] - least_price <= worth:
            continue
        modest = available & ~above(talents, available, talents[star])
        hers = cheapest_team(view, mind, bit(star), modest ^ bit(star), mind.line[star] - worth)
        if hers and net_worth(view, mind, hers) > worth:
            team, worth = hers, net_worth(view, mind, hers)
    return team


@kernel
def best_star(view: View, mind: Mind) -> int:
    renown.weigh_demand(view, mind)
    best, best_worth = 0, -1.0
    for number in range(view.question.count):
        place = view.careers[view.question.options[number]].place
        worth = renown.worth_of_spotlight(view, mind, place)
        if worth > best_worth:
            best, best_worth = number, worth
    return best


@kernel
def cheapest_singers_first(view: View, mind: Mind) -> int:
    left, bound = single.candidates(view), view.agency.team
    price_people(view, mind, left | bound)
    raise_hopes(view, mind, left | bound)
    singers = cheapest_team(view, mind, bound, left, ANY_PRICE) & left
    return list_in_order(mind, left & ~singers, list_in_order(mind, singers, 0))
