"""The steps of an effect that change the game."""

from cards.effects.terms import Command, Deck, Figure, Operator, Trait, Verb
from simulator import arithmetic
from simulator.akb import careers, events, jobs, roster
from simulator.akb.box import NO_LIMIT, NO_NODE, NOBODY, Kind
from simulator.akb.breaches import within_limit
from simulator.akb.effects import amounts, lasting, opponent, steps
from simulator.akb.influence import gain_influence
from simulator.akb.journal import Entry, note
from simulator.akb.state import Game
from simulator.jit import kernel, rare
from simulator.jit.words import bit, includes


@kernel
def act(game: Game, step: int) -> None:
    view, desk = game.public, game.desk
    node = view.box.nodes[step]
    if node.kind == Kind.DRAW:
        draw(game, step)
    elif node.who != NO_NODE:
        act_on_people(game, step)
    elif node.kind == Kind.CHANGE_INFLUENCE:
        amount = amounts.value(view, desk, node.amount)
        influence = view.agency.influence
        gain_influence(game, arithmetic.calculate(node.operator, influence, amount) - influence)
    elif node.kind == Kind.PAY:
        gain_influence(game, -amounts.count_without_dice(view, desk, node.amount))
    elif node.kind == Kind.CHANGE_JOB:
        change_job(game, node.term, node.operator, amounts.value(view, desk, node.amount))
    elif node.kind == Kind.CHANGE_ROLL:
        amount = amounts.value(view, desk, node.amount)
        game.injury_roll = within_limit(
            arithmetic.calculate(node.operator, game.injury_roll, amount)
        )
    elif node.kind == Kind.LASTING:
        lasting.begin_lasting(game, step)
    elif node.kind == Kind.LATER:
        lasting.delay(game, node.body, amounts.count(view, desk, node.amount))
    else:
        obey(game, node.term)


@rare
def obey(game: Game, command: int) -> None:
    if command == Command.CANCEL:
        game.cancelled = True
        note(game.journal, Entry.CANCELLED, 0, 0, 0)
    elif command == Command.REVEAL_EVENTS:
        events.reveal_events(game)
    elif command == Command.REORDER_EVENTS:
        events.plan_events(game)


@kernel
def draw(game: Game, step: int) -> None:
    view, desk = game.public, game.desk
    node = view.box.nodes[step]
    count = amounts.count(view, desk, node.amount)
    keep = jobs.KEEP_ALL if node.other == NO_NODE else amounts.count(view, desk, node.other)
    if node.term == Deck.JOBS:
        jobs.take_jobs(game, count, keep)
        return
    if keep == jobs.KEEP_ALL:
        careers.recruit(game, node.term, count)
    else:
        careers.audition(game, node.term, count, keep)
    careers.promote(game)


@rare
def change_job(game: Game, figure: int, operator: int, amount: int) -> None:
    figures = game.public.offers[game.desk.offer].figures
    if figure == Figure.LIMIT and figures[figure] == NO_LIMIT and operator != Operator.SET:
        return
    least = 1 if figure == Figure.LIMIT else 0
    figures[figure] = within_limit(
        max(arithmetic.calculate(operator, figures[figure], amount), least)
    )
    note(game.journal, Entry.JOB_CHANGED, figure, figures[figure], 0)


@rare
def act_on_people(game: Game, step: int) -> None:
    view, desk = game.public, game.desk
    node = view.box.nodes[step]
    start = steps.select(game, step)
    amount = 0 if node.kind == Kind.BEFALL else amounts.value(view, desk, node.amount)
    for position in range(start, desk.top):
        person = desk.people[position]
        if node.kind == Kind.BEFALL:
            befall(game, person, node.term)
        elif view.careers[person].place == NOBODY:
            continue
        elif node.kind == Kind.CHANGE_TRAIT:
            change_trait(game, person, node.term, node.operator, amount)
        else:
            bench(game, person, amount, node.term == 1)
    desk.top = start


@kernel
def change_trait(game: Game, person: int, trait: int, operator: int, amount: int) -> None:
    view, agency = game.public, game.public.agency
    place = view.careers[person].place
    if trait == Trait.FATIGUE and not includes(agency.members, place):
        return
    values = agency.fatigue if trait == Trait.FATIGUE else agency.traits[trait]
    changed = arithmetic.calculate(operator, values[place], amount)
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
    last_turn = view.turn + turns - (0 if from_next_turn else 1)
    agency.benched_until[place] = max(agency.benched_until[place], last_turn)
    if not from_next_turn:
        agency.benched |= bit(place)
    note(game.journal, Entry.BENCHED, person, last_turn - turns + 1, last_turn)


@kernel
def befall(game: Game, person: int, verb: int) -> None:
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
    elif mark(game, person, verb):
        note(game.journal, Entry.BEFELL, person, verb, 0)


@kernel
def mark(game: Game, person: int, verb: int) -> bool:
    """The verbs that set off nothing further. Tells whether the verb applied to her."""
    view, agency, owner = game.public, game.public.agency, game.desk.owner
    if verb == Verb.GUEST:
        return careers.invite_guest(game, person)
    if not roster.is_among(view, person, agency.members):
        return False
    place = view.careers[person].place
    if verb == Verb.HEAL:
        agency.injured &= ~bit(place)
        agency.injuries[place] = 0
    elif verb == Verb.MUST_SING:
        agency.must_sing |= bit(place)
    elif verb == Verb.LEND_SKILL:
        if person == owner or not view.careers[person].upgraded:
            return False
        if not roster.is_among(view, owner, agency.members):
            return opponent.lend_across(game, person)
        lasting.begin_skill(game, person, owner, view.turn)
    return True
