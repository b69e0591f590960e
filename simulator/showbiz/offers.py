"""S5: invitations and raises. Each refusal rules out that share, so the negotiation ends."""

from cards.showbiz.effects.terms import Moment
from simulator.jit import kernel
from simulator.jit.bits import bit, includes
from simulator.showbiz import events
from simulator.showbiz.box import NO_CARD, STATS, CardKind
from simulator.showbiz.effects.standing import refresh
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.questions import (
    DECLINE,
    add_option,
    ask,
    ask_yes_or_no,
    set_option,
    start_question,
)
from simulator.showbiz.state import TO_JOIN, AgentState, Decision, Game, View
from simulator.showbiz.teams import in_turn_order, unable_to_help


@kernel
def make_offers(game: Game) -> bool:
    """Let the active player make offers. Returns whether any was accepted."""
    view, any_accepted = game.public, False
    for seat in range(view.players):
        for asked_for in range(TO_JOIN + 1):
            view.stars[seat].refused[asked_for] = -1
    while True:
        agent = start_question(game, view.active, Decision.OFFER, True)
        list_offers(view, agent)
        answer = ask(game, agent)
        if answer == DECLINE:
            return any_accepted
        view.offer = agent.options[answer]
        seat, share, asked_for = int(view.offer.star), int(view.offer.share), view.offer.asked_for
        if invite(game, seat, share) if asked_for == TO_JOIN else offer_raise(game, seat, share):
            any_accepted = True
        else:
            view.stars[seat].refused[asked_for] = share


@kernel
def list_offers(view: View, agent: AgentState) -> None:
    refresh(view, view.stage)
    unable = unable_to_help(view.stage)
    for steps in range(1, view.players):
        seat = in_turn_order(view, steps)
        if includes(view.stage.team, seat):
            share = view.stars[seat].share
            for stat in range(STATS):
                list_shares(view, agent, seat, stat, share + 1, share + view.spare)
        elif not includes(unable, seat):
            list_shares(view, agent, seat, TO_JOIN, 0, view.spare)


@kernel
def list_shares(
    view: View, agent: AgentState, seat: int, asked_for: int, least: int, most: int
) -> None:
    count = agent.count
    for share in range(max(least, view.stars[seat].refused[asked_for] + 1), most + 1):
        option = agent.options[count]
        set_option(option, NO_CARD, seat)
        option.share, option.asked_for, count = share, asked_for, count + 1
    agent.count = count


@kernel
def invite(game: Game, seat: int, share: int) -> bool:
    view = game.public
    history = view.history[view.active, seat]
    note(game, Entry.INVITED, seat, share, 0)
    if not ask_yes_or_no(game, seat, Decision.INVITATION):
        if history.last_refusal != view.round or history.refusals == 0:
            history.refusals, history.last_refusal = history.refusals + 1, view.round
        note(game, Entry.REFUSED, seat, share, 0)
        events.announce_to_team(game, Moment.REFUSES, bit(seat))
        return False
    history.refusals, view.stars[seat].share = 0, share
    view.stage.team |= bit(seat)
    view.spare -= share
    note(game, Entry.JOINED, seat, share, 0)
    events.announce_to_team(game, Moment.JOINS, bit(seat))
    return True


@kernel
def offer_raise(game: Game, seat: int, share: int) -> bool:
    view, stat = game.public, int(game.public.offer.asked_for)
    note(game, Entry.RAISE_OFFERED, seat, share, stat)
    agent = start_question(game, seat, Decision.BOOST, True)
    for position in range(agent.hand.size):
        card = agent.hand.cards[position]
        if view.box.cards[card].kind != CardKind.BOOST:
            continue
        is_ruled_out = view.box.has_text and includes(events.ruled_out(view, seat, card), seat)
        if events.is_playable(view, seat, card, False) and not is_ruled_out:
            add_option(agent, card, seat)
    answer = ask(game, agent)
    if answer == DECLINE:
        note(game, Entry.RAISE_REFUSED, seat, share, stat)
        return False
    before = view.stage.stats[seat, stat]
    events.play(game, seat, agent.options[answer].card, seat, bit(seat))
    has_risen = view.stage.stats[seat, stat] > before
    if has_risen and includes(view.stage.team, seat):
        held = view.stars[seat].share  # the boost may have changed the shares
        share = max(held, min(share, held + view.spare))
        view.spare -= share - held
        view.stars[seat].share = share
        note(game, Entry.RAISED, seat, share, 0)
    else:
        note(game, Entry.NOT_RAISED, seat, 0, 0)
    return True
