"""The steps of an effect that change the game."""

from cards.akb.effects.terms import Command, Deck, Figure, Trait, Verb
from cards.effects.tree import Operator
from simulator import arithmetic
from simulator.akb import calendar, careers, counters, events, extras, fatigue, jobs, roster
from simulator.akb.box import FIRST_COUNTER, NO_LIMIT, NO_NODE, NO_SKILL, NOBODY, NodeKind
from simulator.akb.effects import amounts, changes, lasting, moving, opponent, steps
from simulator.akb.influence import gain_influence
from simulator.akb.journal import Entry, note
from simulator.akb.runtime_errors import within_limit
from simulator.akb.state import Game
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.jit.control import is_lean, unlikely


@inlined
def act(game: Game, step: int, kind: int) -> None:
    view, scratch = game.public, game.scratch
    node = view.box.nodes[step]
    if kind == NodeKind.DRAW:
        draw(game, step)
    elif kind == NodeKind.CHANGE_INFLUENCE:
        amount = amounts.value(view, scratch, node.amount)
        influence = view.agency.influence
        gain = arithmetic.calculate(node.operator, influence, amount) - influence
        changes.change_influence(game, gain, changes.cause_of_effect(view, scratch))
    elif kind == NodeKind.PAY:
        gain_influence(game, -amounts.count_without_dice(view, scratch, node.amount))
    elif kind == NodeKind.CHANGE_JOB:
        change_job(game, node.term, node.operator, amounts.value(view, scratch, node.amount))
    elif kind == NodeKind.CHANGE_ROLL:
        amount = amounts.value(view, scratch, node.amount)
        game.injury_roll = within_limit(
            arithmetic.calculate(node.operator, game.injury_roll, amount)
        )
    elif kind == NodeKind.LASTING:
        lasting.begin_lasting(game, step)
    elif kind == NodeKind.LATER:
        lasting.delay(game, node.body, amounts.count(view, scratch, node.amount))
    elif kind == NodeKind.DO:
        run_command(game, node.term)
    elif not is_lean() and unlikely(kind >= NodeKind.UNTIL):
        act_seldom(game, step)
    else:
        act_on_people(game, step)


@not_inlined
def act_seldom(game: Game, step: int) -> None:
    """The steps that few packs have, kept out of the loop that runs all steps."""
    view, scratch = game.public, game.scratch
    node = view.box.nodes[step]
    if node.kind == NodeKind.UNTIL:
        lasting.begin_until(game, step)
    elif node.kind == NodeKind.CHANGE_PENDING:
        amount = amounts.value(view, scratch, node.amount)
        view.change = within_limit(max(arithmetic.calculate(node.operator, view.change, amount), 0))
        note(game.journal, Entry.CHANGE_ALTERED, view.change, 0, 0)
    elif node.kind == NodeKind.CHANGE_COUNTER:
        amount = amounts.value(view, scratch, node.amount)
        change_counter(game, NOBODY, node.term, node.operator, amount)
    elif node.kind == NodeKind.ASSIGN:
        fatigue.assign_picked(game)
    elif node.kind == NodeKind.CHANGE_VACANCIES:
        amount = amounts.value(view, scratch, node.amount)
        careers.set_vacancies(
            game, arithmetic.calculate(node.operator, view.agency.vacancies, amount)
        )
    elif node.kind == NodeKind.COUNT_CARDS:
        scratch.remembered = moving.count_cards(game, step)
    elif node.kind == NodeKind.LOOK:
        moving.look(game, node.body)
    else:
        moving.put(game, step)


@not_inlined
def change_counter(game: Game, person: int, counter: int, operator: int, amount: int) -> None:
    counts, index = game.public.counts, counters.index_of(game.public, person, counter)
    counts[index] = within_limit(max(arithmetic.calculate(operator, counts[index], amount), 0))
    note(game.journal, Entry.COUNTER_CHANGED, person, counter, counts[index])


@not_inlined
def run_command(game: Game, command: int) -> None:
    if command == Command.CANCEL or command == Command.REPLACE:
        game.cancelled = True
        game.replaced |= command == Command.REPLACE
        note(game.journal, Entry.CANCELLED, 0, 0, 0)
    elif command == Command.REVEAL_EVENTS:
        events.reveal_events(game)
    elif command == Command.REORDER_EVENTS:
        events.plan_events(game)


@kernel
def draw(game: Game, step: int) -> None:
    view, scratch = game.public, game.scratch
    node = view.box.nodes[step]
    count = amounts.count(view, scratch, node.amount)
    keep = jobs.KEEP_ALL if node.other == NO_NODE else amounts.count(view, scratch, node.other)
    if node.term == Deck.JOBS:
        jobs.take_jobs(game, count, keep)
    elif keep == jobs.KEEP_ALL:
        draw_all(game, node.term, count)
    else:
        careers.audition(game, node.term, count, keep)
        careers.promote(game)


@kernel
def draw_all(game: Game, deck: int, count: int) -> None:
    if deck == Deck.JOBS:
        jobs.take_jobs(game, count, jobs.KEEP_ALL)
    elif deck == Deck.EVENTS:
        events.draw_more(game, count)
    else:
        careers.recruit(game, deck, count)
        careers.promote(game)


@not_inlined
def change_job(game: Game, figure: int, operator: int, amount: int) -> None:
    figures = game.public.offers[game.scratch.offer].figures
    if figure == Figure.LIMIT and figures[figure] == NO_LIMIT and operator != Operator.SET:
        return
    least = 1 if figure == Figure.LIMIT else 0
    figures[figure] = within_limit(
        max(arithmetic.calculate(operator, figures[figure], amount), least)
    )
    note(game.journal, Entry.JOB_CHANGED, figure, figures[figure], 0)


@not_inlined
def act_on_people(game: Game, step: int) -> None:
    view, scratch = game.public, game.scratch
    node = view.box.nodes[step]
    start = steps.select(game, step)
    amount = 0 if node.kind == NodeKind.BEFALL else amounts.value(view, scratch, node.amount)
    for position in range(start, scratch.top):
        person = scratch.people[position]
        if node.kind == NodeKind.BEFALL:
            befall(game, person, node.term)
        elif view.careers[person].place == NOBODY:
            continue
        elif extras.keeps_counts(view) and node.term >= FIRST_COUNTER:
            change_counter(game, person, node.term - FIRST_COUNTER, node.operator, amount)
        elif node.kind == NodeKind.CHANGE_TRAIT:
            change_trait(game, person, node.term, node.operator, amount)
        else:
            bench(game, person, amount, node.term == 1)
    scratch.top = start


@kernel
def change_trait(game: Game, person: int, trait: int, operator: int, amount: int) -> None:
    view, agency = game.public, game.public.agency
    place = view.careers[person].place
    if trait == Trait.FATIGUE and not includes(agency.members, place):
        return
    values = agency.fatigue if trait == Trait.FATIGUE else agency.traits[trait]
    changed = arithmetic.calculate(operator, values[place], amount)
    moments = changes.OF_FATIGUE if trait == Trait.FATIGUE else changes.OF_POPULARITY
    if changes.are_awaited(view, moments) and trait >= Trait.POPULARITY:
        cause = changes.cause_of_effect(view, game.scratch)
        changes.change_marker(game, person, trait, changed - values[place], cause)
        return
    if trait == Trait.POPULARITY:
        roster.set_popularity(view, place, changed)
    else:
        values[place] = within_limit(max(changed, 0))
    note(game.journal, Entry.TRAIT_CHANGED, person, trait, values[place])


@kernel
def bench(game: Game, person: int, turns: int, from_next_turn: bool) -> None:
    if turns <= 0:
        return
    view, agency = game.public, game.public.agency
    place = view.careers[person].place
    last_turn = view.turn + turns if from_next_turn else calendar.this_turn(view) + turns - 1
    agency.benched_until[place] = max(agency.benched_until[place], last_turn)
    if not from_next_turn:
        agency.benched |= bit(place)
    note(game.journal, Entry.BENCHED, person, last_turn - turns + 1, last_turn)


@not_inlined
def befall(game: Game, person: int, verb: int) -> None:
    """Apply a verb, such as `graduates`, to one person."""
    if verb == Verb.GRADUATE:
        careers.graduate(game, person, Entry.GRADUATED)
    elif verb == Verb.TRANSFER:
        careers.transfer(game, person)
    elif verb == Verb.UPGRADE:
        careers.upgrade(game, person)
    elif verb == Verb.INJURE:
        careers.injure(game, person)
    elif verb == Verb.CHANGE_SIDES:
        opponent.change_sides(game, person)
    elif verb == Verb.REJOIN:
        careers.rejoin(game, person)
    elif verb >= Verb.GO_ON_TOP and verb <= Verb.SHUFFLE_BACK:
        moving.put_back(game, person, verb)
    elif not is_lean() and verb == Verb.STEP_ASIDE:
        careers.step_aside(game, person)
    elif not is_lean() and verb == Verb.RETURN:
        careers.come_back(game, person)
    elif apply_simple_verb(game, person, verb):
        note(game.journal, Entry.BEFELL, person, verb, 0)


@kernel
def apply_simple_verb(game: Game, person: int, verb: int) -> bool:
    """Apply a verb that fires no trigger. Returns whether it applied to her."""
    view, agency = game.public, game.public.agency
    if verb == Verb.GUEST:
        return careers.invite_guest(game, person)
    if verb == Verb.LEND_SKILL:
        return lend_skill(game, person)
    if verb == Verb.SIT_OUT or verb == Verb.TAKE_PART:
        her = roster.place_set(view, person)
        agency.sitting_out |= her * (verb == Verb.SIT_OUT)
        agency.let_in |= her * (verb == Verb.TAKE_PART)
        return her != 0
    if not roster.is_among(view, person, agency.members):
        return False
    place = view.careers[person].place
    if verb == Verb.HEAL:
        agency.injured &= ~bit(place)
        agency.injuries[place] = 0
    elif verb == Verb.MUST_SING:
        agency.must_sing |= bit(place)
    return True


@kernel
def lend_skill(game: Game, person: int) -> bool:
    view, owner = game.public, game.scratch.owner
    skill, group = lasting.skill_of(view, person), view.agency.members | view.agency.trainees
    if person == owner or skill == NO_SKILL or not roster.is_among(view, person, group):
        return False
    if not roster.is_among(view, owner, group):
        return opponent.lend_across(game, skill)
    lasting.begin_text(game, skill, owner, calendar.this_turn(view))
    return True
