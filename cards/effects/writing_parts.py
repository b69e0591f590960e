"""Writing the parts of a step: amounts, people and conditions."""

from typing import assert_never

from cards.effects import tree
from cards.effects import vocabulary as words
from cards.effects.common.writing import CommonWriter
from cards.effects.terms import Deck, Figure, Moment, Pool, Selection, Trait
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

# What Chinese puts before a flag, to deny it and to affirm it.
_FLAG_PREFIXES = {
    Trait.INJURED: ("未", ""),
    Trait.RECOVERED: ("未", ""),
    Trait.PICKED: ("未", ""),
    Trait.TRAINEE: ("不是", "是"),
    Trait.SELF: ("不是", "是"),
}


class PartWriter(CommonWriter):
    def __init__(self, language: Language, moment: Moment | None = None) -> None:
        super().__init__(language)
        self.moment = moment

    # Amounts

    def amount(self, amount: Amount) -> str:
        match amount:
            case int() | tree.Column() | tree.Dice() | tree.Arithmetic():
                return super().amount(amount)
            case tree.Named(name):
                return self.spell(words.NAMES, name)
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
        assert_never(amount)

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
            case tree.Comparison() | tree.Not() | tree.And() | tree.Or():
                return super().condition(condition)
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
        assert_never(condition)

    def anyone_in(self, who: Who) -> str:
        if is_pronoun(who) and len(who.tests) == 1 and tests_a_flag(who.tests[0]):
            return self.either(
                "{} is {}", "{}{}", self.spell(words.WHOLE_POOLS, who.pool), self.test(who.tests[0])
            )
        return self.either("any {}", "存在{}", self.noun(who))
