"""S4: the display of tasks, and news."""

from cards.showbiz.effects.terms import Moment
from simulator.chance import fold
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.jit.control import unlikely
from simulator.showbiz import piles
from simulator.showbiz.box import NO_CARD, NOBODY, CardKind
from simulator.showbiz.effects import running, triggers, tucking
from simulator.showbiz.journal import Entry, note, note_sighting
from simulator.showbiz.piles import OPPORTUNITY_DECK, take_at_random
from simulator.showbiz.questions import add_option, ask, start_question
from simulator.showbiz.state import CANCELLED, Decision, Game


@kernel
def lay_out(game: Game) -> None:
    """Fill the display at set-up. News and mandatory tasks are set aside, then shuffled back."""
    box = game.public.box
    for card in range(box.star_cards, box.size):
        waits = box.cards[card].mandatory or box.cards[card].kind == CardKind.NEWS
        piles.add(game.under if waits else game.shuffled, card)
    for _ in range(box.rules.display_size):
        add_to_display(game, turn_up(game))
    piles.move_all(game.under, game.shuffled)


@kernel
def renew_display(game: Game) -> int:
    """Returns the task turned up, or NO_CARD if there is none or news has ended the game."""
    view = game.public
    if view.display.size == view.box.rules.display_size:
        put_under(game, view.active)
    return turn_up_a_task(game)


@not_inlined
def replace_task(game: Game, seat: int) -> None:
    """A card's text does so. The new task need not be attempted, even if it is mandatory."""
    if put_under(game, seat):
        turn_up_a_task(game)


@kernel
def put_under(game: Game, seat: int) -> bool:
    """Returns whether there was a task to put there, apart from one being attempted."""
    view, agent = game.public, start_question(game, seat, Decision.PUT_UNDER, False)
    for position in range(view.display.size):
        if view.display.cards[position] != view.stage.task:
            add_option(agent, view.display.cards[position], NOBODY)
    if agent.count == 0:
        return False
    task = int(agent.options[ask(game, agent)].card)
    piles.remove(view.display, task)
    piles.add(game.under, task)
    note(game, Entry.PUT_UNDER, seat, task, 0)
    if unlikely(view.tucked_count != 0):
        tucking.discard_all_under(game, task)
    return True


@kernel
def ask_for_task(game: Game, seat: int) -> int:
    """Returns NO_CARD if she passes."""
    view, agent = game.public, start_question(game, seat, Decision.TASK, True)
    for position in range(view.display.size):
        task = view.display.cards[position]
        if not includes(view.stars[seat].barred, view.box.cards[task].kind):
            add_option(agent, task, NOBODY)
    return int(agent.options[ask(game, agent)].card)


@inlined
def play_goes_on(game: Game) -> bool:
    return game.public.pool > 0 or game.is_overtime


@kernel
def turn_up_a_task(game: Game) -> int:
    view = game.public
    while play_goes_on(game):
        card = turn_up(game)
        if card == NO_CARD:
            break
        if view.box.cards[card].kind != CardKind.NEWS:
            add_to_display(game, card)
            return card
        resolve_news(game, card)
    return NO_CARD


@kernel
def turn_up(game: Game) -> int:
    view = game.public
    if game.shuffled.size == 0 and game.under.size == 0:
        if not view.box.rules.news_returns or game.news_returned or game.old_news.size == 0:
            return NO_CARD
        game.news_returned = True
        piles.move_all(game.old_news, game.shuffled)
        note(game, Entry.NEWS_RETURNED, view.active, 0, 0)
    if game.shuffled.size:
        key = fold(fold(game.keys[OPPORTUNITY_DECK], view.turn), game.cards_turned)
        card = take_at_random(view.box, game.shuffled, key)
    else:
        card = int(game.under.cards[0])
        piles.remove(game.under, card)
    game.cards_turned += 1
    note_sighting(game, card, view.active if view.turn else NOBODY)
    return card


@kernel
def add_to_display(game: Game, task: int) -> None:
    piles.add(game.public.display, task)
    note(game, Entry.TURNED_UP, game.public.active, task, 0)


@kernel
def resolve_news(game: Game, card: int) -> None:
    view = game.public
    piles.add(game.old_news, card)
    note(game, Entry.NEWS, view.active, card, 0)
    if triggers.announce(game, Moment.TURNS_UP_NEWS, bit(view.active), 0) != CANCELLED:
        running.resolve(game, card, view.active, NOBODY)
