"""Skills and lasting rules: when they begin, fire and end."""

from collections import Counter
from dataclasses import dataclass, field, replace

from cards.akb.effects.terms import Moment, Period, Pool
from cards.akb.effects.tree import Trigger
from tests.reference.akb import amounts, steps
from tests.reference.akb.bounds import check
from tests.reference.akb.decks import Copy
from tests.reference.akb.person import Role
from tests.reference.akb.scope import Occasion, Run, Scope


@dataclass(eq=False)
class LastingRule:
    """One trigger in force."""

    trigger: Trigger
    scope: Scope
    allowance: int | None  # of uses in each period
    first_turn: int = 0
    last_turn: int | None = None
    is_skill: bool = False
    kept_card: Copy | None = None
    uses: Counter = field(default_factory=Counter)  # by period
    suspended: bool = False
    only_for: object = None  # the job or single on which it is printed
    ends: tuple = ()  # for the last rule of an `until`: all that it made


def begin(scope, triggers, **terms):
    check("PEOPLE_IN_PLAY", len(scope.picked))  # graduates can outnumber those in play
    rules = scope.seat.lasting_rules
    for trigger in triggers:
        allowance = amounts.count(trigger.uses.times, scope) if trigger.uses else None
        rules.append(LastingRule(trigger, replace(scope), allowance, **terms))
        check("LASTING_RULES", len(rules))


def begin_until(scope, until):
    rules, before = scope.seat.lasting_rules, len(scope.seat.lasting_rules)
    begin(scope, [*until.triggers, Trigger(until.moment, (), until.subject)])
    rules[-1].ends = tuple(rules[before:])


def begin_skill(seat, owner, card, last_turn=None):
    scope = Scope(seat, card, owner=owner, picked=(owner,))
    begin(scope, card.skill, last_turn=last_turn, is_skill=True)


def end(seat, is_over):
    seat.lasting_rules = [rule for rule in seat.lasting_rules if not is_over(rule)]


def end_skills(seat, owner):
    end(seat, lambda rule: rule.is_skill and rule.scope.owner is owner)


def end_expired_rules(seat):
    end(seat, lambda rule: rule.last_turn == seat.turn)


def put_event_away(seat, card):
    deck = seat.table.events
    (deck.removed if card.face.once else deck.spent).append(card)


def waiting_for(seat, moment):
    return [
        rule
        for rule in seat.lasting_rules
        if rule.trigger.moment is moment and rule.first_turn <= seat.turn
    ]


def fire(seat, moment, person=None, injury_roll=0):
    occasion = Occasion(moment=moment, injury_roll=injury_roll)
    seat.record(moment, person)
    for rule in waiting_for(seat, moment):
        if is_ready(seat, rule) and (person is None or is_subject(rule, person)):
            set_off(seat, rule, occasion, person)
        if occasion.cancelled:
            break
    return occasion


def fire_for_each(seat, moment, people):
    """Gives those for whom the moment came and was not cancelled."""
    return [
        person
        for person in list(people)
        if person.in_play and not fire(seat, moment, person).cancelled
    ]


def adjust_count(seat, count):
    for rule in waiting_for(seat, Moment.TEAM_IS_COUNTED):
        if is_at_hand(seat, rule) and (not rule.is_skill or rule.scope.owner in seat.team):
            scope = replace(rule.scope, may_roll=False, occasion=Occasion(count=count), run=Run())
            steps.run(rule.trigger.block, scope)


def is_at_hand(seat, rule):
    return rule.only_for is None or (seat.work is not None and seat.work.face is rule.only_for)


def is_ready(seat, rule):
    if rule not in seat.lasting_rules or rule.suspended:
        return False
    if rule.is_skill and rule.scope.owner.role is Role.AWAY:
        return False
    return rule.allowance is None or rule.uses[period_now(seat, rule)] < rule.allowance


def period_now(seat, rule):
    """The last turn of the period over which uses are now counted."""
    period = rule.trigger.uses.period if rule.trigger.uses else Period.GAME
    return {
        Period.TURN: seat.table.turn_begun,
        Period.YEAR: seat.table.last_turn_of_year,
        Period.GAME: seat.rules.turns,
    }[period]


def is_subject(rule, person):
    subject = rule.trigger.subject
    scope = replace(rule.scope, may_roll=False)
    # `anyone` takes in guests and those who have just left, unlike the pool of people.
    if subject.pool is not Pool.PEOPLE and person not in amounts.pool(subject.pool, scope):
        return False
    return bool(amounts.passing(subject.tests, [person], scope))


def set_off(seat, rule, occasion, person):
    if rule.ends:
        end(seat, lambda other: other in rule.ends)
        return
    scope = replace(rule.scope, occasion=occasion, run=Run())
    if person is not None:
        scope.picked = (person,)
    period = period_now(seat, rule)

    rule.uses[period] += 1
    suspend_kept_card(seat, rule.kept_card, True)
    seat.table.trigger_depth = check("TRIGGER_DEPTH", seat.table.trigger_depth + 1)
    if is_at_hand(seat, rule):
        steps.run(rule.trigger.block, scope)
    seat.table.trigger_depth -= 1
    suspend_kept_card(seat, rule.kept_card, False)

    if not scope.run.acted:
        rule.uses[period] -= 1
    elif rule.kept_card:
        end(seat, lambda other: other.kept_card is rule.kept_card)
        put_event_away(seat, rule.kept_card)


def suspend_kept_card(seat, card, suspended):
    for rule in seat.lasting_rules:
        if card and rule.kept_card is card:
            rule.suspended = suspended
