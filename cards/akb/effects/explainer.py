"""Puts steps and triggers into plain words, by phrases of the catalogue."""

from collections.abc import Mapping
from copy import copy
from functools import reduce
from typing import Self, assert_never

from cards.akb.effects import card_words, time_words, tree
from cards.akb.effects import vocabulary as words
from cards.akb.effects.expression_explainer import SELECTIONS, ExpressionExplainer
from cards.akb.effects.terms import (
    CardAtHand,
    Deck,
    Moment,
    Selection,
    Span,
)
from cards.akb.effects.tree import (
    Amount,
    Block,
    Step,
    Trigger,
)
from cards.effects.explaining import (
    both,
    bracketed,
    plural_number,
    read_back,
    sentences,
    word,
)
from cards.translation import phrase, say, say_plural


class Explainer(ExpressionExplainer):
    def __init__(self, numbers: Mapping[str, int], moment: Moment | None, she: str) -> None:
        super().__init__(numbers, moment, she)
        self.options: dict[tree.Choose, list[str]] = {}  # shared with the explainers made from it

    def _with(self, **changes: object) -> Self:
        explainer = copy(self)
        vars(explainer).update(changes)
        return explainer

    def about(self, she: str) -> Self:
        return self._with(she=she)

    def at(self, moment: Moment) -> Self:
        return self._with(moment=moment)

    def steps(self, block: Block) -> list[str]:
        explainer, clauses = self, []
        for step in block:
            clauses.append(explainer.step(step))
            if isinstance(step, tree.Pick | tree.Assign):
                explainer = explainer.about(
                    say("the one picked") if explainer.is_one(step.who) else say("those picked")
                )
        return clauses

    def step(self, step: Step) -> str:
        match step:
            case tree.Do(command):
                return read_back(words.COMMANDS, command)
            case tree.If() | tree.Roll():
                return super().step(step)
            case tree.Draw():
                return self.draw(step)
            case tree.ChangeInfluence(sign, amount):
                return self.change(self.for_player(phrase("your influence")), sign, amount)
            case tree.ChangeVacancies(sign, amount):
                return self.change(self.for_player(phrase("the number of vacancies")), sign, amount)
            case tree.Require(condition) if self.moment is Moment.TEAM_IS_COUNTED:
                return say("the team fails unless {condition}", condition=self.condition(condition))
            case tree.Require(condition):
                return say("offered only if {condition}", condition=self.condition(condition))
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
            case tree.ApplyVerb(who, verb):
                return read_back(words.VERBS, verb, who=self.who(who))
            case tree.Bench():
                return self.bench(step)
            case tree.Pick(who):
                return say("pick {who}", who=self.who(who))
            case tree.Remember(amount):
                return say('remember {amount} as "that number"', amount=self.amount(amount))
            case tree.Choose(options):
                chooser = self._with(swapped=False)  # a replay tells it from the chooser's side
                if step not in self.options:
                    self.options[step] = [sentences(chooser.steps(each)) for each in options]
                return say("choose one of: {options}", options=" / ".join(map(self.block, options)))
            case tree.Each(who, block):
                steps = self.about(say("that person")).block(block)
                return say("for each of {who} in turn: {steps}", who=self.who(who), steps=steps)
            case tree.Repeat(times, block):
                return say(
                    "do this {times}: {steps}", times=self.times(times), steps=self.block(block)
                )
            case tree.Later():
                return self.later(step)
            case tree.Lasting():
                triggers = bracketed(map(self.trigger, step.triggers))
                return say("{how_long}: {triggers}", how_long=self.span(step), triggers=triggers)
            case tree.Opponent(block):
                steps = self._with(she="", swapped=not self.swapped).block(block)
                sentence = phrase("the opponent does this, with her own people: {steps}")
                return self.for_player(sentence, steps=steps)
            case tree.ChangePending(sign, amount):
                return self.change(say("the size of that gain or loss"), sign, amount)
            case tree.ChangeCounter(counter, sign, amount):
                return self.change(self.amount(counter), sign, amount)
            case tree.Assign(who):
                return say("assign {who} as to a job (only people who can work)", who=self.who(who))
            case tree.Until(moment, subject, rules):
                return say(
                    "from now until the next time {when}: {triggers}",
                    when=self.occasion(moment, subject),
                    triggers=bracketed(map(self.trigger, rules)),
                )
            case tree.Look(cards):
                return say("look at {cards}", cards=self.cards(cards))
            case tree.CountCards():
                return self.count_cards(step)
            case tree.Put(cards, to, in_any_order):
                text = read_back(card_words.PLACES, to, cards=self.cards(cards))
                return say("{put}, in any order", put=text) if in_any_order else text
        assert_never(step)

    def count_cards(self, step: tree.CountCards) -> str:
        cards = self.cards(step.cards)
        if step.measure is None:
            return say('count {cards}, and remember the result as "that number"', cards=cards)
        sentence = phrase('add up the {trait} of {cards}, and remember it as "that number"')
        return say(sentence, trait=self.measure(step.measure), cards=cards)

    def cards(self, cards: tree.Cards | CardAtHand) -> str:
        if isinstance(cards, CardAtHand):
            return read_back(card_words.CARDS_AT_HAND, cards)
        deck = read_back(words.DECKS, cards.deck)
        pile = read_back(card_words.PILES, cards.zone, count=self.count(cards.depth), deck=deck)
        if cards.tests:
            tests = reduce(both, map(self.card_test, cards.tests))
            pile = say("{cards} (counting a card only if {tests})", cards=pile, tests=tests)
        if cards.selection is Selection.ALL:
            return pile
        return self.some_cards(cards.selection, self.count(cards.count), pile)

    def some_cards(self, selection: Selection, count: str, pile: str) -> str:
        return self.for_player(SELECTIONS[selection], count=count, pool=pile)

    def card_test(self, test: tree.Test) -> str:
        if not isinstance(test, tree.TagTest):
            return self.test(test)
        if test.wanted:
            return say('it has the tag "{tag}"', tag=test.tag)
        return say('it lacks the tag "{tag}"', tag=test.tag)

    def times(self, times: Amount) -> str:
        count = self.count(times)
        return say_plural("{count} time", "{count} times", plural_number(times), count=count)

    def draw(self, draw: tree.Draw) -> str:
        drawn = say(
            "draw {count} from {deck}",
            count=self.count(draw.count),
            deck=read_back(words.DECKS, draw.deck),
        )
        if draw.deck is Deck.EVENTS:
            return say("{draw}, to be resolved next", draw=drawn)
        if draw.keep is None:
            return drawn
        sentence = phrase("{draw} and keep {count} of your choice")
        return self.for_player(sentence, draw=drawn, count=self.count(draw.keep))

    def bench(self, bench: tree.Bench) -> str:
        who, turns = self.who(bench.who), self.count(bench.turns)
        if bench.from_next_turn:
            return say_plural(
                "bar {who} from all work for {turns} turn, starting next turn",
                "bar {who} from all work for {turns} turns, starting next turn",
                plural_number(bench.turns),
                who=who,
                turns=turns,
            )
        return say_plural(
            "bar {who} from all work for {turns} turn, counting this one",
            "bar {who} from all work for {turns} turns, counting this one",
            plural_number(bench.turns),
            who=who,
            turns=turns,
        )

    def later(self, later: tree.Later) -> str:
        match later:
            case tree.Later(0, (tree.Lasting(Span.TURNS, triggers, 2),)):
                return say("next turn: {triggers}", triggers=bracketed(map(self.trigger, triggers)))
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
            return read_back(time_words.SPANS, lasting.span)
        if lasting.turns == 1:
            return say("for the rest of this turn")
        return say("for {turns} turns, counting this one", turns=self.count(lasting.turns))

    def trigger(self, trigger: Trigger) -> str:
        inside = self.at(trigger.moment)
        when = inside.occasion(trigger.moment, trigger.subject)
        if trigger.subject is not None:
            inside = inside.about(say("that person"))
        if trigger.uses is not None:
            uses = read_back(
                time_words.PERIODS, trigger.uses.period, times=self.times(trigger.uses.times)
            )
            when = say("{when} ({uses})", when=when, uses=uses)
        return inside.triggered(when, trigger)

    def triggered(self, when: str, trigger: Trigger) -> str:
        return say("{when}: {steps}", when=when, steps=self.block(trigger.block))
