"""Reading back the parts of a step: amounts, people and conditions."""

from collections.abc import Mapping
from functools import reduce
from typing import assert_never

from cards.effects import tree
from cards.effects import vocabulary as words
from cards.effects.common.explaining import CommonReader, both, read_back
from cards.effects.common.explaining import word as word
from cards.effects.terms import Deck, Figure, Moment, Pool, Selection, Trait
from cards.effects.tree import Amount, Condition, Who
from cards.effects.wording import (
    JOB_MOMENTS,
    SINGLE_MOMENTS,
    asked_about,
    is_flag,
    is_one_person,
    is_pronoun,
)
from cards.messages import phrase, say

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


class PartReader(CommonReader):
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
            case int() | tree.Column() | tree.Dice() | tree.Arithmetic():
                return super().amount(amount)
            case tree.Named(name):
                return word(words.NAMES, name)
            case tree.Reading(gauge):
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
        assert_never(amount)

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

    def test(self, test: tree.TraitTest | tree.TagTest) -> str:
        if isinstance(test, tree.TagTest):
            if test.wanted:
                return say('she has the tag "{tag}"', tag=test.tag)
            return say('she lacks the tag "{tag}"', tag=test.tag)
        if is_flag(test.trait):
            return say(_FLAGS[test.trait][test.amount == 1])
        trait = say("her {trait}", trait=word(words.TRAITS, test.trait))
        return read_back(words.RELATIONS, test.relation, left=trait, right=self.amount(test.amount))

    def condition(self, condition: Condition) -> str:
        if who := asked_about(condition):
            return self.anyone_in(who)
        match condition:
            case tree.Comparison() | tree.Not() | tree.And() | tree.Or():
                return super().condition(condition)
            case tree.Tagged(Deck.EVENTS, tag):
                return say('the event being resolved has the tag "{tag}"', tag=tag)
            case tree.Tagged(_, tag):
                return say('the job at hand has the tag "{tag}"', tag=tag)
            case tree.OnSingle():
                return say("the single is being settled")
        assert_never(condition)

    def anyone_in(self, who: Who) -> str:
        if is_pronoun(who) and who.tests and self.is_one(who):
            return say(
                "it is true of {who} that {tests}", who=self.pool(who.pool), tests=self.tests(who)
            )
        return say("there is anyone among {who}", who=self.who(who))
