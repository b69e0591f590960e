"""Puts clauses together as triggers: those of a skill, and those of a rule that lasts."""

from dataclasses import replace
from functools import reduce
from typing import Any

from cards.akb.effects import tree
from cards.akb.effects.printed import clauses
from cards.akb.effects.printed.branches import BranchBuilder
from cards.akb.effects.printed.clauses import (
    SHE,
    Act,
    CardChange,
    During,
    Limit,
    Manner,
    Mark,
    Never,
    When,
    Working,
    can_stand,
)
from cards.akb.effects.printed.pronouns import Mention, unclear
from cards.akb.effects.printed.sentences import NOTHING, capped, multiplied, pays
from cards.akb.effects.scope import JOB_CAN_CHANGE
from cards.akb.effects.terms import (
    Command,
    Figure,
    Gauge,
    Moment,
    Pool,
    Selection,
    Span,
    Trait,
    Verb,
)
from cards.akb.effects.tree import (
    Amount,
    Block,
    Condition,
    Step,
    Trigger,
    Who,
    flag_test,
    is_pronoun,
)
from cards.effects.errors import EffectError
from cards.effects.printed.splitting import END, MARKERS, Gap, Item
from cards.effects.tree import Operator, Relation, walk
from cards.translation import say

_CANCEL: Block = (tree.Do(Command.CANCEL),)
_TRIGGER_HEADS = (When, Working, Limit, Never, clauses.Staffing)
_BEFORE_WORK = (Moment.IS_ASSIGNED, Moment.SINGLE_IS_SET, *JOB_CAN_CHANGE)
_AFTER_WORK = (
    *(Moment.SINGLE_SUCCEEDS, Moment.SINGLE_FAILS, Moment.SINGLE_ENDS, Moment.ELECTION_ENDS),
    *(Moment.TOKYO_IS_REACHED, Moment.NATIONAL_IS_REACHED, Moment.TURN_ENDS, Moment.YEAR_ENDS),
    *(Moment.CLEAN_UP_STARTS, Moment.YEAR_END_STARTS),
)
_NEAR_HER = (Pool.SELF, Pool.PICKED, Pool.TEAM)
_OF_MEMBERS_ONLY = (Moment.JOINS, Moment.IS_ASSIGNED, Moment.TAKES_SPOTLIGHT)


class Builder(BranchBuilder):
    moment: Moment | None = None  # of the trigger whose steps are being read
    kept = False  # whether that is a trigger of a card that is kept
    single: bool | None = None  # whether the card last named was the single
    in_team = False  # whether the words have said that she is in the team

    def effect(self) -> Block:
        is_a_deal = pays(self.next) and all(item.gap < Gap.STOP for item in self.items)
        steps = self.block(lambda: True)
        if self.next is not END:
            raise self.misplaced(self.next)
        return self._deal(steps) if is_a_deal and steps[1:] else steps

    def _deal(self, steps: Block) -> Block:
        """支付…，… with no 可以 may be an offer, or a duty of whoever can pay."""
        payment: Any = steps[0]
        if not self.forks.doubt():
            return (tree.Choose((steps, NOTHING)),)
        is_short = tree.Compare(Relation.BELOW, tree.ReadGauge(Gauge.INFLUENCE), payment.amount)
        return (tree.Choose((steps, (tree.Require(is_short), *NOTHING))),)

    def skill(self) -> tuple[Trigger, ...]:
        triggers: list[Trigger] = []
        while self.next is not END:
            if self.next.gap >= Gap.SEMICOLON:
                self.people.mentions[1:], self.people.subject = [], None
            triggers += self._rule(None)
        return tuple(triggers)

    # Steps that have to do with time

    def add(self, item: Item, steps: list[Step]) -> None:
        if (timed := self._timed(item)) is None:
            super().add(item, steps)
        else:
            steps += timed

    def _timed(self, item: Item) -> Block | None:
        match item.clause:
            case clauses.Later(turns):
                return self._later(turns)
            case During(trails=False) as during:
                return self._lasting(during)
            case When(Moment.TURN_ENDS, recurs=False) if self.moment is None:
                return self._later(0)
            case When(Moment.YEAR_ENDS, recurs=False) if self.moment is None:
                self.at -= 1
                return self._lasting(During(Span.YEAR))
            case CardChange(single, steps) if self.moment:
                return self._card_changes(single, steps, item.column)
            case Act() as act if self.moment in _BEFORE_WORK and _may_be_for_the_work(act):
                cause = say("It does not say how long this lasts.")
                advice = say("Write 永久 if it is for good, or else 参与外务时 before it.")
                raise EffectError(item.column, cause, advice)
            case Act() as act if _may_be_for_the_work(act) and (span := self._earlier_span()):
                if self.forks.doubt():
                    self.at -= 1
                    return self._lasting(span)
            case Mark.SPARE_PENALTY if self.moment is Moment.PENALTY_IS_DUE:
                return _CANCEL
            case Mark.USE_THIS_CARD if self.kept and self.next.gap < Gap.STOP:
                return ()
            case When() | Working() | Limit() | Never() | CardChange() | clauses.Staffing():
                raise EffectError(
                    item.column,
                    say("This trigger does not say how long it lasts."),
                    say('Write, for example, "this turn" before it.'),
                )
        return None

    def _earlier_span(self) -> During | None:
        """In this sentence. It may reach past steps that it cannot apply to."""
        for item in reversed(self.items[: self.at] if self.moment is None else ()):
            if isinstance(item.clause, During):
                return item.clause
            if item.gap is Gap.STOP:
                break
        return None

    def _later(self, turns: Amount) -> Block:
        outer, self.moment = self.moment, Moment.TURN_ENDS
        steps = self.body()
        self.moment = outer
        return (tree.Later(turns, steps),)

    def _lasting(self, during: During) -> Block:
        if during == During(Span.TURNS, 1) and self.moment in _AFTER_WORK:
            cause = say("That moment has already begun, so this would never happen.")
            raise EffectError(self.items[self.at - 1].column, cause)
        later = self.forks.doubt() if during.from_next_turn is None else during.from_next_turn
        item = self.next
        if isinstance(act := item.clause, Act) and isinstance(act.steps[0], tree.Bench):
            if during.span is not Span.TURNS or act.steps[0].turns:
                raise self.misplaced(item)
            bench = replace(act.steps[0], turns=during.turns, from_next_turn=later)
            return self.act(replace(act, steps=(bench,)), self.take().column)
        if during == During(Span.TURNS, 1) and (
            _happens_once(act) or (_may_be_a_marker(act) and self.forks.doubt())
        ):
            steps: list[Step] = []
            self.statement(steps)
            return tuple(steps)
        picks: list[Step] = []
        kept, self.kept = self.kept, during.span is Span.KEPT
        is_braced, is_set_off = self.skip(Mark.OPEN), item.gap > Gap.NONE
        triggers = self._rule(picks)
        while (is_braced and self.next.clause is not Mark.CLOSE) or self._in_span(is_set_off):
            triggers += self._rule(picks)
        if is_braced:
            self.close()
        self.kept = kept
        if during.until is not None:
            return (*picks, tree.Until(during.until, None, tuple(triggers)))
        if not later:
            return (*picks, tree.Lasting(during.span, tuple(triggers), during.turns))
        turns = during.turns  # the rule is made as this turn ends, and counts it
        turns = turns + 1 if isinstance(turns, int) else tree.Arithmetic(Operator.ADD, turns, 1)
        return (*picks, tree.Later(0, (tree.Lasting(Span.TURNS, tuple(triggers), turns),)))

    def _in_span(self, is_set_off: bool) -> bool:
        item = self.next
        if item.gap is Gap.STOP or item.link in MARKERS:
            return False
        if isinstance(item.clause, (*_TRIGGER_HEADS, CardChange)):
            return True
        if not isinstance(act := item.clause, Act) or not can_stand(act):
            return False
        is_close = item.gap <= Gap.COMMA and (is_set_off or act.subject == clauses.UNSAID)
        is_clear = is_close and not _may_be_a_marker(act)
        return is_clear or act.manner is Manner.AS_IF or self.forks.doubt()

    # Triggers. `picks` gathers the steps that must come before a lasting rule; a skill has none.

    def _rule(self, picks: list[Step] | None) -> list[Trigger]:
        item = self.take()
        triggers = self._unplaced_rule(item, picks)
        if isinstance(limit := self.next.clause, Limit) and self._is_trailing_limit():
            triggers = self._limited(triggers, limit, self.take())
        for node in walk((*triggers, *(picks or ()))):
            if not self.source.has(node):
                self.source.place(node, item.column)
        return triggers

    def _is_trailing_limit(self) -> bool:
        after = self.items[self.at + 1 : self.at + 2]
        return not after or after[0].gap >= Gap.SEMICOLON or after[0].clause is Mark.CLOSE

    def _unplaced_rule(self, item: Item, picks: list[Step] | None) -> list[Trigger]:
        match item.clause:
            case clauses.Formal(Trigger() as trigger):
                return [self.formal(trigger, item.column)]
            case Limit() as limit:
                return self._limited(self._rule(picks), limit, item)
            case When() as when:
                return [self._trigger(when, item.column, picks)]
            case Working() as working:
                return self._working(working, item, picks)
            case Never(moment, who, only_if):
                subject = who and self._moments_subject(who, moment, item.column, picks)
                return [
                    Trigger(moment, (tree.If(only_if, _CANCEL),) if only_if else _CANCEL, subject)
                ]
            case clauses.Staffing():
                return [self._staffing(item, picks)]
            case CardChange(single, steps):
                self.single = self.single if single is None else single
                moment = Moment.SINGLE_IS_SET if self.single else Moment.JOB_IS_DRAWN
                if self.single is not None:
                    changes = self._card_changes(self.single, steps, item.column)
                    return [Trigger(moment, (step,)) for step in changes]
            case Act() as act if can_stand(act):
                changes = self._standing(act, item, picks)
                return [Trigger(Moment.TEAM_IS_COUNTED, (step,)) for step in changes]
            case clauses.Per(times) if isinstance(self.next.clause, Act):
                return self._scaled(self.people.resolved(times, item.column), item, picks)
            case clauses.If(condition) if picks is None:
                return self._conditional(self.tested(condition, item.column))
        raise EffectError(
            item.column,
            say("A skill or a lasting rule must say when its steps happen."),
            say('Write, for example, "turn starts", "job succeeds" or "anyone graduates".'),
        )

    def _staffing(self, item: Item, picks: list[Step] | None) -> Trigger:
        rule: Any = item.clause
        if rule.moment is None:
            raise self.misplaced(item)
        is_selected = rule.subject.selection is not Selection.ALL and picks is not None
        picking, who = self.subject(rule.subject, item.column, pick=is_selected)
        if picks is not None:
            picks += picking
        if rule.verb is Verb.TAKE_PART:  # the words lift no injury
            who = replace(who, tests=(*who.tests, flag_test(Trait.AVAILABLE, True)))
        return Trigger(rule.moment, (tree.ApplyVerb(who, rule.verb),))

    def _card_changes(self, single: bool | None, steps: Block, column: int) -> Block:
        changes = tuple(replace(step) for step in self.people.resolved(steps, column))
        for change in changes if single is not None else ():
            self.source.note(change, "single" if single else "job")
        return changes

    def _limited(self, triggers: list[Trigger], limit: Limit, item: Item) -> list[Trigger]:
        trigger, *others = triggers
        optional = (tree.Choose, tree.Roll, tree.If)
        is_sure = not any(isinstance(step, optional) for step in trigger.block)
        if others or trigger.uses or (limit.first and not is_sure):
            raise self.misplaced(item)
        return [replace(trigger, uses=limit.uses)]

    def _conditional(self, condition: Condition) -> list[Trigger]:
        triggers = self._rule(None)
        while self.next.gap <= Gap.COMMA:
            triggers += self._rule(None)
        if any(isinstance(node, Who) and node.pool is Pool.TEAM for node in walk(condition)):
            triggers = list(map(_once_the_team_is_known, triggers))
        return [replace(one, block=(tree.If(condition, one.block),)) for one in triggers]

    def _scaled(self, times: Amount, item: Item, picks: list[Step] | None) -> list[Trigger]:
        """每有一名研究生，她的唱+1"""
        scaled: list[Trigger] = []
        while not scaled or (self.next.gap <= Gap.COMMA and isinstance(self.next.clause, Act)):
            for trigger in self._rule(picks):
                match trigger.block:
                    case (tree.ChangeTrait(_, _, Operator.ADD | Operator.SUBTRACT, each) as step,):
                        step = replace(step, amount=multiplied(times, each))
                        scaled.append(replace(trigger, block=(step,)))
                    case _:
                        raise self.misplaced(item)
        if isinstance(cap := self.next.clause, clauses.Cap):
            self.take()
            steps: list[Any] = [capped(one.block[0], cap.most) for one in scaled]
            return [replace(one, block=(step,)) for one, step in zip(scaled, steps, strict=True)]
        return scaled

    def _standing(self, act: Act, item: Item, picks: list[Step] | None) -> Block:
        """Changes that hold whenever a team is counted."""
        is_selected = act.subject.selection is not Selection.ALL and picks is not None
        picking, who = self.subject(act.subject, item.column, pick=is_selected)
        if picks is not None:
            picks += picking
        elif picking or (self.people.owner and who.pool not in _NEAR_HER and not self.in_team):
            cause = say("A skill changes the sums only of a team that its owner is in.")
            raise EffectError(item.column, cause, say('Write "teammates" or "team".'))
        elif _may_be_a_marker(act) and not self.in_team:
            cause = say("It does not say how long this lasts.")
            raise EffectError(item.column, cause, say("Say when she gains it, or write 视为."))
        return self.changes(act, who, item.column)

    def _working(self, working: Working, item: Item, picks: list[Step] | None) -> list[Trigger]:
        who = self.people.as_subject(working.subject, item.column)
        tests = clauses.tests_of(working.work)
        if working.alone:
            tests.append(tree.Compare(Relation.EQUAL, tree.Count(Who(pool=Pool.TEAM)), 1))
        if isinstance(head := self.next.clause, clauses.If) and self._stands(self.at + 1):
            tests.append(self.tested(head.condition, self.take().column))
        elif not self._stands(self.at):
            if working.alone:  # the team is not complete as she is assigned
                raise self.misplaced(item)
            when = When(Moment.IS_ASSIGNED, working.subject, tests[0] if tests else None)
            return [self._trigger(when, item.column, picks)]
        if picks is not None:
            tests.append(tree.anyone_in(replace(who, tests=(flag_test(Trait.IN_TEAM, True),))))
        self.in_team = True
        steps = self._standing(self.next.clause, self.take(), picks)  # type: ignore[arg-type]
        while self.next.gap <= Gap.COMMA and self._stands(self.at):
            steps += self._standing(self.next.clause, self.take(), picks)  # type: ignore[arg-type]
        self.in_team = False
        if tests:
            return [Trigger(Moment.TEAM_IS_COUNTED, (tree.If(reduce(tree.And, tests), steps),))]
        return [Trigger(Moment.TEAM_IS_COUNTED, (step,)) for step in steps]

    def _stands(self, at: int) -> bool:
        act = self.items[at].clause if at < len(self.items) else None
        if not isinstance(act, Act) or not can_stand(act):
            return False
        return not (_may_be_a_marker(act) and self.forks.doubt())

    def _trigger(self, when: When, column: int, picks: list[Step] | None) -> Trigger:
        moment = when.moment
        spares = any(item.clause is Mark.SPARE_PENALTY for item in self.rest_of_sentence())
        if moment is Moment.JOB_FAILS and spares:
            moment = Moment.PENALTY_IS_DUE
        subject = when.subject and self._moments_subject(when.subject, moment, column, picks)
        only_if = when.only_if and self.people.resolved(when.only_if, column)
        outer, self.moment = self.moment, moment
        with self.people.inside():
            if subject and not is_pronoun(subject):
                is_braced, has_left = self.next.clause is Mark.OPEN, moment is Moment.GRADUATES
                mention = Mention(column, SHE, in_focus=is_braced, has_left=has_left)
                self.people.name(mention, picked=True)
                self.people.subject = None
            elif subject and self.people.subject:
                self.people.picked = self.people.subject
            steps = self.body(self._in_skills_trigger if picks is None else self._in_trigger)
        self.moment = outer
        return Trigger(moment, (tree.If(only_if, steps),) if only_if else steps, subject)

    def _in_trigger(self) -> bool:
        if isinstance(self.next.clause, clauses.If) and self.next.gap <= Gap.COMMA:
            return True
        return not isinstance(self.next.clause, _TRIGGER_HEADS) and self.in_reach()

    def _in_skills_trigger(self) -> bool:
        """A skill has no steps outside its triggers, so each reaches to the next."""
        clause = self.next.clause
        is_formal = isinstance(clause, clauses.Formal) and isinstance(clause.part, Trigger)
        if isinstance(clause, _TRIGGER_HEADS) or is_formal:
            return False
        could_start = isinstance(clause, clauses.If | clauses.Per | CardChange) or (
            isinstance(clause, Act) and can_stand(clause) and not _may_be_a_marker(clause)
        )
        return self.next.gap <= Gap.COMMA or not could_start or self.forks.reach()

    def _moments_subject(
        self, who: Who, moment: Moment, column: int, picks: list[Step] | None
    ) -> Who:
        if is_pronoun(who):
            who = self.people.as_subject(who, column, changed=False)
        elif who.selection is not Selection.ALL and picks is not None:
            picking, who = self.subject(who, column, pick=True)
            picks += picking
        else:
            who = self.people.resolved(who, column)
        if is_pronoun(who) or who.pool is Pool.PEOPLE:
            return who
        if who.selection is not Selection.ALL or who.pool is Pool.GRADUATES:
            raise unclear(column)
        narrowing = {
            Pool.TEAM: [flag_test(Trait.IN_TEAM, True)],
            Pool.TRAINEES: [flag_test(Trait.TRAINEE, True)],
            Pool.MEMBERS: [flag_test(Trait.TRAINEE, False)] * (moment in _OF_MEMBERS_ONLY),
        }
        return Who(pool=Pool.PEOPLE, tests=(*who.tests, *narrowing[who.pool]))


def _once_the_team_is_known(trigger: Trigger) -> Trigger:
    """A change to a job or the single that depends on who goes."""
    match trigger.moment, trigger.block:
        case Moment.JOB_IS_DRAWN, (tree.ChangeJob(Figure.REWARD | Figure.PENALTY),):
            return replace(trigger, moment=Moment.TEAM_IS_SENT)
        case Moment.SINGLE_IS_SET, (tree.ChangeJob(Figure.REWARD, Operator.ADD, amount),):
            return Trigger(Moment.SINGLE_SUCCEEDS, (tree.ChangeInfluence(Operator.ADD, amount),))
    return trigger


def _happens_once(clause: object) -> bool:
    if isinstance(clause, Act):
        return clause.manner is Manner.FOR_GOOD
    return isinstance(clause, clauses.Steps) and isinstance(clause.steps[0], tree.Draw)


def _may_be_for_the_work(act: Act) -> bool:
    return can_stand(act) and not _may_be_a_marker(act)


def _may_be_a_marker(act: object) -> bool:
    """人气+1 may be a marker that is gained, or count only towards a team's sum."""
    if not isinstance(act, Act) or act.manner is not Manner.OPEN:
        return False
    return any(getattr(step, "trait", None) is Trait.POPULARITY for step in act.steps)
