"""The parts of an effect that are worked out: amounts, people and conditions."""

import operator
from fractions import Fraction
from math import ceil

from cards.akb.effects import tree
from cards.akb.effects.terms import (
    ERAS,
    LEVELS,
    NAMED_NUMBERS,
    RARITIES,
    SEASONS,
    UNRANKED,
    Deck,
    Gauge,
    Pool,
    Selection,
    Stretch,
    Trait,
)
from cards.akb.pack import Trainee
from cards.effects.tree import Operator, Relation
from tests.reference.akb.bounds import check
from tests.reference.akb.person import Role
from tests.reference.chance import die, fold

OPERATORS = {
    Operator.ADD: operator.add,
    Operator.SUBTRACT: operator.sub,
    Operator.MULTIPLY: operator.mul,
    Operator.DIVIDE: lambda left, right: left // right if right else 0,
    Operator.MIN: min,
    Operator.MAX: max,
    Operator.SET: lambda left, right: right,
}
RELATIONS = {
    Relation.EQUAL: operator.eq,
    Relation.UNEQUAL: operator.ne,
    Relation.BELOW: operator.lt,
    Relation.AT_MOST: operator.le,
    Relation.ABOVE: operator.gt,
    Relation.AT_LEAST: operator.ge,
}


# Amounts


def value(amount, scope):
    return check("VALUE", unchecked_value(amount, scope))


def count(amount, scope):
    return max(0, value(amount, scope))


def unchecked_value(amount, scope):
    match amount:
        case int():
            return amount
        case tree.NamedNumber(name):
            return NAMED_NUMBERS[name]
        case tree.ColumnValue(name):
            return dict(scope.card.numbers)[name]
        case tree.Dice(dice, sides):
            roll = scope.roll()
            return sum(die(fold(roll, number), sides) for number in range(dice))
        case tree.ReadGauge(gauge):
            return reading(gauge, scope)
        case tree.JobFigure(figure):
            return scope.seat.work.figures[figure] if scope.seat.work else 0
        case tree.Sum(trait, who):
            return sum(trait_of(person, trait, scope) for person in select(who, scope))
        case tree.Count(who):
            return len(select(who, scope))
        case tree.Counter(name, None):
            return scope.seat.counters[name]
        case tree.Counter(name, who):
            return sum(person.counters[name] for person in select(who, scope))
        case tree.Times(moment, stretch, subject):
            return tally(moment, stretch, subject, scope)
        case tree.Total(flow, stretch):
            return tally(flow, stretch, None, scope)
        case tree.Counted(trait):
            return scope.seat.last_count.total(trait)
        case tree.Brought(trait):
            return scope.seat.work.count.total(trait)
        case tree.Arithmetic(sign, left, right):
            return OPERATORS[sign](value(left, scope), value(right, scope))
    raise NotImplementedError(amount)


def reading(gauge, scope):
    seat = scope.seat
    return {
        Gauge.INFLUENCE: seat.influence,
        Gauge.TURN: seat.turn,
        Gauge.SEASON: season(seat.table),
        Gauge.VACANCIES: seat.vacancies,
        Gauge.REMEMBERED: scope.remembered,
        Gauge.PLAYERS: len(seat.table.seats),
        Gauge.LEVEL: max((LEVELS[level] for level in seat.levels), default=0),
        Gauge.CHANGE: seat.change and seat.change.size,
        Gauge.OPPONENTS_INFLUENCE: seat.opponent.influence if seat.opponent else 0,
    }[gauge]


def tally(moment, stretch, subject, scope):
    table = scope.seat.table
    is_in_stretch = {
        Stretch.TURN: lambda past: past.turn == table.turn_begun,
        Stretch.LAST_TURN: lambda past: past.turn == table.turn_begun - 1,
        Stretch.YEAR: lambda past: table.year_end_after(past.turn) == table.last_turn_of_year,
        Stretch.GAME: lambda past: True,
        Stretch.EVENT: lambda past: past.event == table.events_begun,
    }[stretch]
    is_anyone = subject is None or subject.pool is Pool.PEOPLE
    return sum(
        past.size
        for past in scope.seat.history
        if past.moment is moment and is_in_stretch(past)
        if is_anyone or past.person in pool(subject.pool, scope)
    )


def season(table):
    if table.turns_since_winter == 0 or table.turn == 0:
        return SEASONS["winter"]
    part_of_year = Fraction(table.turns_since_winter, table.rules.turns_per_year)
    return min(ceil(4 * part_of_year), SEASONS["autumn"])


# People


def trait_of(person, trait, scope):
    seat, face = scope.seat, person.card.face
    is_trainee = isinstance(face, Trainee)
    printed = (person.hall_of_fame_card or face).attributes
    match trait:
        case str(name):
            return person.counters[name]
        case Trait.SING | Trait.DANCE | Trait.ACT | Trait.VARIETY | Trait.LOOKS:
            return person.attributes[trait]
        case Trait.POPULARITY:
            return person.popularity
        case Trait.FATIGUE:
            return person.fatigue
        case Trait.TOTAL:
            return sum(person.attributes)
        case Trait.SENIORITY:
            return seat.turn - person.joined if person.in_play else 0
        case Trait.ASSIGNMENTS:
            return person.assignments
        case Trait.ERA:
            return 0 if is_trainee else ERAS[face.era]
        case Trait.RARITY:
            return 0 if is_trainee else RARITIES["red" if person.upgraded else face.rarity]
        case Trait.RANK:
            return person.rank or UNRANKED
        case Trait.PRINTED_TOTAL:
            return sum(printed)
        case _ if trait.name.startswith("PRINTED_"):
            return getattr(printed, trait.name.removeprefix("PRINTED_").lower())
        case Trait.INJURED:
            return person.injured
        case Trait.RECOVERED:
            return person.recovered and person.role is not Role.AWAY
        case Trait.AVAILABLE:
            return seat.is_available(person)
        case Trait.TRAINEE:
            return is_trainee and person.role is not Role.AWAY
        case Trait.IN_TEAM:
            return person in seat.team
        case Trait.SELF:
            return person is scope.owner
        case Trait.PICKED:
            return person in scope.picked
    raise NotImplementedError(trait)


def pool(name, scope):
    seat = scope.seat
    return {
        Pool.MEMBERS: seat.members,
        Pool.TRAINEES: seat.trainees,
        Pool.PEOPLE: seat.in_order_of_joining(seat.members + seat.trainees),
        Pool.GRADUATES: seat.graduates,
        Pool.TEAM: seat.team,
        Pool.SELF: [scope.owner] if scope.owner else [],
        Pool.PICKED: scope.picked,
    }[name]


def passing(tests, people, scope):
    for test in tests:
        if isinstance(test, tree.TagTest):
            people = [person for person in people if (test.tag in person.tags) == test.wanted]
        elif isinstance(test, tree.CounterTest):
            compare, bar = RELATIONS[test.relation], value(test.amount, scope)
            people = [person for person in people if compare(person.counters[test.name], bar)]
        else:
            compare, bar = RELATIONS[test.relation], value(test.amount, scope)
            people = [
                person for person in people if compare(trait_of(person, test.trait, scope), bar)
            ]
    return list(people)


def select(who, scope):
    """The people meant, in the order of their pool."""
    people = passing(who.tests, pool(who.pool, scope), scope)
    if who.selection is Selection.ALL:
        return people
    wanted = count(who.count, scope)
    if who.selection is Selection.CHOSEN:
        return scope.seat.ask_for_some(people, wanted)
    if who.selection is Selection.UP_TO:
        return scope.seat.ask_for_up_to(people, wanted)
    taken = ranked(who, people, scope)[:wanted]
    return [person for person in people if person in taken]


def ranked(who, people, scope):
    # Python's sort keeps the order of ties, so the luck of the roll settles them.
    if scope.may_roll:
        roll = scope.roll()
        people = sorted(people, key=lambda person: fold(roll, person.card.identity))
    if who.selection is Selection.RANDOM:
        return people
    direction = -1 if who.selection is Selection.TOP else 1
    return sorted(people, key=lambda person: direction * trait_of(person, who.by, scope))


# Conditions


def holds(condition, scope):
    event, work = scope.seat.table.event, scope.seat.work
    match condition:
        case tree.Compare(relation, left, right):
            return RELATIONS[relation](value(left, scope), value(right, scope))
        case tree.Tagged(Deck.EVENTS, tag):
            return event is not None and tag in event.face.tags
        case tree.Tagged(Deck.JOBS, tag):
            return work is not None and tag in work.tags
        case tree.OnSingle():
            return work is not None and work.is_single
        case tree.InElectionTurn():
            return scope.seat.table.is_election_turn
        case tree.CausedBy(cause):
            return scope.seat.change.cause is cause
        case tree.Not(inner):
            return not holds(inner, scope)
        case tree.And(left, right):
            return holds(left, scope) and holds(right, scope)
        case tree.Or(left, right):
            return holds(left, scope) or holds(right, scope)
    raise NotImplementedError(condition)
