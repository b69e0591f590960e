"""S5 and S6: offers and events, until nobody has more to say."""

from itertools import cycle
from typing import NamedTuple

from tests.reference.showbiz import effects
from tests.reference.showbiz.options import Invitation, Play, Raise
from tests.reference.showbiz.show import Show
from tests.reference.showbiz.star import STATS


def attempt(table, task):
    """Tells how the show ended."""
    show = Show(table, task)
    make_offers(show)
    while play_events(show) and make_offers(show):
        pass
    ending = show.perform()
    table.tally[f"shows_{ending}"] += 1
    return ending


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
        elif not star.benched:
            yield from (Invitation(star, share) for share in range(spare + 1))


def invite(show, invitation):
    star = invitation.star
    star.tally["invitations"] += 1
    if not show.table.ask(star, "invitation", [False, True]):
        star.tally["refusals"] += 1
        return False
    show.table.tally["deals"] += 1
    show.shares[star] = invitation.share
    return True


def offer_raise(show, offer):
    star = offer.star
    boosts = [card for card in star.events if card.face.kind == "boost"]
    boost = show.table.ask(star, "boost", [None, *boosts])
    if boost is None:
        return False
    before = star.stat(offer.stat)
    play_event(show, star, Play(boost, target=star), for_a_raise=True)
    if star in show.shares and star.stat(offer.stat) > before:
        show.table.tally["raises"] += 1
        show.shares[star] = offer.share
    return True


# Events


def play_events(show):
    """Tells whether any was played."""
    stars, passes_in_a_row, any_played = show.table.in_turn_order, 0, False
    for star in cycle(stars):
        plays = [Play(card, target) for card in star.events for target in stars]
        if play := show.table.ask(star, "event", [None, *plays]):
            play_event(show, star, play)
            passes_in_a_row, any_played = 0, True
        else:
            passes_in_a_row += 1
        if passes_in_a_row == len(stars):
            break
    return any_played


class Form(NamedTuple):
    """All about a helper that could make her leave."""

    stats: list[int]
    is_titled: bool


def form_of(star):
    return Form([star.stat(stat) for stat in STATS], bool(star.titles))


def play_event(show, player, play, for_a_raise=False):
    table, event = show.table, play.card.face
    show.qualified_before_an_event |= show.qualifies()
    before = {helper: form_of(helper) for helper in show.shares}

    player.hand.remove(play.card)
    table.played_events.append(play.card)
    player.tally["boosts" if event.kind == "boost" else "sabotages"] += 1
    effects.resolve(table, event, player, play.target, show)

    for helper, form in before.items():
        asked_for_it = for_a_raise and helper is player
        minds_any_change = table.rules.helper_leaves_on == "any_change" and not asked_for_it
        if is_harmed(helper, form) or (minds_any_change and form_of(helper) != form):
            table.tally["walkouts"] += 1
            del show.shares[helper]


def is_harmed(helper, before):
    lost_a_stat = any(helper.stat(stat) < before.stats[stat] for stat in STATS)
    return lost_a_stat or helper.benched or (before.is_titled and not helper.titles)
