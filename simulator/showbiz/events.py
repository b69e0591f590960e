"""S6: boosts and sabotage. A played card is out until the turn ends, so the cards run out."""

from simulator.jit import kernel
from simulator.jit.words import pop_first
from simulator.showbiz import hands, piles, teams
from simulator.showbiz.box import Kind
from simulator.showbiz.entries import Entry
from simulator.showbiz.noting import note
from simulator.showbiz.questions import DECLINE, add_option, ask, start_question
from simulator.showbiz.resolving import resolve
from simulator.showbiz.stars import in_turn_order
from simulator.showbiz.state import Game, Topic


@kernel
def play_events(game: Game) -> bool:
    """Whether any was played."""
    view = game.public
    view.events_in_step = passes = steps = 0
    while passes < view.players:
        if play_or_pass(game, in_turn_order(view, steps)):
            view.events_in_step, passes = view.events_in_step + 1, 0
        else:
            passes += 1
        steps = steps + 1 if steps + 1 < view.players else 0
    return view.events_in_step > 0


@kernel
def play_or_pass(game: Game, seat: int) -> bool:
    view, mind = game.public, start_question(game, seat, Topic.EVENT, True)
    for position in range(mind.hand.size):
        card = mind.hand.cards[position]
        if view.box.cards[card].kind >= Kind.BOOST:
            for steps in range(view.players):
                add_option(mind, card, in_turn_order(view, steps))
    answer = ask(game, mind)
    if answer != DECLINE:
        play(game, seat, mind.options[answer].card, mind.options[answer].star, 0)
    return answer != DECLINE


@kernel
def play(game: Game, seat: int, card: int, target: int, volunteers: int) -> None:
    view = game.public
    game.had_qualified = game.had_qualified or teams.qualifies(view)
    hands.take(game, seat, card)
    piles.add(view.played, card)
    is_boost = view.box.cards[card].kind == Kind.BOOST
    view.history[view.active, seat].sabotaged += 0 if is_boost else 1
    note(game, Entry.BOOST if is_boost else Entry.SABOTAGE, seat, card, target)
    resolve(game, card, seat, target)
    leaving = teams.leavers(view, game.before, view.stage, volunteers)
    view.stage.team ^= leaving
    while leaving:
        helper, leaving = pop_first(leaving)
        view.spare += view.stars[helper].share
        note(game, Entry.WALKED_OUT, helper, 0, 0)
