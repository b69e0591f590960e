"""A4: dealing, planning and resolving events."""

from cards.effects.terms import Deck, Moment
from simulator.akb import decks, dice, draft
from simulator.akb.box import NO_CARD, NOBODY
from simulator.akb.breaches import Rule, RuleBroken
from simulator.akb.dice import Purpose
from simulator.akb.effects import scopes, steps, triggers
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask
from simulator.akb.seats import first_seat, next_seat, rival_of
from simulator.akb.state import HAND, Game, Pile, Topic, View
from simulator.chance import fold
from simulator.jit import kernel
from simulator.jit.sorting import count_below
from simulator.jit.words import bit, includes, pop_first, size_of


@kernel
def prepare_events(game: Game) -> None:
    """Both players are dealt before either plans, the lead first (D2)."""
    view, rules = game.public, game.public.box.rules
    is_first = view.turn == 1
    if is_first or view.turn % 2 == 0:
        for _ in range(view.players):
            deal(game, rules.first_turn_events if is_first else 2 * rules.events_per_turn)
            game = next_seat(game)
        for _ in range(view.players):
            turn_up(game, 0 if is_first else rules.events_face_up)
            game = next_seat(game)
    for _ in range(view.players):
        game.public.events_left = rules.first_turn_events if is_first else rules.events_per_turn
        if not is_first:
            game.public.opening_plan = True
            plan_events(game)
            game.public.opening_plan = False
        game = next_seat(game)


@kernel
def resolve_events(game: Game) -> None:
    """Two players take turns, one event each (D2)."""
    players, middle = game.public.players, first_seat(game).middle
    middle.gathering = bool(game.public.box.rules.duel_draft_per_turn)
    while has_event_left(game.public) or has_event_left(rival_of(game).public):
        for _ in range(players):
            view = game.public
            if has_event_left(view):
                view.events_left -= 1
                view.plan_step += 1
                resolve(game, view.plan[view.plan_step - 1])
            game = next_seat(game)
    game.public.events_left = rival_of(game).public.events_left = 0
    middle.gathering = False
    if middle.count:
        draft.hold_draft(game)


@kernel
def has_event_left(view: View) -> bool:
    return view.events_left > 0 and view.unresolved != 0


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
        game.hand_luck[position] = fold(key, view.box.decks[Deck.EVENTS].identity[copy])
        view.plan[position], view.hand[position] = position, NO_CARD
        view.unresolved |= bit(position)


@kernel
def turn_up(game: Game, face_up: int) -> None:
    dealt = size_of(game.public.unresolved)
    for position in range(dealt):
        luckier = count_below(game.hand_luck, dealt, game.hand_luck[position])
        show(game, position, luckier < face_up)
        note(game.journal, Entry.DEALT, card_at(game, position), luckier < face_up, 0)


@kernel
def card_at(game: Game, position: int) -> int:
    return game.public.box.decks[Deck.EVENTS].card[game.hand_copies[position]]


@kernel
def show(game: Game, position: int, face_up: bool) -> None:
    """To a player, a card that is face down might as well be in the deck."""
    view = game.public
    card = card_at(game, position)
    view.hand[position] = card if face_up else NO_CARD
    view.piles[Deck.EVENTS].of[game.hand_copies[position]] = (
        Pile.IN_HAND if face_up else Pile.UNSEEN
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
        question.options[number] = game.mind.order[number] = position
    if question.count > 1:
        ask(game, Topic.EVENT_ORDER)
    rest = view.unresolved
    for number in range(size_of(view.unresolved)):
        game.answer = position = game.mind.order[number]
        if not 0 <= position < HAND or not includes(rest, position):
            raise RuleBroken(Rule.EVERY_EVENT_ONCE)
        rest ^= bit(position)
        view.plan[number] = position
        note(game.journal, Entry.PLANNED, position, view.hand[position], number < view.events_left)


@kernel
def resolve(game: Game, position: int) -> None:
    view = game.public
    card, copy = card_at(game, position), game.hand_copies[position]
    pile = view.piles[Deck.EVENTS].of
    view.unresolved ^= bit(position)
    view.hand[position], view.event = card, copy
    pile[copy] = Pile.IN_PLAY
    note(game.journal, Entry.EVENT, card, 0, 0)
    if not triggers.fire(game, Moment.EVENT_WOULD_RESOLVE, NOBODY):
        scopes.open_scope(game.desk, card, NOBODY)
        steps.run_block(game, view.box.events[card].effect)
        if view.box.events[card].once and pile[copy] != Pile.KEPT:
            pile[copy] = Pile.GONE
    view.event = NO_CARD
