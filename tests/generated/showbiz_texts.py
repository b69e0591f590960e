"""Random texts for every kind of card of 你頂我搞, and packs that are full of them.

Parts are put together freely, and the checker says which may stand where.
"""

from contextlib import suppress
from dataclasses import replace

from cards.effects import tree as shared
from cards.effects.errors import EffectError, SourceMap
from cards.effects.tree import Operator, Relation
from cards.pack import HouseRule
from cards.showbiz.effects import terms, tree
from cards.showbiz.effects.checking import Checker, Scope
from cards.showbiz.effects.parsing import parse_event
from cards.showbiz.effects.terms import Carrier, Group, Kind, Moment, Place, Selection, Span, Trait
from cards.showbiz.pack import Event, Item, News, Pack, Stats, Task, Title
from cards.showbiz.rules import Rules
from tests.generated.showbiz_packs import USUAL_EVENTS

_STATS = [Trait.CHARM, Trait.ENERGY, Trait.POPULARITY]
_SIGNS = [Operator.ADD, Operator.SUBTRACT] * 3 + [Operator.MULTIPLY, Operator.SET]
_GROUPS = [*Group, *[Group.SELF, Group.EVERYONE, Group.TARGET, Group.PICKED] * 3]
_KINDS = [*Kind, *[Kind.CARD, Kind.ITEM, Kind.THIS_CARD, Kind.REVEALED] * 2]
_PILES = [terms.Transfer.DISCARD, terms.Transfer.PUT_ON_TOP, terms.Transfer.PUT_UNDER]
_DEEPEST = 3


class Texts:
    def __init__(self, random, carrier):
        self.random, self.one_of = random, random.choice
        self.carrier, self.checker = carrier, Checker(SourceMap(), carrier)

    def sometimes(self, odds):
        return self.random.randrange(odds) == 0

    def allowed(self, make, check):
        while True:
            with suppress(EffectError):
                check(part := make())
                return part

    def text(self):
        is_event = self.carrier is Carrier.EVENT
        if self.carrier is Carrier.NEWS or (is_event and not self.sometimes(3)):
            steps = self.block(Scope(has_target=is_event), 0)
            if is_event and self.sometimes(3):
                return self.allowed(
                    lambda: (tree.Require(self.condition()), *steps), self.checker.text
                )
            return steps
        return tuple(self.printed_trigger() for _ in range(self.one_of([1, 1, 2])))

    def printed_trigger(self):
        return self.allowed(lambda: self.trigger(Scope(), 0), self.checker.printed)

    def trigger(self, scope, depth):
        def heading():
            moment = self.one_of([*Moment, *sorted(terms.STANDING) * 3, Moment.SHOW_SUCCEEDS])
            subject = self.one_of([tree.SELF, tree.ANYONE, self.stars()])
            if moment is Moment.ALWAYS or Moment.GAME_STARTS <= moment <= Moment.ROUND_STARTS:
                subject = tree.ANYONE
            uses = tree.Uses(self.one_of([1, 1, 2]), self.one_of(list(terms.Period)))
            return tree.Trigger(moment, (tree.DoNothing(),), subject, self.one_of([None, uses]))

        trigger = self.allowed(heading, lambda one: self.checker.trigger(one, scope))
        has_she = scope.has_she or trigger.moment >= Moment.PUTS_ON
        inside = scope._replace(moment=trigger.moment, has_she=has_she, loops=0)
        return replace(trigger, block=self.block(inside, depth + 1))

    def block(self, scope, depth):
        def check(step):
            self.checker.block((step,), scope)
            if scope.moment in terms.STANDING and tree.rolls_dice(step):
                raise EffectError(1, "dice")

        steps = []
        for _ in range(self.one_of([1, 1, 2, 2, 3])):
            steps.append(self.allowed(lambda scope=scope: self.step(scope, depth), check))
            scope = scope.after(steps[-1])
            if tree.reveals(steps[-1]):
                steps.append(self.allowed(self.use_of_a_card, check))
        return tuple(steps)

    def step(self, scope, depth):
        stars, sign, amount = self.stars(), self.one_of(_SIGNS), self.amount()
        if depth < _DEEPEST and self.sometimes(4):
            return self.holder(stars, scope, depth + 1)
        selection = self.one_of(list(Selection))
        count = 1 if selection is Selection.ALL else self.one_of([1, 1, 2])
        played = tree.Cards(self.one_of(sorted(terms.PLAYABLE)), Place.HAND, selection, count)
        return self.one_of(
            [
                *[tree.Change(stars, self.one_of(_STATS), sign, amount)] * 3,
                *[tree.Change(stars, self.one_of([Trait.SCORE, Trait.MARKERS]), sign, amount)] * 2,
                tree.Change(stars, Trait.SHARE, sign, amount),
                tree.Change(stars, self.one_of(list(Trait)[Trait.TITLE_SLOTS :]), sign, amount),
                tree.ChangeNeed(self.one_of([*_STATS, Trait.SCORE]), sign, amount),
                self.one_of([tree.Draw, tree.Discard])(stars, amount),
                *[tree.ApplyVerb(stars, self.one_of(list(terms.Verb)))] * 3,
                *[self.move(stars, selection, count)] * 3,
                tree.Swap(stars, self.one_of(list(Kind)[: Kind.THIS_CARD]), self.stars()),
                *[tree.Cancel(), tree.Redirect(stars), tree.ChangeAmount(sign, amount)] * 4,
                *[tree.CancelPlayed(played, self.one_of([tree.ANYONE, stars]))] * 2,
                tree.Require(self.condition()),
                tree.Pick(stars, selection, count),
                tree.Remember(amount),
                tree.Pick(stars, Selection.CHOSEN, count, self.stars()),
                tree.Vote(stars, self.stars(), self.sometimes(2)),
                self.one_of(
                    [tree.FailShow(), *[tree.DrawAndKeep(stars, 3, count, self.one_of(_PILES))] * 2]
                ),
            ]
        )

    def use_of_a_card(self):
        stars, kind = self.stars(), self.one_of(list(Kind)[: Kind.THIS_CARD])
        gain = tree.Change(stars, Trait.SCORE, Operator.ADD, tree.RevealedStat(self.one_of(_STATS)))
        moved = self.move(stars, Selection.CHOSEN, 1, Kind.REVEALED)
        return self.one_of(
            [
                *(tree.Blank(), gain, moved, shared.If(tree.RevealedIs(kind), (moved,), ())),
                *[tree.PlayRevealed(stars, self.stars())] * 4,
            ]
        )

    def holder(self, stars, scope, depth):
        kind = self.one_of(
            ["if", "if", "roll", "choose", "choose", "each", "repeat", "lasting", "lasting"]
        )
        if kind == "if":
            otherwise = self.block(scope, depth) if self.sometimes(2) else ()
            return shared.If(self.condition(), self.block(scope, depth), otherwise)
        if scope.moment in terms.STANDING:
            return tree.DoNothing()
        if kind == "repeat":
            return tree.Repeat(self.amount(), self.block(scope, depth))
        if kind == "roll":
            rows = (
                shared.RollRow(n, n, self.block(scope._replace(has_that=True), depth))
                for n in (1, 2)
            )
            return shared.Roll(shared.Dice(1, 2), tuple(rows))
        if kind == "lasting":
            span = self.one_of([Span.TURNS, *Span])
            turns = self.one_of([1, 1, 0, 3]) if span is Span.TURNS else 1
            return tree.Lasting(span, (self.trigger(scope, depth),), turns)
        chooser = tree.chooser_among(stars)
        inside = scope._replace(has_she=scope.has_she or kind == "each" or chooser == tree.SHE)
        if kind == "each":
            return tree.Each(stars, self.block(inside, depth))
        cost = self.one_of(
            [
                tree.Discard(chooser, 2),
                tree.Change(
                    chooser, self.one_of([Trait.SCORE, Trait.MARKERS]), Operator.SUBTRACT, 1
                ),
                self.move(chooser, Selection.CHOSEN, 1),
            ]
        )
        other = self.one_of([(tree.DoNothing(),), self.block(inside, depth), (cost,)])
        return tree.Choose(stars, ((cost, *self.block(inside, depth)), other), self.sometimes(3))

    def move(self, stars, selection, count, kind=None):
        transfer = self.one_of([*terms.Transfer, terms.Transfer.REVEAL])
        kind, gives = kind or self.one_of(_KINDS), transfer is terms.Transfer.GIVE
        is_own = transfer not in (terms.Transfer.TAKE, terms.Transfer.GIVE) and (
            kind >= Kind.THIS_CARD or not self.sometimes(3)
        )
        other = None if is_own else self.stars()
        takes = transfer is terms.Transfer.TAKE
        if kind >= Kind.THIS_CARD:
            return tree.Move(stars, transfer, tree.Cards(kind), None if takes else other)
        place = self.one_of([Place.HAND, Place.WORN]) if kind in terms.WEARABLE else Place.HAND
        if not gives and self.sometimes(3):
            place, other = self.one_of(list(Place)[Place.DISCARDS :]), None
        if place is Place.TOP:
            kind, selection = Kind.CARD, Selection.CHOSEN
        cards = tree.Cards(kind, place, selection, count)
        is_plain = transfer is terms.Transfer.DISCARD and cards == tree.Cards(
            Kind.CARD, count=count
        )
        if other is None and is_plain:
            return tree.Discard(stars, count)
        return tree.Move(stars, transfer, cards, other)

    def stars(self):
        stars = tree.Stars(self.one_of(_GROUPS))
        if self.sometimes(6):
            own = shared.Compare(Relation.ABOVE, tree.Own(self.one_of(list(Trait))), 0)
            stars = replace(
                stars, tests=(self.one_of([own, tree.Is(self.one_of(list(terms.Flag)))]),)
            )
        if not stars.is_one and self.sometimes(5):
            return replace(stars, rank=self.one_of(list(terms.Rank)), by=self.one_of(list(Trait)))
        return stars

    def amount(self):
        return self.computed() if self.sometimes(3) else self.one_of([1, 1, 2, 3])

    def computed(self):
        return self.one_of(
            [
                shared.Dice(1, 3),
                tree.Own(self.one_of(list(Trait))),
                *[tree.Total(self.one_of(list(Trait)), self.stars())] * 2,
                tree.HeadCount(self.stars()),
                tree.Need(self.one_of([*_STATS, Trait.SCORE])),
                tree.Missing(self.one_of(_STATS)),
                *[tree.ReadGauge(self.one_of([terms.Gauge.THAT, terms.Gauge.AMOUNT]))] * 2,
                tree.ReadGauge(self.one_of([terms.Gauge.ROUND, terms.Gauge.TUCKED])),
            ]
        )

    def condition(self):
        compared = shared.Compare(self.one_of(list(Relation)), self.computed(), self.one_of([1, 2]))
        kind = tree.EventIs(self.one_of(["boost", "sabotage"]))
        return self.one_of(
            [
                *[compared] * 4,
                tree.TaskIs("film"),
                tree.IsMandatory(),
                kind,
                *[tree.IsCancelled()] * 2,
            ]
        )


def pack_with_text(random):
    """It seats up to five. `random` is a `random.Random`."""
    one_of = random.choice

    def text(carrier):
        return Texts(random, carrier).text()

    def stats(*values):
        return Stats(*(one_of(values) for _ in _STATS))

    def some(most, make):
        return tuple(make(f"card{number}") for number in range(random.randint(1, most)))

    def worn(name):
        effect = one_of([(), text(Carrier.EQUIPMENT), text(Carrier.EQUIPMENT)])
        return {
            "id": name,
            "copies": one_of([4, 6]),
            "stats": stats(0, 1, 1, 2, -1),
            "effect": effect,
        }

    def event(name):
        effect = one_of(
            [parse_event(one_of(USUAL_EVENTS)), text(Carrier.EVENT), text(Carrier.EVENT)]
        )
        return Event(
            id=name, copies=one_of([4, 6]), kind=one_of(["boost", "sabotage"]), effect=effect
        )

    def task(name):
        return Task(
            id=name,
            copies=4,
            kind=one_of(["film", "singing"]),
            mandatory=name != "card0" and one_of([True, False, False]),
            needs=stats(0, 0, 1, 3),
            titles=one_of([(), (), (), ("card0",)]),
            points=one_of([1, 2, 3]),
            cards=one_of([0, 2]),
            effect=one_of([(), text(Carrier.TASK)]),
        )

    def house_rule(name):
        return HouseRule(id=name, active=one_of([True, False]), rule=text(Carrier.HOUSE_RULE))

    return Pack(
        rules=Rules(
            round_limit=3,
            starting_hand=2,
            cards_per_turn=2,
            points_per_player=one_of([2, 6, 50]),
            task_needs=one_of(["summed", "summed", "roles"]),
            helper_leaves_on=one_of(["harm", "harm", "any_change"]),
        ),
        titles=some(2, lambda name: Title(**worn(name))),
        items=some(
            3, lambda name: Item(slot=one_of(["outfit", "shoes", "accessory"]), **worn(name))
        ),
        events=some(5, event),
        tasks=some(3, task),
        news=some(2, lambda name: News(id=name, effect=text(Carrier.NEWS))),
        house_rules=some(3, house_rule),
    )
