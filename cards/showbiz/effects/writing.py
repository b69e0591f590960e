"""From an event's or news' tree to text in either language, which parses back to the same tree."""

from typing import Any

from cards.effects import tree as shared
from cards.effects.vocabulary import NOTHING
from cards.effects.writing import CommonWriter
from cards.showbiz.effects import tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.tree import Block, Flag, Group, Stars
from cards.translation import Language

_DENIED_IN_CHINESE = {
    Flag.TITLED: "没有称号",
    Flag.BENCHED: "未被雪藏",
    Flag.IN_TEAM: "不在队中",
    Flag.ACTIVE: "不是回合玩家",
}


def write_effect(block: Block, language: Language) -> str:
    return _Writer(language).block(block)


class _Writer(CommonWriter):
    def step(self, step: Any) -> str:
        match step:
            case tree.DoNothing():
                return self.spell(NOTHING, True)
            case tree.Change(stars, trait, sign, amount):
                changed = self.spell(words.TRAITS, trait)
                return self.join(self.stars(stars), changed, self.change(sign, amount))
            case tree.ChangeNeed(stat, sign, amount):
                return self.join(self.amount(tree.Need(stat)), self.change(sign, amount))
            case tree.Draw(stars, amount):
                return self.either("{} draws {}", "{}抽{}张", self.stars(stars), self.count(amount))
            case tree.Discard(stars, amount):
                who, count = self.stars(stars), self.count(amount)
                return self.either("{} discards {}", "{}弃{}张", who, count)
            case tree.ApplyVerb(stars, verb):
                return self.join(self.stars(stars), self.spell(words.VERBS, verb))
        return super().step(step)

    def stars(self, stars: Stars) -> str:
        text = group = self.spell(words.GROUPS, stars.group)
        if stars.rank is not None and stars.by is not None:
            rank, by = self.spell(words.RANKS, stars.rank), self.spell(words.TRAITS, stars.by)
            text = self.either("{0} by {1}", "{1}{0}", rank, by)
            if stars.group is not Group.EVERYONE:
                text = self.either("{0} among {1}", "{1}中{0}", text, group)
        tests = self.either(", ", "，").join(map(self.condition, stars.tests))
        return self.join(text, f"[{tests}]") if tests else text

    def amount(self, amount: Any) -> str:
        match amount:
            case tree.Own(trait):
                return self.spell(words.TRAITS, trait)
            case tree.Total(trait, stars):
                chinese = "{1}的{0}" if stars.is_one else "{1}的{0}之和"
                summed = self.spell(words.TRAITS, trait)
                return self.either("{0} of {1}", chinese, summed, self.stars(stars))
            case tree.HeadCount(stars):
                return self.either("count of {}", "{}的人数", self.stars(stars))
            case tree.Need(stat):
                return self.either("task {}", "任务{}", self.spell(words.TRAITS, stat))
            case tree.ReadGauge(gauge):
                return self.spell(words.GAUGES, gauge)
        return super().amount(amount)

    def condition(self, condition: Any) -> str:
        if stars := tree.asked_about(condition):
            return self.either("any {}", "存在{}", self.stars(stars))
        denied: object = condition.condition if isinstance(condition, shared.Not) else None
        if isinstance(denied, tree.Is) and self.language == "zh":
            return _DENIED_IN_CHINESE[denied.flag]
        match condition:
            case tree.Is(flag):
                return self.spell(words.FLAGS, flag)
            case tree.Holds(title):  # Chinese has no space to end the name
                return self.either("title={0}", "称号={1}", self.name(title), self.quoted(title))
            case tree.TaskIs(genre):
                return self.spell(words.GENRES, genre)
        return super().condition(condition)
