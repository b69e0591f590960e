"""The rules on where stars, amounts and conditions may be named."""

from typing import Any, NamedTuple

from cards import limits
from cards.effects.checking import CommonChecker
from cards.effects.errors import SourceMap
from cards.showbiz.effects import terms, tree
from cards.showbiz.effects.terms import (
    Carrier,
    Flag,
    Gauge,
    Group,
    Moment,
    Trait,
)
from cards.showbiz.effects.tree import Stars
from cards.translation import phrase

SIMPLER = phrase("Make it simpler, or split it over two cards.")
_OF_AN_ATTEMPT = (Group.TEAM, Group.HELPERS, Group.OUTSIDERS)


class Scope(NamedTuple):
    moment: Moment | None = None  # of the trigger that this is in
    has_target: bool = False
    has_she: bool = False
    has_that: bool = False
    has_revealed: bool = False
    depth: int = 0  # how many stars are being tested or changed, one inside another
    loops: int = 0  # likewise, for `each` and choices

    def for_each_star(self) -> "Scope":
        return self._replace(depth=self.depth + 1)

    def after(self, step: object) -> "Scope":
        """For the rest of the block."""
        return self._replace(
            has_she=self.has_she or isinstance(step, tree.Pick | tree.Vote),
            has_that=self.has_that or tree.remembers(step),
            has_revealed=self.has_revealed or tree.reveals(step),
        )


class ExpressionChecker(CommonChecker):
    def __init__(self, source: SourceMap, carrier: Carrier) -> None:
        super().__init__(source)
        self.carrier = carrier

    def one_star(self, stars: Stars, scope: Scope) -> None:
        self.stars(stars, scope)
        if not stars.is_one:
            self.refuse(
                stars,
                phrase("This must be one star."),
                phrase('Write "pick chosen 1 among others" first, and then "she".'),
            )

    def stars(self, stars: Stars, scope: Scope) -> None:
        self.require_shape(stars, (stars.rank is None) == (stars.by is None))
        if stars.group in (*_OF_AN_ATTEMPT, Group.TARGET):
            self.during_an_attempt(stars, scope, is_target=stars.group is Group.TARGET)
        elif stars.group in (Group.EVENT_PLAYER, Group.EVENT_TARGET):
            self.during_an_event(stars, scope)
        elif stars.group is Group.PICKED:
            self.picked(stars, scope)
        if scope.depth >= limits.STARS_WITHIN_STARS:
            self.refuse(
                stars,
                phrase("Stars can be named within each other's tests at most {limit} deep."),
                SIMPLER,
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
            case tree.Missing(stat):
                self.need(amount, stat, scope, Trait.POPULARITY)
                if scope.moment in terms.STANDING:
                    self.refuse(
                        amount,
                        phrase("What is missing is known only after the standing modifiers."),
                        phrase('Put it inside "when show is due {{ … }}".'),
                    )
            case tree.RevealedStat(stat):
                self.revealed(amount, scope)
                if stat >= Trait.SCORE:
                    self.refuse(amount, phrase("A card has only charm, energy and popularity."))
            case tree.ReadGauge(Gauge.AMOUNT):
                self.at_stake(amount, scope)
            case tree.ReadGauge(Gauge.THAT) if not scope.has_that:
                self.refuse(
                    amount,
                    phrase("No number has been remembered or rolled here."),
                    phrase('Write, for example, "remember hand of self" before it.'),
                )
            case _:
                super().amount(amount, scope, owner)

    def condition(self, condition: Any, scope: Scope) -> None:
        match condition:
            case tree.Is(flag):
                self.about_a_star(condition, scope)
                if flag is Flag.IN_TEAM:
                    self.during_an_attempt(condition, scope)
                elif flag is Flag.PICKED:
                    self.picked(condition, scope)
            case tree.Holds(title):
                self.about_a_star(condition, scope)
                self.name(title, condition)
            case tree.TaskIs() | tree.IsMandatory():
                self.during_an_attempt(condition, scope)
            case tree.RevealedIs():
                self.revealed(condition, scope)
            case tree.IsCancelled():
                if scope.moment not in terms.AFTER_AN_EVENT:
                    self.refuse(
                        condition,
                        phrase("That is known only once an event is over."),
                        phrase('Use the moment "has played an event" or "was targeted".'),
                    )
            case tree.EventIs():
                self.during_an_event(condition, scope)
            case _:
                super().condition(condition, scope)

    def need(self, node: object, stat: Trait, scope: Scope, last: Trait = Trait.SCORE) -> None:
        self.during_an_attempt(node, scope)
        if stat > last:
            self.refuse(node, phrase("A task's needs are charm, energy and popularity."))

    # What is there to be named

    def about_a_star(self, node: object, scope: Scope) -> None:
        if not scope.depth:
            self.refuse(
                node,
                phrase("It does not say whose value this is."),
                phrase('Name someone, as in "charm of active" or "any everyone [titled]".'),
            )

    def picked(self, node: object, scope: Scope) -> None:
        if not scope.has_she:
            self.refuse(
                node,
                phrase("Nobody has been picked here."),
                phrase('Write "self" for whoever has the card, or "pick" someone first.'),
            )

    def revealed(self, node: object, scope: Scope) -> None:
        if not scope.has_revealed:
            self.refuse(
                node,
                phrase("No card has been revealed here."),
                phrase('Write, for example, "self reveals 1 item from target" before it.'),
            )

    def at_stake(self, node: object, scope: Scope) -> None:
        if scope.moment not in terms.WITH_AN_AMOUNT:
            self.refuse(
                node,
                phrase("No number is at stake at this moment."),
                phrase('One is in a trigger such as "when self would gain points".'),
            )

    def during_an_event(self, node: object, scope: Scope) -> None:
        if scope.moment is None or scope.moment < Moment.PLAYS_EVENT:
            self.refuse(
                node,
                phrase("No event is about to resolve here."),
                phrase('Put it inside a trigger such as "when self is sabotaged".'),
            )

    def during_an_attempt(self, node: object, scope: Scope, *, is_target: bool = False) -> None:
        if self.carrier is Carrier.NEWS and (is_target or scope.moment is None):
            self.refuse(
                node,
                phrase("News has no target, team or task."),
                phrase('Write, for example, "everyone [charm>=4]" or "top by score".'),
            )
        if is_target and not scope.has_target:
            self.refuse(
                node,
                phrase("Only an event that is played on a star has a target."),
                phrase('Write "self", or "event target" for that of the event being played.'),
            )
        if not is_target and scope.moment in terms.OUTSIDE_AN_ATTEMPT:
            self.refuse(
                node,
                phrase("No task is being attempted at this moment."),
                phrase('Use a moment such as "attempts a task" or "show succeeds".'),
            )

    def before_the_show(self, node: object, scope: Scope) -> None:
        self.during_an_attempt(node, scope)
        if scope.moment in terms.AFTER_THE_SHOW:
            self.refuse(
                node,
                phrase("The show is over by this moment."),
                phrase('Use "when show is due", or give points with "team score +1".'),
            )
