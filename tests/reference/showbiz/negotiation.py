"""S5 and S6: offers and events, until nobody has more to say."""

from itertools import cycle

from cards.showbiz.effects.terms import Kind, Moment, Verb
from cards.showbiz.effects.tree import Require, is_triggers
from tests.reference.showbiz import effects, moving, triggers
from tests.reference.showbiz.options import Invitation, Play, Raise
from tests.reference.showbiz.reading import Reading, Words, is_a
from tests.reference.showbiz.show import Show
from tests.reference.showbiz.star import STATS


def attempt(table, task):
    """Tells how the show ended."""
    show = table.show = Show(table, task)
    triggers.bring_into_force(table, task, task.face.effect, show.leader)
    announce(show, Moment.ATTEMPTS, [show.leader])
    make_offers(show)
    while play_events(show) and make_offers(show):
        pass
    announce(show, Moment.SHOW_IS_DUE, show.team)
    ending = show.perform()
    table.tally[f"shows_{ending}"] += 1
    triggers.announce(
        table, Moment.SHOW_SUCCEEDS if ending == "done" else Moment.SHOW_FAILS, show.team
    )
    close(table)
    return ending


def close(table):
    if table.show:
        triggers.take_out_of_force(table, table.show.task)
    table.show = None


def playable(star):
    return [
        card for card in star.events if not is_triggers(card.face.effect) and star.may_play(card)
    ]


def is_allowed(card, star, target):
    first = card.face.effect[0]
    reading = Reading(star.table, Words(card, star, target))
    return not isinstance(first, Require) or reading.holds(first.condition)


# Offers


def make_offers(show):
    """Tells whether any was accepted."""
    table, refused, any_accepted = show.table, [], False
    while offer := table.ask(show.leader, "offer", [None, *new_offers(show, refused)]):
        table.tally["offers"] += 1
        put_to_her = invite if isinstance(offer, Invitation) else offer_raise
        if put_to_her(show, offer):
            any_accepted = True
        else:
            refused += [offer._replace(share=share) for share in range(offer.share + 1)]
    return any_accepted


def new_offers(show, refused):
    return [offer for offer in possible_offers(show) if offer not in refused]


def possible_offers(show):
    spare = show.spare_cards
    for star in show.table.in_turn_order[1:]:
        if star in show.shares:
            higher_shares = range(show.shares[star] + 1, show.shares[star] + spare + 1)
            yield from (Raise(star, stat, share) for stat in STATS for share in higher_shares)
        elif star.can_help:
            yield from (Invitation(star, share) for share in range(spare + 1))


def invite(show, invitation):
    star = invitation.star
    star.tally["invitations"] += 1
    if not show.table.ask(star, "invitation", [False, True]):
        star.tally["refusals"] += 1
        announce(show, Moment.REFUSES, [star])
        return False
    show.table.tally["deals"] += 1
    show.shares[star] = invitation.share
    announce(show, Moment.JOINS, [star])
    return True


def offer_raise(show, offer):
    star = offer.star
    boosts = [
        card
        for card in playable(star)
        if card.face.kind == "boost" and is_allowed(card, star, star)
    ]
    boost = show.table.ask(star, "boost", [None, *boosts])
    if boost is None:
        return False
    before = star.stat(offer.stat)
    play_event(show, star, Play(boost, target=star), for_a_raise=True)
    if star in show.shares and star.stat(offer.stat) > before:
        show.table.tally["raises"] += 1
        held = show.shares[star]
        show.shares[star] = max(held, min(offer.share, held + show.spare_cards))
    return True


# Events


def play_events(show):
    """Tells whether any was played."""
    stars, passes_in_a_row, any_played = show.table.in_turn_order, 0, False
    for star in cycle(stars):
        if uses_an_ability(show, star) or plays_an_event(show, star):
            passes_in_a_row, any_played = 0, True
        else:
            passes_in_a_row += 1
        if passes_in_a_row == len(stars):
            break
    return any_played


def uses_an_ability(show, star):
    table, before = show.table, show.table.uses.total()
    with show.watching_helpers(only_if=lambda: table.uses.total() > before):
        triggers.happen(table, [Moment.NEGOTIATES], [star])
    table.look_at_the_pool()
    return table.uses.total() > before


def plays_an_event(show, star):
    plays = [
        Play(card, target)
        for card in playable(star)
        for target in targets_for(star)
        if is_allowed(card, star, target)
    ]
    if play := show.table.ask(star, "event", [None, *plays]):
        play_event(show, star, play)
    return bool(play)


def targets_for(star):
    stars = star.table.in_turn_order
    return [one for one in stars if one is star or not one.is_in_state(Verb.NO_TARGETING)]


def play_from_anywhere(table, star, card, target):
    if not (table.show and not table.show.is_judged and is_a(Kind.EVENT, card)):
        return
    if card in table.played_events:
        return
    with effects.Effect(table, None):
        may_play = not is_triggers(card.face.effect) and star.may_play(card)
        if may_play and target in targets_for(star) and is_allowed(card, star, target):
            moving.lift(table, card)
            table.give(star, card)
            triggers.lay_down(table, star, card)
            triggers.resolve_event(table, star, card, target)


def play_event(show, player, play, for_a_raise=False):
    table = show.table
    show.qualified_before_an_event |= show.qualifies()
    with show.watching_helpers(volunteer=player if for_a_raise else None):
        triggers.lay_down(table, player, play.card)
        triggers.resolve_event(table, player, play.card, play.target)
    table.look_at_the_pool()


def announce(show, moment, stars):
    with show.watching_helpers():
        triggers.happen(show.table, [moment], stars)
    show.table.look_at_the_pool()
