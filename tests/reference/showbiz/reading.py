"""The stars, amounts and conditions in a card's text."""

from dataclasses import dataclass
from typing import Any

from cards import limits
from cards.effects import tree as shared
from cards.pack import HouseRule
from cards.showbiz.effects import tree
from cards.showbiz.effects.terms import Flag, Gauge, Group, Kind, Rank, Verb
from cards.showbiz.pack import Event, Item, Title
from tests.reference.akb.amounts import OPERATORS, RELATIONS
from tests.reference.chance import die, fold


def within_bounds(number):
    return max(-limits.VALUE, min(number, limits.VALUE))


def operate(sign, left, right):
    return within_bounds(OPERATORS[sign](left, right))


def is_a(kind, card):
    face = card.face
    if isinstance(face, Title):
        return kind in (Kind.CARD, Kind.TITLE)
    if isinstance(face, Item):
        return kind in (Kind.CARD, Kind.ITEM, Kind[face.slot.upper()])
    assert isinstance(face, Event)
    return kind in (Kind.CARD, Kind.EVENT, Kind[face.kind.upper()])


@dataclass(frozen=True)
class Words:
    """What a text's words stand for."""

    card: Any
    player: Any
    target: Any = None
    picked: tuple = ()
    that: int = 0
    revealed: Any = None


class Reading:
    """`she`, wherever it is passed, is the star being tested or changed, if there is one."""

    def __init__(self, table, words):
        self.table = table
        self.words = words

    @property
    def show(self):
        return self.table.show

    @property
    def tucked(self):
        """The cards under this one."""
        card, player = self.words.card, self.words.player
        return self.table.tucked[card, player if isinstance(card.face, HouseRule) else None]

    # Stars

    def find(self, stars):
        found = [
            star
            for star in self.group(stars.group)
            if all(self.holds(test, star) for test in stars.tests)
        ]
        if stars.rank is None or not found:
            return found
        extreme = (max if stars.rank is Rank.TOP else min)(
            self.trait(star, stars.by) for star in found
        )
        return [star for star in found if self.trait(star, stars.by) == extreme]

    def trait(self, star, trait):
        return star.trait(trait, self.words.card)

    def group(self, group):
        everyone, team = self.table.in_turn_order, self.show.team if self.show else []
        player, event = self.words.player, self.table.event
        return {
            Group.EVERYONE: everyone,
            Group.ACTIVE: [self.table.active],
            Group.SELF: [player],
            Group.OTHERS: [star for star in everyone if star is not player],
            Group.TARGET: [self.words.target],
            Group.TEAM: team,
            Group.HELPERS: team[1:],
            Group.OUTSIDERS: [star for star in everyone if star not in team],
            Group.PICKED: [star for star in everyone if star in self.words.picked],
            Group.NEXT: [self.table.stars[(player.seat + 1) % len(everyone)]],
            Group.PREVIOUS: [self.table.stars[player.seat - 1]],
            Group.EVENT_PLAYER: [event.player] if event else [],
            Group.EVENT_TARGET: [event.target] if event else [],
        }[group]

    # Amounts

    def count(self, amount, she):
        return max(0, self.value(amount, she))

    def value(self, amount, she=None):
        match amount:
            case int():
                return amount
            case shared.ColumnValue(name):
                return dict(self.words.card.face.numbers)[name]
            case shared.Dice(dice, sides):
                return self.roll(dice, sides)
            case shared.Arithmetic(sign, left, right):
                return operate(sign, self.value(left, she), self.value(right, she))
            case tree.Own(trait):
                return self.trait(she, trait)
            case tree.Total(trait, stars):
                return within_bounds(sum(self.trait(star, trait) for star in self.find(stars)))
            case tree.HeadCount(stars):
                return len(self.find(stars))
            case tree.Need(stat):
                return self.show.number(stat) if self.show else 0
            case tree.Missing(stat):
                return self.show.missing(stat, self.show.team) if self.show else 0
            case tree.ReadGauge(Gauge.THAT):
                return self.words.that
            case tree.ReadGauge(Gauge.AMOUNT):
                return self.table.moment.amount or 0
            case tree.ReadGauge(Gauge.TUCKED):
                return len(self.tucked)
            case tree.RevealedStat(stat):
                face = self.words.revealed and self.words.revealed.face
                return face.stats[stat] if isinstance(face, Title | Item) else 0
            case tree.ReadGauge(Gauge.ROUND):
                return self.table.round
            case tree.ReadGauge(Gauge.POOL):
                return self.table.pool
            case tree.ReadGauge(Gauge.PLAYERS):
                return len(self.table.stars)
        raise NotImplementedError(amount)

    def roll(self, dice, sides):
        roll = self.next_key()
        return sum(die(fold(roll, number), sides) for number in range(dice))

    def next_key(self):
        raise AssertionError("Only an effect that is running has dice.")

    # Conditions

    def holds(self, condition, she=None):
        match condition:
            case shared.Compare(relation, left, right):
                return RELATIONS[relation](self.value(left, she), self.value(right, she))
            case shared.Not(inner):
                return not self.holds(inner, she)
            case shared.And(left, right):
                return self.holds(left, she) and self.holds(right, she)
            case shared.Or(left, right):
                return self.holds(left, she) or self.holds(right, she)
            case tree.TaskIs(genre):
                return bool(self.show) and self.show.task.face.kind == genre
            case tree.IsMandatory():
                return bool(self.show) and self.show.task.face.mandatory
            case tree.EventIs(kind):
                return bool(self.table.event) and self.table.event.card.face.kind == kind
            case tree.IsCancelled():
                return "cancelled" in self.table.moment.names
            case tree.RevealedIs(kind):
                return bool(self.words.revealed) and is_a(kind, self.words.revealed)
            case tree.Is(Flag.SELF):
                return she is self.words.player
            case tree.Is(Flag.PICKED):
                return she in self.words.picked
            case tree.Holds(title):
                return title in she.titles
            case tree.Is(Flag.TITLED):
                return bool(she.titles)
            case tree.Is(Flag.BENCHED):
                return she.benched
            case tree.Is(Flag.IN_TEAM):
                return she in self.group(Group.TEAM)
            case tree.Is(Flag.ABLE):
                return she.can_help
            case tree.Is(Flag.TARGETABLE):
                return not she.is_in_state(Verb.NO_TARGETING)
            case tree.Is(Flag.ACTIVE):
                return she is self.table.active
        raise NotImplementedError(condition)
