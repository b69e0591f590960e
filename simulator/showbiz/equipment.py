"""S2: titles and items."""

from simulator.jit import kernel
from simulator.showbiz import piles
from simulator.showbiz.box import NO_CARD, NOBODY, SLOT_KINDS, STATS, CardKind
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.questions import DECLINE, add_option, ask, start_question
from simulator.showbiz.state import AgentState, Decision, Game, View


@kernel
def equip(game: Game, seat: int) -> None:
    """Let a player change what is worn. A card taken off is not offered again, so this ends."""
    offered = game.agents[seat].hand.size
    while True:
        agent = start_question(game, seat, Decision.WEAR, True)
        for position in range(offered):
            list_ways_to_wear(game.public, agent, agent.hand.cards[position])
        answer = ask(game, agent)
        if answer == DECLINE:
            return
        wear(game, seat, agent.options[answer].card, agent.options[answer].replaced)
        offered -= 1


@kernel
def list_ways_to_wear(view: View, agent: AgentState, card: int) -> None:
    star, slot = view.stars[agent.seat], view.box.cards[card].kind
    if slot >= SLOT_KINDS:
        return
    if star.filled[slot] < view.box.rules.room[slot]:
        add_option(agent, card, NOBODY)
        return
    for position in range(star.worn.size):
        if view.box.cards[star.worn.cards[position]].kind == slot:
            add_option(agent, card, NOBODY).replaced = star.worn.cards[position]


@kernel
def wear(game: Game, seat: int, card: int, replaced: int) -> None:
    view = game.public
    star, slot = view.stars[seat], view.box.cards[card].kind
    piles.take_from_hand(game, seat, card)
    if replaced == NO_CARD:
        star.filled[slot] += 1
    else:
        piles.remove(star.worn, replaced)
        if slot == CardKind.TITLE:
            piles.add(view.discards, replaced)
        else:
            piles.give_to_hand(game, seat, replaced)
    piles.add(star.worn, card)
    for stat in range(STATS):
        total = 0
        for position in range(star.worn.size):
            total += view.box.cards[star.worn.cards[position]].stats[stat]
        star.base[stat] = max(total, 0)
        view.stage.stats[seat, stat] = max(star.base[stat] + star.change[stat], 0)
    note(game, Entry.WORE, seat, card, replaced)
