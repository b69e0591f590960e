"""The default strategy, an attentive beginner: a sensible answer to each question."""

import math

from cards.akb.effects.terms import Figure, Trait
from simulator.akb import roster, single, teams
from simulator.akb.box import NO_CARD
from simulator.akb.effects import traits
from simulator.akb.state import AgentState, Decision, Settling, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.jit.control import either
from simulator.jit.lanes import (
    WIDTH,
    broadcast,
    fill,
    greater_mask,
    load,
    masked,
    maximum,
    minimum,
    store,
)
from simulator.places import PLACES, above, place_of, reaches
from strategies.akb import effect_values, gaps, values
from strategies.akb.agent_state import has_card_sense
from strategies.akb.baselines import list_in_order
from strategies.akb.mistakes import perhaps_slipping
from strategies.akb.quick_search import MAX_PREFERENCE, best_addition, find_team
from strategies.akb.sense import choices, plans
from strategies.akb.sense.tables import Clarity

PER_FATIGUE = 40  # preference lost; twice that if an injury would retire her
TRAINEES_FIRST = 32
MIN_PREFERENCE = 16
FACE_DOWN_TENTHS_OF_JOBS = 7  # a guess at what an unseen event brings
STRENGTH_FIRST = 1000


@kernel
def greedy(view: View, agent: AgentState) -> int:
    """Does each job that it can with the freshest people, unless the risk outweighs the stakes."""
    if view.question.decision == Decision.TEAM or view.question.decision == Decision.SINGLE:
        prefer_the_fresh(view, agent)
    return perhaps_slipping(view, agent, answer_by_preference(view, agent))


@kernel
def answer_by_preference(view: View, agent: AgentState) -> int:
    """Greedy's answer, once `preference` is set for each person."""
    decision = view.question.decision
    if decision == Decision.TEAM:
        return team_if_worth_it(view, agent, roster.available(view))
    if decision == Decision.SINGLE:
        return order_singers(view, agent, single.candidates(view))
    if decision == Decision.EVENT_ORDER:
        return order_events(view, agent)
    return best_option(view, agent, Clarity.OBSCURE)


@kernel
def prefer_the_fresh(view: View, agent: AgentState) -> None:
    agency, rules = view.agency, view.box.rules
    start = 0
    while reaches(agency.members | agency.trainees | agency.guests, start):
        tires = greater_mask(load(agency.assignments, start), broadcast(rules.free_assignments - 1))
        fatigue = load(agency.fatigue, start) + masked(
            tires, broadcast(rules.fatigue_per_assignment)
        )
        tiredness = minimum(fatigue, broadcast(MAX_PREFERENCE)) * broadcast(PER_FATIGUE)
        fragile = greater_mask(
            load(agency.injuries, start), broadcast(rules.injuries_to_retire - 2)
        )
        penalty = tiredness + masked(fragile, tiredness) + broadcast(TRAINEES_FIRST)
        preference = broadcast(MAX_PREFERENCE) - masked(agency.members >> start, penalty)
        store(agent.preference, start, maximum(preference, broadcast(MIN_PREFERENCE)))
        start += WIDTH


@kernel
def team_if_worth_it(view: View, agent: AgentState, candidates: int) -> int:
    team = find_team(view, agent, teams.needs_of(view, agent.scratch), candidates)
    if not above(view.agency.fatigue, team, 1):
        return team
    figures = view.offers[agent.scratch.offer].figures
    gain = values.worth_of_influence(view, figures[Figure.REWARD])
    loss = values.worth_of_influence(view, -figures[Figure.PENALTY])
    return team if values.cost_of_sending(view, agent, team) <= gain - loss else 0


@kernel
def order_singers(view: View, agent: AgentState, left: int) -> int:
    """List those who meet the single's needs first, and then the rest."""
    traits, needs = view.agency.traits, teams.needs_of(view, agent.scratch)
    lack = gaps.of_team(needs, teams.sums_of(traits, view.agency.team))
    named = 0
    while left:
        rank, _, finishers = best_addition(traits, agent, lack, left, PLACES, True)
        if not rank:
            break
        place = place_of(rank)
        agent.order[named], named, left = place, named + 1, left ^ bit(place)
        if includes(finishers, place):
            break
        lack = gaps.with_person(lack, traits, place)
    return list_in_order(agent, left, named)


@inlined
def order_events(view: View, agent: AgentState) -> int:
    if has_card_sense(agent):
        return plans.plan_events(view, agent, FACE_DOWN_TENTHS_OF_JOBS, False)
    for number in range(view.question.count):
        agent.ranks[number] = urgency(view, view.hand[view.question.options[number]])
    return plans.share_out_events(view, agent)


@kernel
def urgency(view: View, card: int) -> int:
    """Without card sense: new strength comes before the jobs, and all else after them."""
    event = view.box.events[max(card, 0)]
    known = event.tenths_of_jobs + either(event.strengthens, STRENGTH_FIRST, 0)
    return either(card == NO_CARD, FACE_DOWN_TENTHS_OF_JOBS, known)


# Picking one option


@kernel
def best_option(view: View, agent: AgentState, tried_from: int) -> int:
    """The option that is worth most, or the first of equals. `tried_from` is a `Clarity`."""
    decision = view.question.decision
    # The two commonest questions each get a copy of the loop, with all else compiled out.
    if decision == Decision.NEXT_JOB:
        return best_for(view, agent, Decision.NEXT_JOB)
    if decision == Decision.SPOTLIGHT:
        return best_for(view, agent, Decision.SPOTLIGHT)
    is_an_effects = decision >= Decision.PERSON
    if is_an_effects and choices.is_told(view, agent):
        return choices.as_told(view, agent)
    priced = best_for(view, agent, decision)
    return choices.reconsidered(view, agent, priced, tried_from) if is_an_effects else priced


@inlined
def best_for(view: View, agent: AgentState, decision: int) -> int:
    best, best_worth = 0, -math.inf
    for number in range(view.question.count):
        worth = worth_of_answer(view, agent, decision, view.question.options[number])
        best, best_worth = either(worth > best_worth, number, best), max(worth, best_worth)
    return best


@inlined
def worth_of_answer(view: View, agent: AgentState, decision: int, option: int) -> float:
    scratch = agent.scratch
    if decision == Decision.NEXT_JOB:
        return values.stakes(view, option)
    if decision == Decision.SPOTLIGHT:
        # Popularity needs are met by a few stars, and a trainee's is lost at her promotion.
        is_member = option < view.box.member_cards
        return either(is_member, traits.trait_of(view, scratch, option, Trait.POPULARITY), -1)
    if decision == Decision.PROMOTION:
        return -traits.trait_of(view, scratch, option, Trait.POPULARITY)
    if decision == Decision.KEEP_PERSON:
        return traits.trait_of(view, scratch, option, Trait.TOTAL)
    if decision == Decision.KEEP_JOB:
        return worth_of_keeping(view, agent, option)
    if decision == Decision.PERSON:
        return effect_values.worth_of_naming(view, agent, option)
    if decision == Decision.CARD:
        return 0.0  # a card in a pile has no price, and only a trial can judge it
    return effect_values.worth_of_option(view, agent, option)


@not_inlined
def worth_of_keeping(view: View, agent: AgentState, offer: int) -> float:
    scratch, figures = agent.scratch, view.offers[offer].figures
    scratch.settling, scratch.offer = Settling.JOB, offer
    fill(agent.preference, view.agency.size, 1)
    can_do = find_team(view, agent, teams.needs_of(view, scratch), roster.available(view)) != 0
    return figures[Figure.REWARD] if can_do else -figures[Figure.PENALTY]
