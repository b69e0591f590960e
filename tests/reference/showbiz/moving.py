"""Steps that move star cards."""

from cards.showbiz.effects.terms import Kind, Place, Selection, Transfer
from cards.showbiz.pack import Event, Item, Title
from tests.reference.chance import fold
from tests.reference.showbiz import dressing


def is_a(kind, card):
    face = card.face
    if isinstance(face, Title):
        return kind in (Kind.CARD, Kind.TITLE)
    if isinstance(face, Item):
        return kind in (Kind.CARD, Kind.ITEM, Kind[face.slot.upper()])
    assert isinstance(face, Event)
    return kind in (Kind.CARD, Kind.EVENT, Kind[face.kind.upper()])


def candidates(effect, cards, owner):
    """With no owner, they come from the table."""
    table = effect.table
    if cards.kind in (Kind.THIS_CARD, Kind.THE_EVENT):
        card = (
            effect.words.card if cards.kind is Kind.THIS_CARD else table.event and table.event.card
        )
        face_up = [*table.played_events, *table.discards, *(c for s in table.stars for c in s.worn)]
        return [card] if card in (owner.worn if owner else face_up) else []
    if owner:
        pile = owner.hand if cards.place is Place.HAND else owner.worn
    else:
        pile = table.star_deck if cards.place is Place.DECK else table.discards
    return [card for card in pile if is_a(cards.kind, card)]


def move(effect, step, star):
    cards, count = step.cards, effect.count(step.cards.count, star)
    if step.other is None:
        pairs = [(None, star) if step.transfer is Transfer.TAKE else (star, None)]
    else:
        others = [o for o in effect.find(step.other) if o is not star or cards.place is Place.WORN]
        pairs = [(star, o) if step.transfer is Transfer.GIVE else (o, star) for o in others]
    if cards.place is Place.DECK:
        table = effect.table
        table.star_deck += table.on_top + table.underneath
        table.on_top, table.underneath = [], []
    for owner, receiver in pairs:
        for card in selected(effect, cards, count, star, owner):
            lift(effect.table, card)
            deliver(effect.table, card, step.transfer, receiver)


def deliver(table, card, transfer, receiver=None):
    if transfer is Transfer.DISCARD:
        table.discards.append(card)
    elif transfer is Transfer.PUT_ON_TOP:
        table.on_top.insert(0, card)
    elif transfer is Transfer.PUT_UNDER:
        table.underneath.append(card)
    else:
        table.give(receiver, card)


def selected(effect, cards, count, star, owner):
    if cards.selection is Selection.ALL:
        yield from candidates(effect, cards, owner)
        return
    for _ in range(count):
        key = effect.next_key() if cards.selection is Selection.RANDOM else None
        if not (offered := candidates(effect, cards, owner)):
            return
        if key is None:
            yield effect.table.ask(star, "pick_card", offered)
        else:
            yield min(offered, key=lambda card, key=key: fold(key, card.identity))


def lift(table, card):
    for star in table.stars:
        if card in star.worn:
            dressing.take_off(table, star, card)
    for pile in (
        table.star_deck,
        table.discards,
        table.played_events,
        *(s.hand for s in table.stars),
    ):
        if card in pile:
            pile.remove(card)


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
