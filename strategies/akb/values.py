"""What things are worth to a player, in points of influence. Her weights set the prices."""

from enum import IntEnum, auto

from cards.effects.terms import Trait
from simulator.akb import roster
from simulator.akb.state import Mind, View
from simulator.compiling import kernel
from simulator.compiling.words import includes, pop_first

WINNING = 1000.0
PAYBACK_TURNS = 8


class Weight(IntEnum):
    INJURY = 0  # a turn out, and being a step nearer to retirement
    STRENGTH = auto()  # one attribute point of one member, for the rest of the game
    POPULARITY = auto()  # one point
    FATIGUE = auto()  # one point, apart from this turn's risk
    TRAINEE = auto()
    JOB = auto()  # the offer of one


@kernel
def horizon(view: View) -> float:
    """The share of a lasting gain that there is still time to use."""
    return min((view.box.rules.turns - view.turn + 0.5) / PAYBACK_TURNS, 1.0)


@kernel
def worth_of_influence(view: View, change: int) -> float:
    rules, influence = view.box.rules, view.agency.influence
    after = max(influence + change, rules.influence_floor)
    return after - influence + (WINNING if after >= rules.target > influence else 0.0)


@kernel
def worth_of_person(view: View, mind: Mind, place: int) -> float:
    agency, weights = view.agency, mind.weights
    if not includes(agency.members, place):
        return weights[Weight.TRAINEE] * horizon(view)
    strength = weights[Weight.STRENGTH] * roster.attribute_total(agency, place)
    popularity = weights[Weight.POPULARITY] * agency.traits[Trait.POPULARITY, place]
    return (strength + popularity) * horizon(view)


@kernel
def cost_of_injury(view: View, mind: Mind, place: int) -> float:
    if view.agency.injuries[place] + 1 >= view.box.rules.injuries_to_retire:
        return worth_of_person(view, mind, place)
    return mind.weights[Weight.INJURY] * horizon(view)


@kernel
def injury_odds(view: View, fatigue: int) -> float:
    rules = view.box.rules
    return view.box.injury_odds[min(fatigue, rules.injury_dice * rules.injury_die_sides)]


@kernel
def cost_of_fatigue(view: View, mind: Mind, place: int, before: int, after: int) -> float:
    risk = injury_odds(view, after) - injury_odds(view, before)
    lingering = mind.weights[Weight.FATIGUE] * (after - before) * horizon(view)
    return risk * cost_of_injury(view, mind, place) + lingering


@kernel
def fatigue_if_sent(view: View, place: int) -> tuple[int, int]:
    """A member's fatigue at clean-up, without one more assignment and with it."""
    agency, rules = view.agency, view.box.rules
    tires = agency.assignments[place] >= rules.free_assignments
    if_sent = agency.fatigue[place] + (rules.fatigue_per_assignment if tires else 0)
    return (agency.fatigue[place] if agency.assignments[place] else 0), if_sent


@kernel
def cost_of_sending(view: View, mind: Mind, team: int) -> float:
    cost, members = 0.0, team & view.agency.members
    while members:
        place, members = pop_first(members)
        before, after = fatigue_if_sent(view, place)
        cost += cost_of_fatigue(view, mind, place, before, after)
    return cost
