"""How the rules ask a player: they list the options, and she gives the number of one."""

from simulator.chance import Source, fold
from simulator.jit import kernel
from simulator.jit.control import call_by_address
from simulator.jit.programs import interpreted
from simulator.showbiz.box import NO_CARD, NOBODY
from simulator.showbiz.entries import Entry
from simulator.showbiz.noting import note
from simulator.showbiz.state import Game, Mind, Option, Pile, View

DECLINE = 0  # the option to stop, pass, refuse or let the show go on, where there is one
YES = 1  # to an invitation, or to calling off


class IllegalAnswer(Exception):
    """Compiled code can raise only constants, so the details are read from the game."""


@call_by_address
def consult(answerer: int, view: View, mind: Mind) -> int:
    return int(interpreted[answerer](view, mind))


@kernel
def add_option(mind: Mind, card: int, star: int) -> Option:
    option = mind.options[mind.count]
    option.card, option.star = card, star
    option.replaced = option.share = option.asked_for = -1
    mind.count += 1
    return option


@kernel
def start_question(game: Game, seat: int, topic: int, may_decline: bool) -> Mind:
    mind = game.minds[seat]
    mind.topic, mind.count = topic, 0
    if may_decline:
        add_option(mind, NO_CARD, NOBODY)
    return mind


@kernel
def ask(game: Game, mind: Mind) -> int:
    """A choice of one is no question. An answer is checked, and never repaired."""
    seat, count = mind.seat, mind.count
    if count == 1:
        return 0
    key = fold(fold(game.keys[Source.STRATEGY], seat), game.public.turn)
    mind.key, game.asked = fold(key, game.questions[seat]), seat
    game.questions[seat] += 1
    answer = consult(mind.answerers[mind.topic], game.public, mind)
    if not 0 <= answer < count:
        raise IllegalAnswer
    note(game, Entry.QUESTION, seat, mind.topic, 0)
    return answer


@kernel
def ask_yes_or_no(game: Game, seat: int, topic: int) -> bool:
    mind = start_question(game, seat, topic, True)
    add_option(mind, game.public.stage.task, game.public.active)
    return ask(game, mind) == YES


@kernel
def ask_for_card(game: Game, seat: int, topic: int, pile: Pile, may_decline: bool) -> int:
    """NO_CARD if she declines."""
    mind = start_question(game, seat, topic, may_decline)
    for position in range(pile.size):
        add_option(mind, pile.cards[position], NOBODY)
    return int(mind.options[ask(game, mind)].card)
