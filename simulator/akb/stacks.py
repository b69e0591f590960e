"""The cards that have a fixed place at the top or the bottom of a deck.

An effect put them there, or looked at them. The rest of a deck is loose, and lies between them in
the order of its keys. The `Game` holds the truth, and which seats have seen each card; a `View` is
shown only what its seat has seen. Packs that move no cards never have such a card.
"""

from cards.akb.effects.terms import Deck
from simulator.akb.box import NO_CARD
from simulator.akb.state import Game, Pile
from simulator.chance import LARGEST_KEY, fold, fold_salt
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import includes, pop_first
from simulator.jit.records import Ints

HIGHEST, LOWEST = 1, -1  # a loose card's place in its deck


@kernel
def sight(game: Game, deck: int, copy: int) -> None:
    game.first_drawn[deck, copy] = min(game.first_drawn[deck, copy], game.clock)


@not_inlined
def show(game: Game, deck: int) -> None:
    """Bring the player's view up to date."""
    stack, known = game.stacks[deck], game.public.stacks[deck]
    known.count, known.on_top = stack.count, stack.on_top
    for place in range(stack.count):
        is_seen = includes(game.seen_by[deck, place], game.public.seat)
        known.copies[place] = stack.copies[place] if is_seen else NO_CARD


@kernel
def release(game: Game, deck: int) -> None:
    """A shuffle makes every card loose."""
    game.stacks[deck].count = game.stacks[deck].on_top = 0
    game.public.stacks[deck].count = game.public.stacks[deck].on_top = 0


@not_inlined
def insert(game: Game, deck: int, place: int, copy: int, seen_by: int) -> None:
    """The caller raises `on_top` for a card that belongs to the top."""
    stack = game.stacks[deck]
    for later in range(stack.count, place, -1):
        stack.copies[later] = stack.copies[later - 1]
        game.seen_by[deck, later] = game.seen_by[deck, later - 1]
    stack.copies[place], game.seen_by[deck, place] = copy, seen_by
    stack.count += 1


@not_inlined
def take_out(game: Game, deck: int, copy: int) -> None:
    stack, kept, on_top = game.stacks[deck], 0, game.stacks[deck].on_top
    for place in range(stack.count):
        if stack.copies[place] == copy:
            stack.on_top -= place < on_top
        else:
            stack.copies[kept] = stack.copies[place]
            game.seen_by[deck, kept] = game.seen_by[deck, place]
            kept += 1
    stack.count = kept


@not_inlined
def mark_deck(game: Game, deck: int) -> None:
    """Set `is_loose` for the whole deck. A face-down card in hand is UNSEEN, yet not in it."""
    view = game.public
    for copy in range(view.box.decks[deck].size):
        game.moving.is_loose[copy] = view.piles[deck].of[copy] == Pile.UNSEEN
    if deck == Deck.EVENTS:
        unmark_hand(game, game.hand_copies, view.unresolved)
        unmark_hand(game, game.rival_copies, view.rival_unresolved if view.players == 2 else 0)


@kernel
def unmark_hand(game: Game, copies: Ints, positions: int) -> None:
    while positions:
        position, positions = pop_first(positions)
        unmark(game, copies[position])


@kernel
def unmark(game: Game, copy: int) -> None:
    if copy != NO_CARD:  # as while a game is determinized
        game.moving.is_loose[copy] = False


@not_inlined
def loose_card(game: Game, deck: int, end: int) -> int:
    """The HIGHEST or the LOWEST, or NO_CARD."""
    order, cards, stack = game.orders[deck], game.public.box.decks[deck], game.stacks[deck]
    mark_deck(game, deck)
    for place in range(stack.count):
        unmark(game, stack.copies[place])
    shuffle = fold(fold(game.keys[deck], order.shuffled_on), order.shuffles)
    found, best = NO_CARD, LARGEST_KEY
    for copy in range(cards.size):
        key = end * fold_salt(shuffle, cards.salt[copy])
        if game.moving.is_loose[copy] and key <= best:
            found, best = copy, key
    return found


@kernel
def is_empty(game: Game, deck: int) -> bool:
    return game.stacks[deck].count == 0 and loose_card(game, deck, HIGHEST) == NO_CARD


@not_inlined
def fix(game: Game, deck: int, end: int, depth: int) -> int:
    """Fix the places of the cards at one end. Returns `depth`, or fewer if the deck is short."""
    stack = game.stacks[deck]
    while (stack.on_top if end == HIGHEST else stack.count - stack.on_top) < depth:
        copy = loose_card(game, deck, end)
        if copy == NO_CARD:
            depth = min(depth, stack.count)
            on_top = stack.on_top
            stack.on_top = (
                max(on_top, depth) if end == HIGHEST else min(on_top, stack.count - depth)
            )
            break
        insert(game, deck, stack.on_top, copy, 0)
        stack.on_top += end == HIGHEST
    return depth


@kernel
def take_top(game: Game, deck: int) -> int:
    """The deck is not empty."""
    fix(game, deck, HIGHEST, 1)
    copy = game.stacks[deck].copies[0]
    take_out(game, deck, copy)
    show(game, deck)
    return copy


@not_inlined
def make_way(game: Game, deck: int, arrival: int) -> None:
    """Cards that enter are shuffled in. One that upsets a stack has thereby changed the game."""
    cards, is_upset = game.public.box.decks[deck], game.stacks[deck].count > 0
    for copy in range(cards.size if is_upset else 0):
        if cards.enters[copy] == arrival:
            sight(game, deck, copy)
            release(game, deck)


@not_inlined
def hand_over(game: Game, rival: Game) -> None:
    for position in range(len(game.hand_copies)):
        rival.rival_copies[position] = game.hand_copies[position]
    for deck in range(len(game.stacks)):
        stack, to = game.stacks[deck], rival.stacks[deck]
        to.count, to.on_top = stack.count, stack.on_top
        for place in range(stack.count):
            to.copies[place] = stack.copies[place]
            rival.seen_by[deck, place] = game.seen_by[deck, place]
        show(rival, deck)
