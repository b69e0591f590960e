"""What can be done with a card that has been revealed, wherever it now lies."""

from cards.showbiz.effects.terms import Span, Verb
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.showbiz import events, piles, teams
from simulator.showbiz.box import NO_CARD, NOBODY, SLOT_KINDS, CardKind
from simulator.showbiz.effects import frames, moving, rules, standing, tucking
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.state import Game, View


@kernel
def wearer_of(view: View, card: int) -> int:
    for seat in range(view.players):
        if piles.contains(view.stars[seat].worn, card):
            return seat
    return NOBODY


@kernel
def lift(game: Game, card: int) -> int:
    """Take up a card that is not worn. Returns the star in whose hand it was, if any."""
    view = game.public
    for seat in range(view.players):
        if piles.contains(game.agents[seat].hand, card):
            piles.take_from_hand(game, seat, card)
            return seat
    if piles.contains(game.tucked, card):
        tucking.untuck(game, card)
    piles.remove_if_there(view.discards, card)
    piles.remove_if_there(view.played, card)
    piles.remove_if_there(game.on_top, card)
    piles.remove_if_there(game.star_deck, card)
    piles.remove_if_there(game.underneath, card)
    return NOBODY


@kernel
def move(game: Game, receiver: int) -> None:
    card = int(game.public.stage.source.revealed)
    if card == NO_CARD:
        return
    wearer = wearer_of(game.public, card)
    if wearer == NOBODY:
        moving.deliver(game, card, lift(game, card), receiver)
    else:
        moving.strip(game, wearer, card, receiver)


@kernel
def blank(game: Game, step: int) -> None:
    """It is a lasting rule, so that it runs out and is cancelled as those are."""
    view, source = game.public, game.public.stage.source
    if source.revealed != NO_CARD and view.box.cards[source.revealed].kind < SLOT_KINDS:
        rules.add(game, source.card, step, Span.TURNS, view.turn).source = source
        note(game, Entry.BLANKED, source.player, source.revealed, 0)


@not_inlined
def play(game: Game, seat: int, target: int) -> None:
    """Nothing happens unless she could play it so from her own hand."""
    view, now, card = game.public, game.public.stage.now, int(game.public.stage.source.revealed)
    if card == NO_CARD or view.stage.task == NO_CARD or view.is_judged:
        return
    if view.box.cards[card].kind < CardKind.BOOST or piles.contains(view.played, card):
        return
    frames.enter(game, view.stage.source.card, frames.SPENT)
    standing.recount(view, view.stage)
    barred = teams.marked(view.stage, Verb.NO_TARGETING) & ~bit(seat)
    barred |= events.ruled_out(view, seat, card)
    if events.is_playable(view, seat, card, False) and not includes(barred, target):
        moving.deliver(game, card, lift(game, card), seat)
        events.lay_down(game, seat, card, target)
        outer = (now.event, now.player, now.target)
        events.resolve_unless_stopped(game, seat, card, target)
        now.event, now.player, now.target = outer
    frames.leave(game)
