"""Puts each part of an effect into plain words, by phrases of the catalogue."""

from collections.abc import Mapping
from copy import copy
from functools import reduce
from typing import Self, assert_never

from cards.akb.effects import card_words, tree
from cards.akb.effects import vocabulary as words
from cards.akb.effects.terms import (
    JOB_MOMENTS,
    SINGLE_MOMENTS,
    CardAtHand,
    Deck,
    Figure,
    Moment,
    Pool,
    Selection,
    Span,
    Trait,
    is_flag,
)
from cards.akb.effects.tree import (
    Amount,
    Block,
    Condition,
    Step,
    Trigger,
    Who,
    asked_about,
    is_one_person,
    is_pronoun,
)
from cards.effects.explaining import (
    CommonExplainer,
    both,
    bracketed,
    plural_number,
    read_back,
    sentences,
    word,
)
from cards.effects.vocabulary import RELATIONS
from cards.translation import phrase, say, say_plural

_SELECTIONS = {
    Selection.RANDOM: phrase("{count} at random from {pool}"),
    Selection.CHOSEN: phrase("{count} of your choice from {pool}"),
    Selection.UP_TO: phrase("up to {count} of your choice from {pool}"),
    Selection.TOP: phrase("the {count} highest in {trait} among {pool}"),
    Selection.BOTTOM: phrase("the {count} lowest in {trait} among {pool}"),
}
# Inside `opponent`, the players change places.
_AS_OPPONENT = {
    "your influence": "the opponent's influence",
    "the opponent's influence": "your influence",
    "the number of vacancies": phrase("the number of the opponent's vacancies"),
    "{count} of your choice from {pool}": phrase("{count} of the opponent's choice from {pool}"),
    "up to {count} of your choice from {pool}": phrase(
        "up to {count} of the opponent's choice from {pool}"
    ),
    "{draw} and keep {count} of your choice": phrase(
        "{draw} and keep {count} of the opponent's choice"
    ),
    "pay {amount} influence (offered only if you have it)": phrase(
        "pay {amount} influence (offered only if the opponent has it)"
    ),
    "the opponent does this, with her own people: {steps}": phrase(
        "you do this, with your own people: {steps}"
    ),
}
# Denied, then affirmed.
_FLAGS = {
    Trait.INJURED: (phrase("she is not injured"), phrase("she is injured")),
    Trait.RECOVERED: (phrase("she has no recovered marker"), phrase("she has a recovered marker")),
    Trait.AVAILABLE: (phrase("she cannot work now"), phrase("she can work now")),
    Trait.TRAINEE: (phrase("she is not a trainee"), phrase("she is a trainee")),
    Trait.IN_TEAM: (phrase("she is not in the team"), phrase("she is in the team")),
    Trait.SELF: (phrase("she is not this skill's owner"), phrase("she is this skill's owner")),
    Trait.PICKED: (phrase("she was not picked"), phrase("she was picked")),
}


class _ExpressionExplainer(CommonExplainer):
    def __init__(
        self, numbers: Mapping[str, int], moment: Moment | None, she: str, swapped: bool = False
    ) -> None:
        super().__init__(numbers)
        self.moment = moment
        self.she = she  # what to call those picked
        self.swapped = swapped  # whether the steps are the opponent's

    def for_player(self, sentence: str, **values: object) -> str:
        """`say`, for a phrase that depends on who takes the step."""
        return say(_AS_OPPONENT.get(sentence, sentence) if self.swapped else sentence, **values)

    def is_one(self, who: Who) -> bool:
        """`she` is one person only if one was picked."""
        if is_pronoun(who) and who.pool is Pool.PICKED:
            return self.she != say("those picked")
        return is_one_person(who)

    def amount(self, amount: Amount) -> str:
        match amount:
            case int() | tree.ColumnValue() | tree.Dice() | tree.Arithmetic():
                return super().amount(amount)
            case tree.NamedNumber(name):
                return word(words.NAMES, name)
            case tree.ReadGauge(gauge):
                return self.for_player(words.GAUGES.terms[gauge].read_back)
            case tree.JobFigure(figure):
                return self.figure(figure)
            case tree.Sum(trait, who) if self.is_one(who):
                return self.trait_of(trait, who)
            case tree.Sum(trait, who):
                return say(
                    "the summed {trait} of {who}",
                    trait=word(words.TRAITS, trait),
                    who=self.who(who),
                )
            case tree.Count(who):
                return say("the head count of {who}", who=self.who(who))
            case tree.Counter(name, owner):
                if owner is None:
                    return say('the counter "{name}"', name=name)
                return say('the counter "{name}" on {who}', name=name, who=self.who(owner))
            case tree.Times(moment, stretch, subject):
                return say(
                    "the number of times {stretch} {when}",
                    stretch=word(words.STRETCHES, stretch),
                    when=self.occasion(moment, subject),
                )
            case tree.Total(flow, stretch):
                return read_back(words.FLOWS, flow, stretch=word(words.STRETCHES, stretch))
            case tree.Counted(trait):
                return say(
                    "the summed {trait} of those assigned, with skills",
                    trait=word(words.TRAITS, trait),
                )
        assert_never(amount)

    def occasion(self, moment: Moment, subject: Who | None) -> str:
        if subject is None:
            return read_back(words.MOMENTS, moment)
        return read_back(words.PERSONAL_MOMENTS, moment, who=self.moments_subject(subject))

    def moments_subject(self, who: Who) -> str:
        return self.filtered(self.subject(who.pool), who)

    def subject(self, pool: Pool) -> str:
        if pool is Pool.PICKED and self.is_one(tree.Who(pool=pool)):
            return self.she
        return read_back(words.SUBJECTS, pool)

    def trait_of(self, trait: Trait, who: Who) -> str:
        return say("the {trait} of {who}", trait=word(words.TRAITS, trait), who=self.who(who))

    def figure(self, figure: Figure) -> str:
        name = word(words.FIGURES, figure)
        if figure <= Figure.POPULARITY:
            name = say("{trait} need", trait=name)
        if self.moment in SINGLE_MOMENTS:
            return say("the single's {figure}", figure=name)
        if self.moment in JOB_MOMENTS:
            return say("the job's {figure}", figure=name)
        return say("the job's or single's {figure}", figure=name)

    def who(self, who: Who) -> str:
        pool = self.filtered(self.pool(who.pool), who)
        if who.selection is Selection.ALL:
            return pool
        trait = "" if who.by is None else word(words.TRAITS, who.by)
        count = self.count(who.count)
        return self.for_player(_SELECTIONS[who.selection], count=count, pool=pool, trait=trait)

    def pool(self, pool: Pool) -> str:
        return self.she if pool is Pool.PICKED else read_back(words.WHOLE_POOLS, pool)

    def filtered(self, people: str, who: Who) -> str:
        if not who.tests:
            return people
        return say(
            "{people} (counting a person only if {tests})", people=people, tests=self.tests(who)
        )

    def tests(self, who: Who) -> str:
        return reduce(both, map(self.test, who.tests))

    def test(self, test: tree.Test) -> str:
        if isinstance(test, tree.TagTest):
            if test.wanted:
                return say('she has the tag "{tag}"', tag=test.tag)
            return say('she lacks the tag "{tag}"', tag=test.tag)
        if isinstance(test, tree.CounterTest):
            counter = say('her counter "{name}"', name=test.name)
            return read_back(RELATIONS, test.relation, left=counter, right=self.amount(test.amount))
        if is_flag(test.trait):
            return say(_FLAGS[test.trait][test.amount == 1])
        trait = say("her {trait}", trait=word(words.TRAITS, test.trait))
        return read_back(RELATIONS, test.relation, left=trait, right=self.amount(test.amount))

    def condition(self, condition: Condition) -> str:
        if who := asked_about(condition):
            return self.anyone_in(who)
        match condition:
            case tree.Compare() | tree.Not() | tree.And() | tree.Or():
                return super().condition(condition)
            case tree.Tagged(Deck.EVENTS, tag):
                return say('the event being resolved has the tag "{tag}"', tag=tag)
            case tree.Tagged(_, tag):
                return say('the job at hand has the tag "{tag}"', tag=tag)
            case tree.OnSingle():
                return say("the single is being settled")
            case tree.InElectionTurn():
                return say("the calendar has an election in this turn")
            case tree.CausedBy(cause):
                return read_back(words.CAUSES, cause)
        assert_never(condition)

    def anyone_in(self, who: Who) -> str:
        if is_pronoun(who) and who.tests and self.is_one(who):
            return say(
                "it is true of {who} that {tests}", who=self.pool(who.pool), tests=self.tests(who)
            )
        return say("there is anyone among {who}", who=self.who(who))


class Explainer(_ExpressionExplainer):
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
            case tree.Put(cards, to, in_any_order):
                text = read_back(card_words.PLACES, to, cards=self.cards(cards))
                return say("{put}, in any order", put=text) if in_any_order else text
        assert_never(step)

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
        return self.for_player(_SELECTIONS[selection], count=count, pool=pile)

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
            return read_back(words.SPANS, lasting.span)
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
                words.PERIODS, trigger.uses.period, times=self.times(trigger.uses.times)
            )
            when = say("{when} ({uses})", when=when, uses=uses)
        return inside.triggered(when, trigger)

    def triggered(self, when: str, trigger: Trigger) -> str:
        return say("{when}: {steps}", when=when, steps=self.block(trigger.block))
