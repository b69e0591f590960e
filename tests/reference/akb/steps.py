"""The steps of an effect."""

from dataclasses import replace

from cards.akb.effects import tree
from cards.akb.effects.terms import Command, Deck, Figure, Moment, Span, Trait, Verb, Zone
from cards.effects.tree import Operator
from tests.reference.akb import changes, draft, moving, roster, triggers, work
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
                option = scope.seat.ask_for_one(offered)
                run(option[isinstance(option[0], tree.Require) :], scope)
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
        case tree.Do(Command.REPLACE):
            scope.occasion.cancelled = scope.occasion.replaced = True
        case tree.Do(Command.REVEAL_EVENTS):
            seat.face_up.update(seat.hand)
        case tree.Do(Command.REORDER_EVENTS):
            seat.plan = seat.ask_for_order(seat.hand)
        case tree.Draw():
            draw(step, scope)
        case tree.ChangeInfluence(sign, amount):
            changed = OPERATORS[sign](seat.influence, value(amount, scope))
            changes.of_influence(seat, changed - seat.influence, scope.cause)
        case tree.ChangePending(sign, amount):
            changed = OPERATORS[sign](seat.change.size, value(amount, scope))
            seat.change.size = check("VALUE", max(0, changed))
        case tree.ChangeCounter():
            change_counter(step, scope)
        case tree.Assign(who):
            who = replace(who, tests=(*who.tests, tree.flag_test(Trait.AVAILABLE, True)))
            scope.picked = tuple(select(who, scope))
            work.assign_without_a_job(seat, scope.picked, scope.cause)
        case tree.Look(cards):
            moving.listed(cards, scope)
        case tree.CountCards():
            scope.remembered = check("VALUE", moving.counted(step, scope))
        case tree.Require(condition):
            scope.occasion.count.meets_requirements &= holds(condition, scope)
        case tree.ChangeVacancies(sign, amount):
            before, changed = seat.vacancies, OPERATORS[sign](seat.vacancies, value(amount, scope))
            seat.vacancies = check("VALUE", max(0, changed))
            if changed > before:
                roster.promote(seat)
        case tree.Put():
            moving.put(step, scope)
        case tree.Until():
            triggers.begin_until(scope, step)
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
            due = seat.table.turn_begun + count(turns, scope)
            at_its_end = tree.Trigger(Moment.TURN_ENDS, block)
            triggers.begin(scope, [at_its_end], first_turn=due, last_turn=due)
        case tree.Lasting():
            make_lasting(step, scope)
        case _:
            raise NotImplementedError(step)


def price(payment, scope):
    return count(payment.amount, replace(scope, may_roll=False))


def is_affordable(option, scope):
    match option:
        case (tree.Require(condition), *rest):
            return holds(condition, replace(scope, may_roll=False)) and is_affordable(rest, scope)
        case (tree.Pay() as payment, *_):
            return price(payment, scope) <= scope.seat.influence
    return True


def draw(step, scope):
    drawn = count(step.count, scope)
    keep = None if step.keep is None else count(step.keep, scope)
    draw_cards(scope.seat, step.deck, drawn, keep)


def draw_cards(seat, deck, drawn, keep=None):
    if deck is Deck.JOBS:
        (draft.draw_jobs if seat.opponent else work.draw_jobs)(seat, drawn, keep)
    elif deck is Deck.EVENTS:
        moving.draw_events(seat, drawn)
    else:
        roster.draw_people(seat, Role.MEMBER if deck is Deck.MEMBERS else Role.TRAINEE, drawn, keep)
        roster.promote(seat)


def change_counter(step, scope):
    name, who = step.counter.name, step.counter.who
    owners = [scope.seat] if who is None else [one for one in select(who, scope) if one.in_play]
    amount = value(step.amount, scope)
    for owner in owners:
        changed = OPERATORS[step.operator](owner.counters[name], amount)
        owner.counters[name] = check("VALUE", max(0, changed))


def change_trait(step, scope):
    seat, trait, team_count = scope.seat, step.trait, scope.occasion.count
    people = select(step.who, scope)
    amount = value(step.amount, scope)

    def difference(old):
        return OPERATORS[step.operator](old, amount) - old

    def changed(old):
        new = OPERATORS[step.operator](old, amount)
        return check("VALUE", seat.capped(new) if trait is Trait.POPULARITY else max(0, new))

    for person in people:
        if team_count:
            if person in seat.team:
                team_count.values[person][trait] = changed(team_count.values[person][trait])
        elif trait is Trait.FATIGUE:
            changes.of_fatigue(seat, person, difference(person.fatigue), scope.cause)
        elif trait is Trait.POPULARITY:
            changes.of_popularity(seat, person, difference(person.popularity), scope.cause)
        elif person.in_play:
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
        case Verb.REJOIN:
            roster.rejoin(seat, person)
        case Verb.GO_ON_TOP:
            moving.put_back(seat, person, Zone.TOP)
        case Verb.GO_TO_BOTTOM:
            moving.put_back(seat, person, Zone.BOTTOM)
        case Verb.SHUFFLE_BACK:
            moving.put_back(seat, person, Zone.DECK)
        case Verb.SIT_OUT:
            person.sits_out = True
        case Verb.TAKE_PART:
            person.may_take_part = True
        case Verb.STEP_ASIDE:
            roster.step_aside(seat, person)
        case Verb.RETURN:
            roster.come_back(seat, person)
        case _:
            raise NotImplementedError(verb)


def lend_skill(table, lender, owner):
    for seat in table.seats:
        borrower = seat.person_on[owner.card]
        if lender.is_in_the_group and borrower.is_in_the_group and lender is not borrower:
            triggers.begin_skill(seat, borrower, lender.face_up, last_turn=table.turn_begun)


def bench(step, scope):
    people = select(step.who, scope)
    table, length = scope.seat.table, count(step.turns, scope)
    if step.from_next_turn:
        turns = range(table.turn + 1, table.turn + 1 + length)
    else:
        turns = range(table.turn, table.turn_begun + length) if length else ()
    for person in people:
        person.benched.append(turns)


def make_lasting(step, scope):
    seat = scope.seat
    match step.span:
        case Span.TURNS:
            if turns := count(step.turns, scope):
                triggers.begin(scope, step.triggers, last_turn=seat.table.turn_begun + turns - 1)
        case Span.YEAR:
            triggers.begin(scope, step.triggers, last_turn=seat.table.last_turn_of_year)
        case Span.GAME:
            triggers.begin(scope, step.triggers)
        case Span.KEPT:
            if seat.table.event in seat.table.events.spent:
                seat.table.events.spent.remove(seat.table.event)
                triggers.begin(scope, step.triggers, kept_card=seat.table.event)
        case _:
            raise NotImplementedError(step.span)
