"""A strategy that never misses a team, and puts a price on all that a move changes."""

from cards.akb.effects.terms import Figure, Trait
from simulator.akb import roster, single, teams
from simulator.akb.box import NO_CARD
from simulator.akb.state import AgentState, Decision, Settling, View
from simulator.jit import inlined, kernel, not_inlined, reals
from simulator.jit.lanes import WIDTH
from simulator.places import total_of_best
from strategies.akb import effect_values, expert_prices, expert_teams, greedy, values
from strategies.akb.agent_state import has_card_sense
from strategies.akb.exact_search import ANY_PRICE, any_team, cheapest_team
from strategies.akb.expert_prices import price_people
from strategies.akb.expert_spotlights import update_demand, worth_of_spotlight
from strategies.akb.expert_teams import TeamChoices
from strategies.akb.mistakes import perhaps_slipping
from strategies.akb.sense import plans, skills
from strategies.akb.sense.tables import Clarity
from strategies.akb.upper_bounds import set_upper_bounds

FIRST = 1_000_000  # an urgency above any other
NOTABLE = 0.25  # the worth from which an event's position matters


@kernel
def expert(view: View, agent: AgentState) -> int:
    return perhaps_slipping(view, agent, best_answer(view, agent))


@inlined
def best_answer(view: View, agent: AgentState) -> int:
    decision = view.question.decision
    if decision == Decision.TEAM:
        return team_for_job(view, agent)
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
    return greedy.best_option(view, agent, Clarity.ROUGH)


@kernel
def team_for_job(view: View, agent: AgentState) -> int:
    return team_among(view, agent, expert_teams.team_choices(view, agent, roster.available(view)))


@kernel
def team_among(view: View, agent: AgentState, choices: TeamChoices) -> int:
    team = expert_teams.best_team(view, agent, choices)
    if skills.may_matter(view, agent, skills.OF_A_JOB):
        return skills.with_rules_in_mind(view, agent, team, choices.able)
    return team


@not_inlined
def best_star(view: View, agent: AgentState) -> int:
    values.set_price_scale(view, agent)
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
    singers = cheapest_team(view, agent, required, left, ANY_PRICE)
    concern = skills.who_matters(view, agent, skills.OF_THE_SINGLE)
    if concern.people and singers:
        singers = skills.better_team(view, agent, singers, concern)
    return skills.list_singers(view, agent, singers, concern.people)


# The order of events and jobs


@kernel
def order_events(view: View, agent: AgentState) -> int:
    unseen_jobs = expert_prices.jobs_in_unseen_event(view)
    if has_card_sense(agent):
        return plans.plan_events(view, agent, min(int(10 * unseen_jobs), plans.MOST_JOBS), True)
    return order_by_prices(view, agent, unseen_jobs)


@not_inlined
def order_by_prices(view: View, agent: AgentState, unseen_jobs: float) -> int:
    """Helpful events come first and harmful ones last, with the jobs shared out between."""
    question = view.question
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
    return plans.share_out_events(view, agent)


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
