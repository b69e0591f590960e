"""The expert, except that it starts each turn by trying plans out in rollouts.

A plan is an order of the events, and a variant of the expert to play them. All plans meet the same
determinized deals and dice, and the weaker half is dropped after each round (successive halving).
"""

import numpy as np

from simulator.akb import determinize, roster
from simulator.akb.box import NO_CARD
from simulator.akb.questions import call_policy
from simulator.akb.state import HAND, AgentState, Game, View
from simulator.akb.turn import call_rules
from simulator.chance import die, fold
from simulator.jit import array, kernel, reals, record
from simulator.jit.bits import bit, includes, size_of
from simulator.jit.control import record_by_address
from simulator.jit.lanes import WIDTH
from simulator.jit.programs import interpreted
from simulator.jit.records import Ints
from strategies.akb import expert_prices, values
from strategies.akb.agent_state import Link, RolloutVariant, Weight
from strategies.akb.expert_spotlights import weigh_demand

VARIANTS = len(RolloutVariant)
PLANS = 16
DEFAULT_PLAN_BONUS = 0.15  # a head start for the expert's own plan, in points of influence


@record
class Plan:
    order: Ints = array(np.int32, HAND)
    variant: int
    worth: float  # summed over its rollouts
    dropped: bool


@record
class Rollouts:
    game: Game
    plans: list[Plan] = array(Plan, PLANS)


@record_by_address
def rollouts_at(address: int) -> Rollouts:
    return interpreted[address]


@kernel
def planner(view: View, agent: AgentState) -> int:
    """The policy for the order of events. The expert takes every other decision."""
    count = call_policy(agent.links[Link.EXPERT], view, agent)
    if not view.opening_plan:
        return count
    rollouts, key = rollouts_at(agent.links[Link.ROLLOUTS]), fold(agent.key, view.question.number)
    set_up_expert(rollouts.game, agent)
    make_plans(view, agent, rollouts, key)
    left, played, games = PLANS, 0, int(agent.weights[Weight.ROLLOUTS])
    while left > 1:
        for plan in range(PLANS):
            if not rollouts.plans[plan].dropped:
                roll_out(view, agent, rollouts, plan, key, played, games)
        rollouts.plans[0].worth += DEFAULT_PLAN_BONUS * games
        for _ in range(left // 2):
            rollouts.plans[best_or_worst(rollouts, -1)].dropped = True
        left, played, games = left // 2, played + games, 2 * games
    agent.search.cut_short = rollouts.game.agent.search.cut_short
    best = rollouts.plans[best_or_worst(rollouts, 1)]
    agent.variant = best.variant
    for number in range(count):
        agent.order[number] = best.order[number]
    return count


@kernel
def set_up_expert(game: Game, agent: AgentState) -> None:
    game.policies[:] = agent.links[Link.EXPERT]
    game.agent.search.cut_short = agent.search.cut_short
    game.agent.links[Link.SENSE] = agent.links[Link.SENSE]
    for weight in range(len(agent.weights)):
        game.agent.weights[weight] = agent.weights[weight]


@kernel
def make_plans(view: View, agent: AgentState, rollouts: Rollouts, key: int) -> None:
    """The expert's order in each variant, then with the jobs in one turn, then with swaps."""
    count = view.question.count
    now = min(view.events_left, count)
    for number in range(PLANS):
        plan = rollouts.plans[number]
        plan.variant, plan.worth, plan.dropped = (
            number if number < VARIANTS else RolloutVariant.DEFAULT,
            0.0,
            False,
        )
        for step in range(count):
            plan.order[step] = agent.order[step]
        if number in (VARIANTS, VARIANTS + 1):
            bunch_jobs(view, plan, number == VARIANTS)
        elif number > VARIANTS:
            swap_key = fold(key, -number)
            one = die(swap_key, now) - 1
            other = (
                now + die(fold(swap_key, 0), count - now) - 1
                if now < count
                else die(fold(swap_key, 0), now) - 1
            )
            swap(plan, one, other)
        if now < count:
            sort_as_expert(view, agent, plan, 0, now)
            sort_as_expert(view, agent, plan, now, count)


@kernel
def sort_as_expert(view: View, agent: AgentState, plan: Plan, start: int, stop: int) -> None:
    """Sort by the `ranks` that the expert left, which are indexed by option."""
    for last in range(start + 1, stop):
        step = last
        while step > start and rank_of(view, agent, plan.order[step]) < rank_of(
            view, agent, plan.order[step - 1]
        ):
            swap(plan, step, step - 1)
            step -= 1


@kernel
def rank_of(view: View, agent: AgentState, position: int) -> int:
    return agent.ranks[size_of(view.unresolved & bit(position) - 1)]


@kernel
def swap(plan: Plan, one: int, other: int) -> None:
    plan.order[one], plan.order[other] = plan.order[other], plan.order[one]


@kernel
def bunch_jobs(view: View, plan: Plan, into_this_turn: bool) -> None:
    """Swap each known job event of the other turn with the last event that brings no job."""
    count = view.question.count
    now = min(view.events_left, count)
    first, last = (0, now - 1) if into_this_turn else (now, count - 1)
    for step in range(now if into_this_turn else 0, count if into_this_turn else now):
        while last >= first and jobs_known(view, plan.order[last]):
            last -= 1
        if last >= first and jobs_known(view, plan.order[step]):
            swap(plan, step, last)


@kernel
def jobs_known(view: View, position: int) -> int:
    card = view.hand[position]
    return 0 if card == NO_CARD else view.box.events[card].tenths_of_jobs


@kernel
def roll_out(
    view: View, agent: AgentState, rollouts: Rollouts, number: int, key: int, first: int, games: int
) -> None:
    game, plan = rollouts.game, rollouts.plans[number]
    # End on an odd turn, with the hand played out, so that no plan can hide a harm beyond the
    # horizon.
    last_turn = view.turn + int(agent.weights[Weight.DEPTH]) - 1 | 1
    for trial in range(first, first + games):
        determinize.determinize(view, game, fold(key, trial))
        for step in range(view.question.count):
            game.public.plan[step] = plan.order[step]
        game.agent.variant = plan.variant
        call_rules(agent.rules_address, game, min(last_turn, view.box.rules.turns))
        plan.worth += worth_of_position(game.public, game.agent, game.won)


@kernel
def best_or_worst(rollouts: Rollouts, direction: int) -> int:
    """The best plan that is left (1), or the worst (-1). Ties favour the first."""
    found = -1
    for number in range(PLANS):
        plan = rollouts.plans[number]
        if plan.dropped:
            continue
        lead = direction * (plan.worth - rollouts.plans[max(found, 0)].worth)
        if found < 0 or lead > 0 or (lead == 0 and direction < 0):
            found = number
    return found


# Evaluating the end of a rollout, at the expert's prices


@kernel
def worth_of_position(view: View, agent: AgentState, won: bool) -> float:
    agency = view.agency
    if won:
        return values.worth_of_winning(view)
    worth = agency.influence + values.horizon(view, agent) * weigh_demand(view, agent)
    values.set_price_scale(view, agent)
    for place in range(agency.size):
        worth += worth_of_having(view, agent, place)
    return worth


@kernel
def worth_of_having(view: View, agent: AgentState, place: int) -> float:
    agency, weights = view.agency, agent.weights
    if not includes(agency.members, place):
        return values.worth_of_person(view, agent, place)
    wear = weights[Weight.FATIGUE] * agency.fatigue[place]
    wear += weights[Weight.INJURY] * agency.injuries[place]
    strength = agent.point_price * roster.attribute_total(agency, place)
    importance = reals.lane(expert_prices.importance(view, agent, place & -WIDTH), place % WIDTH)
    return (strength - wear * importance) * agent.price_scale
