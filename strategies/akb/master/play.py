"""The master's decisions: the rules make each likely move in a trial, and the network values it.

The expert's move has a head start, which is the longer the less the network is trusted. What the
network cannot tell apart, such as two lasting rules of one card, is left to the expert.
"""

from simulator.akb import jobs, roster, single
from simulator.akb.box import NO_CARD, NOBODY
from simulator.akb.state import AgentState, Decision, Game, Settling, View
from simulator.akb.turn import MOVE_ALONE
from simulator.akb.two_players import copy_lanes
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.jit.lanes import WIDTH
from strategies.akb import expert, expert_draft, expert_teams
from strategies.akb.agent_state import Link
from strategies.akb.exact_search import ANY_PRICE, cheapest_team
from strategies.akb.expert_prices import PER_POINT
from strategies.akb.expert_teams import TeamChoices
from strategies.akb.master import prices
from strategies.akb.master.inputs import Phase
from strategies.akb.master.thoughts import (
    brain_of,
    consider,
    final_value,
    head_start,
    make_move,
    start_choice,
    thoughts_of,
    value_of,
)
from strategies.akb.mistakes import perhaps_slipping
from strategies.akb.sense import choices, plans, skills, trials
from strategies.akb.sense.tables import Clarity, sense_of
from strategies.akb.upper_bounds import set_upper_bounds

CLOSE = PER_POINT // 2  # a move whose price is within this of the best one's is tried too
CHEAP_TO_EXPLORE = 5.0
PASSES = 2  # over a plan, in search of swaps


@kernel
def master(view: View, agent: AgentState) -> int:
    return perhaps_slipping(view, agent, best_answer(view, agent))


@not_inlined
def best_answer(view: View, agent: AgentState) -> int:
    decision = view.question.decision
    is_in_trial = agent.links[Link.TRIALS] == 0
    if decision == Decision.SPOTLIGHT:
        return best_star(view, agent, is_in_trial)
    if is_in_trial or view.turn == 0:
        return as_expert(view, agent)
    if decision == Decision.TEAM:
        return team_for_job(view, agent)
    if decision == Decision.SINGLE:
        return order_singers(view, agent)
    if decision == Decision.NEXT_JOB:
        return next_job(view, agent)
    if decision == Decision.EVENT_ORDER:
        return order_events(view, agent)
    if decision >= Decision.PERSON and is_plain_choice(view, agent):
        return best_option(view, agent)
    return as_expert(view, agent)


@not_inlined
def as_expert(view: View, agent: AgentState) -> int:
    return expert.best_answer(view, agent)


@kernel
def value_of_trial(view: View, agent: AgentState, game: Game, phase: int) -> float:
    """Make the pending move."""
    trials.play(agent, game, MOVE_ALONE)
    if game.won:
        return final_value(game.public, view, brain_of(agent).scales, True)
    return value_of(game.public, view, phase, agent, game.agent)


# Jobs and the single


@kernel
def team_for_job(view: View, agent: AgentState) -> int:
    start_choice(view, agent, 1.0)
    prices.price_people(view, agent, Phase.BEFORE_SINGLE)
    weigh_teams(view, agent, NO_CARD, 0.0)
    return make_move(agent)


@kernel
def next_job(view: View, agent: AgentState) -> int:
    usual, bonus = as_expert(view, agent), head_start(agent)
    start_choice(view, agent, CHEAP_TO_EXPLORE)
    prices.price_people(view, agent, Phase.BEFORE_SINGLE)
    for number in range(view.question.count):
        agent.scratch.settling, agent.scratch.offer = Settling.JOB, view.question.options[number]
        weigh_teams(view, agent, number, bonus * (number == usual))
    return thoughts_of(agent).move


@kernel
def priced_choices(view: View, agent: AgentState, available: int) -> TeamChoices:
    """The prices do not depend on the job, so spotlights that it cannot give are set aside."""
    worths, has_spotlight = thoughts_of(agent).spotlights, gives_spotlight(view, agent)
    eligible = available if view.box.rules.trainee_popularity else view.agency.members
    for place in range(view.agency.size):
        agent.spotlight_worth[place] = worths[place] * (has_spotlight & includes(eligible, place))
    return expert_teams.choices_at_prices(view, agent, available)


@inlined
def gives_spotlight(view: View, agent: AgentState) -> bool:
    return view.box.jobs[view.offers[agent.scratch.offer].card].spotlight != NOBODY


@not_inlined
def weigh_teams(view: View, agent: AgentState, waiting: int, bonus: float) -> None:
    """For the job in the scratch. If it is still `waiting`, that number is the move."""
    thoughts, available, game = thoughts_of(agent), roster.available(view), trials.seat(view, agent)
    if not available:
        weigh_team(view, agent, game, 0, waiting, bonus)
        return
    priced = priced_choices(view, agent, available)
    able, able_worth, token, token_worth = priced
    for start in range(0, view.agency.size, WIDTH):
        copy_lanes(agent.spotlight_worth, game.agent.spotlight_worth, start)
    doing = expert_teams.worth_of_success(view, agent) + able_worth if able else -ANY_PRICE
    usual = expert.team_among(view, agent, priced)
    # Prices leave out triggers, and are too high where a point of influence counts for much.
    is_sure = not thoughts.is_exploring and view.active_moments & skills.OF_A_JOB == 0
    is_close = token_worth > max(doing - CLOSE, 0) or thoughts.is_exploring
    tries_able = able != 0 and able != usual
    tries_token = is_close and token != able and token != usual
    tries_nobody = usual != 0 and not (is_sure and doing > CLOSE)
    if not (tries_able or tries_token or tries_nobody or thoughts.learns or waiting != NO_CARD):
        consider(thoughts, usual, 0.0, False, 0.0)
        return
    weigh_team(
        view, agent, game, usual, waiting, bonus if waiting != NO_CARD else head_start(agent)
    )
    if waiting != NO_CARD:  # the order of jobs is judged by their usual teams
        return
    if tries_able:
        weigh_team(view, agent, game, able, NO_CARD, 0.0)
    if tries_token:
        weigh_team(view, agent, game, token, NO_CARD, 0.0)
    if tries_nobody:
        weigh_team(view, agent, game, 0, NO_CARD, 0.0)


@not_inlined
def weigh_team(
    view: View, agent: AgentState, game: Game, team: int, waiting: int, bonus: float
) -> None:
    trials.copy_position(view, agent, game, 0, False)
    if waiting != NO_CARD:
        jobs.take_waiting(game.public, waiting)
    skills.pend_team(view, agent, game, team, 0)
    value = value_of_trial(view, agent, game, Phase.BEFORE_SINGLE)
    consider(thoughts_of(agent), team if waiting == NO_CARD else waiting, value, game.won, bonus)


@kernel
def best_star(view: View, agent: AgentState, is_in_trial: bool) -> int:
    """In a trial, the worths are those that the team was chosen by."""
    if not is_in_trial:
        start_choice(view, agent, CHEAP_TO_EXPLORE)
        prices.price_people(view, agent, Phase.BEFORE_SINGLE)
    worths = agent.spotlight_worth if is_in_trial else thoughts_of(agent).spotlights
    best, best_worth = 0, -1
    for number in range(view.question.count):
        worth = worths[view.careers[view.question.options[number]].place]
        if worth > best_worth:
            best, best_worth = number, worth
    return best


@kernel
def order_singers(view: View, agent: AgentState) -> int:
    thoughts, left, required = thoughts_of(agent), single.candidates(view), view.agency.team
    start_choice(view, agent, CHEAP_TO_EXPLORE)
    prices.price_people(view, agent, Phase.AFTER_SINGLE)
    set_upper_bounds(view, agent, left | required)
    singers = cheapest_team(view, agent, required, left, ANY_PRICE)
    concern = skills.who_matters(view, agent, skills.OF_THE_SINGLE)
    if concern.people and singers:
        singers = skills.better_team(view, agent, singers, concern)
    if thoughts.learns:
        game = trials.seat(view, agent)
        trials.copy_position(view, agent, game, 0, False)
        skills.pend_team(view, agent, game, singers, concern.people)
        consider(thoughts, 0, value_of_trial(view, agent, game, Phase.AFTER_SINGLE), game.won, 0.0)
        make_move(agent)
    return skills.list_singers(view, agent, singers, concern.people)


# Events


@kernel
def order_events(view: View, agent: AgentState) -> int:
    """It starts from the expert's plan, and swaps events between the two turns while that pays."""
    count, thoughts = as_expert(view, agent), thoughts_of(agent)
    if view.events_left >= count and not thoughts.learns:
        return count
    game, this_turn = trials.seat(view, agent), 0
    for number in range(count):
        for step in range(min(view.events_left, count)):
            this_turn |= int(agent.order[step] == view.question.options[number]) << number
    start_choice(view, agent, CHEAP_TO_EXPLORE)
    trials.copy_position(view, agent, game, 0, False)
    weigh_plan(view, agent, game, this_turn, head_start(agent))
    for _ in range(PASSES if view.events_left < count else 0):
        this_turn = thoughts.move
        try_swaps(view, agent, game)
        if thoughts.move == this_turn:
            break
    plans.set_order(view, agent, make_move(agent))
    return count


@kernel
def try_swaps(view: View, agent: AgentState, game: Game) -> None:
    """Events that are face down are all alike, so each card is swapped with only one of them."""
    thoughts, count = thoughts_of(agent), view.question.count
    for one in range(count):
        has_met_unseen = False
        for other in range(count if is_free(view, agent, one) else 0):
            this_turn, is_unseen = thoughts.move, view.hand[view.question.options[other]] == NO_CARD
            is_wanted = (
                not has_met_unseen if is_unseen else other > one and is_free(view, agent, other)
            )
            if is_wanted and includes(this_turn, one) != includes(this_turn, other):
                has_met_unseen |= is_unseen
                weigh_plan(view, agent, game, this_turn ^ bit(one) ^ bit(other), 0.0)


@kernel
def is_free(view: View, agent: AgentState, number: int) -> bool:
    """Whether it is face up, and the expert's trials have not settled its turn."""
    card = view.hand[view.question.options[number]]
    if card == NO_CARD:
        return False
    known = sense_of(agent).events[card]
    return known.reading.clarity != Clarity.OBSCURE and not known.reads_calendar


@not_inlined
def weigh_plan(view: View, agent: AgentState, game: Game, this_turn: int, bonus: float) -> None:
    plans.set_order(view, agent, this_turn)
    for step in range(view.question.count):
        game.public.plan[step] = agent.order[step]
    value = value_of(game.public, view, Phase.BEFORE_SINGLE, agent, game.agent)
    consider(thoughts_of(agent), this_turn, value, False, bonus)


# An effect's choices


@kernel
def is_plain_choice(view: View, agent: AgentState) -> bool:
    return (
        view.event != NO_CARD
        and view.drafted == 0
        and choices.is_triable(view, agent, Clarity.PLAIN)
        and sense_of(agent).choices[view.question.step].clarity == Clarity.PLAIN
    )


@kernel
def best_option(view: View, agent: AgentState) -> int:
    thoughts, game = thoughts_of(agent), trials.seat(view, agent)
    samples = sense_of(agent).choices[view.question.step].most_samples
    usual, bonus = as_expert(view, agent), head_start(agent)
    start_choice(view, agent, CHEAP_TO_EXPLORE)
    for number in range(view.question.count):
        value, wins = 0.0, True
        for sample in range(samples):
            trials.copy_position(view, agent, game, sample, False)
            trials.pend_answer(view, agent, game, view.question.options[number])
            value += value_of_trial(view, agent, game, Phase.BEFORE_SINGLE) / samples
            wins &= game.won
        consider(thoughts, number, value, wins, bonus * (number == usual))
    return choices.taking(view, agent, make_move(agent) if samples == 1 else thoughts.move)


# The draft


@kernel
def placement(view: View, agent: AgentState) -> int:
    """The expert's draft, at the network's prices."""
    available = expert_draft.unreserved(view, agent)
    if available and expert_draft.has_open_job(view, agent):
        thoughts, is_first = thoughts_of(agent), not has_placed(view)
        start_choice(view, agent, 1.0)
        prices.price_people(view, agent, Phase.BEFORE_SINGLE)
        if thoughts.learns and is_first:
            consider(
                thoughts,
                0,
                value_of(view, view, Phase.BEFORE_SINGLE, agent, trials.seat(view, agent).agent),
                False,
                0.0,
            )
            make_move(agent)
    claim = expert_draft.no_claim()
    for offer in range(view.drafted if available else 0):
        if expert_draft.opens(view, agent, offer):
            claim = expert_draft.better_claim(
                view, agent, claim, priced_choices(view, agent, available), available
            )
    return expert_draft.place_for(view, agent, claim)


@kernel
def has_placed(view: View) -> bool:
    found = False
    for offer in range(view.drafted):
        found |= view.offers[offer].claimant == view.seat
    return found
