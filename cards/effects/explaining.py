"""An effect read back in plain words, so that the designer can see how it was understood."""

from collections.abc import Mapping
from copy import copy
from typing import assert_never

from cards.effects import timing_vocabulary as timing
from cards.effects import tree
from cards.effects import vocabulary as words
from cards.effects.common.explaining import bracketed, read_back, sentences, word
from cards.effects.explaining_parts import PartReader
from cards.effects.terms import Moment, Pool, Span
from cards.effects.tree import Block, Step, Trigger
from cards.messages import phrase, say


def explain_effect(block: Block, numbers: Mapping[str, int]) -> str:
    """`numbers` holds the card's value for each column that the effect names."""
    return sentences(_Reader(numbers, None, "").steps(block))


def explain_skill(triggers: tuple[Trigger, ...], numbers: Mapping[str, int]) -> str:
    reader = _Reader(numbers, None, read_back(words.WHOLE_POOLS, Pool.SELF))
    return sentences(map(reader.trigger, triggers)) or say("No skill.")


def explain_options(
    script: Block | tuple[Trigger, ...], numbers: Mapping[str, int]
) -> dict[tree.Choose, list[str]]:
    """The options of each choice on a card. What "she" means depends on where the choice stands."""
    reader = _Reader(numbers, None, read_back(words.WHOLE_POOLS, Pool.SELF))
    triggers = [part for part in script if isinstance(part, Trigger)]
    for trigger in triggers:
        reader.trigger(trigger)
    reader.steps(tuple(part for part in script if not isinstance(part, Trigger)))
    return reader.options


class _Reader(PartReader):
    def __init__(self, numbers: Mapping[str, int], moment: Moment | None, she: str) -> None:
        super().__init__(numbers, moment, she)
        self.options: dict[tree.Choose, list[str]] = {}  # shared with the readers made from it

    def _but(self, **changes: object) -> "_Reader":
        reader = copy(self)
        vars(reader).update(changes)
        return reader

    def about(self, she: str) -> "_Reader":
        return self._but(she=she)

    def at(self, moment: Moment) -> "_Reader":
        return self._but(moment=moment)

    def steps(self, block: Block) -> list[str]:
        reader, clauses = self, []
        for step in block:
            clauses.append(reader.step(step))
            if isinstance(step, tree.Pick):
                reader = reader.about(
                    say("the one picked") if reader.is_one(step.who) else say("those picked")
                )
        return clauses

    def step(self, step: Step) -> str:
        match step:
            case tree.Do() | tree.If() | tree.Roll():
                return super().step(step)
            case tree.Draw():
                return self.draw(step)
            case tree.ChangeInfluence(sign, amount):
                return self.change(self.for_player(phrase("your influence")), sign, amount)
            case tree.Pay(amount):
                return self.for_player(
                    phrase("pay {amount} influence (offered only if you have it)"),
                    amount=self.count(amount),
                )
            case tree.ChangeTrait(who, trait, sign, amount) if self.is_one(who):
                return self.change(self.trait_of(trait, who), sign, amount)
            case tree.ChangeTrait(who, trait, sign, amount):
                what = say(
                    "the {trait} of each of {who}",
                    trait=word(words.TRAITS, trait),
                    who=self.who(who),
                )
                return self.change(what, sign, amount)
            case tree.ChangeJob(figure, sign, amount):
                return self.change(self.figure(figure), sign, amount)
            case tree.ChangeRoll(sign, amount):
                return self.change(say("the injury roll"), sign, amount)
            case tree.Befall(who, verb):
                return read_back(words.VERBS, verb, who=self.who(who))
            case tree.Bench():
                return self.bench(step)
            case tree.Pick(who):
                return say("pick {who}", who=self.who(who))
            case tree.Remember(amount):
                return say('remember {amount} as "that number"', amount=self.amount(amount))
            case tree.Choose(options):
                chooser = self._but(swapped=False)  # a replay tells it from the chooser's side
                if step not in self.options:
                    self.options[step] = [sentences(chooser.steps(each)) for each in options]
                return say("choose one of: {options}", options=" / ".join(map(self.block, options)))
            case tree.Each(who, block):
                steps = self.about(say("that person")).block(block)
                return say("for each of {who} in turn: {steps}", who=self.who(who), steps=steps)
            case tree.Repeat(times, block):
                return say(
                    "do this {times} time(s): {steps}",
                    times=self.count(times),
                    steps=self.block(block),
                )
            case tree.Later():
                return self.later(step)
            case tree.Lasting():
                triggers = bracketed(map(self.trigger, step.triggers))
                return say("{how_long}: {triggers}", how_long=self.span(step), triggers=triggers)
            case tree.Opponent(block):
                steps = self._but(she="", swapped=not self.swapped).block(block)
                sentence = phrase("the opponent does this, with her own people: {steps}")
                return self.for_player(sentence, steps=steps)
        assert_never(step)

    def draw(self, draw: tree.Draw) -> str:
        drawn = say(
            "draw {count} from {deck}",
            count=self.count(draw.count),
            deck=read_back(words.DECKS, draw.deck),
        )
        if draw.keep is None:
            return drawn
        sentence = phrase("{draw} and keep {count} of your choice")
        return self.for_player(sentence, draw=drawn, count=self.count(draw.keep))

    def bench(self, bench: tree.Bench) -> str:
        who, turns = self.who(bench.who), self.count(bench.turns)
        if bench.from_next_turn:
            return say(
                "bar {who} from all work for {turns} turn(s), starting next turn",
                who=who,
                turns=turns,
            )
        return say(
            "bar {who} from all work for {turns} turn(s), counting this one", who=who, turns=turns
        )

    def later(self, later: tree.Later) -> str:
        steps = self.at(Moment.TURN_ENDS).block(later.block)
        if later.turns == 0:
            return say("at the end of this turn: {steps}", steps=steps)
        return say(
            "at the end of the turn that is {turns} after this one: {steps}",
            turns=self.count(later.turns),
            steps=steps,
        )

    def span(self, lasting: tree.Lasting) -> str:
        if lasting.span is not Span.TURNS:
            return read_back(timing.SPANS, lasting.span)
        if lasting.turns == 1:
            return say("for the rest of this turn")
        return say("for {turns} turns, counting this one", turns=self.count(lasting.turns))

    def trigger(self, trigger: Trigger) -> str:
        inside = self.at(trigger.moment)
        if trigger.subject is None:
            when = read_back(timing.MOMENTS, trigger.moment)
        else:
            subject = inside.filtered(self.subject(trigger.subject.pool), trigger.subject)
            when = read_back(timing.PERSONAL_MOMENTS, trigger.moment, who=subject)
            inside = inside.about(say("that person"))
        if trigger.uses is not None:
            uses = read_back(
                timing.PERIODS, trigger.uses.period, times=self.count(trigger.uses.times)
            )
            when = say("{when} ({uses})", when=when, uses=uses)
        return say("{when}: {steps}", when=when, steps=inside.block(trigger.block))

    def subject(self, pool: Pool) -> str:
        if pool is Pool.PICKED and self.is_one(tree.Who(pool=pool)):
            return self.she
        return read_back(timing.SUBJECTS, pool)
