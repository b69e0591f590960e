"""Moving cards between a deck, the hand, the discards and out of the game."""

from dataclasses import replace

from cards.akb.effects.terms import CardAtHand, Deck, Moment, Selection, Zone
from tests.reference.akb import amounts, roster, steps, triggers, work
from tests.reference.akb.bounds import check
from tests.reference.akb.person import Role
from tests.reference.chance import fold

IN_HAND = (Zone.HAND, Zone.NEXT)


def counted(step, scope):
    cards = filtered(step.cards, listed(step.cards, scope), scope)
    if step.measure is None:
        return len(cards)
    if step.cards.deck is Deck.JOBS:
        return sum(work.Work(card.face, card).figures[step.measure] for card in cards)
    return sum(amounts.trait_of(scope.seat.person_on[card], step.measure, scope) for card in cards)


def put(step, scope):
    if isinstance(step.cards, CardAtHand):
        put_card_at_hand(step.cards, step.to, scope)
        return
    seat, name = scope.seat, step.cards.deck
    cards = taken(step, filtered(step.cards, listed(step.cards, scope), scope), scope)
    seat.table.deck(name).take_out(cards)
    for card in cards if step.cards.zone in IN_HAND else ():
        seat.events_left -= card in seat.plan[: seat.events_left]
        seat.plan.remove(card)
        seat.hand.remove(card)
    if step.cards.zone is Zone.DECK:
        seat.table.deck(name).shuffle(seat.turn)
    put_down(seat, name, cards, step.to)


def put_card_at_hand(which, to, scope):
    seat = scope.seat
    name, card = Deck.EVENTS, seat.table.event
    if which is CardAtHand.THE_JOB:
        name, card = Deck.JOBS, seat.work.card
    if scope.occasion.moment in (Moment.EVENT_WOULD_RESOLVE, Moment.JOB_IS_DRAWN):
        scope.occasion.cancelled = True
    if card in seat.table.deck(name).spent:
        seat.table.deck(name).spent.remove(card)
        put_down(seat, name, [card], to)


def listed(cards, scope):
    deck = scope.seat.table.deck(cards.deck)
    match cards.zone:
        case Zone.TOP:
            return deck.fix_top(amounts.count(cards.depth, scope))
        case Zone.BOTTOM:
            return deck.fix_bottom(amounts.count(cards.depth, scope))
        case Zone.HAND:
            return scope.seat.hand
        case Zone.NEXT:
            return scope.seat.plan[: min(scope.seat.events_left, amounts.count(cards.depth, scope))]
    pile = {Zone.DECK: deck.pile, Zone.DISCARDS: deck.discards, Zone.OUT: deck.removed}[cards.zone]
    return [card for card in deck.by_id if card in pile]


def filtered(cards, pile, scope):
    seat = scope.seat

    def passes(card):
        if cards.deck in (Deck.MEMBERS, Deck.TRAINEES):
            person = seat.person_on[card]
            return amounts.passing(cards.tests, [person], replace(scope, may_roll=False))
        is_seen = cards.zone not in IN_HAND or card in seat.face_up
        return all(is_seen and (test.tag in card.face.tags) == test.wanted for test in cards.tests)

    return [card for card in pile if passes(card)]


def taken(step, pile, scope):
    selection, seat = step.cards.selection, scope.seat
    if selection is Selection.ALL:
        return seat.ask_in_order(pile, len(pile)) if step.in_any_order else pile
    count = amounts.count(step.cards.count, scope)
    if selection is Selection.RANDOM:
        roll = scope.roll()
        return sorted(pile, key=lambda card: fold(roll, card.identity))[:count]
    if selection is Selection.CHOSEN and count >= len(pile):
        return pile
    return seat.ask_in_order(pile, count, may_stop=selection is Selection.UP_TO)


def put_down(seat, name, cards, to):
    deck = seat.table.deck(name)
    match to:
        case Zone.TOP | Zone.HAND:
            deck.fixed_top = cards + deck.fixed_top
        case Zone.BOTTOM:
            deck.fixed_bottom += cards
        case Zone.DECK:
            deck.shuffle_back(cards, seat.turn)
        case Zone.DISCARDS:
            deck.discards += cards
        case Zone.OUT:
            deck.removed += cards
    if to is Zone.HAND:
        steps.draw_cards(seat, name, len(cards))


def draw_events(seat, count):
    for place, card in enumerate(seat.table.events.draw(count, seat.turn)):
        seat.hand.append(card)
        check("EVENTS_IN_HAND", len(seat.hand))
        seat.face_up.add(card)
        seat.plan.insert(place, card)
        seat.events_left += 1


def put_back(seat, person, to):
    if person in seat.graduates:
        roster.stop_being_a_graduate(seat, person)
    elif person.role in (Role.MEMBER, Role.TRAINEE):
        roster.leave(seat, person)
        triggers.end_skills(seat, person)
    else:
        return
    for each_seat in seat.table.seats:
        each_seat.person_on[person.card].hall_of_fame_card = None
        each_seat.person_on[person.card].start_afresh(Role.GONE, seat.turn)
    name = Deck.MEMBERS if person.card in seat.table.members.by_id else Deck.TRAINEES
    put_down(seat, name, [person.card], to)
