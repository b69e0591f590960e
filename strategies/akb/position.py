"""What the state at the end of a turn is worth, at the expert's prices."""

from simulator.akb import roster
from simulator.akb.state import Mind, View
from simulator.jit import kernel
from simulator.jit.words import includes
from strategies.akb import renown, strain, values
from strategies.akb.weights import Weight

WON = 6.0  # beyond the influence itself
SOONER = 2.0  # for each turn that a win leaves unplayed


@kernel
def worth_of_position(view: View, mind: Mind, won: bool) -> float:
    agency, rules = view.agency, view.box.rules
    if won:
        return rules.target + WON + SOONER * (rules.turns - view.turn)
    worth = agency.influence + values.horizon(view, mind) * renown.weigh_demand(view, mind)
    for place in range(agency.size):
        worth += worth_of_having(view, mind, place)
    return worth


@kernel
def worth_of_having(view: View, mind: Mind, place: int) -> float:
    agency, weights = view.agency, mind.weights
    if not includes(agency.members, place):
        return values.worth_of_person(view, mind, place)
    wear = weights[Weight.FATIGUE] * agency.fatigue[place]
    wear += weights[Weight.INJURY] * agency.injuries[place]
    strength = weights[Weight.STRENGTH] * roster.attribute_total(agency, place)
    return (strength - wear * strain.importance(view, mind, place)) * values.dearness(view, mind)
