"""Steps that move star cards."""

from dataclasses import replace

from cards.showbiz.effects.terms import Kind, Place, Selection, Transfer
from tests.reference.chance import fold
from tests.reference.showbiz import dressing
from tests.reference.showbiz.reading import is_a

ALSO_OF_HER_OWN = (Transfer.REVEAL, Transfer.COUNT, Transfer.WEAR)


def candidates(effect, cards, owner):
    """With no owner, they come from the table."""
    table = effect.table
    if cards.kind is Kind.REVEALED:
        return [effect.words.revealed] if effect.words.revealed else []
    if cards.kind in (Kind.THIS_CARD, Kind.THE_EVENT):
        card = (
            effect.words.card if cards.kind is Kind.THIS_CARD else table.event and table.event.card
        )
        face_up = [*table.played_events, *table.discards, *(c for s in table.stars for c in s.worn)]
        return [card] if card in (owner.worn if owner else face_up) else []
    pile = effect.tucked if cards.place is Place.TUCKED else pile_of(table, cards.place, owner)
    return [card for card in pile if is_a(cards.kind, card)]


def pile_of(table, place, owner):
    if place in (Place.HAND, Place.WORN):
        return owner.hand if place is Place.HAND else owner.worn
    if place is Place.TUCKED:
        return [card for pile in table.tucked.values() for card in pile]
    return table.star_deck if place is Place.DECK else table.discards


def move(effect, step, star):
    table, cards, count = effect.table, step.cards, effect.count(step.cards.count, star)
    if step.other is None:
        pairs = [(None if step.transfer is Transfer.TAKE else star, star)]
    else:
        includes_own = cards.place is Place.WORN or step.transfer in ALSO_OF_HER_OWN
        others = [one for one in effect.find(step.other) if one is not star or includes_own]
        pairs = [(star, o) if step.transfer is Transfer.GIVE else (o, star) for o in others]
    if cards.place is Place.DECK:
        table.star_deck += table.on_top + table.underneath
        table.on_top, table.underneath = [], []
    for owner, receiver in pairs:
        if step.transfer is Transfer.COUNT:
            counted = effect.words.that + len(candidates(effect, cards, owner))
            effect.words = replace(effect.words, that=counted)
            continue
        if cards.selection is Selection.ALL:
            count = len(pile_of(table, cards.place, owner))
        for _ in range(count):
            if card := selected(effect, cards, star, owner):
                table.receivers.setdefault(card.face, star.seat)
            if step.transfer is Transfer.REVEAL:
                effect.words = replace(effect.words, revealed=card)
            elif card:
                wearer = lift(table, card)
                if step.transfer is Transfer.TUCK:
                    effect.tucked.append(card)
                else:
                    deliver(table, card, step.transfer, receiver)
                if wearer:
                    dressing.has_come_off(table, wearer, card)
                if step.transfer is Transfer.WEAR and card in star.hand:
                    dressing.wear_if_possible(table, star, card)
            else:
                break


def deliver(table, card, transfer, receiver=None):
    if transfer is Transfer.DISCARD:
        table.discards.append(card)
    elif transfer is Transfer.PUT_ON_TOP:
        table.on_top.insert(0, card)
    elif transfer is Transfer.PUT_UNDER:
        table.underneath.append(card)
    else:
        table.give(receiver, card)


def selected(effect, cards, star, owner):
    table = effect.table
    if cards.place is Place.TOP:
        if card := table.take_top(star):
            table.on_top.insert(0, card)
        return card
    key = effect.next_key() if cards.selection is Selection.RANDOM else None
    if not (offered := candidates(effect, cards, owner)):
        return None
    if cards.selection is Selection.ALL:
        return offered[0]
    if key is None:
        return table.ask(star, "pick_card", offered)
    return min(offered, key=lambda card: fold(key, card.identity))


def lift(table, card):
    """Gives the star who wore it, if any."""
    for star in table.stars:
        if card in star.worn:
            dressing.take_off(table, star, card)
            return star
    for pile in (
        *(table.on_top, table.star_deck, table.underneath, table.discards, table.played_events),
        *table.tucked.values(),
        *(star.hand for star in table.stars),
    ):
        if card in pile:
            pile.remove(card)
    return None


def swap(table, one, other, kind):
    def held(star):
        return list(star.hand) if kind is Kind.CARD else [c for c in star.worn if is_a(kind, c)]

    for cards, receiver in [(held(one), other), (held(other), one)]:
        for card in cards:
            lift(table, card)
            if kind is Kind.CARD:
                table.give(receiver, card)
            else:
                dressing.put_on(table, receiver, card)


def draw_and_keep(table, star, count, kept, rest):
    held = len(star.hand)
    table.draw(star, count)
    while len(drawn := star.hand[held:]) > kept:
        card = table.ask(star, "discard", drawn)
        star.hand.remove(card)
        deliver(table, card, rest)
