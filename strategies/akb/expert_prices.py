"""The expert's prices: what it costs to send a person, and what her popularity is worth."""

from cards.akb.effects.terms import Deck, Figure, Trait
from simulator.akb import calendar
from simulator.akb.box import NO_CARD, NO_LIMIT
from simulator.akb.state import AgentState, Pile, Settling, View
from simulator.jit import kernel
from simulator.jit.bits import includes, pop_first, size_of
from simulator.jit.records import Ints
from simulator.places import above, total_of_best
from strategies.akb import values
from strategies.akb.agent_state import Weight, spotlight_factor, strain_factor
from strategies.akb.exact_search import MAX_PRICE
from strategies.akb.quick_search import MAX_PREFERENCE

PER_POINT = 500  # prices are whole numbers, this many to a point of influence
SLIGHT_PRICE = 25  # the price at which the preference for a person has halved
LARGE_TEAM = 5  # a head limit beyond this is as good as none
JOBS_IN_TURN = 3  # roughly; it weighs the job deck against the single


@kernel
def price_people(view: View, agent: AgentState, people: int) -> None:
    """Set the price of sending each person: her risk, and what the rest of the turn needs."""
    agency, weights = view.agency, agent.weights
    for_single = agent.scratch.settling == Settling.SINGLE
    jobs = 0.0 if for_single else jobs_to_come(view, agent)
    single_to_come = not for_single and view.single < view.box.single_cards
    singers, singing = agency.must_sing if single_to_come else 0, 0.0
    if single_to_come and calendar.is_election(view):
        singers |= values.electable(view)
    elif single_to_come:
        singing = weights[Weight.SINGING]
    scale = PER_POINT * strain_factor(agent)
    while people:
        place, people = pop_first(people)
        if includes(agency.members, place):
            weight = importance(view, agent, place)
            needed = weights[Weight.BUSY] * jobs * weight + singing
            needed = 1.0 if includes(singers, place) else min(needed, 1.0)
            cost = weight * cost_of_assignment(view, agent, place, needed)
        else:
            cost = weights[Weight.TRAINEE_USE] * min(jobs, 1.0) * (1 + values.talent(view, place))
        price = agent.search.prices[place] = min(1 + int(scale * cost), MAX_PRICE)
        agent.preference[place] = max(MAX_PREFERENCE * SLIGHT_PRICE // (SLIGHT_PRICE + price), 1)


@kernel
def importance(view: View, agent: AgentState, place: int) -> float:
    stardom = agent.weights[Weight.STAR_CARE] * values.relative_popularity(view, place)
    return max(1 + stardom + agent.weights[Weight.TALENT_CARE] * values.talent(view, place), 0.1)


@kernel
def cost_of_assignment(view: View, agent: AgentState, place: int, needed_again: float) -> float:
    """If she works again in this turn, this assignment's cost is what it adds to that one's."""
    rules = view.box.rules
    before, after = values.fatigue_if_sent(view, place)
    tires_later = view.agency.assignments[place] + 1 >= rules.free_assignments
    later = after + (rules.fatigue_per_assignment if tires_later else 0)
    if_last = values.cost_of_fatigue(view, agent, place, before, after)
    if_not = values.cost_of_fatigue(view, agent, place, after, later)
    return if_last + needed_again * (if_not - if_last)


@kernel
def jobs_to_come(view: View, agent: AgentState) -> float:
    """The jobs expected in this turn, after the one in the scratch."""
    jobs, unseen = float(view.open_offers + 0), 0
    for step in range(min(view.events_left, size_of(view.unresolved))):
        card = view.hand[view.plan[view.plan_step + step]]
        if card == NO_CARD:
            unseen += 1
        else:
            jobs += view.box.events[card].tenths_of_jobs / 10
    return jobs + (unseen * jobs_in_unseen_event(view) if unseen else 0.0)


@kernel
def jobs_in_unseen_event(view: View) -> float:
    deck, piles = view.box.decks[Deck.EVENTS], view.piles[Deck.EVENTS].of
    tenths = cards = 0
    for copy in range(deck.size):
        is_unseen = piles[copy] == Pile.UNSEEN
        tenths += view.box.events[deck.card[copy]].tenths_of_jobs * is_unseen
        cards += is_unseen
    return tenths / (10 * max(cards, 1))


# Popularity, valued by the needs of the pack's jobs and singles


@kernel
def weigh_demand(view: View, agent: AgentState) -> float:
    """The worth of the members' popularity as it stands.

    It leaves in `demand[k]` what one more point adds to the jobs that take more than `k` people.
    """
    members, popularity = view.agency.members, view.agency.traits[Trait.POPULARITY]
    for heads in range(LARGE_TEAM + 1):
        everyone = heads == LARGE_TEAM
        agent.ranks[heads] = total_of_best(
            popularity, members, size_of(members) if everyone else heads + 1
        )
        agent.demand[heads] = 0.0
    deck, worth = view.box.decks[Deck.JOBS], 0.0
    for copy in range(deck.size):
        has_entered = view.piles[Deck.JOBS].of[copy] != Pile.WAITING
        share = 1.0 if has_entered else agent.weights[Weight.LATER_JOBS]
        worth += add_demand(agent, view.box.jobs[deck.card[copy]].figures, share / deck.size)
    for single in range(min(view.single + 1, view.box.single_cards)):
        share = 1.0 if single == view.single else agent.weights[Weight.LATER_JOBS]
        worth += add_demand(agent, view.box.singles[single].figures, share / JOBS_IN_TURN)
    for heads in range(LARGE_TEAM, 0, -1):
        agent.demand[heads - 1] += agent.demand[heads]
    return worth


@kernel
def add_demand(agent: AgentState, figures: Ints, share: float) -> float:
    """A need's worth rises with the popularity that a team brings, with diminishing returns."""
    if figures[Figure.POPULARITY] == 0:
        return 0.0
    limit = figures[Figure.LIMIT]
    heads = LARGE_TEAM if limit == NO_LIMIT else min(limit - 1, LARGE_TEAM)
    stakes = figures[Figure.REWARD] + figures[Figure.PENALTY]
    halfway = agent.weights[Weight.ENOUGH] * figures[Figure.POPULARITY]
    inverse = 1 / (agent.ranks[heads] + halfway)
    worth = agent.weights[Weight.SPOTLIGHT] * share * stakes * inverse
    agent.demand[heads] += worth * halfway * inverse
    return worth * agent.ranks[heads]


@kernel
def worth_of_spotlight(view: View, agent: AgentState, place: int) -> float:
    """The worth of her taking a spotlight. `weigh_demand` must have been called."""
    agency, rules, weights = view.agency, view.box.rules, agent.weights
    popularity = agency.traits[Trait.POPULARITY]
    gain = min(rules.spotlight_popularity, rules.popularity_cap - popularity[place])
    standing = min(size_of(above(popularity, agency.members, popularity[place])), LARGE_TEAM)
    out_of_reach = agent.demand[0] - agent.demand[standing]
    worth = agent.demand[standing] + weights[Weight.UNDERSTUDY] * out_of_reach
    worth += weights[Weight.SPOTLIGHT_ANYWAY]
    worth *= max(1 + weights[Weight.STAR_TALENT] * values.talent(view, place), 0.1)
    if popularity[place] < rules.popularity_decay:
        worth *= weights[Weight.FIRST_POINT]
    if not includes(agency.members, place):
        worth *= weights[Weight.TRAINEE_STAR] if includes(agency.trainees, place) else 0.0
    return gain * worth * values.horizon(view, agent) * spotlight_factor(agent)
