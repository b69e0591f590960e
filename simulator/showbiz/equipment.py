"""S2: titles and items."""

from simulator.jit import kernel
from simulator.showbiz import hands, piles
from simulator.showbiz.box import NO_CARD, NOBODY, SLOT_KINDS, STATS, Kind
from simulator.showbiz.entries import Entry
from simulator.showbiz.noting import note
from simulator.showbiz.questions import DECLINE, add_option, ask, start_question
from simulator.showbiz.state import Game, Mind, Topic, View


@kernel
def dress(game: Game, seat: int) -> None:
    """What she takes off goes to the end of her hand and is not offered again, so this ends."""
    offered = game.minds[seat].hand.size
    while True:
        mind = start_question(game, seat, Topic.WEAR, True)
        for position in range(offered):
            list_ways_to_wear(game.public, mind, mind.hand.cards[position])
        answer = ask(game, mind)
        if answer == DECLINE:
            return
        wear(game, seat, mind.options[answer].card, mind.options[answer].replaced)
        offered -= 1


@kernel
def list_ways_to_wear(view: View, mind: Mind, card: int) -> None:
    star, slot = view.stars[mind.seat], view.box.cards[card].kind
    if slot >= SLOT_KINDS:
        return
    if star.filled[slot] < view.box.rules.room[slot]:
        add_option(mind, card, NOBODY)
        return
    for position in range(star.worn.size):
        if view.box.cards[star.worn.cards[position]].kind == slot:
            add_option(mind, card, NOBODY).replaced = star.worn.cards[position]


@kernel
def wear(game: Game, seat: int, card: int, replaced: int) -> None:
    view = game.public
    star, slot = view.stars[seat], view.box.cards[card].kind
    hands.take(game, seat, card)
    if replaced == NO_CARD:
        star.filled[slot] += 1
    else:
        piles.remove(star.worn, replaced)
        if slot == Kind.TITLE:
            piles.add(view.discards, replaced)
        else:
            hands.give(game, seat, replaced)
    piles.add(star.worn, card)
    for stat in range(STATS):
        total = 0
        for position in range(star.worn.size):
            total += view.box.cards[star.worn.cards[position]].stats[stat]
        star.base[stat] = max(total, 0)
        view.stage.stats[seat, stat] = max(star.base[stat] + star.change[stat], 0)
    note(game, Entry.WORE, seat, card, replaced)
