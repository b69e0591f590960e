"""Four ways to play, which answer the rulebook's two questions: a few stars or many faces, and
rest or work through fatigue? Each is `greedy` but for what it says here.
"""

from cards.effects.terms import Trait
from simulator.akb import calendar, roster, single, teams
from simulator.akb.state import Mind, Settling, Topic, View
from simulator.jit import kernel
from simulator.jit.words import bit, pop_first, size_of
from simulator.places import above, highest
from strategies.akb import greedy, values
from strategies.akb.plain import list_in_order
from strategies.akb.quick_search import KEENEST, find_team
from strategies.akb.weights import Weight

DREAD = 10_000.0  # what `cautious` holds an injury to cost, where an effect lets her avoid one


@kernel
def stars(view: View, mind: Mind) -> int:
    """Builds up her few most popular members: they get the jobs, and others sing the single."""
    greedy.prefer_the_fresh(view, mind)
    favourites = most_popular(view, view.agency.members, int(mind.weights[Weight.STARS]))
    if view.question.topic == Topic.TEAM:
        cool_toward(mind, roster.available(view) & ~favourites, 0.5)
    else:
        cool_toward(mind, favourites, 0.5)
    return greedy.as_keen(view, mind)


@kernel
def spread(view: View, mind: Mind) -> int:
    """Gives everyone a turn: the least popular get the jobs, and the spotlight."""
    if view.question.topic == Topic.SPOTLIGHT:
        return least_popular_option(view)
    greedy.prefer_the_fresh(view, mind)
    for place in range(view.agency.size):
        popularity = view.agency.traits[Trait.POPULARITY, place]
        cool_toward(mind, bit(place), 1 / (1 + mind.weights[Weight.EVENNESS] * popularity))
    return greedy.as_keen(view, mind)


@kernel
def cautious(view: View, mind: Mind) -> int:
    """Sends nobody who could then be injured, and keeps enough safe singers for the single."""
    if view.question.topic == Topic.OPTION:
        return safest_option(view, mind)
    greedy.prefer_the_fresh(view, mind)
    safe = safe_to_send(view, mind, roster.available(view), 0)
    if view.question.topic == Topic.SINGLE:
        return safe_singers_first(view, mind, safe)
    if view.question.topic != Topic.TEAM:
        return greedy.as_keen(view, mind)
    singers = singers_to_come(view, mind, safe) & safe
    free = safe & ~singers | safe_to_send(view, mind, singers, 1)
    return find_team(view, mind, teams.needs_of(view, mind.desk), free)


@kernel
def reckless(view: View, mind: Mind) -> int:
    """Sends the best people to every job that they can do, however tired they are."""
    mind.keenness[:] = KEENEST
    if view.question.topic != Topic.TEAM:
        return greedy.as_keen(view, mind)
    available = roster.available(view)
    spent = above(view.agency.fatigue, available, int(mind.weights[Weight.CEILING]) - 1)
    return find_team(view, mind, teams.needs_of(view, mind.desk), available & ~spent)


@kernel
def cool_toward(mind: Mind, places: int, share: float) -> None:
    while places:
        place, places = pop_first(places)
        mind.keenness[place] = max(int(mind.keenness[place] * share), 1)


@kernel
def most_popular(view: View, places: int, count: int) -> int:
    """Ties go to the talented, and then to the first."""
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
def safe_to_send(view: View, mind: Mind, places: int, more_to_come: int) -> int:
    agency, rules = view.agency, view.box.rules
    members = places & agency.members
    while members:
        place, members = pop_first(members)
        assignments = agency.assignments[place] + 1 + more_to_come
        tiring = min(max(assignments - rules.free_assignments, 0), 1 + more_to_come)
        fatigue = agency.fatigue[place] + tiring * rules.fatigue_per_assignment
        if values.injury_odds(view, fatigue) > mind.weights[Weight.RISK]:
            places ^= bit(place)
    return places


@kernel
def singers_to_come(view: View, mind: Mind, safe: int) -> int:
    """Those whom the election may take, or else a safe line-up for this turn's single."""
    if view.single == view.box.single_cards:
        return 0
    if calendar.is_election(view):
        return view.agency.must_sing | electable_after_job(view)
    needs = teams.needs_on(view, view.box.singles[view.single].figures, Settling.SINGLE)
    members = safe & view.agency.members
    mind.desk.settling = Settling.SINGLE  # a skill may count for jobs alone
    line_up = find_team(view, mind, needs, members)
    mind.desk.settling = Settling.JOB
    return view.agency.must_sing | (line_up or members)


@kernel
def electable_after_job(view: View) -> int:
    """Also whoever the spotlight would lift among them."""
    popularity, members = view.agency.traits[Trait.POPULARITY], view.agency.members
    elected = values.electable(view)
    least, rest = highest(popularity, elected), elected
    while rest:
        place, rest = pop_first(rest)
        least = min(least, popularity[place])
    return above(popularity, members, least - view.box.rules.spotlight_popularity - 1)


@kernel
def safest_option(view: View, mind: Mind) -> int:
    usual = mind.weights[Weight.INJURY]
    mind.weights[Weight.INJURY] = usual if mind.weights[Weight.RISK] > 0 else DREAD
    option = greedy.as_keen(view, mind)
    mind.weights[Weight.INJURY] = usual
    return option


@kernel
def safe_singers_first(view: View, mind: Mind, safe: int) -> int:
    left = single.candidates(view)
    return list_in_order(mind, left & ~safe, greedy.order_singers(view, mind, left & safe))
