"""Checks the expressions within a step: amounts, people and conditions."""

from cards.akb.effects import tree
from cards.akb.effects.scope import AFTER_JUDGING, Scope
from cards.akb.effects.terms import (
    CHANGE_MOMENTS,
    ERAS,
    LEVELS,
    NAMED_NUMBERS,
    RARITIES,
    SEASONS,
    Deck,
    Figure,
    Gauge,
    Moment,
    Pool,
    Selection,
    Stretch,
    Trait,
    is_flag,
    is_personal,
)
from cards.akb.effects.tree import Amount, Condition, Who
from cards.akb.effects.vocabulary import NAMES
from cards.effects.checking import CommonChecker
from cards.effects.errors import EffectError
from cards.effects.tree import Relation
from cards.errors import suggest
from cards.translation import language, phrase, say

_NAMES_OF_TRAITS = {Trait.ERA: ERAS, Trait.RARITY: RARITIES}
_POOLS_OF_FLAGS = {Trait.SELF: Pool.SELF, Trait.PICKED: Pool.PICKED, Trait.IN_TEAM: Pool.TEAM}
_USE_A_TRIGGER = phrase('Use it under a moment that has one, such as "when job succeeds".')


class ExpressionChecker(CommonChecker):
    # Amounts

    def amount(self, amount: Amount, scope: Scope, owner: object) -> None:
        match amount:
            case tree.NamedNumber(name) if name in LEVELS:
                self.refuse(amount, phrase('A level can only be compared, as in "level >= tokyo".'))
            case tree.NamedNumber():
                self.refuse(
                    amount,
                    phrase("An era, rarity or season can only be compared with its own kind."),
                    phrase('Write, for example, "[rarity=gold]" or "season = winter".'),
                )
            case tree.Dice():
                self.dice(amount)
                self.chance(amount, scope)
            case tree.ReadGauge(Gauge.REMEMBERED) if not scope.remembered:
                self.refuse(
                    amount,
                    phrase('"that" has no number to stand for here.'),
                    phrase(
                        'Use it after "remember", or in a row of a "roll", inside the same braces.'
                    ),
                )
            case tree.ReadGauge(Gauge.CHANGE):
                self.pending(amount, scope)
            case tree.Counter(name, who):
                self.name(name, amount)
                if who is not None:
                    self.who(who, scope)
            case tree.Times():
                self.times(amount, scope)
            case tree.Total():
                self.stretch(amount, scope)
            case tree.Counted():
                self.counted(amount, scope)
            case tree.Brought():
                self.brought(amount, scope)
            case tree.JobFigure():
                self.figure(amount, scope)
            case tree.Sum(trait, who):
                self.measurable(trait, amount)
                self.who(who, scope)
            case tree.Count(who):
                self.who(who, scope)
            case _:
                super().amount(amount, scope, owner)

    def pending(self, node: object, scope: Scope) -> None:
        if scope.own_moment not in CHANGE_MOMENTS:
            self.refuse(
                node,
                phrase("No gain or loss is about to happen here."),
                phrase('Use it under a moment such as "when influence would fall".'),
            )

    def times(self, times: tree.Times, scope: Scope) -> None:
        self.comes_round(times.moment, times.subject, times)
        self.stretch(times, scope)
        if times.subject is not None:
            self.subject(times.subject, scope)
            if times.subject.tests:
                self.refuse(
                    times.subject,
                    phrase("Moments are counted without a filter."),
                    phrase('Use "pick" first, and then count for "they".'),
                )

    def stretch(self, count: tree.Times | tree.Total, scope: Scope) -> None:
        if count.stretch is Stretch.EVENT and not scope.may_have_event:
            self.refuse(count, phrase("No event is ever resolving here."))

    def comes_round(self, moment: Moment, subject: Who | None, node: object) -> None:
        self.require_shape(node, is_personal(moment) == (subject is not None))
        if moment in (Moment.TEAM_IS_COUNTED, Moment.GAME_STARTS):
            self.refuse(node, phrase("That moment cannot be counted or waited for."))

    def counted(self, counted: tree.Counted, scope: Scope) -> None:
        if counted.trait > Trait.POPULARITY:
            self.refuse(counted, phrase("Only the five attributes and popularity are counted."))
        if not scope.assigned:
            self.refuse(
                counted,
                phrase("Nobody has been assigned here."),
                phrase('Use it after "assign", inside the same braces.'),
            )

    def brought(self, brought: tree.Brought, scope: Scope) -> None:
        if brought.trait > Trait.POPULARITY:
            self.refuse(brought, phrase("Only the five attributes and popularity are counted."))
        if scope.own_moment not in AFTER_JUDGING:
            self.refuse(brought, phrase("No team has just been judged here."), _USE_A_TRIGGER)

    def chance(self, node: object, scope: Scope) -> None:
        if not scope.allows_chance:
            self.refuse(
                node,
                phrase(
                    'Dice and "random" cannot be used in a payment or a requirement, in the '
                    "filter of a trigger's subject, or while a team is counted."
                ),
                phrase('Use "remember" or "pick" beforehand.'),
            )

    def figure(self, node: tree.JobFigure | tree.ChangeJob, scope: Scope) -> None:
        typed = self.source.spelling(node)
        single = typed == "single" if typed else not scope.may_have_job
        self.card_at_hand(node, scope, single)
        if single and node.figure in (Figure.LIMIT, Figure.PENALTY):
            self.refuse(node, phrase("The single has no head limit and no penalty."))

    def card_at_hand(self, node: object, scope: Scope, single: bool) -> None:
        if scope.at_others_moment:
            self.refuse_in_opponent(node)
        if single and not scope.may_have_single:
            self.refuse(
                node,
                phrase("The single is never being settled here."),
                phrase('Use it under a moment that has it, such as "when single succeeds".'),
            )
        if not single and not scope.may_have_job:
            self.refuse(node, phrase("No job is ever being settled here."), _USE_A_TRIGGER)

    def refuse_in_opponent(self, node: object) -> None:
        self.refuse(
            node,
            phrase('Inside "opponent" there is no "self", no team, and no job or single at hand.'),
            phrase('Use "remember" beforehand, and then "that".'),
        )

    def measurable(self, trait: Trait, node: object) -> None:
        if is_flag(trait):
            self.refuse(
                node,
                phrase("A flag is yes or no, so it cannot be added up or ranked."),
                phrase('Use it in a filter, as in "count of everyone [injured]".'),
            )

    def compared(
        self, amount: Amount, names: dict[str, int] | None, scope: Scope, owner: object
    ) -> None:
        """One side of a comparison, whose other side takes these `names`."""
        if not isinstance(amount, tree.NamedNumber) or names is None:
            self.amount(amount, scope, owner)
        elif amount.name not in names:
            choices = [NAMES.spell(name, language()) for name in names]
            cause = say("An era, rarity or season can only be compared with its own kind.")
            raise EffectError(self.source.column(amount), cause, suggest("", choices))

    # People

    def who(self, who: Who, scope: Scope, may_ask: bool = False) -> None:
        ranks = who.selection in (Selection.TOP, Selection.BOTTOM)
        self.require_shape(who, ranks == (who.by is not None))
        self.require_shape(who, who.selection is not Selection.ALL or who.count == 0)
        if who.selection in (Selection.CHOSEN, Selection.UP_TO):
            self.question(who, scope, may_ask)
        if who.selection is Selection.RANDOM:
            self.chance(who, scope)
        if who.by is Trait.RANK:
            self.refuse(
                who,
                phrase("The highest rank could be the first place or the largest number."),
                phrase('Use a filter, as in "everyone [rank<=3]".'),
            )
        if isinstance(who.by, str):
            self.name(who.by, who)
        elif who.by is not None:
            self.measurable(who.by, who)
        self.pool(who.pool, scope, who)
        self.count(who.count, scope, who)
        for test in who.tests:
            self.test(test, scope)
        self.no_contradiction(who)

    def subject(self, who: tree.Who, scope: Scope) -> None:
        if who.selection is not Selection.ALL or who.pool not in (
            Pool.SELF,
            Pool.PICKED,
            Pool.PEOPLE,
        ):
            self.refuse(
                who,
                phrase('A moment happens to "self", "she" or "anyone", with an optional filter.'),
            )
        self.who(who, scope)

    def question(self, who: Who, scope: Scope, may_ask: bool) -> None:
        if scope.counting:
            self.refuse(
                who,
                phrase("The player cannot be asked while a team is counted."),
                phrase('Use "remember" or "pick" beforehand.'),
            )
        if not may_ask:
            self.refuse(
                who,
                phrase(
                    "The player cannot choose people inside an amount, a filter or a condition."
                ),
                phrase('Write "pick chosen 1" first, and then "her".'),
            )

    def pool(self, pool: Pool, scope: Scope, node: object) -> None:
        if (pool is Pool.SELF and scope.in_opponent) or (
            pool is Pool.TEAM and scope.at_others_moment
        ):
            self.refuse_in_opponent(node)
        if pool is Pool.SELF and not scope.in_skill:
            self.refuse(
                node,
                phrase('"self" and "teammates" need the owner of a skill; events have none.'),
                phrase('Write "pick chosen 1" first, and then "her".'),
            )
        if pool is Pool.PICKED and not scope.picked:
            self.refuse(
                node,
                phrase('Nobody has been picked for "she" to stand for here.'),
                phrase('Use it after "pick", inside the same braces.'),
            )
        if pool is Pool.TEAM and not scope.may_have_team:
            self.refuse(node, phrase("There is never a team here."), _USE_A_TRIGGER)

    def test(self, test: tree.Test, scope: Scope) -> None:
        if isinstance(test, tree.TagTest):
            self.name(test.tag, test)
        elif isinstance(test, tree.CounterTest):
            self.name(test.name, test)
            self.amount(test.amount, scope, test)
        elif is_flag(test.trait):
            self.require_shape(test, test.relation is Relation.EQUAL and test.amount in (0, 1))
            if test.trait in _POOLS_OF_FLAGS:
                self.pool(_POOLS_OF_FLAGS[test.trait], scope, test)
        else:
            self.compared(test.amount, _NAMES_OF_TRAITS.get(test.trait), scope, test)

    def no_contradiction(self, who: Who) -> None:
        """`[gold, purple]` looks like either, but would be nobody."""
        values: dict[Trait, Amount] = {}
        for test in who.tests:
            match test:
                case tree.TraitTest(trait, Relation.EQUAL, int() | tree.NamedNumber() as value):
                    if values.setdefault(trait, value) != value:
                        self.refuse(
                            test,
                            phrase("Nobody can pass both of these tests, as a filter demands."),
                            phrase('Compare instead, as in "[rarity>=purple]", or use two steps.'),
                        )

    # Conditions

    def condition(self, condition: Condition, scope: Scope) -> None:
        match condition:
            case tree.Compare(_, left, right):
                self.compared(left, _names_taken_by(right), scope, condition)
                self.compared(right, _names_taken_by(left), scope, condition)
            case tree.Tagged():
                self.tagged(condition, scope)
            case tree.CausedBy(cause):
                self.pending(condition, scope)
                if scope.moment is not None and cause not in CHANGE_MOMENTS[scope.moment]:
                    self.refuse(condition, phrase("That never causes this gain or loss."))
            case tree.OnSingle():
                self.card_at_hand(condition, scope, single=True)
            case _:
                super().condition(condition, scope)

    def tagged(self, condition: tree.Tagged, scope: Scope) -> None:
        self.require_shape(condition, condition.deck in (Deck.EVENTS, Deck.JOBS))
        self.name(condition.tag, condition)
        if condition.deck is Deck.JOBS:
            self.card_at_hand(condition, scope, single=False)
        elif not scope.may_have_event:
            self.refuse(
                condition,
                phrase("No event is ever resolving here."),
                phrase('Use it under a moment that has one, such as "when event would resolve".'),
            )


def _names_taken_by(amount: Amount) -> dict[str, int] | None:
    match amount:
        case tree.Sum(trait):
            return _NAMES_OF_TRAITS.get(trait)
        case tree.ReadGauge(Gauge.SEASON):
            return SEASONS
        case tree.ReadGauge(Gauge.REMEMBERED):
            return NAMED_NUMBERS
        case tree.ReadGauge(Gauge.LEVEL):
            return LEVELS
    return None
