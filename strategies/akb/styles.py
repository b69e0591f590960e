"""Four styles, each of which is `greedy` but for what its docstring says.

They test the rulebook's two questions: a few stars or many faces, and rest or work through fatigue?
"""

from cards.akb.effects.terms import Trait
from simulator.akb import calendar, roster, single, teams
from simulator.akb.state import AgentState, Decision, Settling, View
from simulator.jit import kernel
from simulator.jit.bits import bit, pop_first, size_of
from simulator.jit.lanes import fill
from simulator.places import above, highest
from strategies.akb import greedy, values
from strategies.akb.agent_state import Weight
from strategies.akb.baselines import list_in_order
from strategies.akb.quick_search import MAX_PREFERENCE, find_team

# The cost that `cautious` puts on an injury that an effect lets it avoid.
PROHIBITIVE_COST = 10_000.0


@kernel
def stars(view: View, agent: AgentState) -> int:
    """Builds up its few most popular members: they get the jobs, and others sing the single."""
    greedy.prefer_the_fresh(view, agent)
    favourites = most_popular(view, view.agency.members, int(agent.weights[Weight.STARS]))
    if view.question.decision == Decision.TEAM:
        scale_preference(agent, roster.available(view) & ~favourites, 0.5)
    else:
        scale_preference(agent, favourites, 0.5)
    return greedy.answer_by_preference(view, agent)


@kernel
def spread(view: View, agent: AgentState) -> int:
    """Gives everyone a turn: the least popular get the jobs, and the spotlight."""
    if view.question.decision == Decision.SPOTLIGHT:
        return least_popular_option(view)
    greedy.prefer_the_fresh(view, agent)
    for place in range(view.agency.size):
        popularity = view.agency.traits[Trait.POPULARITY, place]
        scale_preference(agent, bit(place), 1 / (1 + agent.weights[Weight.EVENNESS] * popularity))
    return greedy.answer_by_preference(view, agent)


@kernel
def cautious(view: View, agent: AgentState) -> int:
    """Sends nobody who could then be injured, and keeps enough safe singers for the single."""
    if view.question.decision == Decision.OPTION:
        return safest_option(view, agent)
    greedy.prefer_the_fresh(view, agent)
    safe = safe_to_send(view, agent, roster.available(view), 0)
    if view.question.decision == Decision.SINGLE:
        return safe_singers_first(view, agent, safe)
    if view.question.decision != Decision.TEAM:
        return greedy.answer_by_preference(view, agent)
    singers = singers_to_come(view, agent, safe) & safe
    free = safe & ~singers | safe_to_send(view, agent, singers, 1)
    return find_team(view, agent, teams.needs_of(view, agent.scratch), free)


@kernel
def reckless(view: View, agent: AgentState) -> int:
    """Sends the best people to every job that they can do, however tired they are."""
    fill(agent.preference, view.agency.size, MAX_PREFERENCE)
    if view.question.decision != Decision.TEAM:
        return greedy.answer_by_preference(view, agent)
    available = roster.available(view)
    spent = above(view.agency.fatigue, available, int(agent.weights[Weight.CEILING]) - 1)
    return find_team(view, agent, teams.needs_of(view, agent.scratch), available & ~spent)


@kernel
def scale_preference(agent: AgentState, places: int, share: float) -> None:
    while places:
        place, places = pop_first(places)
        agent.preference[place] = max(int(agent.preference[place] * share), 1)


@kernel
def most_popular(view: View, places: int, count: int) -> int:
    """The `count` most popular. Ties go to the higher attribute total, and then to the first."""
    found = 0
    for _ in range(min(count, size_of(places))):
        best, best_standing, rest = 0, -1.0, places & ~found
        while rest:
            place, rest = pop_first(rest)
            talent = roster.attribute_total(view.agency, place)
            standing = view.agency.traits[Trait.POPULARITY, place] + talent / (talent + 1)
            if standing > best_standing:
                best, best_standing = place, standing
        found |= bit(best)
    return found


@kernel
def least_popular_option(view: View) -> int:
    question, popularity = view.question, view.agency.traits[Trait.POPULARITY]
    least, lowest = 0, popularity[view.careers[question.options[0]].place]
    for number in range(question.count):
        hers = popularity[view.careers[question.options[number]].place]
        if hers < lowest:
            least, lowest = number, hers
    return least


@kernel
def safe_to_send(view: View, agent: AgentState, places: int, more_to_come: int) -> int:
    agency, rules = view.agency, view.box.rules
    members = places & agency.members
    while members:
        place, members = pop_first(members)
        assignments = agency.assignments[place] + 1 + more_to_come
        tiring = min(max(assignments - rules.free_assignments, 0), 1 + more_to_come)
        fatigue = agency.fatigue[place] + tiring * rules.fatigue_per_assignment
        if values.injury_odds(view, fatigue) > agent.weights[Weight.RISK]:
            places ^= bit(place)
    return places


@kernel
def singers_to_come(view: View, agent: AgentState, safe: int) -> int:
    """Those whom the election may take, or else a safe line-up for this turn's single."""
    if view.single == view.box.single_cards:
        return 0
    if calendar.is_election(view):
        return view.agency.must_sing | electable_after_job(view)
    needs = teams.needs_on(view, view.box.singles[view.single].figures, Settling.SINGLE)
    members = safe & view.agency.members
    agent.scratch.settling = Settling.SINGLE  # a skill may count for jobs alone
    line_up = find_team(view, agent, needs, members)
    agent.scratch.settling = Settling.JOB
    return view.agency.must_sing | (line_up or members)


@kernel
def electable_after_job(view: View) -> int:
    """Those whom the election may take, and whoever a spotlight would lift among them."""
    popularity, members = view.agency.traits[Trait.POPULARITY], view.agency.members
    elected = values.electable(view)
    least, rest = highest(popularity, elected), elected
    while rest:
        place, rest = pop_first(rest)
        least = min(least, popularity[place])
    return above(popularity, members, least - view.box.rules.spotlight_popularity - 1)


@kernel
def safest_option(view: View, agent: AgentState) -> int:
    usual = agent.weights[Weight.INJURY]
    agent.weights[Weight.INJURY] = usual if agent.weights[Weight.RISK] > 0 else PROHIBITIVE_COST
    option = greedy.answer_by_preference(view, agent)
    agent.weights[Weight.INJURY] = usual
    return option


@kernel
def safe_singers_first(view: View, agent: AgentState, safe: int) -> int:
    left = single.candidates(view)
    return list_in_order(agent, left & ~safe, greedy.order_singers(view, agent, left & safe))
