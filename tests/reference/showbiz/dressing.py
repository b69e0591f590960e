"""S2: putting on titles and items."""

from cards.showbiz.effects.terms import Moment
from cards.showbiz.pack import Title
from tests.reference.showbiz import effects, triggers
from tests.reference.showbiz.options import Wear
from tests.reference.showbiz.reading import Words
from tests.reference.showbiz.star import SLOTS


def dress(table, star):
    at_first = star.receipts.copy()
    while wear := table.ask(star, "wear", [None, *ways_to_dress(star, at_first)]):
        change_into(table, star, wear)
        table.look_at_the_pool()


def change_into(table, star, wear):
    star.hand.remove(wear.card)
    if old := wear.replacing:
        take_off(table, star, old)
        if slot_of(old) == "title":
            table.discards.append(old)
        else:
            table.give(star, old)
    put_on(table, star, wear.card)
    if old:
        has_come_off(table, star, old)
    triggers.happen(table, [Moment.PUTS_ON, Moment.PUTS_THIS_ON], [star], worn=wear.card)


def wear_if_possible(table, star, card):
    if ways := list(ways_to_wear(star, card)):
        change_into(table, star, table.ask(star, "pick_card", ways))


def put_on(table, star, card):
    star.worn.append(card)
    triggers.bring_into_force(table, card, card.face.effect, star)


def take_off(table, star, card):
    star.worn.remove(card)
    triggers.take_out_of_force(table, card)


def has_come_off(table, star, card):
    for trigger in () if star.is_silenced(card) else card.face.effect:
        if trigger.moment is Moment.TAKES_THIS_OFF:
            with effects.Effect(table, Words(card, star, picked=(star,))) as effect:
                effect.run(trigger.block)
    table.discard_all_under(card)
    triggers.happen(table, [Moment.TAKES_OFF], [star])


def ways_to_dress(star, at_first):
    for card in star.hand:
        if star.receipts[card] == at_first[card]:
            yield from ways_to_wear(star, card)


def ways_to_wear(star, card):
    if card in star.events:
        return
    in_that_slot = [worn for worn in star.worn if slot_of(worn) == slot_of(card)]
    if len(in_that_slot) < star.room(SLOTS[slot_of(card)]):
        yield Wear(card, None)
    else:
        yield from (Wear(card, worn) for worn in in_that_slot)


def slot_of(card):
    return "title" if isinstance(card.face, Title) else card.face.slot
