"""Steps that move star cards between hands, what is worn, the discard pile and the deck."""

from cards.showbiz.effects.terms import Kind, Place, Selection, Transfer
from simulator.chance import LARGEST_KEY, fold
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import includes
from simulator.showbiz import equipment, piles, teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, Node
from simulator.showbiz.effects import amounts, revealed, running, standing, steps, triggers, tucking
from simulator.showbiz.journal import Entry, note, note_sighting
from simulator.showbiz.questions import add_option, ask, start_question
from simulator.showbiz.state import Decision, Game, Pile, View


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
            owner = seat if cards.first <= Place.WORN else NOBODY
            move_between(game, number, seat, count, owner, receiver_for(step.term, seat))
        return
    others = running.find(game, step.second)
    includes_own = cards.first == Place.WORN or step.term >= Transfer.REVEAL
    for places in range(view.players):
        other = teams.in_turn_order(view, places)
        if includes(others, other) and (other != seat or includes_own):
            if step.term == Transfer.GIVE:
                move_between(game, number, seat, count, seat, other)
            else:
                move_between(game, number, seat, count, other, receiver_for(step.term, seat))


@kernel
def receiver_for(transfer: int, seat: int) -> int:
    return seat if transfer == Transfer.TAKE or transfer == Transfer.WEAR else pile_for(transfer)


@kernel
def pile_for(transfer: int) -> int:
    """As a receiver, in place of a seat."""
    return NOBODY if transfer == Transfer.DISCARD else NOBODY - int(transfer)


@not_inlined
def move_between(game: Game, step: int, seat: int, count: int, owner: int, receiver: int) -> None:
    """`seat` selects them. With no receiver they are discarded."""
    view = game.public
    cards = view.box.nodes[view.box.nodes[step].body]
    if cards.term == Kind.REVEALED:
        revealed.move(game, receiver)
        wear_if_told(game, step, seat, view.stage.source.revealed)
        return
    if cards.term >= Kind.THIS_CARD:
        card = view.stage.source.card if cards.term == Kind.THIS_CARD else view.stage.now.event
        move_one(game, card, owner, receiver)
        return
    if cards.first == Place.DECK:  # to search it is to shuffle it
        piles.move_all(game.on_top, game.star_deck)
        piles.move_all(game.underneath, game.star_deck)
    pile = pile_of(game, cards.first, owner)
    if view.box.nodes[step].term == Transfer.COUNT:
        view.stage.source.that += count_meant(view, cards, pile)
        note(game, Entry.COUNTED, seat, view.stage.source.that, 0)
        return
    for _ in range(pile.size if cards.operator == Selection.ALL else count):
        card = select(game, step, seat, pile, owner)
        if view.box.nodes[step].term == Transfer.REVEAL:
            reveal(game, seat, card, owner, cards.first)
            return
        if card == NO_CARD:
            return
        if cards.first == Place.WORN:
            strip(game, owner, card, receiver)
        else:
            deliver(game, card, revealed.lift(game, card), receiver)
        wear_if_told(game, step, seat, card)


@kernel
def wear_if_told(game: Game, step: int, seat: int, card: int) -> None:
    """It has come to her hand, where it stays if she has no slot for it."""
    view = game.public
    if view.box.nodes[step].term != Transfer.WEAR or not piles.contains(
        game.agents[seat].hand, card
    ):
        return
    standing.recount(view, view.stage)
    agent = start_question(game, seat, Decision.PICK_CARD, False)
    agent.step = step
    equipment.list_ways_to_wear(view, agent, card)
    for number in range(agent.count):  # she is asked only what it replaces
        agent.options[number].card, agent.options[number].star = (
            agent.options[number].replaced,
            seat,
        )
        agent.options[number].replaced = NO_CARD
    if agent.count:
        equipment.wear(game, seat, card, agent.options[ask(game, agent)].card)


@kernel
def reveal(game: Game, seat: int, card: int, owner: int, place: int) -> None:
    stage = game.public.stage
    stage.source.revealed, stage.revealed_from = card, owner if place == Place.HAND else NOBODY
    if card != NO_CARD:
        note(game, Entry.REVEALED, seat, card, owner)


@kernel
def pile_of(game: Game, place: int, owner: int) -> Pile:
    if place == Place.HAND:
        return game.agents[owner].hand
    if place == Place.WORN:
        return game.public.stars[owner].worn
    if place == Place.TOP:
        return game.on_top
    if place == Place.TUCKED:
        return game.tucked
    return game.star_deck if place == Place.DECK else game.public.discards


@kernel
def is_meant(view: View, cards: Node, pile: Pile, position: int) -> bool:
    if cards.first == Place.TUCKED and view.keepers[position] != amounts.keeper_of(
        view, view.stage.source
    ):
        return False
    return steps.is_of_kind(view, pile.cards[position], cards.term)


@kernel
def count_meant(view: View, cards: Node, pile: Pile) -> int:
    count = 0
    for position in range(pile.size):
        count += 1 if is_meant(view, cards, pile, position) else 0
    return count


@kernel
def select(game: Game, step: int, seat: int, pile: Pile, owner: int) -> int:
    """The card is left in its pile."""
    view = game.public
    cards = view.box.nodes[view.box.nodes[step].body]
    if cards.first == Place.TOP or cards.operator == Selection.RANDOM:
        is_top = cards.first == Place.TOP
        card = piles.take_top(game, seat) if is_top else at_random(game, pile, cards)
        if card != NO_CARD:
            note_sighting(game, card, seat)
            if is_top:
                piles.add(pile, card)
        return card
    agent = start_question(game, seat, Decision.PICK_CARD, False)
    agent.step = step
    for position in range(pile.size):
        if is_meant(view, cards, pile, position):
            add_option(agent, pile.cards[position], owner)
    if agent.count == 0:
        return NO_CARD
    return int(agent.options[0 if cards.operator == Selection.ALL else ask(game, agent)].card)


@kernel
def at_random(game: Game, pile: Pile, cards: Node) -> int:
    view, key = game.public, amounts.chance_key(game.public.stage)
    chosen, lowest = NO_CARD, LARGEST_KEY
    for position in range(pile.size):
        card = int(pile.cards[position])
        place = fold(key, view.box.cards[card].identity)
        if place < lowest and is_meant(view, cards, pile, position):
            chosen, lowest = card, place
    return chosen


@kernel
def move_one(game: Game, card: int, owner: int, receiver: int) -> None:
    """With no owner, it is taken from wherever it lies face up."""
    view = game.public
    wearer = revealed.wearer_of(view, card)
    pile = view.played if piles.contains(view.played, card) else view.discards
    if wearer != NOBODY and owner in (NOBODY, wearer):
        strip(game, wearer, card, receiver)
    elif owner == NOBODY and piles.contains(pile, card):
        piles.remove(pile, card)
        deliver(game, card, NOBODY, receiver)


@not_inlined
def strip(game: Game, seat: int, card: int, receiver: int) -> None:
    equipment.take_off(game, seat, card)
    equipment.refit(game.public, seat)
    deliver(game, card, seat, receiver)
    triggers.announce_taking_off(game, seat, card)


@not_inlined
def deliver(game: Game, card: int, owner: int, receiver: int) -> None:
    if receiver > NOBODY:
        piles.give_to_hand(game, receiver, card)
        note(game, Entry.TOOK, receiver, card, owner)
        return
    transfer = Transfer.DISCARD if receiver == NOBODY else NOBODY - receiver
    if transfer == Transfer.TUCK:
        tucking.tuck(game, card)
        return
    if transfer == Transfer.DISCARD:
        piles.add(game.public.discards, card)
    else:
        piles.add(game.on_top if transfer == Transfer.PUT_ON_TOP else game.underneath, card)
    if owner == NOBODY:
        note(game, Entry.SHIFTED, game.public.active, card, transfer)
    elif transfer == Transfer.DISCARD:
        note(game, Entry.DISCARDED, owner, card, 0)
    else:
        note(game, Entry.PUT_BACK, owner, card, int(transfer == Transfer.PUT_ON_TOP))


@kernel
def can_give_up(game: Game, cards: Node, seat: int) -> bool:
    view = game.public
    if cards.term == Kind.THIS_CARD:
        return piles.contains(view.stars[seat].worn, view.stage.source.card)
    held = count_meant(view, cards, pile_of(game, cards.first, seat))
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
