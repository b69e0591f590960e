"""S2: putting on titles and items."""

from cards.showbiz.pack import Title
from tests.reference.showbiz.options import Wear


def dress(table, star):
    taken_off = []
    while wear := table.ask(star, "wear", [None, *ways_to_dress(star, taken_off)]):
        star.hand.remove(wear.card)
        star.worn.append(wear.card)
        if old := wear.replacing:
            star.worn.remove(old)
            (table.discards if slot_of(old) == "title" else star.hand).append(old)
            taken_off.append(old)


def ways_to_dress(star, taken_off):
    for card in star.hand:
        if card in star.events or card in taken_off:
            continue
        in_that_slot = [worn for worn in star.worn if slot_of(worn) == slot_of(card)]
        if len(in_that_slot) < room_in(slot_of(card), star.rules):
            yield Wear(card, None)
        else:
            yield from (Wear(card, worn) for worn in in_that_slot)


def slot_of(card):
    return "title" if isinstance(card.face, Title) else card.face.slot


def room_in(slot, rules):
    return {
        "title": rules.title_slots,
        "outfit": rules.outfit_slots,
        "shoes": rules.shoe_slots,
        "accessory": rules.accessory_slots,
    }[slot]
