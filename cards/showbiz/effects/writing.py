"""From a card's tree to text in either language, which parses back to the same tree."""

from typing import Any

from cards.effects import tree as shared
from cards.effects.vocabulary import NOTHING
from cards.effects.writing import CommonWriter
from cards.showbiz.effects import moments, tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.terms import (
    WEARABLE,
    Flag,
    Group,
    Kind,
    Moment,
    Place,
    Selection,
    Span,
    Trait,
    Transfer,
)
from cards.showbiz.effects.tree import Cards, Stars, Text, Trigger
from cards.translation import Language

_DENIED_IN_CHINESE = {
    Flag.TITLED: "没有称号",
    Flag.BENCHED: "未被雪藏",
    Flag.IN_TEAM: "不在队中",
    Flag.ACTIVE: "不是回合玩家",
    Flag.SELF: "不是自己",
    Flag.PICKED: "未被选定",
    Flag.ABLE: "不可协助",
    Flag.TARGETABLE: "不可成为目标",
}


def write_effect(text: Text, language: Language) -> str:
    return _Writer(language).block(text)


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
            case tree.DrawAndKeep(stars, amount, kept, rest):
                counts = self.count(amount), self.count(kept)
                text = self.either(
                    "{} draws {} keep {}", "{}抽{}张留{}张", self.stars(stars), *counts
                )
                is_usual = rest is Transfer.DISCARD
                return text if is_usual else self.join(text, self.spell(words.RESTS, rest))
            case tree.Move():
                return self.move(step)
            case tree.Swap(stars, kind, other):
                what = (
                    self.either("hands", "手牌")
                    if kind is Kind.CARD
                    else self.spell(words.KINDS, kind)
                )
                who, whom = self.stars(stars), self.stars(other)
                return self.either("{0} swaps {1} with {2}", "{0}与{2}交换{1}", who, what, whom)
            case tree.PlayRevealed(stars, on):
                plays = self.spell(words.PLAYS_REVEALED, True)
                return self.join(self.stars(stars), plays, self.stars(on))
            case tree.Pick(stars, _, count, picker) if picker != tree.SELF:
                parts = self.stars(picker), self.count(count), self.stars(stars)
                return self.either("{0} picks {1} among {2}", "{0}选定{2}中自选{1}人", *parts)
            case tree.Vote(voters, stars, is_for_another):
                how = [self.spell(words.FOR_ANOTHER, True)] * is_for_another
                among = [self.either("among {}", "从{}中选出", self.stars(stars))]
                votes = self.stars(voters), self.spell(words.VOTES, True)
                return self.join(*votes, *how, *among * (stars != tree.ANYONE))
        return self.impersonal_step(step)

    def impersonal_step(self, step: Any) -> str:
        match step:
            case tree.Cancel():
                return self.spell(words.CANCEL, True)
            case tree.CancelPlayed(cards, tree.ANYONE):
                return self.join(self.spell(words.CANCEL, True), self.cards(cards))
            case tree.CancelPlayed(cards, on):
                which = self.cards(cards), self.stars(on)
                return self.either("cancel {0} on {1}", "取消针对{1}的{0}", *which)
            case tree.Redirect(stars):
                return self.join(self.spell(words.REDIRECT, True), self.stars(stars))
            case tree.ChangeAmount(sign, amount):
                return self.join(self.either("amount", "本次数量"), self.change(sign, amount))
            case tree.Blank():
                return self.spell(words.BLANK, True)
            case tree.FailShow():
                return self.spell(words.FAIL_SHOW, True)
            case tree.Require(condition):
                return self.join(self.spell(words.REQUIRE, True), self.condition(condition))
            case tree.Remember(amount):
                return self.join(self.spell(words.REMEMBER, True), self.amount(amount))
            case tree.Pick(stars, Selection.ALL):
                return self.join(self.spell(words.PICK, True), self.stars(stars))
            case tree.Pick(stars, selection, count):
                parts = (
                    self.spell(words.SELECTIONS, selection),
                    self.count(count),
                    self.stars(stars),
                )
                return self.either("pick {0} {1} among {2}", "选定{2}中{0}{1}人", *parts)
        return self.holder_of_steps(step)

    def holder_of_steps(self, step: Any) -> str:
        match step:
            case tree.Choose(stars, (option, (tree.DoNothing(),)), False):
                return self.join(
                    self.stars(stars), self.spell(words.MAY, True), self.braced(option)
                )
            case tree.Choose(stars, options, is_secret):
                listed = self.braces(*map(self.block, options))
                how = [self.spell(words.SECRETLY, True)] * is_secret
                return self.join(self.stars(stars), *how, self.spell(words.CHOOSE, True), listed)
            case tree.Each(stars, block):
                return self.join(
                    self.spell(words.EACH, True), self.stars(stars), self.braced(block)
                )
            case tree.Repeat(times, block):
                return self.either(
                    "repeat {} {}", "重复{}次{}", self.count(times), self.braced(block)
                )
            case tree.Lasting(Span.TURNS, triggers, turns) if turns != 1:
                parts = self.count(turns), self.braced(triggers)
                return self.either("for {} turns {}", "持续{}回合{}", *parts)
            case tree.Lasting(span, triggers):
                return self.join(self.spell(moments.SPANS, span), self.braced(triggers))
            case Trigger():
                return self.trigger(step)
        return super().step(step)

    def trigger(self, trigger: Trigger) -> str:
        steps = self.braced(trigger.block)
        if trigger.moment is Moment.ALWAYS:
            return self.join(self.spell(moments.ALWAYS, True), steps)
        if trigger.moment in moments.PLAIN_MOMENTS.terms:
            moment = self.spell(moments.PLAIN_MOMENTS, trigger.moment)
        else:
            who = self.stars(trigger.subject, self.spell(moments.ANYONE, True))
            moment = self.join(who, self.spell(moments.MOMENTS, trigger.moment))
        text = self.either("when {} {}", "当{}时{}", moment, steps)
        if trigger.uses is None:
            return text
        times, period = trigger.uses.times, self.spell(moments.PERIODS, trigger.uses.period)
        english = "once {1} {2}" if times == 1 else "{0} times {1} {2}"
        return self.either(english, "{1}{0}次，{2}", self.count(times), period, text)

    def move(self, move: tree.Move) -> str:
        who, verb = self.stars(move.stars), self.spell(words.TRANSFERS, move.transfer)
        is_anothers = move.other is not None and move.transfer is not Transfer.GIVE
        is_hidden = is_anothers and move.cards.place is Place.HAND
        cards = self.cards(move.cards, say_chosen=is_hidden)
        if move.other and move.transfer is Transfer.GIVE:
            parts = who, verb, cards, self.stars(move.other)
            return self.either("{0} {1} {2} to {3}", "{0}{1}{3}{2}", *parts)
        if move.other:
            origin = self.either("{}", "{}处", self.stars(move.other))
        elif move.cards.place in words.PILES.terms:
            origin = self.spell(words.PILES, move.cards.place)
        else:
            return self.join(who, verb, cards)
        return self.either("{0} {1} {2} from {3}", "{0}从{3}{1}{2}", who, verb, cards, origin)

    def cards(self, cards: Cards, *, say_chosen: bool = False) -> str:
        if cards.kind in words.ONE_CARD.terms:
            return self.spell(words.ONE_CARD, cards.kind)
        kind, how = (
            self.spell(words.KINDS, cards.kind),
            self.spell(words.SELECTIONS, cards.selection),
        )
        if cards.kind in WEARABLE and cards.place is Place.HAND:
            kind = self.either("{} in hand", "手中的{}", kind)
        if cards.selection is Selection.ALL:
            return self.join(how, kind)
        if cards.selection is Selection.CHOSEN and not say_chosen:
            return self.either("{} {}", "{}张{}", self.count(cards.count), kind)
        return self.either("{0} {1} {2}", "{1}{0}张{2}", self.count(cards.count), how, kind)

    def stars(self, stars: Stars, everyone: str = "") -> str:
        """`everyone` is another word for that group."""
        group = self.spell(words.GROUPS, stars.group)
        text = everyone if everyone and stars.group is Group.EVERYONE else group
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
            case tree.RevealedStat(stat):
                parts = self.spell(words.TRAITS, stat), self.spell(words.REVEALED, True)
                return self.either("{0} of {1}", "{1}的{0}", *parts)
            case tree.HeadCount(stars):
                return self.either("count of {}", "{}的人数", self.stars(stars))
            case tree.Missing(stat):
                return self.join(self.spell(words.MISSING, True), self.spell(words.TRAITS, stat))
            case tree.Need(Trait.SCORE):
                return self.either("task points", "任务成就")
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
            case tree.IsCancelled():
                return self.spell(words.CANCELLED, True)
            case tree.RevealedIs(kind):
                parts = self.spell(words.REVEALED, True), self.spell(words.KINDS, kind)
                return self.either("{} is {}", "{}是{}", *parts)
            case tree.IsMandatory():
                return self.spell(words.MANDATORY, True)
            case tree.EventIs(kind):
                return self.spell(words.EVENT_KINDS, kind)
        return super().condition(condition)
