"""S5: invitations and raises. Each refusal rules out that share, so the haggling ends."""

from simulator.jit import kernel
from simulator.jit.words import bit, includes
from simulator.showbiz import events
from simulator.showbiz.box import NO_CARD, STATS, Kind
from simulator.showbiz.entries import Entry
from simulator.showbiz.noting import note
from simulator.showbiz.questions import DECLINE, add_option, ask, ask_yes_or_no, start_question
from simulator.showbiz.stars import in_turn_order
from simulator.showbiz.state import TO_JOIN, Game, Mind, Topic, View


@kernel
def make_offers(game: Game) -> bool:
    """Whether any was accepted."""
    view, any_accepted = game.public, False
    for seat in range(view.players):
        for asked_for in range(TO_JOIN + 1):
            view.stars[seat].refused[asked_for] = -1
    while True:
        mind = start_question(game, view.active, Topic.OFFER, True)
        list_offers(view, mind)
        answer = ask(game, mind)
        if answer == DECLINE:
            return any_accepted
        view.offer = mind.options[answer]
        seat, share, asked_for = int(view.offer.star), int(view.offer.share), view.offer.asked_for
        if invite(game, seat, share) if asked_for == TO_JOIN else offer_raise(game, seat, share):
            any_accepted = True
        else:
            view.stars[seat].refused[asked_for] = share


@kernel
def list_offers(view: View, mind: Mind) -> None:
    for steps in range(1, view.players):
        seat = in_turn_order(view, steps)
        if includes(view.stage.team, seat):
            share = view.stars[seat].share
            for stat in range(STATS):
                list_shares(view, mind, seat, stat, share + 1, share + view.spare)
        elif not includes(view.stage.benched, seat):
            list_shares(view, mind, seat, TO_JOIN, 0, view.spare)


@kernel
def list_shares(view: View, mind: Mind, seat: int, asked_for: int, least: int, most: int) -> None:
    for share in range(max(least, view.stars[seat].refused[asked_for] + 1), most + 1):
        option = add_option(mind, NO_CARD, seat)
        option.share, option.asked_for = share, asked_for


@kernel
def invite(game: Game, seat: int, share: int) -> bool:
    view = game.public
    history = view.history[view.active, seat]
    note(game, Entry.INVITED, seat, share, 0)
    if not ask_yes_or_no(game, seat, Topic.INVITATION):
        if history.last_snub != view.round or history.snubs == 0:
            history.snubs, history.last_snub = history.snubs + 1, view.round
        note(game, Entry.REFUSED, seat, share, 0)
        return False
    history.snubs, view.stars[seat].share = 0, share
    view.stage.team |= bit(seat)
    view.spare -= share
    note(game, Entry.JOINED, seat, share, 0)
    return True


@kernel
def offer_raise(game: Game, seat: int, share: int) -> bool:
    view, stat = game.public, int(game.public.offer.asked_for)
    note(game, Entry.RAISE_OFFERED, seat, share, stat)
    mind = start_question(game, seat, Topic.BOOST, True)
    for position in range(mind.hand.size):
        if view.box.cards[mind.hand.cards[position]].kind == Kind.BOOST:
            add_option(mind, mind.hand.cards[position], seat)
    answer = ask(game, mind)
    if answer == DECLINE:
        note(game, Entry.RAISE_REFUSED, seat, share, stat)
        return False
    events.play(game, seat, mind.options[answer].card, seat, bit(seat))
    has_risen = view.stage.stats[seat, stat] > game.before.stats[seat, stat]
    if has_risen and includes(view.stage.team, seat):
        view.spare -= share - view.stars[seat].share
        view.stars[seat].share = share
        note(game, Entry.RAISED, seat, share, 0)
    else:
        note(game, Entry.NOT_RAISED, seat, 0, 0)
    return True
