"""S2: titles and items."""

from simulator.jit import kernel
from simulator.jit.bits import bit
from simulator.jit.control import unlikely
from simulator.showbiz import piles, teams
from simulator.showbiz.box import NO_CARD, NOBODY, SLOT_KINDS, STATS, CardKind
from simulator.showbiz.effects import rules, standing, triggers
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.questions import DECLINE, add_option, ask, start_question
from simulator.showbiz.state import AgentState, Decision, Game, View


@kernel
def equip(game: Game, seat: int) -> None:
    """Let a player change what is worn. Only cards held at the start are offered, so this ends."""
    start = game.cards_received
    while True:
        agent = start_question(game, seat, Decision.WEAR, True)
        standing.refresh(game.public, game.public.stage)
        for position in range(agent.hand.size):
            card = agent.hand.cards[position]
            if game.received[card] < start:
                list_ways_to_wear(game.public, agent, card)
        answer = ask(game, agent)
        if answer == DECLINE:
            return
        wear(game, seat, agent.options[answer].card, agent.options[answer].replaced)


@kernel
def list_ways_to_wear(view: View, agent: AgentState, card: int) -> None:
    star, slot = view.stars[agent.seat], view.box.cards[card].kind
    if slot >= SLOT_KINDS:
        return
    room = view.stage.room[agent.seat, slot] if view.box.has_text else view.box.rules.room[slot]
    if star.filled[slot] < room:
        add_option(agent, card, NOBODY)
        return
    for position in range(star.worn.size):
        if view.box.cards[star.worn.cards[position]].kind == slot:
            add_option(agent, card, NOBODY).replaced = star.worn.cards[position]


@kernel
def wear(game: Game, seat: int, card: int, replaced: int) -> None:
    view = game.public
    piles.take_from_hand(game, seat, card)
    if replaced != NO_CARD:
        take_off(game, seat, replaced)
        if view.box.cards[replaced].kind == CardKind.TITLE:
            piles.add(view.discards, replaced)
        else:
            piles.give_to_hand(game, seat, replaced)
    put_on(game, seat, card)
    refit(view, seat)
    note(game, Entry.WORE, seat, card, replaced)
    if unlikely(view.box.has_text) and replaced != NO_CARD:
        triggers.announce_taking_off(game, seat, replaced)
    triggers.announce_wearing(game, seat, card)


@kernel
def put_on(game: Game, seat: int, card: int) -> None:
    star = game.public.stars[seat]
    piles.add(star.worn, card)
    star.filled[game.public.box.cards[card].kind] += 1
    rules.enforce(game, card, seat)


@kernel
def take_off(game: Game, seat: int, card: int) -> None:
    star = game.public.stars[seat]
    piles.remove(star.worn, card)
    star.filled[game.public.box.cards[card].kind] -= 1
    rules.suspend(game, card)


@kernel
def refit(view: View, seat: int) -> None:
    """Bring the stage up to date with what a star now wears."""
    star, stage = view.stars[seat], view.stage
    for stat in range(STATS):
        total = 0
        for position in range(star.worn.size):
            total += view.box.cards[star.worn.cards[position]].stats[stat]
        star.base[stat] = max(total, 0)
        stage.stats[seat, stat] = max(star.base[stat] + star.change[stat], star.least[stat])
        stage.bonus[seat, stat] = 0
    stage.titled &= ~bit(seat)
    if star.filled[CardKind.TITLE]:
        stage.titled |= bit(seat)
    if stage.task != NO_CARD:
        teams.find_holders(view, stage)
