"""The rules on where each step may stand. The engine relies on them and checks nothing itself.

Whatever could never do anything is refused too, since a card that silently does nothing
falsifies every result. An error in a tree that was not typed is reported at column 1.
"""

from collections.abc import Callable
from functools import partial

from cards import limits
from cards.akb.effects import tree
from cards.akb.effects.checking_cards import CardChecker
from cards.akb.effects.scope import BEFORE_STAFFING, CANCELLABLE, JOB_CAN_CHANGE, Scope
from cards.akb.effects.terms import (
    Carrier,
    Command,
    Figure,
    Moment,
    Pool,
    Span,
    Trait,
    Verb,
    is_personal,
)
from cards.akb.effects.tree import Block, Step, Trigger
from cards.akb.effects.vocabulary import NO_EFFECT_ON
from cards.akb.effects.writing import write_effect, write_skill
from cards.effects.checking import check_depth, check_written_size
from cards.effects.errors import SourceMap
from cards.effects.tree import Operator
from cards.translation import phrase

_USE_A_MOMENT = phrase("Put it under that moment, inside a skill or a lasting rule.")


def check_effect(block: Block, source: SourceMap | None = None) -> None:
    source = source or SourceMap()
    check_depth(block, source)
    _Checker(source).block(block, Scope())
    check_written_size(write_effect(block, "en"), write_effect(block, "zh"))


def check_triggers(
    carrier: Carrier, triggers: tuple[Trigger, ...], source: SourceMap | None = None
) -> None:
    """The text of any card but an event."""
    source, has_owner = source or SourceMap(), carrier in (Carrier.SKILL, Carrier.PERSON)
    check_depth(triggers, source)
    checker, scope = _Checker(source), Scope(in_skill=has_owner, picked=has_owner)
    for trigger in triggers:
        checker.while_in_force(trigger, carrier)
        checker.trigger(trigger, scope, carrier in (Carrier.HOUSE_RULE, Carrier.PERSON))
    check_written_size(write_skill(triggers, "en"), write_skill(triggers, "zh"))


CHECKS: dict[Carrier, Callable[..., None]] = {
    carrier: check_effect if carrier is Carrier.EVENT else partial(check_triggers, carrier)
    for carrier in Carrier
}
check_skill, check_house_rule = CHECKS[Carrier.SKILL], CHECKS[Carrier.HOUSE_RULE]


def has_two_readings(step: tree.ChangeJob) -> bool:
    """Elsewhere a penalty of -1 is a loss of 1, and a head limit of 0 is none."""
    match step:
        case tree.ChangeJob(Figure.PENALTY, Operator.SET, int(penalty)):
            return penalty < 0
        case tree.ChangeJob(Figure.LIMIT, Operator.SET, int(limit)):
            return limit < 1
    return False


def _needs_own_moment(step: Step) -> bool:
    match step:
        case tree.Do(command):
            return command is not Command.NOTHING
        case tree.Lasting(span):
            return span is Span.KEPT
    return isinstance(step, tree.ChangeJob | tree.ChangeRoll)


class _Checker(CardChecker):
    def __init__(self, source: SourceMap) -> None:
        super().__init__(source)
        self.card_is_kept = False

    def block(self, block: Block, scope: Scope, is_option: bool = False) -> None:
        self.require_shape(block, len(block) > 0)
        has_terms = is_option and isinstance(block[0], tree.Require)
        for index, step in enumerate(block):
            if isinstance(step, tree.Require) and not (scope.counting or (has_terms and not index)):
                self.refuse(
                    step,
                    phrase('"require" opens an option, or stands "when team is counted".'),
                    phrase('For steps that may not happen, use "if".'),
                )
            if isinstance(step, tree.Pay) and not (is_option and index == has_terms):
                self.refuse(
                    step,
                    phrase('"pay" must open an option of "choose" or "may".'),
                    phrase('For a loss that cannot be refused, write "influence -2".'),
                )
            if scope.counting:
                self.while_counting(step)
            if scope.at_others_moment and _needs_own_moment(step):
                self.refuse(
                    step,
                    phrase('This step cannot stand inside "opponent".'),
                    phrase("Move it outside those braces."),
                )
            self.step(step, scope)
            if isinstance(step, tree.Pick):
                scope = scope._replace(picked=True)
            elif isinstance(step, tree.Assign):
                scope = scope._replace(picked=True, assigned=True)
            elif isinstance(step, tree.Remember | tree.CountCards):
                scope = scope._replace(remembered=True)
        if isinstance(block[-1], tree.Pick | tree.Remember | tree.CountCards):
            self.refuse(
                block[-1],
                phrase("Nothing follows that could use what is picked or remembered."),
                phrase("Put the steps that use it straight after it, inside the same braces."),
            )

    def while_counting(self, step: Step) -> None:
        match step:
            case tree.ChangeTrait(trait=trait) if trait is not Trait.FATIGUE:
                return
            case tree.ApplyVerb(verb=Verb.WILD_LOOKS) | tree.Do(Command.NOTHING):
                return
            case tree.If() | tree.Pick() | tree.Remember() | tree.Each() | tree.Require():
                return
        self.refuse(
            step,
            phrase("A team's count can change only attributes, popularity and wild looks."),
            phrase('For anything else, use a moment such as "when job succeeds".'),
        )

    def step(self, step: Step, scope: Scope) -> None:
        match step:
            case tree.Do(Command.CANCEL) if scope.moment not in CANCELLABLE:
                self.refuse(
                    step,
                    phrase("There is nothing to cancel here."),
                    phrase('Use it under a moment such as "when self would graduate".'),
                )
            case tree.Do(Command.REPLACE) if scope.moment is not Moment.JOB_IS_DRAWN:
                self.refuse(
                    step, phrase('A job can only be replaced "when job is drawn".'), _USE_A_MOMENT
                )
            case tree.Put():
                self.put(step, scope)
            case tree.Look():
                self.look(step, scope)
            case tree.CountCards():
                self.count_cards(step, scope)
            case tree.Require(condition):
                self.condition(condition, scope._replace(without_chance=True))
            case tree.Assign():
                self.assign(step, scope)
            case tree.ChangePending(sign, amount):
                self.pending(step, scope)
                self.change(sign, amount, scope, step)
            case tree.ChangeCounter(counter, sign, amount):
                self.name(counter.name, counter)
                if counter.who is not None:
                    self.target(counter.who, (Pool.GRADUATES,), scope)
                self.change(sign, amount, scope, step)
            case tree.Until():
                self.until(step, scope)
            case tree.Draw():
                self.draw(step, scope)
            case tree.ChangeInfluence(sign, amount) | tree.ChangeVacancies(sign, amount):
                self.change(sign, amount, scope, step)
            case tree.Pay(amount):
                self.count(amount, scope._replace(without_chance=True), step)
            case tree.ChangeTrait():
                self.change_trait(step, scope)
            case tree.ChangeJob():
                self.change_job(step, scope)
            case tree.ChangeRoll(sign, amount):
                if scope.moment is not Moment.ROLLS_FOR_INJURY:
                    self.refuse(
                        step,
                        phrase('An injury roll can only change "when anyone rolls for injury".'),
                        _USE_A_MOMENT,
                    )
                self.change(sign, amount, scope, step)
            case tree.ApplyVerb():
                self.apply_verb(step, scope)
            case tree.Bench(who, turns):
                self.target(who, (Pool.GRADUATES,), scope)
                self.count(turns, scope, step)
            case tree.Pick(who):
                self.who(who, scope, may_ask=True)
            case tree.Remember(amount):
                self.amount(amount, scope, step)
            case tree.If():
                self.if_else(step, scope)
            case tree.Roll():
                self.roll(step, scope, scope._replace(remembered=True))
            case tree.Choose():
                self.choose(step, scope)
            case tree.Each(who, block):
                self.who(who, scope, may_ask=True)
                self.block(block, scope._replace(picked=True, repeated=True))
            case tree.Repeat(times, block):
                self.count(times, scope, step)
                self.block(block, scope._replace(repeated=True))
            case tree.Later():
                self.later(step, scope)
            case tree.Lasting():
                self.lasting(step, scope)
            case tree.Opponent(block):
                self.block(block, scope.as_opponent())

    def assign(self, assign: tree.Assign, scope: Scope) -> None:
        if not scope.allows_assigning:
            self.refuse(
                assign,
                phrase("Only an event, or a turn's start or an event's end, can assign people."),
            )
        self.who(assign.who, scope, may_ask=True)

    def change_trait(self, step: tree.ChangeTrait, scope: Scope) -> None:
        if step.trait > Trait.FATIGUE:
            self.refuse(
                step, phrase("Only the five attributes, popularity and fatigue can be changed.")
            )
        unaffected = (
            (Pool.GRADUATES, Pool.TRAINEES) if step.trait is Trait.FATIGUE else (Pool.GRADUATES,)
        )
        # A graduate can be in a team, as a guest.
        self.target(step.who, () if scope.counting else unaffected, scope)
        self.change(step.operator, step.amount, scope, step)

    def change_job(self, step: tree.ChangeJob, scope: Scope) -> None:
        typed = self.source.spelling(step)
        single = typed == "single" if typed else scope.moment is Moment.SINGLE_IS_SET
        if single and scope.moment is not Moment.SINGLE_IS_SET:
            self.refuse(
                step, phrase('The single can only change "when single is set".'), _USE_A_MOMENT
            )
        is_due = scope.moment is Moment.JOB_IS_DECLINED and step.figure is Figure.PENALTY
        if not single and scope.moment not in JOB_CAN_CHANGE and not is_due:
            cause = phrase(
                'A job can only change "when job is drawn", starts, or its team is sent.'
            )
            self.refuse(step, cause, _USE_A_MOMENT)
        self.figure(step, scope)
        if has_two_readings(step):
            self.refuse(
                step,
                phrase("A penalty cannot be set below 0, nor a head limit below 1."),
                phrase('A loss of 2 is "job penalty = 2". To lift a limit, set it to {most}.'),
                most=limits.PEOPLE_IN_PLAY,
            )
        self.change(step.operator, step.amount, scope, step)

    def apply_verb(self, step: tree.ApplyVerb, scope: Scope) -> None:
        if step.verb is Verb.WILD_LOOKS and not scope.counting:
            self.refuse(
                step, phrase('Looks can only be made wild "when team is counted".'), _USE_A_MOMENT
            )
        if step.verb in (Verb.SIT_OUT, Verb.TAKE_PART) and scope.own_moment not in BEFORE_STAFFING:
            cause = phrase('Who takes part is settled "when job starts" or "when single is set".')
            self.refuse(step, cause, _USE_A_MOMENT)
        if step.verb is Verb.LEND_SKILL and not scope.in_skill:
            self.refuse(step, phrase("Only a skill can borrow another skill."))
        self.target(step.who, NO_EFFECT_ON[step.verb], scope)

    def target(self, who: tree.Who, unaffected: tuple[Pool, ...], scope: Scope) -> None:
        if who.pool in unaffected:
            self.refuse(
                who,
                phrase("This step does nothing to people of that kind."),
                phrase('Name another pool, as in "chosen 1 among graduates guests".'),
            )
        self.who(who, scope, may_ask=True)

    def choose(self, choose: tree.Choose, scope: Scope) -> None:
        if not 2 <= len(choose.options) <= limits.OPTIONS:
            self.refuse(
                choose,
                phrase("A choice has 2 to {limit} options."),
                phrase('Divide the options with "|".'),
                limit=limits.OPTIONS,
            )
        for option in choose.options:
            self.block(option, scope, is_option=True)

    def later(self, later: tree.Later, scope: Scope) -> None:
        if later.turns == 0 and scope.moment is Moment.TURN_ENDS:
            self.refuse(later, phrase("That moment has already begun, so this would never happen."))
        self.count(later.turns, scope, later)
        self.block(later.block, scope.at(Moment.TURN_ENDS))

    def lasting(self, lasting: tree.Lasting, scope: Scope) -> None:
        self.require_shape(lasting, len(lasting.triggers) > 0)
        self.require_shape(lasting, lasting.span is Span.TURNS or lasting.turns == 0)
        if lasting.span is Span.KEPT:
            self.keep(lasting, scope)
        self.count(lasting.turns, scope, lasting)
        for trigger in lasting.triggers:
            if lasting.turns == 1 and trigger.moment is Moment.TURN_STARTS and scope.moment is None:
                self.refuse(
                    trigger,
                    phrase("That moment has already begun, so this would never happen."),
                    phrase('To reach the next turn, write "for 2 turns".'),
                )
            self.trigger(trigger, scope)

    def until(self, until: tree.Until, scope: Scope) -> None:
        self.require_shape(until, len(until.triggers) > 0)
        self.comes_round(until.moment, until.subject, until)
        if until.subject is not None:
            self.subject(until.subject, scope.before(until.moment))
        for trigger in until.triggers:
            self.trigger(trigger, scope)

    def keep(self, lasting: tree.Lasting, scope: Scope) -> None:
        if not scope.allows_keep:
            self.refuse(
                lasting,
                phrase("Only an event can be kept, and not in a loop, a delay or a trigger."),
            )
        if self.card_is_kept:
            self.refuse(
                lasting,
                phrase("A card can be kept only once."),
                phrase('Put all its triggers in one "keep".'),
            )
        self.card_is_kept = True

    def while_in_force(self, trigger: Trigger, carrier: Carrier) -> None:
        there = Scope().at(trigger.moment)
        can_come = {Carrier.JOB: there.may_have_job, Carrier.SINGLE: there.may_have_single}
        if not can_come.get(carrier, True):
            self.refuse(
                trigger,
                phrase("This card's text is in force only while it is drawn or settled."),
                phrase('For later, put a lasting rule such as "from now on" inside its trigger.'),
            )

    def trigger(self, trigger: Trigger, scope: Scope, from_set_up: bool = False) -> None:
        if trigger.moment is Moment.GAME_STARTS and not from_set_up:
            self.refuse(
                trigger,
                phrase("That moment has already begun, so this would never happen."),
                phrase("Only a house rule, or a member's own skill, is in force by then."),
            )
        self.require_shape(trigger, is_personal(trigger.moment) == (trigger.subject is not None))
        inside = scope.at(trigger.moment)
        if trigger.uses is not None:
            if inside.counting:
                self.refuse(
                    trigger,
                    phrase("A team is counted many times, so that moment takes no limit of use."),
                )
            self.count(trigger.uses.times, scope, trigger.uses)
        if trigger.subject is not None:
            self.subject(trigger.subject, scope.before(trigger.moment))
        self.block(trigger.block, inside)
