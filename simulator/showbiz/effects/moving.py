"""Steps that move star cards between hands, what is worn, the discard pile and the deck."""

from cards.showbiz.effects.terms import Kind, Place, Selection, Transfer
from simulator.chance import LARGEST_KEY, fold
from simulator.jit import kernel
from simulator.jit.bits import includes
from simulator.showbiz import equipment, piles, teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, Node
from simulator.showbiz.effects import amounts, running, steps
from simulator.showbiz.journal import Entry, note, note_sighting
from simulator.showbiz.questions import add_option, ask, start_question
from simulator.showbiz.state import Decision, Game, Pile

_TOP, _BOTTOM = NOBODY - 1, NOBODY - 2  # of the deck, in place of a seat that receives


@kernel
def move(game: Game, number: int, seat: int) -> None:
    """One star's part in a step that discards, takes, gives or puts back."""
    view, step = game.public, game.public.box.nodes[number]
    cards = view.box.nodes[step.body]
    count = running.value(game, cards.second, seat)
    if step.second == NO_NODE:
        if step.term == Transfer.TAKE:
            move_between(game, number, seat, count, NOBODY, seat)
        else:
            move_between(game, number, seat, count, seat, pile_for(step.term))
        return
    others = running.find(game, step.second)
    for places in range(view.players):
        other = teams.in_turn_order(view, places)
        if includes(others, other) and (other != seat or cards.first == Place.WORN):
            if step.term == Transfer.GIVE:
                move_between(game, number, seat, count, seat, other)
            else:
                receiver = seat if step.term == Transfer.TAKE else pile_for(step.term)
                move_between(game, number, seat, count, other, receiver)


@kernel
def pile_for(transfer: int) -> int:
    """As a receiver."""
    if transfer == Transfer.DISCARD:
        return NOBODY
    return _TOP if transfer == Transfer.PUT_ON_TOP else _BOTTOM


@kernel
def move_between(game: Game, step: int, seat: int, count: int, owner: int, receiver: int) -> None:
    """`seat` selects them. With no receiver they are discarded."""
    view = game.public
    cards = view.box.nodes[view.box.nodes[step].body]
    if cards.term >= Kind.THIS_CARD:
        card = view.stage.source.card if cards.term == Kind.THIS_CARD else view.stage.now.event
        move_one(game, card, owner, receiver)
        return
    if cards.first == Place.DECK:  # to search it is to shuffle it
        piles.move_all(game.on_top, game.star_deck)
        piles.move_all(game.underneath, game.star_deck)
    pile = pile_of(game, cards.first, owner)
    for _ in range(pile.size if cards.operator == Selection.ALL else count):
        card = select(game, step, seat, pile, owner)
        if card == NO_CARD:
            return
        if cards.first == Place.HAND:
            piles.take_from_hand(game, owner, card)
        elif cards.first == Place.WORN:
            strip(game, owner, card)
        else:
            piles.remove(pile, card)
        deliver(game, card, owner, receiver)


@kernel
def pile_of(game: Game, place: int, owner: int) -> Pile:
    if place == Place.HAND:
        return game.agents[owner].hand
    if place == Place.WORN:
        return game.public.stars[owner].worn
    return game.star_deck if place == Place.DECK else game.public.discards


@kernel
def select(game: Game, step: int, seat: int, pile: Pile, owner: int) -> int:
    view = game.public
    cards = view.box.nodes[view.box.nodes[step].body]
    if cards.operator == Selection.RANDOM:
        return at_random(game, pile, cards.term)
    agent = start_question(game, seat, Decision.PICK_CARD, False)
    agent.step = step
    for position in range(pile.size):
        if steps.is_of_kind(view, pile.cards[position], cards.term):
            add_option(agent, pile.cards[position], owner)
    if agent.count == 0:
        return NO_CARD
    return int(agent.options[0 if cards.operator == Selection.ALL else ask(game, agent)].card)


@kernel
def at_random(game: Game, pile: Pile, kind: int) -> int:
    view, key = game.public, amounts.chance_key(game.public.stage)
    chosen, lowest = NO_CARD, LARGEST_KEY
    for position in range(pile.size):
        card = int(pile.cards[position])
        place = fold(key, view.box.cards[card].identity)
        if place < lowest and steps.is_of_kind(view, card, kind):
            chosen, lowest = card, place
    return chosen


@kernel
def move_one(game: Game, card: int, owner: int, receiver: int) -> None:
    """With no owner, it is taken from wherever it lies face up."""
    view = game.public
    for seat in range(view.players):
        if owner in (NOBODY, seat) and piles.contains(view.stars[seat].worn, card):
            strip(game, seat, card)
            deliver(game, card, seat, receiver)
    pile = view.played if piles.contains(view.played, card) else view.discards
    if owner == NOBODY and piles.contains(pile, card):
        piles.remove(pile, card)
        deliver(game, card, NOBODY, receiver)


@kernel
def strip(game: Game, seat: int, card: int) -> None:
    equipment.take_off(game, seat, card)
    equipment.refit(game.public, seat)


@kernel
def deliver(game: Game, card: int, owner: int, receiver: int) -> None:
    if receiver == NOBODY:
        piles.add(game.public.discards, card)
        note(game, Entry.DISCARDED, owner, card, 0)
    elif receiver < NOBODY:
        piles.add(game.on_top if receiver == _TOP else game.underneath, card)
        note(game, Entry.PUT_BACK, owner, card, int(receiver == _TOP))
    else:
        piles.give_to_hand(game, receiver, card)
        note(game, Entry.TOOK, receiver, card, owner)
        note_sighting(game, card, receiver)


@kernel
def can_give_up(game: Game, cards: Node, seat: int) -> bool:
    view = game.public
    if cards.term == Kind.THIS_CARD:
        return piles.contains(view.stars[seat].worn, view.stage.source.card)
    pile, held = pile_of(game, cards.first, seat), 0
    for position in range(pile.size):
        held += 1 if steps.is_of_kind(view, pile.cards[position], cards.term) else 0
    return held >= running.value(game, cards.second, seat)


@kernel
def draw_and_keep(game: Game, seat: int, count: int, kept: int, rest: int) -> None:
    hand = game.agents[seat].hand
    held = hand.size
    piles.draw(game, seat, count)
    while hand.size - held > max(kept, 0):
        agent = start_question(game, seat, Decision.DISCARD, False)
        for position in range(held, hand.size):
            add_option(agent, hand.cards[position], NOBODY)
        card = int(agent.options[ask(game, agent)].card)
        piles.take_from_hand(game, seat, card)
        deliver(game, card, seat, pile_for(rest))


@kernel
def swap(game: Game, one: int, other: int, kind: int) -> None:
    """Whole hands, or all that each wears of a kind."""
    place = Place.HAND if kind == Kind.CARD else Place.WORN
    theirs = pile_of(game, place, other).size
    pass_over(game, one, other, kind, pile_of(game, place, one).size)
    pass_over(game, other, one, kind, theirs)
    if place == Place.WORN:
        equipment.refit(game.public, one)
        equipment.refit(game.public, other)


@kernel
def pass_over(game: Game, owner: int, receiver: int, kind: int, count: int) -> None:
    """Those of a kind, among the owner's first `count` cards."""
    pile, position = pile_of(game, Place.HAND if kind == Kind.CARD else Place.WORN, owner), 0
    for _ in range(count):
        card = int(pile.cards[position])
        if kind == Kind.CARD:
            piles.take_from_hand(game, owner, card)
            deliver(game, card, owner, receiver)
        elif steps.is_of_kind(game.public, card, kind):
            equipment.take_off(game, owner, card)
            equipment.put_on(game, receiver, card)
            note(game, Entry.TOOK, receiver, card, owner)
            note(game, Entry.WORE, receiver, card, NO_CARD)
        else:
            position += 1
