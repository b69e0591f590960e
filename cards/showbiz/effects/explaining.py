"""An event or news read back in plain words."""

from collections.abc import Mapping
from functools import reduce
from typing import Any

from cards.effects.explaining import CommonExplainer, both, plural_number, read_back, sentences
from cards.effects.vocabulary import NOTHING
from cards.showbiz.effects import tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.tree import Block, Stars, Trait
from cards.translation import say, say_plural


def explain_effect(block: Block, numbers: Mapping[str, int], titles: Mapping[str, str]) -> str:
    """`numbers` holds the columns that the effect names, and `titles` each title's name by id."""
    return sentences(_Explainer(numbers, titles).steps(block))


class _Explainer(CommonExplainer):
    def __init__(self, numbers: Mapping[str, int], titles: Mapping[str, str]) -> None:
        super().__init__(numbers)
        self.titles = titles

    def step(self, step: Any) -> str:
        match step:
            case tree.DoNothing():
                return read_back(NOTHING, True)
            case tree.Change(stars, trait, sign, amount):
                changed, who = read_back(words.TRAITS, trait), self.each_of(stars)
                what = say("the {trait} of {who}", trait=changed, who=who)
                change = self.change(what, sign, amount)
                return change if trait is Trait.SCORE else say("this turn, {change}", change=change)
            case tree.ChangeNeed(stat, sign, amount):
                return self.change(self.amount(tree.Need(stat)), sign, amount)
            case tree.Draw(stars, amount):
                who, count = self.each_of(stars), self.count(amount)
                return say_plural(
                    "have {who} draw {count} star card",
                    "have {who} draw {count} star cards",
                    plural_number(amount),
                    who=who,
                    count=count,
                )
            case tree.Discard(stars, amount):
                who, count = self.each_of(stars), self.count(amount)
                return say_plural(
                    "have {who} discard {count} card by choice",
                    "have {who} discard {count} cards by choice",
                    plural_number(amount),
                    who=who,
                    count=count,
                )
            case tree.ApplyVerb(stars, verb):
                return read_back(words.VERBS, verb, who=self.stars(stars))
        return super().step(step)

    def each_of(self, stars: Stars) -> str:
        return self.stars(stars) if stars.is_one else say("each of {who}", who=self.stars(stars))

    def stars(self, stars: Stars) -> str:
        who = read_back(words.GROUPS, stars.group)
        if stars.tests:
            tests = reduce(both, map(self.clause, stars.tests))
            who = say("{people} (counting a person only if {tests})", people=who, tests=tests)
        if stars.rank is None or stars.by is None:
            return who
        return read_back(words.RANKS, stars.rank, trait=read_back(words.TRAITS, stars.by), who=who)

    def amount(self, amount: Any) -> str:
        match amount:
            case tree.Own(trait):
                return say("her {trait}", trait=read_back(words.TRAITS, trait))
            case tree.Total(trait, stars):
                return say(
                    "the {trait} of {who}" if stars.is_one else "the summed {trait} of {who}",
                    trait=read_back(words.TRAITS, trait),
                    who=self.stars(stars),
                )
            case tree.HeadCount(stars):
                return say("the head count of {who}", who=self.stars(stars))
            case tree.Need(stat):
                return say("the task's need of {trait}", trait=read_back(words.TRAITS, stat))
            case tree.ReadGauge(gauge):
                return read_back(words.GAUGES, gauge)
        return super().amount(amount)

    def condition(self, condition: Any) -> str:
        if stars := tree.asked_about(condition):
            return say("there is anyone among {who}", who=self.stars(stars))
        match condition:
            case tree.Is(flag):
                return read_back(words.FLAGS, flag)
            case tree.Holds(title):
                return say('she holds the title "{title}"', title=self.titles.get(title, title))
            case tree.TaskIs(genre):
                return read_back(words.GENRES, genre)
        return super().condition(condition)
