"""From a tree to text in either language, which parses back to the same tree."""

from typing import assert_never

from cards.effects import timing_vocabulary as timing
from cards.effects import tree
from cards.effects import vocabulary as words
from cards.effects.terms import Command, Moment, Span
from cards.effects.tree import Amount, Block, Step, Trigger
from cards.effects.writing_parts import PartWriter
from cards.messages import Language

_NOTHING = (tree.Do(Command.NOTHING),)


def write_effect(block: Block, language: Language) -> str:
    return _Writer(language).block(block)


def write_skill(triggers: tuple[Trigger, ...], language: Language) -> str:
    writer = _Writer(language)
    return writer.triggers(triggers) or writer.block(_NOTHING)


class _Writer(PartWriter):
    def step(self, step: Step) -> str:
        match step:
            case tree.Do() | tree.If() | tree.Roll():
                return super().step(step)
            case tree.Draw():
                return self.draw(step)
            case tree.ChangeInfluence(sign, amount):
                return self.join(self.either("influence", "影响力"), self.change(sign, amount))
            case tree.Pay(amount):
                return self.either("pay {} influence", "支付{}影响力", self.count(amount))
            case tree.ChangeTrait(who, trait, sign, amount):
                return self.join(
                    self.who(who), self.spell(words.TRAITS, trait), self.change(sign, amount)
                )
            case tree.ChangeJob(figure, sign, amount):
                return self.join(self.figure(figure), self.change(sign, amount))
            case tree.ChangeRoll(sign, amount):
                return self.join(self.either("injury roll", "伤病骰"), self.change(sign, amount))
            case tree.Befall(who, verb):
                return self.join(self.who(who), self.spell(words.VERBS, verb))
            case tree.Bench():
                return self.join(self.who(step.who), self.bench(step))
            case tree.Pick(who):
                return self.either("pick {}", "选定{}", self.object(who))
            case tree.Remember(amount):
                return self.either("remember {}", "记下{}", self.amount(amount))
            case tree.Choose(options) if options[1:] == (_NOTHING,):
                return self.either("may {}", "可以{}", self.braced(options[0]))
            case tree.Choose(options):
                return self.either("choose {}", "选择{}", self.braces(*map(self.block, options)))
            case tree.Each(who, block):
                return self.either("each {} {}", "逐个{}{}", self.noun(who), self.braced(block))
            case tree.Repeat(times, block):
                return self.either(
                    "repeat {} {}", "重复{}次{}", self.count(times), self.braced(block)
                )
            case tree.Later(turns, block):
                inside = _Writer(self.language, Moment.TURN_ENDS).braced(block)
                return self.either("in {} {}", "{}后{}", self.turns(turns), inside)
            case tree.Lasting():
                return self.join(self.span(step), self.braces(self.triggers(step.triggers)))
            case tree.Opponent(block):
                return self.either("opponent {}", "对手{}", self.braced(block))
        assert_never(step)

    def draw(self, draw: tree.Draw) -> str:
        deck = self.spell(words.DECKS, draw.deck)
        if draw.count == 1:
            deck = deck.removesuffix("s")
        drawn = self.either("draw {0} {1}", "抽{1}{0}", self.count(draw.count), deck)
        if draw.keep is None:
            return drawn
        return self.either("{} keep {}", "{}留{}", drawn, self.count(draw.keep))

    def turns(self, turns: Amount) -> str:
        return self.either("{} turn" if turns == 1 else "{} turns", "{}回合", self.count(turns))

    def bench(self, bench: tree.Bench) -> str:
        if bench.turns == 1 and bench.from_next_turn:
            return self.either("is benched next turn", "下回合休息")
        if bench.turns == 1:
            return self.either("is benched this turn", "本回合休息")
        if bench.from_next_turn:
            return self.either(
                "is benched for the next {}", "下回合起休息{}", self.turns(bench.turns)
            )
        return self.either("is benched for {}", "休息{}", self.turns(bench.turns))

    def span(self, lasting: tree.Lasting) -> str:
        if lasting.span is Span.TURNS and lasting.turns != 1:
            return self.either("for {}", "持续{}", self.turns(lasting.turns))
        return self.spell(timing.SPANS, lasting.span)

    def triggers(self, triggers: tuple[Trigger, ...]) -> str:
        return self.either("; ", "；").join(map(self.trigger, triggers))

    def trigger(self, trigger: Trigger) -> str:
        if trigger.subject is None:
            moment = self.spell(timing.MOMENTS, trigger.moment)
        else:
            subject = self.spell(timing.SUBJECTS, trigger.subject.pool)
            moment = self.join(
                self.filtered(subject, trigger.subject),
                self.spell(timing.PERSONAL_MOMENTS, trigger.moment),
            )
        inside = _Writer(self.language, trigger.moment).braced(trigger.block)
        text = self.either("when {} {}", "当{}时{}", moment, inside)
        return (
            text
            if trigger.uses is None
            else self.either("{} {}", "{}，{}", self.uses(trigger.uses), text)
        )

    def uses(self, uses: tree.Uses) -> str:
        english = "once {1}" if uses.times == 1 else "{0} times {1}"
        return self.either(
            english, "{1}{0}次", self.count(uses.times), self.spell(timing.PERIODS, uses.period)
        )
