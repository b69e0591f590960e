"""A4: dealing events, and planning their order."""

from cards.akb.effects.terms import Deck
from simulator.akb import decks, dice
from simulator.akb.box import NO_CARD
from simulator.akb.dice import Purpose
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask
from simulator.akb.runtime_errors import AnswerRule, IllegalAnswer, Limit, LimitExceeded
from simulator.akb.state import HAND, Decision, Game, Pile
from simulator.akb.two_players import next_seat, players_of
from simulator.chance import fold_salt
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, includes, pop_first, size_of
from simulator.jit.control import either
from simulator.jit.lanes import count_below


@kernel
def prepare_events(game: Game) -> None:
    """Both players are dealt before either plans, the lead first (D2)."""
    view, rules = game.public, game.public.box.rules
    is_first = view.turn == 1
    if is_first or view.turn % 2 == 0:
        for _ in range(players_of(game)):
            deal(game, rules.first_turn_events if is_first else 2 * rules.events_per_turn)
            game = next_seat(game)
        for _ in range(players_of(game)):
            turn_up(game, 0 if is_first else rules.events_face_up)
            game = next_seat(game)
    for _ in range(players_of(game)):
        game.public.events_left = rules.first_turn_events if is_first else rules.events_per_turn
        if not is_first:
            game.public.opening_plan = True
            plan_events(game)
            game.public.opening_plan = False
        game = next_seat(game)


@kernel
def deal(game: Game, count: int) -> None:
    view = game.public
    key = dice.key_for(game, Purpose.FACE_UP)
    view.plan_step = 0
    for position in range(count):
        copy = decks.draw(game, Deck.EVENTS, Pile.IN_HAND)
        if copy == NO_CARD:
            break
        game.hand_copies[position] = copy
        game.hand_keys[position] = fold_salt(key, view.box.decks[Deck.EVENTS].salt[copy])
        view.plan[position], view.hand[position] = position, NO_CARD
        view.unresolved |= bit(position)


@kernel
def turn_up(game: Game, face_up: int) -> None:
    dealt = size_of(game.public.unresolved)
    for position in range(dealt):
        rank = count_below(game.hand_keys, dealt, game.hand_keys[position])
        show(game, position, rank < face_up)
        note(game.journal, Entry.DEALT, card_at(game, position), rank < face_up, 0)


@kernel
def card_at(game: Game, position: int) -> int:
    return game.public.box.decks[Deck.EVENTS].card[game.hand_copies[position]]


@kernel
def show(game: Game, position: int, face_up: bool) -> None:
    """Turn a card in hand up or down. In the view, a face-down card counts as still in the deck."""
    view = game.public
    card = card_at(game, position)
    view.hand[position] = either(face_up, card, NO_CARD)
    view.piles[Deck.EVENTS].of[game.hand_copies[position]] = either(
        face_up, Pile.IN_HAND, Pile.UNSEEN
    )


@kernel
def reveal_events(game: Game) -> None:
    rest = game.public.unresolved
    while rest:
        position, rest = pop_first(rest)
        if game.public.hand[position] == NO_CARD:
            show(game, position, True)
            note(game.journal, Entry.REVEALED, card_at(game, position), 0, 0)


@kernel
def plan_events(game: Game) -> None:
    view, question = game.public, game.public.question
    view.plan_step = 0
    question.count = size_of(view.unresolved)
    rest = view.unresolved
    for number in range(question.count):
        position, rest = pop_first(rest)
        question.options[number] = game.agent.order[number] = position
    if question.count > 1:
        ask(game, Decision.EVENT_ORDER)
    rest = view.unresolved
    for number in range(size_of(view.unresolved)):
        position = game.agent.order[number]
        if not 0 <= position < HAND or not includes(rest, position):
            raise IllegalAnswer(AnswerRule.EVERY_EVENT_ONCE)
        rest ^= bit(position)
        view.plan[number] = position
        note(game.journal, Entry.PLANNED, position, view.hand[position], number < view.events_left)


# Cards that effects add to the hand or take from it


@kernel
def close_up_hand(game: Game) -> int:
    """Move the hand to the first positions, and the plan to its first steps. Returns its size."""
    view, rest = game.public, game.public.unresolved
    size = size_of(rest)
    for step in range(size):
        view.plan[step] = size_of(view.unresolved & bit(view.plan[view.plan_step + step]) - 1)
    for to in range(size):
        position, rest = pop_first(rest)
        view.hand[to], game.hand_copies[to] = view.hand[position], game.hand_copies[position]
    view.unresolved, view.plan_step = bit(size) - 1, 0
    view.events_left = min(view.events_left, size)
    return size


@not_inlined
def draw_more(game: Game, count: int) -> None:
    """They come face up, and resolve next, on top of the turn's own."""
    view = game.public
    for drawn in range(count):
        size = close_up_hand(game)
        copy = decks.draw(game, Deck.EVENTS, Pile.IN_HAND)
        if copy == NO_CARD:
            return
        if size == HAND:
            raise LimitExceeded(Limit.EVENTS_IN_HAND)
        for step in range(size, drawn, -1):
            view.plan[step] = view.plan[step - 1]
        view.plan[drawn], game.hand_copies[size] = size, copy
        view.unresolved |= bit(size)
        view.events_left += 1
        show(game, size, True)
        note(game.journal, Entry.EVENT_DRAWN, card_at(game, size), 0, 0)


@not_inlined
def give_up(game: Game, copy: int) -> None:
    """Take a card from the hand. No other takes its place in its turn."""
    view, kept = game.public, 0
    size, now = close_up_hand(game), game.public.events_left
    for step in range(size):
        position = view.plan[kept] = view.plan[step]
        if game.hand_copies[position] == copy:
            view.unresolved ^= bit(position)
            view.events_left -= step < now
        else:
            kept += 1
