"""An event or news card, as it resolves."""

from collections import Counter

from cards import limits
from cards.effects import tree as shared
from cards.effects.tree import Operator
from cards.showbiz.effects import tree
from cards.showbiz.effects.tree import Flag, Gauge, Group, Rank, Trait, Verb
from tests.reference.akb.amounts import OPERATORS, RELATIONS
from tests.reference.chance import die, fold
from tests.reference.showbiz.table import DICE


def resolve(table, card, player, target=None, show=None):
    """News has no target and no show."""
    effect = Effect(table, card, player, target, show)
    effect.run(card.effect)
    effect.settle_debts()
    table.effects_resolved += 1


def within_bounds(number):
    return max(-limits.VALUE, min(number, limits.VALUE))


def operate(sign, left, right):
    return within_bounds(OPERATORS[sign](left, right))


class Effect:
    """`she`, wherever it is passed, is the star being tested or changed, if there is one."""

    def __init__(self, table, card, player, target, show):
        self.table = table
        self.card = card
        self.player = player
        self.target = target
        self.show = show
        self.rolls = 0
        self.points_owed, self.draws_owed, self.discards_owed = Counter(), Counter(), Counter()

    # Steps

    def run(self, block):
        for step in block:
            self.do(step)

    def do(self, step):
        match step:
            case tree.DoNothing():
                pass
            case shared.If(condition, then, otherwise):
                self.run(then if self.holds(condition) else otherwise)
            case shared.Roll(amount, rows):
                rolled = self.value(amount)
                for row in rows:
                    if row.low <= rolled <= row.high:
                        self.run(row.block)
            case tree.ChangeNeed(stat, sign, amount):
                needs = self.show.needs
                needs[stat] = max(0, operate(sign, needs[stat], self.value(amount)))
            case _:
                for star in self.find(step.stars):
                    self.do_to(star, step)

    def do_to(self, star, step):
        match step:
            case tree.Change(_, Trait.SCORE, Operator.ADD, amount):
                self.points_owed[star] += self.count(amount, star)
            case tree.Change(_, Trait.SCORE, Operator.SUBTRACT, amount):
                self.points_owed[star] -= self.count(amount, star)
            case tree.Change(_, stat, sign, amount):
                star.set_stat(stat, operate(sign, star.stat(stat), self.value(amount, star)))
            case tree.Draw(_, amount):
                self.draws_owed[star] += self.count(amount, star)
            case tree.Discard(_, amount):
                self.discards_owed[star] += self.count(amount, star)
            case tree.ApplyVerb(_, Verb.BENCH):
                star.benched = True
            case tree.ApplyVerb(_, Verb.UNBENCH):
                star.benched = False
            case tree.ApplyVerb(_, Verb.LOSE_TITLE):
                star.has_lost_titles = True
            case _:
                raise NotImplementedError(step)

    def settle_debts(self):
        for star in self.table.in_turn_order:
            points = max(0, within_bounds(star.points + self.points_owed[star]))
            self.table.pay(star, points - star.points)
            self.table.draw(star, self.draws_owed[star])
            self.table.discard(star, self.discards_owed[star])

    # Stars

    def find(self, stars):
        found = [
            star
            for star in self.group(stars.group)
            if all(self.holds(test, star) for test in stars.tests)
        ]
        if stars.rank is None or not found:
            return found
        extreme = (max if stars.rank is Rank.TOP else min)(star.trait(stars.by) for star in found)
        return [star for star in found if star.trait(stars.by) == extreme]

    def group(self, group):
        everyone, team = self.table.in_turn_order, self.show.team if self.show else []
        return {
            Group.EVERYONE: everyone,
            Group.ACTIVE: [self.table.active],
            Group.SELF: [self.player],
            Group.OTHERS: [star for star in everyone if star is not self.player],
            Group.TARGET: [self.target],
            Group.TEAM: team,
            Group.HELPERS: team[1:],
        }[group]

    # Amounts

    def count(self, amount, she):
        return max(0, self.value(amount, she))

    def value(self, amount, she=None):
        match amount:
            case int():
                return amount
            case shared.ColumnValue(name):
                return dict(self.card.numbers)[name]
            case shared.Dice(dice, sides):
                return self.roll(dice, sides)
            case shared.Arithmetic(sign, left, right):
                return operate(sign, self.value(left, she), self.value(right, she))
            case tree.Own(trait):
                return she.trait(trait)
            case tree.Total(trait, stars):
                return within_bounds(sum(star.trait(trait) for star in self.find(stars)))
            case tree.HeadCount(stars):
                return len(self.find(stars))
            case tree.Need(stat):
                return self.show.needs[stat]
            case tree.ReadGauge(Gauge.ROUND):
                return self.table.round
            case tree.ReadGauge(Gauge.POOL):
                return self.table.pool
            case tree.ReadGauge(Gauge.PLAYERS):
                return len(self.table.stars)
        raise NotImplementedError(amount)

    def roll(self, dice, sides):
        roll = self.table.key(DICE, self.table.turn, self.table.effects_resolved, self.rolls)
        self.rolls += 1
        return sum(die(fold(roll, number), sides) for number in range(dice))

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
                return self.show.task.face.kind == genre
            case tree.Holds(title):
                return title in she.titles
            case tree.Is(Flag.TITLED):
                return bool(she.titles)
            case tree.Is(Flag.BENCHED):
                return she.benched
            case tree.Is(Flag.IN_TEAM):
                return she in self.show.team
            case tree.Is(Flag.ACTIVE):
                return she is self.table.active
        raise NotImplementedError(condition)
