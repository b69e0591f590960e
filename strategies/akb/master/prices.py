"""The network's price for sending each person, and its worth of each one's taking the spotlight.

They are its value's change to first order, which is a sum over a team. So the expert's search can
find the best team at those prices.
"""

from cards.akb.effects.terms import Trait
from simulator.akb.state import AgentState, View
from simulator.jit import floats, inlined, lanes, not_inlined, reals
from simulator.jit.bits import bit
from simulator.jit.floats import Vector, each
from simulator.jit.lanes import WIDTH, broadcast, greater_mask
from simulator.places import best_of
from strategies.akb import expert_prices
from strategies.akb.expert_prices import PER_POINT
from strategies.akb.expert_spotlights import chance_of_staying, update_demand, worth_of_spotlight
from strategies.akb.master import inputs, network
from strategies.akb.master.inputs import STAR_SUMS, STARS, Phase
from strategies.akb.master.thoughts import Thoughts, brain_of, chance_number, thoughts_of
from strategies.akb.values import WINNING

WHIM = 0.3  # the most influence that exploring adds to a price, or to a spotlight's worth


@not_inlined
def price_people(view: View, agent: AgentState, phase: int) -> float:
    """Set the prices as the expert would its own. Returns the value of the present position."""
    brain, thoughts = brain_of(agent), thoughts_of(agent)
    position, spread = thoughts.present, each(brain.scales.spread)
    inputs.describe(view, view, phase, brain.scales, agent, position)
    value, start = network.evaluate(brain.weights, position, thoughts.last_read), 0
    network.find_slopes(brain.weights, position, STAR_SUMS)
    expert_prices.price_people(view, agent, position.present)
    update_demand(view, agent)
    while network.has_people_from(position, start):
        inputs.describe_people(view, phase, brain.scales, position, thoughts.if_sent, start, 1)
        sent = shares_if_sent(agent, start)
        costs = (network.shares(position, position.people, start) - sent) * spread
        usual = floats.of(lanes.load(agent.search.prices, start)) * each(1 / PER_POINT)
        costs = blend(usual, costs, brain.trust)
        costs = floats.maximum(costs + whims(thoughts), each(0.0))
        in_points = floats.whole(floats.minimum(costs, each(WINNING)) * each(PER_POINT))
        expert_prices.set_prices(agent, start, reals.of(in_points) / reals.each(PER_POINT))
        if phase == Phase.BEFORE_SINGLE:
            gain = view.box.rules.spotlight_popularity
            inputs.describe_popularity(view, brain.scales, position, thoughts.if_sent, start, gain)
            gains = shares_if_sent(agent, start) - sent
            gains = (gains + worth_among_stars(view, agent, start)) * spread
            worth = worth_of_spotlight(view, agent, start) * chance_of_staying(view, start)
            gains = blend(floats.narrowed(worth), gains, brain.trust) + whims(thoughts)
            gains = floats.minimum(floats.maximum(gains, each(0.0)), each(WINNING))
            lanes.store(thoughts.spotlights, start, floats.whole(gains * each(PER_POINT)))
        start += WIDTH
    return value


@inlined
def blend(of_expert: Vector, of_network: Vector, trust: float) -> Vector:
    return of_expert + each(trust) * (of_network - of_expert)


@inlined
def shares_if_sent(agent: AgentState, start: int) -> Vector:
    brain, thoughts = brain_of(agent), thoughts_of(agent)
    position, people = thoughts.present, thoughts.if_sent
    network.read_people(brain.weights, position, people, start, thoughts.last_read)
    return network.shares(position, people, start)


@inlined
def worth_among_stars(view: View, agent: AgentState, start: int) -> Vector:
    """Her spotlight also raises each of the stars' sums that she is in."""
    scales, slopes = brain_of(agent).scales, thoughts_of(agent).present.slopes
    agency, rules = view.agency, view.box.rules
    popularity, rest = agency.traits[Trait.POPULARITY], agency.members
    hers = lanes.load(popularity, start)
    worth = each(float(slopes[STAR_SUMS + STARS]) * inputs.star_scale(scales, STARS))
    for rank in range(STARS):
        least, place = best_of(popularity, rest)
        rest &= ~bit(place)
        slope = each(float(slopes[STAR_SUMS + rank]) * inputs.star_scale(scales, rank))
        worth = worth + floats.select(greater_mask(hers, broadcast(least - 1)), slope, each(0.0))
    has_room = greater_mask(broadcast(min(rules.popularity_cap, 1 << 30)), hers)
    worth = worth * each(rules.spotlight_popularity)
    return floats.select(agency.members >> start & has_room, worth, each(0.0))


@inlined
def whims(thoughts: Thoughts) -> Vector:
    whim = each(0.0)
    for place in range(WIDTH if thoughts.is_exploring else 0):
        whim = floats.select(bit(place), each(WHIM * chance_number(thoughts)), whim)
    return whim
