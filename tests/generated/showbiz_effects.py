"""Hypothesis strategies for valid events and news of 你頂我搞, over the whole language.

The only column is COLUMN. The first of any list is the one that examples shrink towards.
"""

from hypothesis import strategies as st

from cards import limits
from cards.effects import tree as shared
from cards.effects.tree import Operator, Relation
from cards.showbiz.effects import tree
from cards.showbiz.effects.tree import Flag, Gauge, Group, Rank, Trait, Verb
from tests.generated.effects import _ARITHMETIC, _SIGNS, COLUMN, _index, unmistakable

_STATS = [Trait.CHARM, Trait.ENERGY, Trait.POPULARITY]
_PARTS_THAT_NEST = 8  # keeps a tree inside the limits on length and nesting


@st.composite
def effects(draw, titles, in_event):
    """`titles` are the ids that it may name."""
    return _Effect(draw, titles, in_event).block()


class _Effect:
    """`depth` is how many stars are being tested or changed, one inside another."""

    def __init__(self, draw, titles, in_event):
        self.draw = draw
        self.titles = titles
        self.in_event = in_event
        self.parts_left = _PARTS_THAT_NEST

    def one_of(self, choices):
        choices = list(choices)
        return choices[self.draw(_index(len(choices)))]

    def nests(self, odds):
        if self.parts_left and self.one_of(range(odds)) == odds - 1:
            self.parts_left -= 1
            return True
        return False

    # Steps

    def block(self):
        return tuple(self.step() for _ in range(self.one_of([1, 1, 2, 2, 3])))

    def step(self):
        if self.nests(6):
            return self.one_of([self.if_else, self.roll])()
        makers = [self.change_stat] * 4 + [self.befall, self.befall, self.cards, self.cards]
        makers += [self.change_need] * 2 if self.in_event else [self.change_score] * 5
        return self.one_of([*makers, lambda: tree.DoNothing()])()

    def change_stat(self):
        return tree.Change(self.stars(0), self.one_of(_STATS), *self.change(_SIGNS, depth=1))

    def change_need(self):
        return tree.ChangeNeed(self.one_of(_STATS), *self.change(_SIGNS, depth=0))

    def change_score(self):
        signs = [Operator.ADD, Operator.ADD, Operator.SUBTRACT]
        return tree.Change(self.stars(0), Trait.SCORE, *self.change(signs, depth=1))

    def cards(self):
        count = self.computed(1) if self.nests(4) else self.one_of([1, 1, 2, 3])
        return self.one_of([tree.Draw, tree.Discard])(self.stars(0), count)

    def befall(self):
        return tree.ApplyVerb(self.stars(0), self.one_of(Verb))

    def if_else(self):
        return shared.If(self.condition(0), self.block(), self.block() if self.nests(2) else ())

    def roll(self):
        amount = self.computed(0) if self.nests(3) else shared.Dice(1, 6)
        ranges = [(0, 1), (3, 9)]
        if isinstance(amount, shared.Dice):
            ranges = [(amount.count, amount.count), (amount.count + 1, amount.count * amount.sides)]
        return shared.Roll(amount, tuple(shared.RollRow(*row, self.block()) for row in ranges))

    # Stars

    def stars(self, depth):
        groups = [Group.EVERYONE, Group.EVERYONE, Group.ACTIVE, Group.SELF, Group.OTHERS]
        if self.in_event:
            groups = [Group.TARGET] * 4 + [Group.TEAM, Group.HELPERS] + groups
        group = self.one_of(groups)
        tests = tuple(self.condition(depth + 1) for odds in (4, 8) if self.nests(odds))
        if tree.Stars(group).is_one or not self.nests(3):
            return tree.Stars(group, tests)
        return tree.Stars(group, tests, self.one_of(Rank), self.one_of(Trait))

    # Amounts

    def change(self, signs, depth):
        sign, amount = self.one_of(signs), self.amount(depth)
        return sign, 2 if sign is Operator.DIVIDE and amount == 0 else amount

    def amount(self, depth):
        if self.nests(3):
            return self.computed(depth)
        return self.one_of([1, 2, 3, 1, 2, 4, 0, -1] * 4 + [limits.VALUE])

    def computed(self, depth):
        makers = [
            lambda: shared.ColumnValue(COLUMN),
            lambda: tree.ReadGauge(self.one_of(Gauge)),
            *[lambda: shared.Dice(self.one_of([1, 1, 2]), self.one_of([2, 3, 6]))] * 2,
            *[lambda: self.arithmetic(depth)] * 2,
        ]
        if depth:
            makers += [lambda: tree.Own(self.one_of(Trait))] * 4
        if depth < limits.STARS_WITHIN_STARS:
            makers += [lambda: tree.HeadCount(self.stars(depth))]
            makers += [lambda: tree.Total(self.one_of(Trait), self.stars(depth))] * 2
        if self.in_event:
            makers += [lambda: tree.Need(self.one_of(_STATS))]
        return self.one_of(makers)()

    def arithmetic(self, depth):
        sign, right = self.change(_ARITHMETIC, depth)
        return unmistakable(shared.Arithmetic(sign, self.amount(depth), right))

    # Conditions

    def condition(self, depth):
        if self.nests(5):
            kind = self.one_of([shared.Not, shared.And, shared.Or])
            return kind(*[self.condition(depth) for _ in range(1 if kind is shared.Not else 2)])
        makers = [lambda: self.comparison(depth)] * 3
        if self.in_event:
            makers += [lambda: tree.TaskIs(self.one_of(["film", "singing"]))]
        if depth:
            flags = [flag for flag in Flag if self.in_event or flag is not Flag.IN_TEAM]
            makers += [lambda: tree.Is(self.one_of(flags))] * 3
            makers += [lambda: tree.Holds(self.one_of(self.titles))] * bool(self.titles)
        return self.one_of(makers)()

    def comparison(self, depth):
        return shared.Compare(self.one_of(Relation), self.computed(depth), self.amount(depth))
