"""The price of each single action that an effect can take."""

from cards.effects.terms import Command, Deck, Figure, Moment, Trait, Verb
from simulator import arithmetic
from simulator.akb import roster
from simulator.akb.box import ATTRIBUTES, NO_CARD, NO_LIMIT, NO_NODE, NOBODY, Kind
from simulator.akb.effects import amounts, scopes, traits
from simulator.akb.state import Mind, Settling, View
from simulator.jit import kernel
from simulator.jit.words import includes
from simulator.places import total
from strategies.akb import outlook, values
from strategies.akb.values import USUAL_STRENGTH
from strategies.akb.weights import Weight

# Rough guesses, where the card or the person concerned is not known yet.
USUAL_FIGURE = 2
SKILL_IN_POINTS = 4
TURNS_OF_WORK = 20  # that a member's worth is spread over
SLIGHT = 0.1


@kernel
def for_person(view: View, mind: Mind, step: int, person: int) -> float:
    node, place = view.box.nodes[step], view.careers[person].place
    if node.kind == Kind.BEFALL:
        return of_verb(view, mind, node.term, person)
    if place == NOBODY:
        return 0.0
    amount = amounts.value(view, mind.desk, node.amount)
    if node.kind == Kind.BENCH:
        return -max(amount, 0) * values.worth_of_person(view, mind, place) / TURNS_OF_WORK
    before = traits.trait_of(view, mind.desk, person, node.term)
    after = max(arithmetic.calculate(node.operator, before, amount), 0)
    return of_change(view, mind, place, node.term, before, after)


@kernel
def of_change(view: View, mind: Mind, place: int, trait: int, before: int, after: int) -> float:
    agency = view.agency
    is_member = includes(agency.members, place)
    if trait == Trait.FATIGUE:
        return -values.cost_of_fatigue(view, mind, place, before, after) if is_member else 0.0
    price = mind.weights[Weight.STRENGTH]
    if trait == Trait.POPULARITY:
        after = min(after, view.box.rules.popularity_cap)
        price = mind.weights[Weight.POPULARITY]
        price *= 1 + mind.weights[Weight.STARDOM] * values.fame(view, place)
    # A point goes further on someone who is sent often, and trainees do not stay.
    use = 1 + 0.5 * values.talent(view, place)
    return (
        (after - before) * price * use * values.dearness(view, mind) * (1.0 if is_member else 0.5)
    )


@kernel
def of_verb(view: View, mind: Mind, verb: int, person: int) -> float:
    agency, place = view.agency, view.careers[person].place
    point = mind.weights[Weight.STRENGTH] * values.dearness(view, mind)
    if verb == Verb.GUEST:
        strength = traits.trait_of(view, mind.desk, person, Trait.TOTAL)
        return point * strength / TURNS_OF_WORK if place == NOBODY else 0.0
    if place == NOBODY:
        return 0.0
    if verb == Verb.TRANSFER:
        return -values.worth_of_person(view, mind, place)
    if verb == Verb.CHANGE_SIDES:  # her loss, and the opponent's gain
        return -2 * (view.players - 1) * values.worth_of_person(view, mind, place)
    if not includes(agency.members, place):
        return 0.0
    if verb == Verb.GRADUATE:
        return of_graduation(view, mind, place)
    if verb == Verb.UPGRADE:
        return point * points_from_upgrade(view, person)
    if verb == Verb.INJURE:
        return 0.0 if includes(agency.injured, place) else -values.cost_of_injury(view, mind, place)
    if verb == Verb.HEAL:
        return 0.5 * values.cost_of_injury(view, mind, place) if agency.injuries[place] else 0.0
    if verb == Verb.MUST_SING:
        before, after = values.fatigue_if_sent(view, place)
        return -values.cost_of_fatigue(view, mind, place, before, after)
    if verb == Verb.LEND_SKILL:
        return SLIGHT if view.careers[person].upgraded and person != mind.desk.owner else 0.0
    return SLIGHT


@kernel
def of_graduation(view: View, mind: Mind, place: int) -> float:
    replaced = view.agency.trainees != 0 and view.turn >= view.box.rules.promotion_turn
    return -values.worth_of_person(view, mind, place) * (0.5 if replaced else 1.0)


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
def for_the_group(view: View, mind: Mind, step: int, moment: int) -> float:
    """A step that names nobody."""
    desk, node, weights = mind.desk, view.box.nodes[step], mind.weights
    if node.kind == Kind.NOTHING:
        return 0.0
    if node.kind == Kind.DO:
        return of_cancelling(view, mind, moment) if node.term == Command.CANCEL else SLIGHT
    amount = amounts.value(view, desk, node.amount)
    if node.kind == Kind.PAY:
        return values.worth_of_influence(view, -max(amount, 0))
    if node.kind == Kind.CHANGE_INFLUENCE:
        now = view.agency.influence
        return values.worth_of_influence(
            view, arithmetic.calculate(node.operator, now, amount) - now
        )
    if node.kind == Kind.CHANGE_JOB:
        return of_job_change(view, mind, step, amount, moment)
    if node.kind == Kind.CHANGE_ROLL:
        usual = view.box.rules.injury_dice * (view.box.rules.injury_die_sides + 1) // 2
        return SLIGHT * (arithmetic.calculate(node.operator, usual, amount) - usual)
    if node.other != NO_NODE:
        amount = min(amount, amounts.value(view, desk, node.other))
    if node.term == Deck.JOBS:
        return max(amount, 0) * weights[Weight.JOB]
    member = weights[Weight.STRENGTH] * USUAL_STRENGTH
    each = member if node.term == Deck.MEMBERS else weights[Weight.TRAINEE]
    return max(amount, 0) * each * values.dearness(view, mind)


@kernel
def of_job_change(view: View, mind: Mind, step: int, amount: int, moment: int) -> float:
    node, desk = view.box.nodes[step], mind.desk
    for_single = moment == Moment.SINGLE_IS_SET and view.single < view.box.single_cards
    if desk.settling != Settling.NOTHING and moment == view.moment:
        figures = view.offers[desk.offer].figures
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
def of_cancelling(view: View, mind: Mind, moment: int) -> float:
    desk = mind.desk
    if moment == Moment.PENALTY_IS_DUE and desk.settling == Settling.JOB:
        return -values.worth_of_influence(view, -view.offers[desk.offer].figures[Figure.PENALTY])
    if moment == Moment.EVENT_WOULD_RESOLVE and moment == view.moment and view.event != NO_CARD:
        card = view.box.decks[Deck.EVENTS].card[view.event]
        return -worth_of_event(view, mind, card)
    she = desk.people[desk.picked_start] if desk.picked_stop > desk.picked_start else NOBODY
    if she == NOBODY or view.careers[she].place == NOBODY:
        return 1.0
    place = view.careers[she].place
    if moment == Moment.WOULD_GRADUATE:
        return -of_graduation(view, mind, place)
    if moment == Moment.WOULD_BE_INJURED:
        return values.cost_of_injury(view, mind, place)
    if moment == Moment.WOULD_TIRE:
        fatigue = view.agency.fatigue[place]
        return values.cost_of_fatigue(view, mind, place, fatigue, fatigue + 1)
    return of_change(view, mind, place, Trait.POPULARITY, 0, 1)


@kernel
def worth_of_event(view: View, mind: Mind, card: int) -> float:
    outer = scopes.scope_of(mind.desk)
    scopes.open_scope(mind.desk, card, NOBODY)
    worth = outlook.worth_of_block(view, mind, view.box.events[card].effect, Moment.TURN_STARTS)
    scopes.restore(mind.desk, outer)
    return worth
