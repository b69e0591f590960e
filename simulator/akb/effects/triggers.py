"""Fires triggers. A moment that no rule waits for costs one test of a bit."""

from cards import limits
from cards.effects.terms import Pool
from simulator.akb.box import NO_CARD, NO_NODE, NOBODY
from simulator.akb.breaches import Limit, LimitPassed
from simulator.akb.effects import groups, lasting, scopes, steps, traits
from simulator.akb.journal import Entry, note
from simulator.akb.state import Game, LastingRule
from simulator.jit import kernel
from simulator.jit.control import seldom
from simulator.jit.words import bit, includes


@kernel
def fire(game: Game, moment: int, subject: int) -> bool:
    """Tell whether a trigger cancelled what was about to happen."""
    return seldom(includes(game.public.armed, moment)) and fire_rules(game, moment, subject)


@kernel
def fire_for_each(game: Game, moment: int, places: int) -> int:
    """Returns the present places of those for whom it was not cancelled."""
    is_awaited = seldom(includes(game.public.armed, moment))
    return fire_in_turn(game, moment, places) if is_awaited else places


@kernel
def fire_in_turn(game: Game, moment: int, places: int) -> int:
    view, desk = game.public, game.desk
    start = groups.push_places(view, desk, places)
    for position in range(start, desk.top):
        person = desk.people[position]
        if view.careers[person].place == NOBODY or fire_rules(game, moment, person):
            desk.people[position] = NOBODY
    affected = 0
    for position in range(start, desk.top):
        person = desk.people[position]
        if person != NOBODY and view.careers[person].place != NOBODY:
            affected |= bit(view.careers[person].place)
    desk.top = start
    return affected


@kernel
def fire_rules(game: Game, moment: int, subject: int) -> bool:
    view = game.public
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment != moment or rule.paused or rule.uses >= rule.uses_allowed:
            continue
        if rule.first_turn > view.turn:
            continue
        outer = scopes.scope_of(game.desk)
        scopes.resume(game.desk, rule)
        cancelled = concerns(game, rule.subject, subject) and run_rule(game, rule, subject)
        scopes.restore(game.desk, outer)
        if cancelled:
            return True
    return False


@kernel
def concerns(game: Game, who: int, subject: int) -> bool:
    if who == NO_NODE:
        return True
    desk = game.desk
    node = game.public.box.nodes[who]
    if node.term == Pool.SELF and subject != desk.owner:
        return False
    if node.term == Pool.PICKED and not traits.is_picked(desk, subject):
        return False
    start = desk.top
    groups.push(desk, subject)
    desk.has_dice = False
    groups.apply_tests(game.public, desk, start, node.body)
    desk.has_dice = True
    return desk.top > start


@kernel
def run_rule(game: Game, rule: LastingRule, subject: int) -> bool:
    view = game.public
    game.chain[game.depth] = rule.source
    if game.depth == limits.TRIGGER_DEPTH:
        raise LimitPassed(Limit.TRIGGER_DEPTH)
    if subject != NOBODY:
        scopes.pick_person(game.desk, subject)
    if rule.kept_copy != NO_CARD:
        lasting.pause_kept_card(view, rule.kept_copy, True)
    outer_cancelled, game.cancelled = game.cancelled, False
    outer_moment, view.moment = view.moment, rule.moment
    actions = game.actions
    rule.uses += 1
    game.depth += 1
    note(game.journal, Entry.TRIGGERED, rule.source, 0, 0)
    steps.run_block(game, rule.body)
    game.depth -= 1
    view.moment = outer_moment
    acted = game.actions > actions
    note(game.journal, Entry.TRIGGER_DONE, rule.source, acted, 0)
    if not acted:
        rule.uses -= 1
    if rule.kept_copy != NO_CARD:
        lasting.pause_kept_card(view, rule.kept_copy, False)
        if acted:
            lasting.give_up_kept_card(view, rule.kept_copy)
    cancelled, game.cancelled = game.cancelled, outer_cancelled
    return cancelled
