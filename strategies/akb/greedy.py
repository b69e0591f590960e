"""The default strategy: a sensible answer to each question, with no look ahead."""

from cards.akb.effects.terms import Figure, Trait
from simulator.akb import roster, single, teams
from simulator.akb.box import NO_CARD
from simulator.akb.effects import traits
from simulator.akb.state import HAND, AgentState, Decision, Settling, View
from simulator.akb.teams import Sums
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.jit.lanes import (
    WIDTH,
    broadcast,
    count_below,
    greater_mask,
    load,
    masked,
    maximum,
    minimum,
    store,
)
from simulator.places import PLACES, above, reaches
from strategies.akb import effect_values, gaps, values
from strategies.akb.baselines import list_in_order
from strategies.akb.quick_search import MAX_PREFERENCE, best_addition, find_team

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
    return answer_by_preference(view, agent)


@kernel
def answer_by_preference(view: View, agent: AgentState) -> int:
    """Greedy's answer, once `preference` is set for each person."""
    decision = view.question.decision
    if decision == Decision.TEAM:
        return team_if_worth_it(view, agent, roster.available(view))
    if decision == Decision.SINGLE:
        return order_singers(view, agent, single.candidates(view))
    if decision == Decision.EVENT_ORDER:
        for number in range(view.question.count):
            agent.ranks[number] = urgency(view, view.hand[view.question.options[number]])
        return share_out_events(view, agent)
    return best_option(view, agent)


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
    required = view.agency.team
    lack = gaps.gaps_of(
        needs, teams.sums_of(traits, required, 0) if required else Sums(0, 0, 0, 0, 0, 0, 0)
    )
    named = 0
    while left:
        place, able, finishers = best_addition(traits, agent, lack, left, PLACES, True)
        if not able:
            break
        agent.order[named], named, left = place, named + 1, left ^ bit(place)
        if includes(finishers, place):
            break
        lack = gaps.with_person(lack, traits, place)
    return list_in_order(agent, left, named)


@kernel
def share_out_events(view: View, agent: AgentState) -> int:
    """Sort the events by their `ranks`, and deal them to the two turns as in a snake draft."""
    question, count = view.question, view.question.count
    now, later = 0, min(view.events_left, count)
    now_end, by_rank = later, agent.spotlight_worth  # borrowed as working space
    for number in range(count):
        agent.ranks[number] = number - agent.ranks[number] * HAND
    for number in range(count):
        by_rank[count_below(agent.ranks, count, agent.ranks[number])] = question.options[number]
    for rank in range(count):
        is_first_pick = (rank + 1) & 2 == 0  # now, later, later, now, now...
        goes_now = later == count or (now < now_end and is_first_pick)
        agent.order[now if goes_now else later] = by_rank[rank]
        now, later = now + goes_now, later + (not goes_now)
    return count


@kernel
def urgency(view: View, card: int) -> int:
    """New strength comes before the jobs, and what may do harm comes after them."""
    event = view.box.events[max(card, 0)]
    known = event.tenths_of_jobs + STRENGTH_FIRST * event.strengthens
    return FACE_DOWN_TENTHS_OF_JOBS if card == NO_CARD else known


# Picking one option


@kernel
def best_option(view: View, agent: AgentState) -> int:
    """The option that is worth most, or the first of equals."""
    question = view.question
    best, best_worth = 0, 0.0
    for number in range(question.count):
        worth = worth_of_answer(view, agent, question.options[number])
        if number == 0 or worth > best_worth:
            best, best_worth = number, worth
    return best


@kernel
def worth_of_answer(view: View, agent: AgentState, option: int) -> float:
    decision, scratch = view.question.decision, agent.scratch
    if decision == Decision.NEXT_JOB:
        return values.stakes(view, option)
    if decision == Decision.SPOTLIGHT:
        # Popularity needs are met by a few stars, and a trainee's is lost at her promotion.
        is_member = option < view.box.member_cards
        return traits.trait_of(view, scratch, option, Trait.POPULARITY) if is_member else -1
    if decision == Decision.PROMOTION:
        return -traits.trait_of(view, scratch, option, Trait.POPULARITY)
    if decision == Decision.KEEP_PERSON:
        return traits.trait_of(view, scratch, option, Trait.TOTAL)
    if decision == Decision.KEEP_JOB:
        return worth_of_keeping(view, agent, option)
    if decision == Decision.PERSON:
        return effect_values.worth_of_naming(view, agent, option)
    return effect_values.worth_of_option(view, agent, option)


@not_inlined
def worth_of_keeping(view: View, agent: AgentState, offer: int) -> float:
    scratch, figures = agent.scratch, view.offers[offer].figures
    scratch.settling, scratch.offer = Settling.JOB, offer
    agent.preference[:] = 1
    can_do = find_team(view, agent, teams.needs_of(view, scratch), roster.available(view)) != 0
    return figures[Figure.REWARD] if can_do else -figures[Figure.PENALTY]
