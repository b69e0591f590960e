"""S2: putting on titles and items."""

from cards.showbiz.effects.terms import Moment
from cards.showbiz.pack import Title
from tests.reference.showbiz import triggers
from tests.reference.showbiz.options import Wear
from tests.reference.showbiz.star import SLOTS


def dress(table, star):
    at_first = star.receipts.copy()
    while wear := table.ask(star, "wear", [None, *ways_to_dress(star, at_first)]):
        star.hand.remove(wear.card)
        if old := wear.replacing:
            take_off(table, star, old)
            if slot_of(old) == "title":
                table.discards.append(old)
            else:
                table.give(star, old)
        put_on(table, star, wear.card)
        triggers.happen(table, [Moment.PUTS_ON, Moment.PUTS_THIS_ON], [star], worn=wear.card)
        table.look_at_the_pool()


def put_on(table, star, card):
    star.worn.append(card)
    triggers.bring_into_force(table, card, card.face.effect, star)


def take_off(table, star, card):
    star.worn.remove(card)
    triggers.take_out_of_force(table, card)


def ways_to_dress(star, at_first):
    for card in star.hand:
        if card in star.events or star.receipts[card] != at_first[card]:
            continue
        in_that_slot = [worn for worn in star.worn if slot_of(worn) == slot_of(card)]
        if len(in_that_slot) < star.room(SLOTS[slot_of(card)]):
            yield Wear(card, None)
        else:
            yield from (Wear(card, worn) for worn in in_that_slot)


def slot_of(card):
    return "title" if isinstance(card.face, Title) else card.face.slot
