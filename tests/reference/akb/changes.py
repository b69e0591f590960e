"""Gains and losses, which triggers may alter before they happen."""

from dataclasses import dataclass

from cards.akb.effects.terms import Cause, Flow, Moment
from tests.reference.akb import triggers


@dataclass
class Change:
    size: int
    cause: Cause


def what_is_left(seat, person, difference, cause, gain, loss):
    """`gain` and `loss` are the two moments, or None where the value can go no further."""
    moment = gain if difference > 0 else loss
    if difference == 0 or moment is None:
        return difference
    outer, change = seat.change, Change(abs(difference), cause)
    seat.change = change
    cancelled = triggers.fire(seat, moment, person).cancelled
    seat.change = outer
    return 0 if cancelled else change.size if difference > 0 else -change.size


def of_influence(seat, difference, cause):
    at_floor = seat.influence == seat.rules.influence_floor
    loss = None if at_floor else Moment.INFLUENCE_WOULD_FALL
    left = what_is_left(seat, None, difference, cause, Moment.INFLUENCE_WOULD_RISE, loss)
    moved = seat.floored(seat.influence + left) - seat.influence
    seat.record(Flow.GAINED if moved > 0 else Flow.LOST, size=abs(moved))
    seat.set_influence(seat.influence + left)


def of_popularity(seat, person, difference, cause):
    if person.in_play:
        at_cap = person.popularity == seat.rules.popularity_cap
        gain = None if at_cap else Moment.WOULD_GAIN_POPULARITY
        loss = Moment.WOULD_LOSE_POPULARITY if person.popularity else None
        left = what_is_left(seat, person, difference, cause, gain, loss)
        seat.set_popularity(person, person.popularity + left)


def of_fatigue(seat, person, difference, cause):
    if person.is_member:
        loss = Moment.WOULD_LOSE_FATIGUE if person.fatigue else None
        left = what_is_left(seat, person, difference, cause, Moment.WOULD_GAIN_FATIGUE, loss)
        seat.set_fatigue(person, person.fatigue + left)
