"""What things are worth to a strategy, in points of influence. Its weights set the prices."""

from cards.akb.effects.terms import Figure, Trait
from simulator.akb import roster, teams
from simulator.akb.effects import traits
from simulator.akb.state import AgentState, Settling, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import includes, pop_first, size_of
from simulator.jit.lanes import WIDTH, masked, sum_across
from simulator.places import leaders, reaches
from strategies.akb.agent_state import Weight, has_card_sense

WINNING = 1000.0
WIN_BONUS = 6.0  # in a game played ahead, beyond the influence itself
EARLY_WIN_BONUS = 2.0  # there, for each turn that a win leaves unplayed
USUAL_STRENGTH = 14.0  # the attribute total of the member for whom the prices are set
WELL_KNOWN = 5  # a popularity, as a yardstick
USUAL_ROSTER = 9
USUAL_STAKES = 2.5  # a job's reward and penalty together


@kernel
def horizon(view: View, agent: AgentState) -> float:
    """The share of a lasting gain that there is still time to use."""
    rules = view.box.rules
    turns = rules.turns - view.turn + 0.25
    if agent.weights[Weight.PACE] > 0:
        leading = max(view.agency.influence, view.rival.influence if view.players == 2 else 0)
        to_go = max(rules.target - leading, 1) / rules.target
        turns = min(turns, to_go * rules.turns / agent.weights[Weight.PACE])
    return min(turns / agent.weights[Weight.PAYBACK], 1.0)


@kernel
def set_price_scale(view: View, agent: AgentState) -> None:
    """People are worth more where jobs pay more or they are fewer. Call it before pricing any."""
    rules, members = view.box.rules, size_of(view.agency.members)
    members = max(members, rules.second_intake_size if view.turn <= rules.second_intake_turn else 1)
    stakes = view.box.usual_live_stakes if has_card_sense(agent) else view.box.usual_stakes
    against_usual = stakes * USUAL_ROSTER / (USUAL_STAKES * max(members, 2))
    scarcity = 1 + agent.weights[Weight.SCARCITY] * (against_usual - 1)
    agent.price_scale = horizon(view, agent) * scarcity
    agent.usual_strength = usual_strength(view) if has_card_sense(agent) else USUAL_STRENGTH
    agent.point_price = agent.weights[Weight.STRENGTH] * (USUAL_STRENGTH / agent.usual_strength)


@inlined
def usual_strength(view: View) -> float:
    """The members' average. Those still in the deck are left out, so that they change no game."""
    members, points, start = view.agency.members, 0, 0
    while reaches(members, start):
        points += sum_across(masked(members >> start, traits.totals(view.agency, start)))
        start += WIDTH
    return points / size_of(members) if points else USUAL_STRENGTH


@kernel
def talent(view: View, agent: AgentState, place: int) -> float:
    """Her attribute total relative to a usual member's, for whom it is 0."""
    return roster.attribute_total(view.agency, place) / agent.usual_strength - 1


@kernel
def relative_popularity(view: View, place: int) -> float:
    """Her popularity, on a scale from 0 towards 1."""
    popularity = view.agency.traits[Trait.POPULARITY, place]
    return popularity / (popularity + WELL_KNOWN)


@kernel
def worth_of_influence(view: View, change: int) -> float:
    return worth_of_change(view, view.agency.influence, change)


@kernel
def worth_of_change(view: View, influence: int, change: int) -> float:
    rules = view.box.rules
    after = max(influence + change, rules.influence_floor)
    return after - influence + (WINNING if after >= rules.target > influence else 0.0)


@kernel
def worth_of_winning(view: View) -> float:
    rules = view.box.rules
    return rules.target + WIN_BONUS + EARLY_WIN_BONUS * (rules.turns - view.turn)


@kernel
def worth_of_person(view: View, agent: AgentState, place: int) -> float:
    agency, weights = view.agency, agent.weights
    if not includes(agency.members, place):
        return weights[Weight.TRAINEE] * agent.price_scale
    strength = agent.point_price * roster.attribute_total(agency, place)
    popularity = weights[Weight.POPULARITY] * agency.traits[Trait.POPULARITY, place]
    return (strength + popularity) * agent.price_scale


@kernel
def cost_of_injury(view: View, agent: AgentState, place: int) -> float:
    if view.agency.injuries[place] + 1 >= view.box.rules.injuries_to_retire:
        return worth_of_person(view, agent, place)
    return agent.weights[Weight.INJURY] * agent.price_scale


@kernel
def injury_odds(view: View, fatigue: int) -> float:
    rules = view.box.rules
    return view.box.injury_odds[min(fatigue, rules.injury_dice * rules.injury_die_sides)]


@kernel
def cost_of_fatigue(view: View, agent: AgentState, place: int, before: int, after: int) -> float:
    risk = injury_odds(view, after) - injury_odds(view, before)
    lingering = agent.weights[Weight.FATIGUE] * (after - before) * agent.price_scale
    return risk * cost_of_injury(view, agent, place) + lingering


@kernel
def fatigue_if_sent(view: View, place: int) -> tuple[int, int]:
    """A member's fatigue at clean-up, without one more assignment and with it."""
    agency, rules = view.agency, view.box.rules
    tires = agency.assignments[place] >= rules.free_assignments
    if_sent = agency.fatigue[place] + (rules.fatigue_per_assignment if tires else 0)
    return (agency.fatigue[place] if agency.assignments[place] else 0), if_sent


@not_inlined
def cost_of_sending(view: View, agent: AgentState, team: int) -> float:
    set_price_scale(view, agent)
    cost, members = 0.0, team & view.agency.members
    while members:
        place, members = pop_first(members)
        before, after = fatigue_if_sent(view, place)
        cost += cost_of_fatigue(view, agent, place, before, after)
    return cost


@kernel
def electable(view: View) -> int:
    """The members whom an election might take as things stand, every tie included."""
    agency = view.agency
    needs = teams.needs_on(view, view.box.singles[view.single].figures, Settling.SINGLE)
    left, taken = roster.available(view) & agency.members, 0
    while left and (not taken or teams.needs_missed(needs, teams.sums_of(agency.traits, taken))):
        taken |= leaders(agency.traits[Trait.POPULARITY], left)
        left &= ~taken
    return taken


@kernel
def stakes(view: View, offer: int) -> int:
    """A job's reward plus its penalty."""
    figures = view.offers[offer].figures
    return figures[Figure.REWARD] + figures[Figure.PENALTY]
