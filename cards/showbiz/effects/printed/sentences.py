"""Puts clauses together as steps, and decides how far a condition, a choice or a moment reaches.

A trigger is held as a `Rule` until it is known whether it is the card's own or lasts for a time.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from cards.effects import tree as shared
from cards.effects.errors import EffectError, SourceMap
from cards.effects.printed.cursor import Cursor
from cards.effects.printed.readings import Forks, misplaced
from cards.effects.printed.splitting import END, MARKERS, Gap, Item, Link
from cards.effects.tree import Operator, walk
from cards.showbiz.effects import terms, tree
from cards.showbiz.effects.printed import clauses
from cards.showbiz.effects.printed.clauses import Act, During, Limit, Mark, When
from cards.showbiz.effects.printed.rules import Rule, Shaper, speaks_to_you
from cards.showbiz.effects.printed.subjects import Subjects, is_relative, unclear
from cards.showbiz.effects.terms import Carrier, Moment, Span, Trait
from cards.showbiz.effects.tree import SELF, SHE, Amount, Block, Stars
from cards.translation import say

Parts = list[Any]  # steps and rules
_OPENS_ANEW = (When, Limit, clauses.If, During)
_TOO_LATE_FOR_STATS = (*terms.AFTER_THE_SHOW, Moment.TURN_ENDS, Moment.GAME_STARTS)


class Builder(Cursor):
    def __init__(
        self, items: Sequence[Item], carrier: Carrier, forks: Forks, source: SourceMap
    ) -> None:
        super().__init__(items)
        self.carrier, self.forks, self.source = carrier, forks, source
        self.stars, self.shaper = Subjects(carrier, forks), Shaper(carrier)
        self.when: When | None = None  # of the trigger whose steps are being read
        self.takes_triggers = False
        self.lasts = False  # whether the words have said for how long

    def take(self) -> Item:
        item = super().take()
        if item.gap is Gap.STOP and item.clause is not Mark.IF_DONE:
            self.stars.subject = None
        return item

    def whole(self) -> Parts:
        parts = self.block(lambda: True)
        if self.next is not END:
            raise misplaced(self.next.column)
        return parts

    # Blocks

    def block(self, goes_on: Callable[[], bool]) -> Parts:
        parts: Parts = []
        while True:
            start, first = len(parts), self.next
            self.statement(parts)
            if self.next.link is Link.OR and not self.stars.chooser:
                parts[start:] = self._alternatives(parts[start:], first)
            ends = self.next.clause in (None, Mark.ELSE, Mark.IF_DONE) or self.next.link in MARKERS
            if ends or not goes_on():
                return parts

    def body(self, goes_on: Callable[[], bool] | None = None) -> Parts:
        if self.next.gap > Gap.COMMA and goes_on is None:
            raise self.misplaced(self.next)
        with self.stars.inside():
            return self.block(goes_on or self.in_reach)

    def in_reach(self) -> bool:
        item = self.next
        if item.gap <= Gap.COMMA:
            return not isinstance(item.clause, (When, clauses.If)) or self.forks.reach()
        if item.gap is Gap.STOP or isinstance(item.clause, _OPENS_ANEW):
            return False
        return any(one.clause is Mark.ELSE for one in self.rest_of_sentence()) or self.forks.reach()

    def statement(self, parts: Parts) -> None:
        item = self.take()
        self._add(item, parts)
        for node in walk(tuple(parts)):
            if not self.source.has(node):
                self.source.place(node, item.column)

    def _add(self, item: Item, parts: Parts) -> None:
        match item.clause:
            case Act() as act:
                parts += self._act(act, item)
            case clauses.Steps(steps):
                parts += self.stars.resolved(steps, item.column)
            case clauses.Naming(who):
                parts += self.stars.name(who, item.column)[0]
            case clauses.Terms(condition) if self.carrier is Carrier.EVENT and not self.when:
                self.stars.terms.append(self.stars.resolved(condition, item.column))
            case clauses.If():
                self._if(item, parts)
            case clauses.Per() as per:
                parts += self._per(per, item)
            case clauses.Choice() as choice:
                parts += self._choice(choice, item)
            case During(trails=False) as during:
                parts += self._lasting(during, item)
            case When() as when:
                parts += self._triggers(when, item)
            case Limit() as limit:
                self._limit(limit, item, parts)
            case Mark.MAKE_UP if self.when and (short := _missing_in(self.when.only_if)):
                parts.append(tree.ChangeNeed(short.stat, Operator.SUBTRACT, short))
            case _:
                raise misplaced(item.column)

    # Steps

    def _act(self, act: Act, item: Item) -> Parts:
        stars = self.stars
        picks, who = stars.of_act(act, item)
        steps: Any = act.steps if act.other else stars.resolved(act.steps, item.column)
        others = (getattr(step, "other", None) for step in steps)
        if who != SELF and (act.other or any(one and is_relative(one) for one in others)):
            raise unclear(item.column)  # whose neighbour, or by whose choice?
        if act.other:
            picks, other = stars.name(act.other, item.column)
            steps = tuple(replace(step, other=other) for step in steps)
            stars.subject, stars.last_act = who, act
        if act.at is not None:
            return [*picks, Rule(act.at, steps, who)]
        steps = [self._as_meant(replace(step, stars=who), item) for step in steps]
        if act.must and self.next.clause is Mark.ELSE and not self._has_an_open_if():
            self.take()
            stars.last_act = Act(())
            with stars.inside():
                stars.choosing(who)
                own = tuple(replace(step, stars=stars.chooser) for step in steps)
                return [*picks, tree.Choose(who, (own, self.shaper.steps(self.body())))]
        return [*picks, *steps]

    def _has_an_open_if(self) -> bool:
        heads = (item.clause for item in self.items[: self.at])
        return any(isinstance(one, clauses.If) or getattr(one, "is_awaited", 0) for one in heads)

    def _as_meant(self, step: Any, item: Item) -> Any:
        moment = self.when.moment if self.when else None
        if not isinstance(step, tree.Change):
            return step
        if step.trait < Trait.SCORE and moment in _TOO_LATE_FOR_STATS and not self.lasts:
            advice = say('Write, for example, "from now on" before it.')
            raise EffectError(item.column, say("It does not say how long this lasts."), advice)
        is_more = (step.trait, step.operator) == (Trait.SCORE, Operator.ADD)
        gainers = (SHE, (self.when and self.when.subject) or SELF)
        if is_more and moment is Moment.WOULD_GAIN_POINTS and step.stars in gainers:
            return tree.ChangeAmount(step.operator, step.amount)  # or it would set itself off
        return step

    def _if(self, item: Item, parts: Parts) -> None:
        head: Any = item.clause
        condition = self.stars.tested(head.condition, item.column)
        if isinstance(self.next.clause, clauses.Instead):
            self._instead(condition, item, parts)
            return
        then = self.body()
        otherwise = self.body() if self.skip(Mark.ELSE) else ()
        parts.append(shared.If(condition, tuple(then), tuple(otherwise)))

    def _instead(self, condition: Any, item: Item, parts: Parts) -> None:
        """A。若B，改为C, where A is all that has happened so far, in one clause."""
        acts = [one for one in self.items[: self.at] if isinstance(one.clause, Act | clauses.Steps)]
        usual = tuple(takewhile(lambda part: not isinstance(part, tree.Pick), parts[::-1]))[::-1]
        if len(acts) != 1 or not usual or item.gap < Gap.SEMICOLON:
            raise misplaced(self.next.column)
        instead: Any = self.take().clause
        self.stars.subject = getattr(usual[0], "stars", None)
        self.stars.last_act = Act(())
        if instead.amount is None:
            then = tuple(self.body())
        else:
            then = tuple(_rescaled(step, lambda _: instead.amount, item) for step in usual)
            if instead.sign not in (None, *(getattr(step, "operator", None) for step in usual)):
                raise misplaced(item.column)
        parts[-len(usual) :] = [shared.If(condition, then, usual)]

    def _per(self, per: clauses.Per, item: Item) -> Parts:
        times: Any = per.counted
        picks: Block = ()
        whose = None
        if isinstance(per.counted, Trait):
            picks, whose = self.stars.of_act(Act((), per.whose), item)
            is_one = whose == SELF or self.stars.is_one
            times = tree.Total(per.counted, whose) if is_one else tree.Own(per.counted)
        if per.every != 1:
            times = shared.Arithmetic(Operator.DIVIDE, times, per.every)
        steps = self.body(lambda: self.next.gap <= Gap.COMMA and self._is_an_action())
        if any(isinstance(node, tree.Own) for node in walk(times)) and any(
            getattr(step, "stars", None) != whose for step in steps
        ):
            raise misplaced(item.column)
        most = None
        if isinstance(cap := self.next.clause, clauses.Cap):
            most, self.at = cap.most, self.at + 1

        def scaled(each: Amount) -> Amount:
            total = times if each == 1 else shared.Arithmetic(Operator.MULTIPLY, times, each)
            return total if most is None else shared.Arithmetic(Operator.MIN, total, most)

        return [*picks, *(_rescaled(step, scaled, item) for step in steps)]

    def _is_an_action(self) -> bool:
        return isinstance(self.next.clause, Act | clauses.Steps)

    # Choices

    def _choice(self, choice: clauses.Choice, item: Item) -> Parts:
        picks, who = self.stars.of_choice(choice.who, item)
        with self.stars.inside():
            self.stars.choosing(who)
            options = self._optional() if choice.is_optional else self._options()
        return [*picks, tree.Choose(who, tuple(map(self.shaper.steps, options)), choice.is_secret)]

    def _optional(self) -> list[Parts]:
        def is_optional() -> bool:
            is_next_thing = self.next.link is Link.THEN and self.next.gap <= Gap.COMMA
            return self.forks.reach() if is_next_thing else self.in_reach()

        steps = self.block(is_optional)
        if self.skip(Mark.IF_DONE):
            steps += self.block(self.in_reach)
        is_its_own = self.next.clause is Mark.ELSE and not self._has_an_open_if()
        return [steps, self.body() if is_its_own and self.take() else [tree.DoNothing()]]

    def _options(self) -> list[Parts]:
        is_marked = any(item.link in MARKERS for item in self.items[self.at :])
        options: list[Parts] = []
        chooser = self.stars.subject
        while not options or (
            self.next.link in MARKERS if is_marked else self.next.gap is Gap.SEMICOLON
        ):
            self.stars.subject = chooser
            options.append(self.body(lambda: self.next.gap <= Gap.COMMA))
        if self.next.gap is Gap.SEMICOLON:
            raise misplaced(self.next.column)
        return options

    def _alternatives(self, first: Parts, item: Item) -> Parts:
        """A或B, which is the player's choice. Another star's is that star's own."""
        if self.items[self.at - 1] is not item or not isinstance(item.clause, Act | clauses.Steps):
            raise misplaced(self.next.column)
        picks = [part for part in first if isinstance(part, tree.Pick)]
        options, who = [first[len(picks) :]], self.stars.subject or SELF
        while self.next.link is Link.OR:
            options.append([])
            self.statement(options[-1])
        if self.next.gap <= Gap.COMMA:
            raise misplaced(self.next.column)
        is_stat = all(getattr(step, "trait", Trait.SCORE) < Trait.SCORE for step in options[0])
        chooser = who if who != SELF and not is_stat and self.forks.doubt() else SELF
        if not chooser.is_one:
            raise misplaced(item.column)
        return [*picks, tree.Choose(chooser, tuple(map(self.shaper.steps, options)))]

    # Time

    def _lasting(self, during: During, item: Item) -> Parts:
        is_this_turn = during == During(Span.TURNS)
        is_worn = self.carrier in (Carrier.EQUIPMENT, Carrier.HOUSE_RULE)
        if is_worn and self.when is None:
            raise EffectError(item.column, say("It does not say when this happens."))
        outer = self.takes_triggers, self.lasts
        self.takes_triggers, self.lasts = True, self.lasts or not is_this_turn
        parts = self.block(lambda: self.next.gap <= Gap.COMMA and (is_this_turn or self._stands()))
        self.takes_triggers, self.lasts = outer
        if is_this_turn:  # as long as any change lasts
            return [self.shaper.for_this_turn(part) for part in parts]
        picks = list(takewhile(lambda part: isinstance(part, tree.Pick), parts))
        triggers = self.shaper.triggers(parts[len(picks) :], SELF)
        return [*picks, tree.Lasting(during.span, triggers, during.turns)]

    def _stands(self) -> bool:
        match self.next.clause:
            case Act(steps=(tree.Change(trait=trait), *_)):
                return trait is not Trait.SCORE
            case Act() as act:
                return act.at is not None or isinstance(act.steps[0], tree.ApplyVerb)
        return False

    def _triggers(self, when: When, item: Item) -> Iterator[Rule]:
        if not (self.takes_triggers or when.moment in terms.AFTER_THE_SHOW):
            advice = say('Write, for example, "this turn" before it.')
            raise EffectError(
                item.column, say("This trigger does not say how long it lasts."), advice
            )
        is_whole = self.skip(Mark.PLAYED_THEN)
        yield self._trigger(when, item, is_whole)
        if when.is_awaited and self.next.clause is Mark.ELSE and not when.only_if:
            (other,) = terms.AFTER_THE_SHOW - {when.moment}
            yield self._trigger(replace(when, moment=other), self.take(), False)

    def _trigger(self, when: When, item: Item, is_whole: bool) -> Rule:
        stars, is_cards_own = self.stars, self.takes_triggers and self.when is None
        subject = stars.resolved(when.subject, item.column)
        outer = self.when, self.takes_triggers, self.lasts, stars.may_pick
        self.when, self.takes_triggers, self.lasts, stars.may_pick = when, False, False, True

        def in_trigger() -> bool:
            """Outside its triggers a card has only standing modifiers, so one reaches far."""
            if is_whole or (self.next.gap <= Gap.COMMA and not isinstance(self.next.clause, Limit)):
                return not isinstance(self.next.clause, When) or self.forks.reach()
            if isinstance(self.next.clause, When | Limit):
                return False
            return self.forks.reach() if is_cards_own else self.in_reach()

        with stars.inside():
            self._speak_of_the_subject(when.moment, subject)
            steps = self.shaper.steps(self.block(in_trigger))
        self.when, self.takes_triggers, self.lasts, stars.may_pick = outer
        return Rule(
            when.moment, (shared.If(when.only_if, steps),) if when.only_if else steps, subject
        )

    def _speak_of_the_subject(self, moment: Moment, subject: Stars | None) -> None:
        stars = self.stars
        stars.subject = None
        if subject is None or moment in terms.WITH_NO_STAR:
            return
        if subject.is_one:
            stars.speak_of(Stars(subject.group))
        else:  # at a turn's moments it is the active player, and at a show's it is the whole team
            stars.named = None
            if moment >= Moment.PUTS_ON or moment < Moment.SHOW_IS_DUE:
                stars.speak_of(
                    replace(SHE) if moment >= Moment.PUTS_ON else Stars(terms.Group.ACTIVE)
                )
        if self.carrier is Carrier.HOUSE_RULE:
            stars.last_act = Act(())
        elif stars.subject != SELF:
            stars.subject = None

    def _limit(self, limit: Limit, item: Item, parts: Parts) -> None:
        """It stands before its trigger, or else ends that trigger's sentence."""
        if self.next.gap <= Gap.COMMA:
            self.statement(parts)
        rule = parts[-1] if parts else None
        is_sure = isinstance(rule, Rule) and not any(
            isinstance(step, shared.If | tree.Choose) for step in rule.block
        )
        if not isinstance(rule, Rule) or rule.uses or (limit.first and not is_sure):
            raise misplaced(item.column)
        is_shared = self.carrier is Carrier.HOUSE_RULE and not speaks_to_you(rule)
        if is_shared:  # so often for each player, or in all?
            raise unclear(item.column)
        parts[-1] = replace(rule, uses=limit.uses)


def _missing_in(condition: object) -> tree.Missing | None:
    return next((node for node in walk(condition) if isinstance(node, tree.Missing)), None)


def _rescaled(step: Any, scaled: Callable[[Amount], Amount], item: Item) -> Any:
    match step:
        case Rule(block=(only,)):
            return replace(step, block=(_rescaled(only, scaled, item),))
        case tree.Draw() | tree.Discard():
            return replace(step, amount=scaled(step.amount))
        case tree.Change() | tree.ChangeNeed() | tree.ChangeAmount():
            if step.operator in (Operator.ADD, Operator.SUBTRACT):
                return replace(step, amount=scaled(step.amount))
    raise misplaced(item.column)
