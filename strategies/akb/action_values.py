"""What each action of an effect is worth. effect_values.py adds them up over a whole effect."""

from cards.akb.effects.terms import Command, Deck, Figure, Moment, Trait, Verb
from simulator import arithmetic
from simulator.akb import roster
from simulator.akb.box import ATTRIBUTES, FIRST_COUNTER, NO_LIMIT, NO_NODE, NOBODY, NodeKind
from simulator.akb.effects import amounts, traits
from simulator.akb.state import AgentState, Settling, View
from simulator.jit import kernel
from simulator.jit.bits import includes
from simulator.places import total
from strategies.akb import values
from strategies.akb.agent_state import Weight, has_card_sense
from strategies.akb.values import USUAL_STRENGTH

# Rough guesses, where the card or the person concerned is not known yet.
USUAL_FIGURE = 2
SKILL_IN_POINTS = 4
TURNS_OF_WORK = 20  # that a member's worth is spread over
SLIGHT = 0.1
WORK_IN_AN_EVENT = 0.15  # the chance that one, or the single, needs a given member


@kernel
def for_person(view: View, agent: AgentState, step: int, person: int) -> float:
    """The worth of a step's action on one person."""
    node, place = view.box.nodes[step], view.careers[person].place
    if node.kind == NodeKind.BEFALL:
        return of_verb(view, agent, node.term, person)
    if place == NOBODY or node.term >= FIRST_COUNTER:
        return 0.0
    amount = amounts.value(view, agent.scratch, node.amount)
    if node.kind == NodeKind.BENCH:
        return -max(amount, 0) * values.worth_of_person(view, agent, place) / TURNS_OF_WORK
    before = traits.trait_of(view, agent.scratch, person, node.term)
    after = max(arithmetic.calculate(node.operator, before, amount), 0)
    return of_change(view, agent, place, node.term, before, after)


@kernel
def of_change(
    view: View, agent: AgentState, place: int, trait: int, before: int, after: int
) -> float:
    agency = view.agency
    is_member = includes(agency.members, place)
    if trait == Trait.FATIGUE:
        cost = values.cost_of_fatigue(view, agent, place, before, after) if is_member else 0.0
        may_rest = has_card_sense(agent) and agency.assignments[place] == 0
        return -cost * (chance_of_work(view) if may_rest else 1.0)
    price = agent.point_price
    if trait == Trait.POPULARITY:
        after = min(after, view.box.rules.popularity_cap)
        price = agent.weights[Weight.POPULARITY]
        price *= 1 + agent.weights[Weight.STARDOM] * values.relative_popularity(view, place)
    # A point goes further on someone who is sent often, and trainees do not stay.
    use = 1 + 0.5 * values.talent(view, agent, place)
    return (after - before) * price * use * agent.price_scale * (1.0 if is_member else 0.5)


@kernel
def chance_of_work(view: View) -> float:
    """That someone who has not worked in this turn will yet. If she does not, she rests."""
    return min((1 + view.events_left + view.open_offers) * WORK_IN_AN_EVENT, 1.0)


@kernel
def of_verb(view: View, agent: AgentState, verb: int, person: int) -> float:
    agency, place = view.agency, view.careers[person].place
    point = agent.point_price * agent.price_scale
    if verb == Verb.GUEST:
        strength = traits.trait_of(view, agent.scratch, person, Trait.TOTAL)
        return point * strength / TURNS_OF_WORK if place == NOBODY else 0.0
    if verb == Verb.REJOIN:
        strength = traits.trait_of(view, agent.scratch, person, Trait.TOTAL)
        return point * strength if view.careers[person].graduated else 0.0
    if place == NOBODY:
        return 0.0
    if verb == Verb.TRANSFER or Verb.GO_ON_TOP <= verb <= Verb.SHUFFLE_BACK:
        return -values.worth_of_person(view, agent, place)
    if verb == Verb.CHANGE_SIDES:  # a loss, and as much gain for the opponent
        return -2 * (view.players - 1) * values.worth_of_person(view, agent, place)
    if not includes(agency.members, place):
        return 0.0
    if verb == Verb.GRADUATE:
        return of_graduation(view, agent, place)
    if verb == Verb.UPGRADE:
        return point * points_from_upgrade(view, person)
    if verb == Verb.INJURE:
        return (
            0.0 if includes(agency.injured, place) else -values.cost_of_injury(view, agent, place)
        )
    if verb == Verb.HEAL:
        return 0.5 * values.cost_of_injury(view, agent, place) if agency.injuries[place] else 0.0
    if verb == Verb.MUST_SING:
        before, after = values.fatigue_if_sent(view, place)
        return -values.cost_of_fatigue(view, agent, place, before, after)
    if verb == Verb.LEND_SKILL:
        return SLIGHT if view.careers[person].upgraded and person != agent.scratch.owner else 0.0
    return SLIGHT


@kernel
def of_graduation(view: View, agent: AgentState, place: int) -> float:
    replaced = view.agency.trainees != 0 and view.turn >= view.box.rules.promotion_turn
    return -values.worth_of_person(view, agent, place) * (0.5 if replaced else 1.0)


@kernel
def points_from_upgrade(view: View, person: int) -> int:
    if not roster.can_upgrade(view, person):
        return 0
    card = view.box.people[person]
    points = SKILL_IN_POINTS if card.skill != NO_NODE else 0
    for attribute in range(ATTRIBUTES):
        points += card.fame_attributes[attribute]
    return points - roster.attribute_total(view.agency, view.careers[person].place)


@kernel
def for_the_group(view: View, agent: AgentState, step: int, moment: int) -> float:
    """The worth of a step that names nobody."""
    scratch, node, weights = agent.scratch, view.box.nodes[step], agent.weights
    if node.kind == NodeKind.CHANGE_PENDING:
        amount = amounts.value(view, scratch, node.amount)
        changed = max(arithmetic.calculate(node.operator, view.change, amount), 0)
        return (changed - view.change) * price_of_change(agent, moment)
    if node.kind == NodeKind.NOTHING or node.kind >= NodeKind.UNTIL:  # only a trial judges those
        return 0.0
    if node.kind == NodeKind.DO:
        return of_cancelling(view, agent, moment) if node.term == Command.CANCEL else SLIGHT
    amount = amounts.value(view, scratch, node.amount)
    if node.kind == NodeKind.PAY:
        return values.worth_of_influence(view, -max(amount, 0))
    if node.kind == NodeKind.CHANGE_INFLUENCE:
        now = view.agency.influence
        return values.worth_of_influence(
            view, arithmetic.calculate(node.operator, now, amount) - now
        )
    if node.kind == NodeKind.CHANGE_JOB:
        return of_job_change(view, agent, step, amount, moment)
    if node.kind == NodeKind.CHANGE_ROLL:
        usual = view.box.rules.injury_dice * (view.box.rules.injury_die_sides + 1) // 2
        return SLIGHT * (arithmetic.calculate(node.operator, usual, amount) - usual)
    if node.other != NO_NODE:
        amount = min(amount, amounts.value(view, scratch, node.other))
    if node.term >= Deck.EVENTS:
        return max(amount, 0) * weights[Weight.JOB]
    member = weights[Weight.STRENGTH] * USUAL_STRENGTH
    each = member if node.term == Deck.MEMBERS else weights[Weight.TRAINEE]
    return max(amount, 0) * each * agent.price_scale


@kernel
def of_job_change(view: View, agent: AgentState, step: int, amount: int, moment: int) -> float:
    node, scratch = view.box.nodes[step], agent.scratch
    for_single = moment == Moment.SINGLE_IS_SET and view.single < view.box.single_cards
    if scratch.settling != Settling.NOTHING and moment == view.moment:
        figures = view.offers[scratch.offer].figures
    elif for_single:
        figures = view.box.singles[view.single].figures
    else:
        change = arithmetic.calculate(node.operator, USUAL_FIGURE, amount) - USUAL_FIGURE
        return price_of_figure(node.term) * change
    before = figures[node.term]
    after = max(arithmetic.calculate(node.operator, before, amount), 0)
    if node.term == Figure.LIMIT and before == NO_LIMIT:
        return 0.0
    if for_single and node.term <= Figure.POPULARITY:
        singers = roster.available(view) & view.agency.members
        if before <= total(view.agency.traits[node.term], singers) < after:
            return -2.0 * figures[Figure.REWARD]  # out of reach, whatever else the option gives
    return price_of_figure(node.term) * (after - before)


@kernel
def price_of_figure(figure: int) -> float:
    if figure == Figure.REWARD:
        return 1.0
    if figure == Figure.PENALTY:
        return -0.5
    return 3 * SLIGHT if figure == Figure.LIMIT else -SLIGHT


@kernel
def price_of_change(agent: AgentState, moment: int) -> float:
    """Of one point of the gain or loss that is about to happen. 0 at any other moment."""
    if moment == Moment.INFLUENCE_WOULD_RISE or moment == Moment.INFLUENCE_WOULD_FALL:
        return 1.0 if moment == Moment.INFLUENCE_WOULD_RISE else -1.0
    popularity = int(moment == Moment.WOULD_GAIN_POPULARITY)
    popularity -= int(moment == Moment.WOULD_LOSE_POPULARITY)
    relief = int(moment == Moment.WOULD_LOSE_FATIGUE) - int(moment == Moment.WOULD_GAIN_FATIGUE)
    return float(popularity * agent.weights[Weight.POPULARITY] + relief * SLIGHT)


@kernel
def of_cancelling(view: View, agent: AgentState, moment: int) -> float:
    scratch = agent.scratch
    if price_of_change(agent, moment) != 0:
        return -view.change * price_of_change(agent, moment)
    if moment == Moment.PENALTY_IS_DUE and scratch.settling == Settling.JOB:
        return -values.worth_of_influence(view, -view.offers[scratch.offer].figures[Figure.PENALTY])
    person = (
        scratch.people[scratch.picked_start]
        if scratch.picked_stop > scratch.picked_start
        else NOBODY
    )
    if person == NOBODY or view.careers[person].place == NOBODY:
        return 1.0
    place = view.careers[person].place
    if moment == Moment.WOULD_GRADUATE:
        return -of_graduation(view, agent, place)
    if moment == Moment.WOULD_BE_INJURED:
        return values.cost_of_injury(view, agent, place)
    if moment == Moment.WOULD_TIRE:
        fatigue = view.agency.fatigue[place]
        return values.cost_of_fatigue(view, agent, place, fatigue, fatigue + 1)
    return of_change(view, agent, place, Trait.POPULARITY, 0, 1)
