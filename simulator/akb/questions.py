"""How the rules ask the player. An answer is checked, and never repaired."""

from simulator.akb.journal import Entry, note
from simulator.akb.runtime_errors import AnswerRule, IllegalAnswer
from simulator.akb.state import AgentState, Game, View
from simulator.jit import kernel
from simulator.jit.bits import first_of, pop_first, size_of
from simulator.jit.control import call_by_address
from simulator.jit.programs import interpreted


@call_by_address
def call_policy(policy: int, view: View, agent: AgentState) -> int:
    return int(interpreted[policy](view, agent))


@kernel
def ask(game: Game, decision: int) -> int:
    question = game.public.question
    question.decision = decision
    game.agent.scratch.settling, game.agent.scratch.offer = (
        game.scratch.settling,
        game.scratch.offer,
    )
    answer = call_policy(game.policies[decision], game.public, game.agent)
    question.number += 1
    note(game.journal, Entry.QUESTION, decision, 0, 0)
    return answer


@kernel
def ask_which(game: Game, decision: int, count: int) -> int:
    """Ask for the index of one of the first `count` options. With only one, nobody is asked."""
    if count == 1:
        return 0
    game.public.question.count = count
    answer = ask(game, decision)
    if not 0 <= answer < count:
        raise IllegalAnswer(AnswerRule.OPTION_EXISTS)
    return answer


@kernel
def ask_who(game: Game, decision: int, places: int) -> int:
    """Ask for one of these people. Returns her place."""
    if size_of(places) == 1:
        return first_of(places)
    view = game.public
    count = size_of(places)
    for number in range(count):
        place, places = pop_first(places)
        view.question.options[number] = view.agency.person[place]
    return view.careers[view.question.options[ask_which(game, decision, count)]].place


@kernel
def show_watcher(game: Game) -> None:
    if game.watcher:
        scratch = game.watcher_agent.scratch
        scratch.settling, scratch.offer = game.scratch.settling, game.scratch.offer
        call_policy(game.watcher, game.public, game.watcher_agent)
