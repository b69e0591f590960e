"""The expert, but for the start of each turn, when she tries plans out in imagined games.

A plan is an order of the events and a mood to play them in. All plans meet the same imagined
deals and dice, and the weaker half is dropped after each round.
"""

import numpy as np

from simulator.akb import imagining
from simulator.akb.box import NO_CARD
from simulator.akb.questions import consult
from simulator.akb.state import HAND, Game, Mind, View
from simulator.akb.turn import play_by_rules
from simulator.chance import die, fold
from simulator.jit import array, kernel, record
from simulator.jit.control import record_by_address
from simulator.jit.programs import interpreted
from simulator.jit.records import Ints
from simulator.jit.words import bit, size_of
from strategies.akb.links import Link
from strategies.akb.moods import Mood
from strategies.akb.position import worth_of_position
from strategies.akb.weights import Weight

MOODS = len(Mood)
PLANS = 16
BENEFIT_OF_DOUBT = 0.15  # the lead, in points of influence, that the expert's own plan is given


@record
class Plan:
    order: Ints = array(np.int32, HAND)
    mood: int
    worth: float  # summed over its imagined games
    dropped: bool


@record
class Sandbox:
    game: Game
    plans: list[Plan] = array(Plan, PLANS)


@record_by_address
def sandbox_at(address: int) -> Sandbox:
    return interpreted[address]


@kernel
def planner(view: View, mind: Mind) -> int:
    """Answers only for the order of events."""
    count = consult(mind.links[Link.EXPERT], view, mind)
    if not view.opening_plan:
        return count
    sandbox, key = sandbox_at(mind.links[Link.SANDBOX]), fold(mind.chance, view.question.number)
    seat_expert(sandbox.game, mind)
    draw_up_plans(view, mind, sandbox, key)
    left, played, games = PLANS, 0, int(mind.weights[Weight.ROLLOUTS])
    while left > 1:
        for plan in range(PLANS):
            if not sandbox.plans[plan].dropped:
                try_out(view, mind, sandbox, plan, key, played, games)
        sandbox.plans[0].worth += BENEFIT_OF_DOUBT * games
        for _ in range(left // 2):
            sandbox.plans[extreme(sandbox, -1)].dropped = True
        left, played, games = left // 2, played + games, 2 * games
    mind.search.cut_short = sandbox.game.mind.search.cut_short
    best = sandbox.plans[extreme(sandbox, 1)]
    mind.mood = best.mood
    for number in range(count):
        mind.order[number] = best.order[number]
    return count


@kernel
def seat_expert(game: Game, mind: Mind) -> None:
    game.answerers[:] = mind.links[Link.EXPERT]
    game.mind.search.cut_short = mind.search.cut_short
    for weight in range(len(mind.weights)):
        game.mind.weights[weight] = mind.weights[weight]


@kernel
def draw_up_plans(view: View, mind: Mind, sandbox: Sandbox, key: int) -> None:
    """The expert's order in each mood, then with the work bunched, then with events swapped."""
    count = view.question.count
    now = min(view.events_left, count)
    for number in range(PLANS):
        plan = sandbox.plans[number]
        plan.mood, plan.worth, plan.dropped = number if number < MOODS else Mood.EVEN, 0.0, False
        for step in range(count):
            plan.order[step] = mind.order[step]
        if number in (MOODS, MOODS + 1):
            bunch_jobs(view, plan, number == MOODS)
        elif number > MOODS:
            luck = fold(key, -number)
            one = die(luck, now) - 1
            other = (
                now + die(fold(luck, 0), count - now) - 1
                if now < count
                else die(fold(luck, 0), now) - 1
            )
            swap(plan, one, other)
        if now < count:
            sort_as_expert(view, mind, plan, 0, now)
            sort_as_expert(view, mind, plan, now, count)


@kernel
def sort_as_expert(view: View, mind: Mind, plan: Plan, start: int, stop: int) -> None:
    """By the `ranks` that she left, which go by option."""
    for last in range(start + 1, stop):
        step = last
        while step > start and rank_of(view, mind, plan.order[step]) < rank_of(
            view, mind, plan.order[step - 1]
        ):
            swap(plan, step, step - 1)
            step -= 1


@kernel
def rank_of(view: View, mind: Mind, position: int) -> int:
    return mind.ranks[size_of(view.unresolved & bit(position) - 1)]


@kernel
def swap(plan: Plan, one: int, other: int) -> None:
    plan.order[one], plan.order[other] = plan.order[other], plan.order[one]


@kernel
def bunch_jobs(view: View, plan: Plan, into_this_turn: bool) -> None:
    """Each known job event of the other turn changes places with the last event that is none."""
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
def try_out(
    view: View, mind: Mind, sandbox: Sandbox, number: int, key: int, first: int, games: int
) -> None:
    game, plan = sandbox.game, sandbox.plans[number]
    # It ends with a hand played out, so that no plan can put a harm off beyond the horizon.
    last_turn = view.turn + int(mind.weights[Weight.DEPTH]) - 1 | 1
    for trial in range(first, first + games):
        imagining.imagine(view, game, fold(key, trial))
        for step in range(view.question.count):
            game.public.plan[step] = plan.order[step]
        game.mind.mood = plan.mood
        play_by_rules(mind.rules_address, game, min(last_turn, view.box.rules.turns))
        plan.worth += worth_of_position(game.public, game.mind, game.won)


@kernel
def extreme(sandbox: Sandbox, direction: int) -> int:
    """The best plan that is left (1), or the worst (-1). Ties favour the first."""
    found = -1
    for number in range(PLANS):
        plan = sandbox.plans[number]
        if plan.dropped:
            continue
        lead = direction * (plan.worth - sandbox.plans[max(found, 0)].worth)
        if found < 0 or lead > 0 or (lead == 0 and direction < 0):
            found = number
    return found
