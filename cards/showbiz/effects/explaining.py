"""A card's text read back in plain words."""

from collections.abc import Mapping
from functools import reduce
from typing import Any

from cards.effects.explaining import (
    CommonExplainer,
    both,
    bracketed,
    plural_number,
    read_back,
    sentences,
)
from cards.effects.vocabulary import NOTHING
from cards.showbiz.effects import moments, terms, tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.terms import (
    Carrier,
    Group,
    Moment,
    Place,
    Selection,
    Span,
    Trait,
    Transfer,
    Verb,
)
from cards.showbiz.effects.tree import Cards, Stars, Text, Trigger
from cards.translation import phrase, say, say_plural

_SELF = {
    Carrier.EQUIPMENT: phrase("the wearer"),
    Carrier.TASK: phrase("the active player"),
    Carrier.HOUSE_RULE: phrase("this player"),
}
_SELECTED = {
    Selection.ALL: phrase("every card ({kind})"),
    Selection.CHOSEN: phrase("{count} by choice ({kind})"),
    Selection.RANDOM: phrase("{count} at random ({kind})"),
}
_KEEPING = {
    Transfer.DISCARD: phrase("have {who} draw {count}, keep {kept} of those and discard the rest"),
    Transfer.PUT_ON_TOP: phrase(
        "have {who} draw {count}, keep {kept} of those and put the rest on top of the deck"
    ),
    Transfer.PUT_UNDER: phrase(
        "have {who} draw {count}, keep {kept} of those and put the rest under the deck"
    ),
}
_OF_ANY_SHOW = {
    Moment.TEAM_IS_COUNTED: phrase("during the attempt"),
    Moment.SHOW_IS_DUE: phrase("when the show is about to be judged"),
    Moment.SHOW_SUCCEEDS: phrase("when the show has been done"),
    Moment.SHOW_FAILS: phrase("when the show fails or is called off"),
}
_AT_STAKE = {
    Moment.DRAWS_FOR_TURN: phrase("the number of cards drawn"),
    Moment.PASSES: phrase("the number of cards drawn"),
    Moment.CHECKS_HAND: phrase("the hand limit"),
    Moment.WOULD_GAIN_POINTS: phrase("the gain"),
}


def explain_effect(
    text: Text,
    numbers: Mapping[str, int],
    titles: Mapping[str, str],
    carrier: Carrier = Carrier.EVENT,
) -> str:
    """`numbers` holds the columns that the effect names, and `titles` each title's name by id."""
    clauses = _Explainer(numbers, titles, carrier).steps(text or (tree.DoNothing(),))
    if carrier is Carrier.HOUSE_RULE:
        clauses = [say("for each player: {steps}", steps=bracketed(clauses))]
    elif carrier is Carrier.EVENT and tree.is_triggers(text):
        clauses = [say("may be played from the hand only {when}", when=one) for one in clauses]
    return sentences(clauses)


class _Explainer(CommonExplainer):
    def __init__(
        self, numbers: Mapping[str, int], titles: Mapping[str, str], carrier: Carrier
    ) -> None:
        super().__init__(numbers)
        self.titles = titles
        self.carrier = carrier
        self.moment: Moment | None = None  # of the trigger that is being read

    def step(self, step: Any) -> str:
        match step:
            case tree.DoNothing():
                return read_back(NOTHING, True)
            case tree.Change(stars, trait, sign, amount):
                changed, who = read_back(words.TRAITS, trait), self.each_of(stars)
                what = say("the {trait} of {who}", trait=changed, who=who)
                change = self.change(what, sign, amount)
                return change if trait >= Trait.SCORE else self.for_now(change)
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
                text = read_back(words.VERBS, verb, who=self.stars(stars))
                return self.for_now(text) if verb >= Verb.LOSE_ITEMS else text
        return self.step_with_cards(step)

    def for_now(self, change: str) -> str:
        return (
            change if self.moment in terms.STANDING else say("this turn, {change}", change=change)
        )

    def step_with_cards(self, step: Any) -> str:
        match step:
            case tree.DrawAndKeep(stars, amount, kept, rest):
                return say(
                    _KEEPING[rest],
                    who=self.each_of(stars),
                    count=self.count(amount),
                    kept=self.count(kept),
                )
            case tree.Move(stars, transfer, _, other):
                who, cards = self.each_of(stars), self.moved(step)
                receiver = other and self.each_of(other)
                return read_back(words.TRANSFERS, transfer, who=who, cards=cards, other=receiver)
            case tree.Swap(stars, kind, other):
                return say(
                    "have {who} and {other} swap hands"
                    if kind is terms.Kind.CARD
                    else "have {who} and {other} swap the {kind} that they wear",
                    who=self.stars(stars),
                    other=self.stars(other),
                    kind=read_back(words.KINDS, kind),
                )
            case tree.Blank():
                return say("this turn, the revealed card has no stats and no text")
            case tree.PlayRevealed(stars, on):
                return say(
                    "have {who} play the revealed card on {target}, if that is allowed",
                    who=self.stars(stars),
                    target=self.stars(on),
                )
            case tree.CancelPlayed(cards, on):
                return say(
                    "of the events played this turn on {who}, cancel {cards}",
                    who=self.any_of(on),
                    cards=self.cards(cards),
                )
        return self.impersonal_step(step)

    def cards(self, cards: Cards) -> str:
        kind = read_back(words.KINDS, cards.kind)
        return say(_SELECTED[cards.selection], count=self.count(cards.count), kind=kind)

    def moved(self, move: tree.Move) -> str:
        if move.cards.kind in words.ONE_CARD.terms:
            return read_back(words.ONE_CARD, move.cards.kind)
        if move.cards.place is Place.TOP:
            return say("the top {count} of the star deck", count=self.count(move.cards.count))
        if move.cards.place in words.PILES.terms:
            place = read_back(words.PILES, move.cards.place)
        else:
            is_worn = move.cards.place is Place.WORN
            place = say("the cards worn" if is_worn else "the hand")
            if move.other and move.transfer is not Transfer.GIVE:
                who = self.each_of(move.other)
                place = say("the cards worn by {who}" if is_worn else "the hand of {who}", who=who)
        return say("{cards} from {place}", cards=self.cards(move.cards), place=place)

    def impersonal_step(self, step: Any) -> str:
        match step:
            case tree.Cancel():
                return say("skip the turn" if self.moment is Moment.TURN_STARTS else "cancel it")
            case tree.Redirect(stars):
                return say("make {who} the event's target", who=self.stars(stars))
            case tree.ChangeAmount(sign, amount):
                return self.change(self.at_stake(), sign, amount)
            case tree.FailShow():
                return say("make the show fail, whatever the team has")
            case tree.Require(condition) if self.moment is None:
                return say("it can be played only if {test}", test=self.condition(condition))
            case tree.Require(condition):
                return say("the show can be done only if {test}", test=self.condition(condition))
            case tree.Remember(amount):
                return say("note {number}", number=self.amount(amount))
            case tree.Vote(voters, stars, is_for_another):
                return say(
                    "have {voters} vote in secret for another among {who}, "
                    "and pick all who have the most votes"
                    if is_for_another
                    else "have {voters} vote in secret among {who}, "
                    "and pick all who have the most votes",
                    voters=self.each_of(voters),
                    who=self.stars(stars),
                )
            case tree.Pick(stars, selection, count, picker):
                if selection is Selection.ALL:
                    return say("pick {who}", who=self.stars(stars))
                return say(
                    "pick {count} at random among {who}"
                    if selection is Selection.RANDOM
                    else "have {player} pick {count} among {who}",
                    count=self.count(count),
                    who=self.stars(stars),
                    player=self.stars(picker),
                )
        return self.holder_of_steps(step)

    def at_stake(self) -> str:
        return say(_AT_STAKE[self.moment]) if self.moment in _AT_STAKE else say("the loss")

    def holder_of_steps(self, step: Any) -> str:
        match step:
            case tree.Choose(stars, options, is_secret):
                listed = [self.option(option, step.chooser) for option in options]
                if options[1:] == ((tree.DoNothing(),),) and not is_secret:
                    return say(
                        "{who} may do this: {steps}", who=self.each_of(stars), steps=listed[0]
                    )
                either = reduce(
                    lambda left, right: say("{left} or {right}", left=left, right=right), listed
                )
                sentence = phrase("{who} chooses: {options}")
                if is_secret:
                    sentence = phrase(
                        "{who} chooses in secret, before any of it is done: {options}"
                    )
                return say(sentence, who=self.each_of(stars), options=either)
            case tree.Each(stars, block):
                who, steps = self.stars(stars), self.block(block)
                return say("for each of {who} in turn: {steps}", who=who, steps=steps)
            case tree.Repeat(times, block):
                return say("{span}: {rules}", span=self.times(times), rules=self.block(block))
            case tree.Lasting(span, triggers, turns):
                return say(
                    "{span}: {rules}", span=self.span(span, turns), rules=self.block(triggers)
                )
            case Trigger():
                outer, self.moment = self.moment, step.moment
                text, self.moment = self.trigger(step), outer
                return text
        return super().step(step)

    def times(self, times: Any) -> str:
        count = self.count(times)
        return say_plural("{count} time", "{count} times", plural_number(times), count=count)

    def option(self, option: tree.Block, chooser: Stars) -> str:
        if tree.cost_of(option, chooser):
            return say("{steps} (if the first step can be done in full)", steps=self.block(option))
        return self.block(option)

    def span(self, span: Span, turns: Any) -> str:
        if span is not Span.TURNS:
            return read_back(moments.SPANS, span)
        if turns == 1:
            return say("for the rest of this turn")
        return say("for {count} turns of any player, counting this one", count=self.count(turns))

    def trigger(self, trigger: Trigger) -> str:
        if trigger.moment is Moment.ALWAYS:
            when = say("while this is in force")
        elif trigger.subject == tree.ANYONE and trigger.moment in _OF_ANY_SHOW:
            when = say(_OF_ANY_SHOW[trigger.moment])
        elif trigger.moment in moments.PLAIN_MOMENTS.terms:
            when = read_back(moments.PLAIN_MOMENTS, trigger.moment)
        else:
            when = read_back(moments.MOMENTS, trigger.moment, who=self.any_of(trigger.subject))
        if uses := trigger.uses:
            count = self.count(uses.times)
            times = say_plural(
                "{count} use", "{count} uses", plural_number(uses.times), count=count
            )
            limit = read_back(moments.PERIODS, uses.period, times=times)
            when = say("{when} ({limit})", when=when, limit=limit)
        return say("{span}: {rules}", span=when, rules=self.block(trigger.block))

    def any_of(self, stars: Stars) -> str:
        return self.stars(stars) if stars.is_one else say("any of {who}", who=self.stars(stars))

    def each_of(self, stars: Stars) -> str:
        return self.stars(stars) if stars.is_one else say("each of {who}", who=self.stars(stars))

    def stars(self, stars: Stars) -> str:
        who = read_back(words.GROUPS, stars.group)
        if stars.group is Group.SELF and self.carrier in _SELF:
            who = say(_SELF[self.carrier])
        elif stars.group is Group.OTHERS and self.carrier in _SELF:
            who = say("the stars other than {who}", who=say(_SELF[self.carrier]))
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
            case tree.RevealedStat(stat):
                name, card = read_back(words.TRAITS, stat), read_back(words.REVEALED, True)
                return say("the {trait} of {who}", trait=name, who=card)
            case tree.HeadCount(stars):
                return say("the head count of {who}", who=self.stars(stars))
            case tree.Missing(stat):
                return say("the {trait} that the team lacks", trait=read_back(words.TRAITS, stat))
            case tree.ReadGauge(terms.Gauge.AMOUNT):
                return self.at_stake()
            case tree.Need(Trait.SCORE):
                return say("the task's points")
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
            case tree.IsCancelled():
                return read_back(words.CANCELLED, True)
            case tree.RevealedIs(kind):
                return say("a card was revealed ({kind})", kind=read_back(words.KINDS, kind))
            case tree.IsMandatory():
                return read_back(words.MANDATORY, True)
            case tree.EventIs(kind):
                return read_back(words.EVENT_KINDS, kind)
        return super().condition(condition)
