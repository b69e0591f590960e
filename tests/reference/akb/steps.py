"""The steps of an effect."""

from dataclasses import replace

from cards.akb.effects import tree
from cards.akb.effects.terms import Command, Deck, Figure, Moment, Span, Trait, Verb
from cards.effects.tree import Operator
from tests.reference.akb import draft, roster, triggers, work
from tests.reference.akb.amounts import OPERATORS, count, holds, select, value
from tests.reference.akb.bounds import check
from tests.reference.akb.person import Role

ONLY_STEER = (
    tree.Pick,
    tree.Remember,
    tree.If,
    tree.Roll,
    tree.Choose,
    tree.Each,
    tree.Repeat,
    tree.Opponent,
)


def run(block, outer_scope):
    scope = replace(outer_scope)  # what is picked or remembered ends with the block
    table = scope.seat.table
    for step in block:
        table.steps = check("STEPS_IN_TURN", table.steps + 1)
        if isinstance(step, ONLY_STEER):
            steer(step, scope)
        elif step != tree.Do(Command.NOTHING):
            scope.run.acted = True
            act(step, scope)


def steer(step, scope):
    match step:
        case tree.Pick(who):
            scope.picked = tuple(select(who, scope))
        case tree.Remember(amount):
            scope.remembered = value(amount, scope)
        case tree.If(condition, then, otherwise):
            run(then if holds(condition, scope) else otherwise, scope)
        case tree.Roll(amount, rows):
            rolled = value(amount, scope)
            for row in rows:
                if row.low <= rolled <= row.high:
                    run(row.block, replace(scope, remembered=rolled))
        case tree.Choose(options):
            offered = [option for option in options if is_affordable(option, scope)]
            if offered:
                run(scope.seat.ask_for_one(offered), scope)
        case tree.Each(who, block):
            for person in select(who, scope):
                run(block, replace(scope, picked=(person,)))
        case tree.Repeat(times, block):
            for _ in range(count(times, scope)):
                run(block, scope)
        case tree.Opponent(block):
            if scope.seat.opponent:
                run(block, replace(scope, seat=scope.seat.opponent, picked=()))
        case _:
            raise NotImplementedError(step)


def act(step, scope):
    seat = scope.seat
    match step:
        case tree.Do(Command.CANCEL):
            scope.occasion.cancelled = True
        case tree.Do(Command.REVEAL_EVENTS):
            seat.face_up.update(seat.hand)
        case tree.Do(Command.REORDER_EVENTS):
            seat.plan = seat.ask_for_order(seat.hand)
        case tree.Draw():
            draw(step, scope)
        case tree.ChangeInfluence(sign, amount):
            seat.set_influence(OPERATORS[sign](seat.influence, value(amount, scope)))
        case tree.Pay():
            seat.set_influence(seat.influence - price(step, scope))
        case tree.ChangeTrait():
            change_trait(step, scope)
        case tree.ChangeJob():
            change_figure(step, scope)
        case tree.ChangeRoll(sign, amount):
            changed = OPERATORS[sign](scope.occasion.injury_roll, value(amount, scope))
            scope.occasion.injury_roll = check("VALUE", changed)
        case tree.ApplyVerb(who, verb):
            for person in select(who, scope):
                befall(person, verb, scope)
        case tree.Bench():
            bench(step, scope)
        case tree.Later(turns, block):
            due = seat.turn + count(turns, scope)
            at_its_end = tree.Trigger(Moment.TURN_ENDS, block)
            triggers.begin(scope, [at_its_end], first_turn=due, last_turn=due)
        case tree.Lasting():
            make_lasting(step, scope)
        case _:
            raise NotImplementedError(step)


def price(payment, scope):
    return count(payment.amount, replace(scope, may_roll=False))


def is_affordable(option, scope):
    first = option[0]
    return not isinstance(first, tree.Pay) or price(first, scope) <= scope.seat.influence


def draw(step, scope):
    drawn = count(step.count, scope)
    keep = None if step.keep is None else count(step.keep, scope)
    if step.deck is Deck.JOBS:
        draw_jobs = draft.draw_jobs if scope.seat.opponent else work.draw_jobs
        draw_jobs(scope.seat, drawn, keep)
    else:
        role = Role.MEMBER if step.deck is Deck.MEMBERS else Role.TRAINEE
        roster.draw_people(scope.seat, role, drawn, keep)
        roster.promote(scope.seat)


def change_trait(step, scope):
    seat, trait, team_count = scope.seat, step.trait, scope.occasion.count
    people = select(step.who, scope)
    amount = value(step.amount, scope)

    def changed(old):
        new = OPERATORS[step.operator](old, amount)
        return check("VALUE", seat.capped(new) if trait is Trait.POPULARITY else max(0, new))

    for person in people:
        if team_count:
            if person in seat.team:
                team_count.values[person][trait] = changed(team_count.values[person][trait])
        elif trait is Trait.FATIGUE:
            if person.is_member:
                person.fatigue = changed(person.fatigue)
        elif person.in_play:
            if trait is Trait.POPULARITY:
                person.popularity = changed(person.popularity)
            else:
                person.attributes[trait] = changed(person.attributes[trait])


def change_figure(step, scope):
    figures = scope.seat.work.figures
    changed = OPERATORS[step.operator](figures[step.figure], value(step.amount, scope))
    if step.figure is not Figure.LIMIT:
        figures[step.figure] = check("VALUE", max(0, changed))
    elif scope.seat.work.limit or step.operator is Operator.SET:
        figures[step.figure] = check("VALUE", max(1, changed))


def befall(person, verb, scope):
    seat = scope.seat
    match verb:
        case Verb.GRADUATE:
            roster.graduate(seat, person)
        case Verb.TRANSFER:
            roster.transfer(seat, person)
        case Verb.UPGRADE:
            roster.upgrade(seat, person)
        case Verb.INJURE:
            roster.injure(seat, person)
        case Verb.HEAL:
            roster.heal(person)
        case Verb.MUST_SING:
            person.must_sing = True
        case Verb.GUEST:
            roster.invite_guest(seat, person)
        case Verb.WILD_LOOKS:
            scope.occasion.count.always_wild.add(person)
        case Verb.LEND_SKILL:
            lend_skill(seat.table, person, scope.owner)
        case Verb.CHANGE_SIDES:
            roster.change_sides(seat, person)
        case _:
            raise NotImplementedError(verb)


def lend_skill(table, lender, owner):
    for seat in table.seats:
        borrower = seat.person_on[owner.card]
        if lender.is_member and lender.upgraded and borrower.is_member and lender is not borrower:
            triggers.begin_skill(seat, borrower, lender.hall_of_fame_card, last_turn=seat.turn)


def bench(step, scope):
    people = select(step.who, scope)
    first = scope.seat.turn + 1 if step.from_next_turn else scope.seat.turn
    turns = range(first, first + count(step.turns, scope))
    for person in people:
        person.benched.append(turns)


def make_lasting(step, scope):
    seat = scope.seat
    match step.span:
        case Span.TURNS:
            if turns := count(step.turns, scope):
                triggers.begin(scope, step.triggers, last_turn=seat.turn + turns - 1)
        case Span.YEAR:
            triggers.begin(scope, step.triggers, last_turn=seat.table.last_turn_of_year)
        case Span.GAME:
            triggers.begin(scope, step.triggers)
        case Span.KEPT:
            scope.run.kept_card = True
            triggers.begin(scope, step.triggers, kept_card=seat.table.event)
        case _:
            raise NotImplementedError(step.span)
