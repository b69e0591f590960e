"""Moments, the triggers and reactions that answer them, and the cancelling of played events."""

import math
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from cards.showbiz.effects.terms import Moment, Period, Span
from cards.showbiz.effects.tree import is_triggers
from tests.reference.showbiz import effects
from tests.reference.showbiz.reading import Reading, Words
from tests.reference.showbiz.star import STATS

PLAYING = {"boost": Moment.PLAYS_BOOST, "sabotage": Moment.PLAYS_SABOTAGE}
TARGETING = {"boost": Moment.IS_BOOSTED, "sabotage": Moment.IS_SABOTAGED}


@dataclass(eq=False)
class Rule:
    trigger: Any
    words: Words
    place: int | None = None  # among the triggers printed on its card, if it is one of them
    last_turn: float = math.inf
    span: Span = Span.GAME
    blanks: Any = None  # the card that has no effect while this lasts

    @property
    def is_printed(self):
        return self.place is not None

    @property
    def use(self):
        """What its uses are counted under."""
        which = (self.words.card, self.words.player, self.place) if self.is_printed else self
        return which, self.trigger.uses and self.trigger.uses.period

    def counts(self, table):
        uses = self.trigger.uses
        if uses and table.uses[self.use] >= Reading(table, self.words).value(uses.times):
            return False
        return not (self.is_printed and self.words.player.is_silenced(self.words.card))


def bring_into_force(table, card, text, star):
    table.in_force += [Rule(one, Words(card, star), place) for place, one in enumerate(text)]


def take_out_of_force(table, card):
    table.in_force = [
        rule for rule in table.in_force if not (rule.is_printed and rule.words.card == card)
    ]


def renew(table, is_extra):
    for rule in table.in_force if is_extra else ():
        if rule.span is Span.TURNS:
            rule.last_turn -= 1
        elif rule.span is Span.UNTIL_OWN_TURN and rule.words.player is table.active:
            rule.last_turn = 0
    table.in_force = [rule for rule in table.in_force if rule.last_turn >= table.turn]
    renewed = (
        [Period.TURN, Period.ROUND] if table.active.seat == 0 and not is_extra else [Period.TURN]
    )
    for which, period in list(table.uses):
        if period in renewed:
            del table.uses[which, period]


# Moments


@dataclass
class Happening:
    names: list
    stars: list
    amount: int | None  # None once it is cancelled
    is_redirected: bool = False

    @property
    def is_over(self):
        return self.amount is None or self.is_redirected


def announce(table, moment, stars, amount=0):
    """A moment of a turn."""
    amount = happen(table, [moment], stars, amount)
    table.look_at_the_pool()
    return amount


def happen(table, names, stars, amount=0, worn=None):
    """Gives the amount that is left, or None if it is cancelled."""
    outer, moment = table.moment, Happening(names, stars, amount)
    table.moment = moment
    for rule in list(table.in_force):
        if moment.is_over or rule not in table.in_force:
            continue
        if rule.trigger.moment is Moment.PUTS_THIS_ON and rule.words.card != worn:
            continue
        if (words := fitting(table, rule.trigger, rule.words)) and rule.counts(table):
            with effects.Effect(table, words, rule) as effect:
                effect.run(rule.trigger.block)
    for star in table.in_turn_order if table.turn and table.has_reactions else ():
        if not moment.is_over:
            offer_reactions(table, star)
    table.moment = outer
    return moment.amount


def fitting(table, trigger, words):
    """The words that the trigger would run with, if it fits this moment."""
    if trigger.moment not in table.moment.names:
        return None
    stars = [
        one for one in Reading(table, words).find(trigger.subject) if one in table.moment.stars
    ]
    if not stars:
        return None
    return replace(words, picked=tuple(stars)) if trigger.moment >= Moment.PUTS_ON else words


def offer_reactions(table, star):
    def first_that_fits(card):
        fits = ((one, fitting(table, one, Words(card, star))) for one in card.face.effect)
        return next((pair for pair in fits if pair[1]), None)

    reactions = [card for card in star.events if is_triggers(card.face.effect)]
    offered = [card for card in reactions if first_that_fits(card) and star.may_play(card)]
    if card := table.ask(star, "reaction", [None, *offered]):
        trigger, words = first_that_fits(card)
        with effects.Effect(table, words) as effect:
            lay_down(table, star, card)
            with being_played(table, card, star, star):
                is_cancelled = announce_play(table) is None
            if not is_cancelled:
                with remembering(table, card, star):
                    effect.run(trigger.block)
            with being_played(table, card, star, star):
                happen(table, [Moment.HAS_PLAYED, *["cancelled"] * is_cancelled], [star])


# Events


@dataclass
class BeingPlayed:
    card: Any
    player: Any
    target: Any


@contextmanager
def being_played(table, card, player, target):
    outer, table.event = table.event, BeingPlayed(card, player, target)
    yield table.event
    table.event = outer


def lay_down(table, player, card):
    player.hand.remove(card)
    table.played_events.append(card)
    player.plays += 1
    player.tally["boosts" if card.face.kind == "boost" else "sabotages"] += 1


def announce_play(table):
    event = table.event
    return happen(table, [Moment.PLAYS_EVENT, PLAYING[event.card.face.kind]], [event.player])


def resolve_event(table, player, card, target):
    with being_played(table, card, player, target) as event:
        is_cancelled, targeted = announce_play(table) is None, []
        while not is_cancelled and event.target not in targeted:
            targeted.append(event.target)
            names = [Moment.IS_TARGETED, TARGETING[card.face.kind]]
            is_cancelled = happen(table, names, targeted[-1:]) is None
        if not is_cancelled:
            with remembering(table, card, event.target):
                effects.resolve(table, card, player, event.target)
        happen(table, [Moment.HAS_PLAYED, *["cancelled"] * is_cancelled], [player])
        happen(table, [Moment.WAS_TARGETED, *["cancelled"] * is_cancelled], [event.target])


@dataclass(eq=False)
class Resolved:
    card: Any
    target: Any
    stands: bool = False
    moved: Any = None  # by star and stat, or by None and a number of the task
    gained: Any = None  # states, by star or show
    lost: Any = None
    rules: Any = None

    def cancel(self, table):
        self.stands = False
        moved = {key: by for key, by in self.moved.items() if key[0] or table.show}
        shown = {
            (star, stat): star.stat(stat) if star else table.show.number(stat)
            for star, stat in moved
        }
        for (star, stat), by in moved.items():
            back = max(0, effects.within_bounds(shown[star, stat] - by)) - shown[star, stat]
            if star:
                star.move_stat(stat, back)
            else:
                table.show.numbers[stat] += back
        for holder in self.gained:
            holder.states = holder.states - self.gained[holder] | self.lost[holder]
        table.in_force = [rule for rule in table.in_force if rule not in self.rules]


@contextmanager
def remembering(table, card, target):
    def numbers():
        of_stars = {
            (s, stat): s.unmodified(stat) - s.base(stat) for s in table.stars for stat in STATS
        }
        of_task = enumerate(table.show.numbers if table.show else ())
        return of_stars | {(None, stat): number for stat, number in of_task}

    record, before, rules = Resolved(card, target), numbers(), list(table.in_force)
    states = {holder: set(holder.states) for holder in [*table.stars, table.show] if holder}
    table.resolved.append(record)
    yield
    record.stands = True
    record.moved = {key: now - before[key] for key, now in numbers().items() if now != before[key]}
    record.gained = {holder: holder.states - was for holder, was in states.items()}
    record.lost = {holder: was - holder.states for holder, was in states.items()}
    record.rules = [
        rule
        for rule in table.in_force
        if rule not in rules and rule.words.card == card and not rule.is_printed
    ]
