"""An effect's choices of an option, a person or a card: each answer is tried out."""

from simulator.akb.state import AgentState, View
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import pop_first
from strategies.akb import values
from strategies.akb.agent_state import has_card_sense
from strategies.akb.sense import trials
from strategies.akb.sense.tables import Clarity, Reading, sense_of
from strategies.akb.sense.trials import MOST_CANDIDATES


@kernel
def is_told(view: View, agent: AgentState) -> bool:
    """Whether this is a trial, and the answer is the one on trial or one given before it."""
    return agent.told > view.question.taken


@kernel
def as_told(view: View, agent: AgentState) -> int:
    question = view.question
    if question.taken + 1 == agent.told:
        agent.told = 0
    for number in range(question.count):
        if question.options[number] == agent.taken[question.taken]:
            return number
    return 0


@kernel
def is_triable(view: View, agent: AgentState, tried_from: int) -> bool:
    return (
        has_card_sense(agent)
        and trials.can_try(view, agent)
        and view.question.taken < MOST_CANDIDATES
        and sense_of(agent).choices[view.question.step].clarity >= tried_from
    )


@kernel
def taking(view: View, agent: AgentState, answer: int) -> int:
    if view.question.taken < MOST_CANDIDATES:
        agent.taken[view.question.taken] = view.question.options[answer]
    return answer


@not_inlined
def reconsidered(view: View, agent: AgentState, priced: int, tried_from: int) -> int:
    """`priced` is the best answer by the text's prices."""
    if is_triable(view, agent, tried_from):
        priced = best_by_trial(view, agent, sense_of(agent).choices[view.question.step], priced)
    return taking(view, agent, priced)


@kernel
def best_by_trial(view: View, agent: AgentState, reading: Reading, priced: int) -> int:
    values.set_price_scale(view, agent)
    game, count = trials.seat(view, agent), min(view.question.count, MOST_CANDIDATES)
    is_a_gamble = reading.turns == 0 and reading.clarity >= Clarity.ROUGH
    turns = trials.LAST_TURNS if is_a_gamble and trials.is_nearly_over(view) else reading.turns
    last_turn = trials.last_turn_for(view, turns)
    race = trials.start_race(agent, count, min(priced, count - 1))
    while race.running:
        rest = race.running
        while rest:
            number, rest = pop_first(rest)
            trials.copy_position(view, agent, game, race.samples, turns > 0)
            if not reading.needs_people:
                trials.hide_people(game)
            if reading.skips_events:
                game.public.events_left = 0
            trials.pend_answer(view, agent, game, view.question.options[number])
            trials.enter(race, number, trials.worth_after(view, agent, game, last_turn))
        trials.end_round(race, reading)
    return race.leader
