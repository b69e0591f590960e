"""The rules on where each part of an event or news may stand. The engine checks none itself."""

from typing import Any, NamedTuple

from cards import limits
from cards.effects.checking import CommonChecker
from cards.effects.tree import Operator
from cards.showbiz.effects import tree
from cards.showbiz.effects.tree import Flag, Group, Stars, Trait
from cards.translation import phrase


class Scope(NamedTuple):
    in_event: bool
    depth: int = 0  # how many stars are being tested or changed, one inside another

    def for_each_star(self) -> "Scope":
        return self._replace(depth=self.depth + 1)


class Checker(CommonChecker):
    def step(self, step: Any, scope: Scope) -> None:
        match step:
            case tree.Change(stars, trait, sign, amount):
                self.changeable(step, trait, sign, scope)
                self.stars(stars, scope)
                self.change(sign, amount, scope.for_each_star(), step)
            case tree.ChangeNeed(stat, sign, amount):
                self.need(step, stat, scope)
                self.change(sign, amount, scope, step)
            case tree.Draw(stars, amount) | tree.Discard(stars, amount):
                self.stars(stars, scope)
                self.count(amount, scope.for_each_star(), step)
            case tree.ApplyVerb(stars):
                self.stars(stars, scope)
            case _:
                super().step(step, scope)

    def changeable(self, step: object, trait: Trait, sign: Operator, scope: Scope) -> None:
        if trait > Trait.SCORE:
            self.refuse(step, phrase("Only charm, energy, popularity and score can be changed."))
        if trait is Trait.SCORE and scope.in_event:
            self.refuse(step, phrase("An event lasts for one turn, so only news can pay points."))
        if trait is Trait.SCORE and sign not in (Operator.ADD, Operator.SUBTRACT):
            self.refuse(step, phrase('Points can only be given with "+" or taken with "-".'))

    def stars(self, stars: Stars, scope: Scope) -> None:
        self.require_shape(stars, (stars.rank is None) == (stars.by is None))
        if stars.group >= Group.TARGET:
            self.during_an_attempt(stars, scope)
        if scope.depth >= limits.STARS_WITHIN_STARS:
            self.refuse(
                stars,
                phrase("Stars can be named within each other's tests at most {limit} deep."),
                phrase("Make it simpler, or split it over two cards."),
                limit=limits.STARS_WITHIN_STARS,
            )
        for test in stars.tests:
            self.condition(test, scope.for_each_star())

    def amount(self, amount: Any, scope: Scope, owner: object) -> None:
        match amount:
            case tree.Own():
                self.about_a_star(amount, scope)
            case tree.Total(stars=stars) | tree.HeadCount(stars):
                self.stars(stars, scope)
            case tree.Need(stat):
                self.need(amount, stat, scope)
            case _:
                super().amount(amount, scope, owner)

    def condition(self, condition: Any, scope: Scope) -> None:
        match condition:
            case tree.Is(flag):
                self.about_a_star(condition, scope)
                if flag is Flag.IN_TEAM:
                    self.during_an_attempt(condition, scope)
            case tree.Holds(title):
                self.about_a_star(condition, scope)
                self.name(title, condition)
            case tree.TaskIs():
                self.during_an_attempt(condition, scope)
            case _:
                super().condition(condition, scope)

    def need(self, node: object, stat: Trait, scope: Scope) -> None:
        self.during_an_attempt(node, scope)
        if stat > Trait.POPULARITY:
            self.refuse(node, phrase("A task's needs are charm, energy and popularity."))

    def about_a_star(self, node: object, scope: Scope) -> None:
        if not scope.depth:
            self.refuse(
                node,
                phrase("It does not say whose value this is."),
                phrase('Name someone, as in "charm of active" or "any everyone [titled]".'),
            )

    def during_an_attempt(self, node: object, scope: Scope) -> None:
        if not scope.in_event:
            self.refuse(
                node,
                phrase("News has no target, team or task."),
                phrase('Write, for example, "everyone [charm>=4]" or "top by score".'),
            )
