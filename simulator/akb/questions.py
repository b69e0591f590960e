"""How the rules ask the player. An answer is checked, and never repaired."""

from simulator.akb.breaches import Rule, RuleBroken
from simulator.akb.journal import Entry, note
from simulator.akb.state import Game, Mind, View
from simulator.jit import kernel
from simulator.jit.control import call_by_address
from simulator.jit.programs import interpreted
from simulator.jit.words import first_of, pop_first, size_of


@call_by_address
def consult(answerer: int, view: View, mind: Mind) -> int:
    return int(interpreted[answerer](view, mind))


@kernel
def ask(game: Game, topic: int) -> int:
    question = game.public.question
    question.topic = topic
    game.mind.desk.settling, game.mind.desk.offer = game.desk.settling, game.desk.offer
    game.answer = consult(game.answerers[topic], game.public, game.mind)
    question.number += 1
    note(game.journal, Entry.QUESTION, topic, 0, 0)
    return game.answer


@kernel
def ask_which(game: Game, topic: int, count: int) -> int:
    """The number of one of the first `count` options. A choice of one is no question."""
    if count == 1:
        return 0
    game.public.question.count = count
    answer = ask(game, topic)
    if not 0 <= answer < count:
        raise RuleBroken(Rule.OPTION_EXISTS)
    return answer


@kernel
def ask_who(game: Game, topic: int, places: int) -> int:
    """The place of one of these people."""
    if size_of(places) == 1:
        return first_of(places)
    view = game.public
    count = size_of(places)
    for number in range(count):
        place, places = pop_first(places)
        view.question.options[number] = view.agency.person[place]
    return view.careers[view.question.options[ask_which(game, topic, count)]].place


@kernel
def show_watcher(game: Game) -> None:
    if game.watcher:
        desk = game.watchers_mind.desk
        desk.settling, desk.offer = game.desk.settling, game.desk.offer
        consult(game.watcher, game.public, game.watchers_mind)
