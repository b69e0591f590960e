"""Puts amounts, people and conditions into plain words, by phrases of the catalogue."""

from collections.abc import Mapping
from functools import reduce
from typing import assert_never

from cards.akb.effects import time_words, tree
from cards.akb.effects import vocabulary as words
from cards.akb.effects.terms import (
    JOB_MOMENTS,
    SINGLE_MOMENTS,
    Deck,
    Figure,
    Moment,
    Pool,
    Selection,
    Trait,
    is_flag,
)
from cards.akb.effects.tree import (
    Amount,
    Condition,
    Who,
    asked_about,
    is_one_person,
    is_pronoun,
)
from cards.effects.explaining import (
    CommonExplainer,
    both,
    read_back,
    word,
)
from cards.effects.vocabulary import RELATIONS
from cards.translation import phrase, say

SELECTIONS = {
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


class ExpressionExplainer(CommonExplainer):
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
                    stretch=word(time_words.STRETCHES, stretch),
                    when=self.occasion(moment, subject),
                )
            case tree.Total(flow, stretch):
                return read_back(
                    time_words.FLOWS, flow, stretch=word(time_words.STRETCHES, stretch)
                )
            case tree.Counted(trait):
                return say(
                    "the summed {trait} of those assigned, with skills",
                    trait=word(words.TRAITS, trait),
                )
            case tree.Brought(trait):
                return say(
                    "the {trait} that the team brought, with skills",
                    trait=word(words.TRAITS, trait),
                )
        assert_never(amount)

    def occasion(self, moment: Moment, subject: Who | None) -> str:
        if subject is None:
            return read_back(time_words.MOMENTS, moment)
        return read_back(time_words.PERSONAL_MOMENTS, moment, who=self.moments_subject(subject))

    def moments_subject(self, who: Who) -> str:
        return self.filtered(self.subject(who.pool), who)

    def subject(self, pool: Pool) -> str:
        if pool is Pool.PICKED and self.is_one(tree.Who(pool=pool)):
            return self.she
        return read_back(time_words.SUBJECTS, pool)

    def trait_of(self, trait: Trait, who: Who) -> str:
        return say("the {trait} of {who}", trait=word(words.TRAITS, trait), who=self.who(who))

    def figure(self, figure: Figure) -> str:
        name = self.measure(figure)
        if self.moment in SINGLE_MOMENTS:
            return say("the single's {figure}", figure=name)
        if self.moment in JOB_MOMENTS:
            return say("the job's {figure}", figure=name)
        return say("the job's or single's {figure}", figure=name)

    def who(self, who: Who) -> str:
        pool = self.filtered(self.pool(who.pool), who)
        if who.selection is Selection.ALL:
            return pool
        trait = "" if who.by is None else self.measure(who.by)
        count = self.count(who.count)
        return self.for_player(SELECTIONS[who.selection], count=count, pool=pool, trait=trait)

    def measure(self, measure: Trait | Figure | str) -> str:
        if isinstance(measure, str):
            return self.amount(tree.Counter(measure))
        if not isinstance(measure, Figure):
            return word(words.TRAITS, measure)
        name = word(words.FIGURES, measure)
        return say("{trait} need", trait=name) if measure <= Figure.POPULARITY else name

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
                return read_back(time_words.CAUSES, cause)
        assert_never(condition)

    def anyone_in(self, who: Who) -> str:
        if is_pronoun(who) and who.tests and self.is_one(who):
            return say(
                "it is true of {who} that {tests}", who=self.pool(who.pool), tests=self.tests(who)
            )
        return say("there is anyone among {who}", who=self.who(who))
