"""Fires triggers. A moment that no rule waits for costs one test of a bit."""

from cards import limits
from cards.akb.effects.terms import Pool
from simulator.akb import counters, extras, roster
from simulator.akb.box import NO_CARD, NO_NODE, NOBODY
from simulator.akb.effects import amounts, groups, lasting, scopes, steps, traits
from simulator.akb.journal import Entry, note
from simulator.akb.runtime_errors import Limit, LimitExceeded
from simulator.akb.state import Game, LastingRule, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.jit.control import is_lean, unlikely


@inlined
def fire(game: Game, moment: int, subject: int) -> bool:
    """Run a moment's triggers. Returns whether one cancelled what was about to happen."""
    return is_awaited(game.public, moment) and fire_rules(game, moment, subject)


@inlined
def is_awaited(view: View, moment: int) -> bool:
    return not extras.is_left_out(moment) and unlikely(includes(view.active_moments, moment))


@inlined
def fire_for_each(game: Game, moment: int, places: int) -> int:
    """Fire for each person. Returns the current places of those for whom it was not cancelled."""
    is_heard = unlikely(places & listeners(game.public, moment) != 0)
    return fire_in_turn(game, moment, places) if is_heard else places


@inlined
def listeners(view: View, moment: int) -> int:
    """The places of all for whom a rule might fire at this moment, and perhaps of others."""
    return listeners_by_rule(view, moment) if is_awaited(view, moment) else 0


@not_inlined
def listeners_by_rule(view: View, moment: int) -> int:
    places = -1 if extras.keeps_counts(view) and includes(view.box.counted_moments, moment) else 0
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment == moment and rule.uses < rule.uses_allowed:
            places |= roster.place_set(view, rule.owner) if is_about_self(view, rule) else -1
    return places


@inlined
def is_about_self(view: View, rule: LastingRule) -> bool:
    return view.box.nodes[rule.subject].term == Pool.SELF


@not_inlined
def fire_in_turn(game: Game, moment: int, places: int) -> int:
    view, scratch = game.public, game.scratch
    start = groups.push_places(view, scratch, places)
    for position in range(start, scratch.top):
        person = scratch.people[position]
        if view.careers[person].place == NOBODY or fire_rules(game, moment, person):
            scratch.people[position] = NOBODY
    affected = 0
    for position in range(start, scratch.top):
        person = scratch.people[position]
        if person != NOBODY and view.careers[person].place != NOBODY:
            affected |= bit(view.careers[person].place)
    scratch.top = start
    return affected


@not_inlined
def fire_rules(game: Game, moment: int, subject: int) -> bool:
    view = game.public
    if extras.keeps_counts(view) and includes(view.box.counted_moments, moment):
        counters.add(view, moment, subject, 1)
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment != moment or rule.paused or rule.uses >= rule.uses_allowed:
            continue
        if rule.first_turn > view.turn or (is_about_self(view, rule) and subject != rule.owner):
            continue
        outer = scopes.scope_of(game.scratch)
        scopes.resume(game.scratch, rule)
        fires = concerns(game, rule.subject, subject)
        if not is_lean() and unlikely(fires and rule.ends != 0):
            lasting.end_until(game, index)
            fires = False
        cancelled = fires and run_rule(game, rule, subject)
        scopes.restore(game.scratch, outer)
        if cancelled:
            return True
    return False


@kernel
def concerns(game: Game, who: int, subject: int) -> bool:
    if who == NO_NODE:
        return True
    node = game.public.box.nodes[who]
    if node.term == Pool.PICKED and not traits.is_picked(game.scratch, subject):
        return False
    return node.body == NO_NODE or amounts.passes(game.public, game.scratch, subject, node.body)


@kernel
def run_rule(game: Game, rule: LastingRule, subject: int) -> bool:
    view = game.public
    game.chain[game.depth] = rule.source
    if game.depth == limits.TRIGGER_DEPTH:
        raise LimitExceeded(Limit.TRIGGER_DEPTH)
    if subject != NOBODY:
        scopes.pick_person(game.scratch, subject)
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
