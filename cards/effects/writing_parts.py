"""Writing the parts of a step: amounts, people and conditions."""

import re
from typing import assert_never

from cards.effects import tree
from cards.effects import vocabulary as words
from cards.effects.characters import quoted
from cards.effects.lexicon import Lexicon, Meaning
from cards.effects.terms import Deck, Figure, Moment, Operator, Pool, Selection, Trait
from cards.effects.tree import Amount, Condition, Who
from cards.effects.wording import (
    SINGLE_MOMENTS,
    asked_about,
    is_flag,
    is_one_person,
    is_pronoun,
    tests_a_flag,
)
from cards.messages import Language

_SIMPLE_NAME = re.compile(r"[a-z][a-z0-9_]*")
_PRECEDENCE = {Operator.ADD: 1, Operator.SUBTRACT: 1, Operator.MULTIPLY: 2, Operator.DIVIDE: 2}
_TIGHTEST = 3
# What Chinese puts before a flag, to deny it and to affirm it.
_FLAG_PREFIXES = {
    Trait.INJURED: ("未", ""),
    Trait.RECOVERED: ("未", ""),
    Trait.PICKED: ("未", ""),
    Trait.TRAINEE: ("不是", "是"),
    Trait.SELF: ("不是", "是"),
}


class PartWriter:
    def __init__(self, language: Language, moment: Moment | None = None) -> None:
        self.language = language
        self.moment = moment

    def either(self, english: str, chinese: str, *parts: str) -> str:
        return (chinese if self.language == "zh" else english).format(*parts)

    def join(self, *parts: str) -> str:
        return ("" if self.language == "zh" else " ").join(parts)

    def spell(self, lexicon: Lexicon[Meaning], meaning: Meaning) -> str:
        return lexicon.spell(meaning, self.language)

    def name(self, name: str) -> str:
        return name if _SIMPLE_NAME.fullmatch(name) else self.quoted(name)

    def quoted(self, name: str) -> str:
        text = quoted(name) or name
        return f"“{name}”" if self.language == "zh" and text.startswith('"') else text

    # Amounts

    def amount(self, amount: Amount) -> str:
        match amount:
            case int():
                return str(amount)
            case tree.Named(name):
                return self.spell(words.NAMES, name)
            case tree.Column(name):
                return "$" + self.name(name)
            case tree.Dice(count, sides):
                return f"d{sides}" if count == 1 else f"{count}d{sides}"
            case tree.Reading(gauge):
                return self.spell(words.GAUGES, gauge)
            case tree.JobFigure(figure):
                return self.figure(figure)
            case tree.Sum(trait, who):
                chinese = "{1}的{0}" if is_one_person(who) else "{1}的{0}之和"
                return self.either(
                    "{0} of {1}", chinese, self.spell(words.TRAITS, trait), self.object(who)
                )
            case tree.Count(who):
                return self.either("count of {}", "{}的人数", self.object(who))
            case tree.Arithmetic():
                return self.arithmetic(amount)
        assert_never(amount)

    def arithmetic(self, amount: tree.Arithmetic) -> str:
        if amount.operator in words.FUNCTIONS.terms:
            function = self.spell(words.FUNCTIONS, amount.operator)
            return self.either(
                "{}({}, {})",
                "{}({}，{})",
                function,
                self.amount(amount.left),
                self.amount(amount.right),
            )
        precedence = _PRECEDENCE[amount.operator]
        left, right = (
            self.factor(amount.left, precedence),
            self.factor(amount.right, precedence + 1),
        )
        return self.join(left, self.spell(words.OPERATORS, amount.operator), right)

    def factor(self, amount: Amount, precedence: int = _TIGHTEST) -> str:
        """In parentheses if it would otherwise come apart next to an operator."""
        if isinstance(amount, tree.Arithmetic):
            loose = _PRECEDENCE.get(amount.operator, _TIGHTEST) < precedence
        else:
            loose = isinstance(amount, int) and amount < 0
        return f"({self.amount(amount)})" if loose else self.amount(amount)

    def count(self, amount: Amount) -> str:
        """In parentheses if it holds words, which could run into those around it."""
        if isinstance(amount, int | tree.Dice | tree.Column):
            return self.factor(amount)
        return f"({self.amount(amount)})"

    def figure(self, figure: Figure) -> str:
        card = (
            self.either("single", "单曲")
            if self.moment in SINGLE_MOMENTS
            else self.either("job", "外务")
        )
        return self.join(card, self.spell(words.FIGURES, figure))

    # People

    def who(self, who: Who) -> str:
        if who.selection is Selection.ALL:
            return self.filtered(self.spell(words.WHOLE_POOLS, who.pool), who)
        text = self.either(
            "{} {}", "{}{}人", self.spell(words.SELECTIONS, who.selection), self.count(who.count)
        )
        if who.by is not None:
            text = self.either("{0} by {1}", "{1}{0}", text, self.spell(words.TRAITS, who.by))
        if who.pool is not Pool.MEMBERS:
            text = self.either("{0} among {1}", "{1}中{0}", text, self.spell(words.POOLS, who.pool))
        return self.filtered(text, who)

    def object(self, who: Who) -> str:
        """WHO after `of` or a verb, where English says `her`."""
        if is_pronoun(who) and who.pool is Pool.PICKED:
            return self.filtered(self.either("her", "她"), who)
        return self.who(who)

    def noun(self, who: Who) -> str:
        """WHO after `any` or `each`: `any trainee`."""
        if who.selection is Selection.ALL and who.pool in (
            Pool.MEMBERS,
            Pool.TRAINEES,
            Pool.GRADUATES,
        ):
            return self.filtered(self.spell(words.POOLS, who.pool).removesuffix("s"), who)
        return self.object(who)

    def filtered(self, text: str, who: Who) -> str:
        tests = self.either(", ", "，").join(map(self.test, who.tests))
        return self.join(text, f"[{tests}]") if tests else text

    def test(self, test: tree.TraitTest | tree.TagTest) -> str:
        if isinstance(test, tree.TagTest):
            tag = self.either("tag=", "标签=") if test.wanted else self.either("tag!=", "标签≠")
            return tag + self.name(test.tag)
        if is_flag(test.trait):
            denied, affirmed = _FLAG_PREFIXES.get(test.trait, ("不", ""))
            prefix = self.either("", affirmed) if test.amount else self.either("not ", denied)
            return prefix + self.spell(words.FLAGS, test.trait)
        relation = self.spell(words.RELATIONS, test.relation)
        return self.spell(words.TRAITS, test.trait) + relation + self.amount(test.amount)

    # Conditions

    def condition(self, condition: Condition) -> str:
        if who := asked_about(condition):
            return self.anyone_in(who)
        match condition:
            case tree.Comparison(relation, left, right):
                return self.join(
                    self.amount(left), self.spell(words.RELATIONS, relation), self.amount(right)
                )
            case tree.Tagged(deck, tag):
                card = (
                    self.either("event", "事件")
                    if deck is Deck.EVENTS
                    else self.either("job", "外务")
                )
                # Chinese has no space to end the tag.
                return self.either(
                    "{0} tagged {1}", "{0}带标签{2}", card, self.name(tag), self.quoted(tag)
                )
            case tree.OnSingle():
                return self.either("on the single", "正在结算单曲")
            case tree.Not(inner):
                return self.either("not {}", "并非{}", self.clause(inner))
            case tree.And(left, right) | tree.Or(left, right):
                first = self.condition(left) if type(left) is type(condition) else self.clause(left)
                word = (
                    self.either("and", "且")
                    if isinstance(condition, tree.And)
                    else self.either("or", "或")
                )
                return self.join(first, word, self.clause(right))
        assert_never(condition)

    def clause(self, condition: Condition) -> str:
        text = self.condition(condition)
        return f"({text})" if isinstance(condition, tree.And | tree.Or) else text

    def anyone_in(self, who: Who) -> str:
        if is_pronoun(who) and len(who.tests) == 1 and tests_a_flag(who.tests[0]):
            return self.either(
                "{} is {}", "{}{}", self.spell(words.WHOLE_POOLS, who.pool), self.test(who.tests[0])
            )
        return self.either("any {}", "存在{}", self.noun(who))
