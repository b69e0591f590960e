"""The steps that move cards or look at them. Those in question are listed in `Game.moving`."""

from cards.akb.effects.terms import CardAtHand, Deck, Moment, Selection, Verb, Zone
from simulator.akb import careers, decks, dice, events, roster, stacks
from simulator.akb.box import HEAD_COUNT, NO_CARD, NO_NODE
from simulator.akb.effects import actions, amounts, lasting, steps, traits
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask_which
from simulator.akb.runtime_errors import within_limit
from simulator.akb.stacks import HIGHEST, LOWEST
from simulator.akb.state import STOP, Decision, Game, Moving, Pile
from simulator.akb.two_players import rival_of
from simulator.arithmetic import SAME
from simulator.chance import LARGEST_KEY, fold_salt
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, pop_first, size_of

BOTH_SEATS = 3


@not_inlined
def look(game: Game, pile: int) -> None:
    deck = game.public.box.nodes[pile].term
    list_pile(game, pile)
    show_listed(game, deck)
    stacks.show(game, deck)


@not_inlined
def count_cards(game: Game, step: int) -> int:
    """How many pass the filter, or the sum of one of their numbers."""
    view, moving, node = game.public, game.moving, game.public.box.nodes[step]
    pile = view.box.nodes[node.body]
    if pile.operator <= Zone.BOTTOM:
        look(game, node.body)
    else:
        list_pile(game, node.body)
    if pile.body != NO_NODE:
        keep_passing(game, pile.term, pile.body)
    result = moving.count if node.term == HEAD_COUNT else 0
    for number in range(0 if node.term == HEAD_COUNT else moving.count):
        card = view.box.decks[pile.term].card[moving.copies[number]]
        if pile.term == Deck.JOBS:
            result += view.box.jobs[card].figures[node.term]
        else:
            result += traits.trait_out_of_play(view, game.scratch, card, node.term)
    note(game.journal, Entry.CARDS_COUNTED, result, 0, 0)
    return within_limit(result)


@not_inlined
def put(game: Game, step: int) -> None:
    nodes, moving = game.public.box.nodes, game.moving
    node = nodes[step]
    if node.body == NO_NODE:
        put_card_at_hand(game, node.operator, node.term)
        return
    pile = nodes[node.body].body
    deck, zone = nodes[pile].term, nodes[pile].operator
    list_pile(game, pile)
    select(game, step)
    for number in range(moving.count):
        stacks.take_out(game, deck, moving.copies[number])
        if zone == Zone.HAND or zone == Zone.NEXT:
            events.give_up(game, moving.copies[number])
    if zone == Zone.DECK:
        decks.shuffle_in(game, deck)
    place_listed(game, deck, node.term)


@kernel
def put_card_at_hand(game: Game, which: int, to: int) -> None:
    view = game.public
    deck, copy = int(Deck.EVENTS), view.event
    if which == CardAtHand.THE_JOB:
        deck, copy = int(Deck.JOBS), int(view.offers[game.scratch.offer].copy)
    is_yet_to_happen = view.moment in (Moment.EVENT_WOULD_RESOLVE, Moment.JOB_IS_DRAWN)
    game.cancelled |= which != CardAtHand.THIS_CARD and is_yet_to_happen
    if view.piles[deck].of[copy] == Pile.IN_PLAY:
        put_one(game, deck, copy, to)


@not_inlined
def put_back(game: Game, person: int, verb: int) -> None:
    """Her card goes back to its deck as it was printed. This is not a graduation."""
    view = game.public
    if view.careers[person].graduated:
        careers.undo_graduation(view, person)
    elif roster.is_among(view, person, view.agency.members | view.agency.trainees):
        careers.leave(game, person, Pile.UNSEEN)
        lasting.end_skills(view, person)
    else:
        return
    view.careers[person].upgraded = rival_of(game).public.careers[person].upgraded = False
    to = Zone.TOP if verb == Verb.GO_ON_TOP else Zone.BOTTOM
    to = Zone.DECK if verb == Verb.SHUFFLE_BACK else to
    if person < view.box.member_cards:
        put_one(game, Deck.MEMBERS, person, to)
    else:
        put_one(game, Deck.TRAINEES, person - view.box.member_cards, to)


@kernel
def put_one(game: Game, deck: int, copy: int, to: int) -> None:
    game.moving.count = 0
    add(game, deck, copy, BOTH_SEATS)
    place_listed(game, deck, to)


@not_inlined
def place_listed(game: Game, deck: int, to: int) -> None:
    """They keep their order. Cards for the hand go on top, and are then drawn."""
    view, moving, stack = game.public, game.moving, game.stacks[deck]
    pile = Pile.DISCARDS if to == Zone.DISCARDS else Pile.GONE if to == Zone.OUT else Pile.UNSEEN
    for number in range(moving.count):
        copy = moving.copies[number]
        view.piles[deck].of[copy] = pile
        note(game.journal, Entry.MOVED, view.box.decks[deck].card[copy], deck, to)
        if to == Zone.TOP or to == Zone.HAND:
            stacks.insert(game, deck, number, copy, moving.seen_by[copy])
            stack.on_top += 1
        elif to == Zone.BOTTOM:
            stacks.insert(game, deck, stack.count, copy, moving.seen_by[copy])
    if to == Zone.DECK and moving.count:
        decks.shuffle_in(game, deck)
    stacks.show(game, deck)
    if to == Zone.HAND:
        actions.draw_all(game, deck, moving.count)


# Listing a pile


@kernel
def add(game: Game, deck: int, copy: int, seen_by: int) -> None:
    moving = game.moving
    moving.copies[moving.count], moving.seen_by[copy] = copy, seen_by
    moving.count += 1
    stacks.sight(game, deck, copy)


@kernel
def add_from_hand(game: Game, position: int) -> None:
    seen_by = 0 if game.public.hand[position] == NO_CARD else BOTH_SEATS
    add(game, Deck.EVENTS, game.hand_copies[position], seen_by)


@not_inlined
def list_pile(game: Game, pile: int) -> None:
    view, node = game.public, game.public.box.nodes[pile]
    deck, zone, stack = node.term, node.operator, game.stacks[node.term]
    game.moving.count = 0
    if zone == Zone.TOP or zone == Zone.BOTTOM:
        depth = amounts.count(view, game.scratch, node.amount)
        depth = stacks.fix(game, deck, HIGHEST if zone == Zone.TOP else LOWEST, depth)
        first = 0 if zone == Zone.TOP else stack.count - depth
        for place in range(first, first + depth):
            add(game, deck, stack.copies[place], game.seen_by[deck, place])
    elif zone == Zone.HAND:
        rest = view.unresolved
        while rest:
            position, rest = pop_first(rest)
            add_from_hand(game, position)
    elif zone == Zone.NEXT:
        depth = amounts.count(view, game.scratch, node.amount)
        for later in range(min(depth, view.events_left, size_of(view.unresolved))):
            add_from_hand(game, view.plan[view.plan_step + later])
    else:
        stacks.mark_deck(game, deck)
        wanted = Pile.DISCARDS if zone == Zone.DISCARDS else Pile.GONE
        for copy in range(view.box.decks[deck].size):
            if zone == Zone.DECK and game.moving.is_loose[copy]:
                add(game, deck, copy, 0)
            elif zone != Zone.DECK and view.piles[deck].of[copy] == wanted:
                add(game, deck, copy, BOTH_SEATS)


@not_inlined
def show_listed(game: Game, deck: int) -> None:
    moving, stack, seat = game.moving, game.stacks[deck], bit(game.public.seat)
    for number in range(moving.count):
        copy = moving.copies[number]
        moving.seen_by[copy] |= seat
        note(game.journal, Entry.LOOKED_AT, game.public.box.decks[deck].card[copy], deck, 0)
        for place in range(stack.count):
            if stack.copies[place] == copy:
                game.seen_by[deck, place] |= seat


# Taking some of a pile


@not_inlined
def select(game: Game, step: int) -> None:
    view, moving, nodes = game.public, game.moving, game.public.box.nodes
    cards, in_any_order = nodes[nodes[step].body], nodes[step].other != 0
    pile = nodes[cards.body]
    is_choice = in_any_order or steps.is_a_choice(cards.operator)
    if pile.operator <= Zone.DECK and (is_choice or pile.body != NO_NODE):
        show_listed(game, pile.term)
    if pile.body != NO_NODE:
        keep_passing(game, pile.term, pile.body)
    wanted = moving.count
    if cards.operator != Selection.ALL:
        wanted = min(wanted, amounts.count(view, game.scratch, cards.amount))
    if cards.operator == Selection.RANDOM:
        take_at_random(game, pile.term, wanted)
    elif in_any_order or cards.operator == Selection.UP_TO or wanted < moving.count:
        take_by_choice(game, step, wanted, cards.operator == Selection.UP_TO)
    if pile.operator <= Zone.DECK and is_choice:  # the opponent cannot tell which went where
        for number in range(moving.count):
            moving.seen_by[moving.copies[number]] = bit(view.seat)


@kernel
def keep_passing(game: Game, deck: int, tests: int) -> None:
    """A card that is face down in hand passes no test."""
    moving, kept = game.moving, 0
    for number in range(moving.count):
        copy = moving.copies[kept] = moving.copies[number]
        card = game.public.box.decks[deck].card[copy]
        kept += moving.seen_by[copy] != 0 and passes(game, deck, card, tests)
    moving.count = kept


@kernel
def passes(game: Game, deck: int, card: int, test: int) -> bool:
    box = game.public.box
    if deck < Deck.EVENTS:
        return amounts.passes(game.public, game.scratch, card, test)
    tags = box.events[card].tags if deck == Deck.EVENTS else box.jobs[card].tags
    while test != NO_NODE:
        node = box.nodes[test]
        if traits.has_tag(tags, node.amount) != (node.operator & SAME != 0):
            return False
        test = node.next
    return True


@kernel
def bring_forward(moving: Moving, number: int, to: int) -> None:
    copy = moving.copies[number]
    for later in range(number, to, -1):
        moving.copies[later] = moving.copies[later - 1]
    moving.copies[to] = copy


@kernel
def take_at_random(game: Game, deck: int, wanted: int) -> None:
    moving, roll = game.moving, dice.next_effect_key(game.public, game.scratch)
    for taken in range(wanted):
        first, lowest = taken, LARGEST_KEY
        for number in range(taken, moving.count):
            key = fold_salt(roll, game.public.box.decks[deck].salt[moving.copies[number]])
            if key < lowest:
                first, lowest = number, key
        bring_forward(moving, first, taken)
    moving.count = wanted


@kernel
def take_by_choice(game: Game, step: int, wanted: int, may_stop: bool) -> None:
    moving, options, taken = game.moving, game.public.question.options, 0
    while taken < wanted:
        left = moving.count - taken
        for number in range(left):
            copy = moving.copies[taken + number]
            options[number] = copy if moving.seen_by[copy] else NO_CARD
        options[left] = STOP
        steps.share_context(game, step, taken)
        number = ask_which(game, Decision.CARD, left + may_stop)
        if number == left:
            break
        bring_forward(moving, taken + number, taken)
        taken += 1
    moving.count = taken
