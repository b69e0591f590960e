"""Makes and ends the triggers that are in force: lasting rules, delayed steps and skills."""

from cards import limits
from cards.akb.effects.terms import Deck, Moment, Period, Span
from simulator.akb import calendar, extras
from simulator.akb.box import FIRST_RULE, FIRST_SKILL, NO_CARD, NO_NODE, NO_SKILL, NOBODY
from simulator.akb.effects import amounts, scopes
from simulator.akb.journal import Entry, note
from simulator.akb.runtime_errors import Limit, LimitExceeded
from simulator.akb.state import Game, LastingRule, Pile, View
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit
from simulator.places import PLACES

ENDED = -1
UNLIMITED = 1 << 62


@kernel
def make_rule(game: Game, moment: int, body: int, last_turn: int) -> LastingRule:
    view, scratch = game.public, game.scratch
    if view.lasting_count == limits.LASTING_RULES:
        raise LimitExceeded(Limit.LASTING_RULES)
    if scratch.picked_stop - scratch.picked_start > PLACES:
        raise LimitExceeded(Limit.PEOPLE_IN_A_RULE)
    rule = view.lasting[view.lasting_count]
    view.lasting_count += 1
    view.active_moments |= bit(moment)
    rule.moment, rule.subject, rule.body = moment, NO_NODE, body
    rule.first_turn, rule.last_turn, rule.ends = view.turn, last_turn, 0
    rule.uses_allowed, rule.uses, rule.period = UNLIMITED, 0, Period.GAME
    rule.bearer, rule.kept_copy, rule.paused, rule.affected_traits = NOBODY, NO_CARD, False, 0
    rule.source, rule.owner, rule.remembered = scratch.source, scratch.owner, scratch.remembered
    rule.picked_count = scratch.picked_stop - scratch.picked_start
    for number in range(rule.picked_count):
        rule.picked[number] = scratch.people[scratch.picked_start + number]
    return rule


@kernel
def add_triggers(game: Game, trigger: int, last_turn: int, bearer: int, kept_copy: int) -> None:
    view = game.public
    while trigger != NO_NODE:
        node = view.box.nodes[trigger]
        rule = make_rule(game, node.term, node.body, last_turn)
        rule.subject, rule.bearer, rule.kept_copy = node.who, bearer, kept_copy
        rule.affected_traits = node.other
        view.affected_traits |= rule.affected_traits
        if node.amount != NO_NODE:
            rule.uses_allowed = amounts.count(view, game.scratch, node.amount)
            rule.period = node.operator
        trigger = node.next


@not_inlined
def begin_lasting(game: Game, step: int) -> None:
    view = game.public
    node = view.box.nodes[step]
    last_turn, kept_copy = limits.TURNS, NO_CARD
    if node.term == Span.TURNS:
        last_turn = calendar.this_turn(view) + amounts.count(view, game.scratch, node.amount) - 1
    elif node.term == Span.YEAR:
        last_turn = calendar.last_turn_of_year(view)
    elif node.term == Span.KEPT:
        kept_copy = view.event
        if view.piles[Deck.EVENTS].of[kept_copy] != Pile.IN_PLAY:  # it has been moved
            return
        view.piles[Deck.EVENTS].of[kept_copy] = Pile.KEPT
    if last_turn >= calendar.this_turn(view):
        add_triggers(game, node.body, last_turn, NOBODY, kept_copy)
        note(game.journal, Entry.LASTING, game.scratch.source, 0, 0)


@not_inlined
def begin_until(game: Game, step: int) -> None:
    """The triggers, and after them one more rule, which waits to end them."""
    view, node = game.public, game.public.box.nodes[step]
    first = view.lasting_count
    add_triggers(game, node.body, limits.TURNS, NOBODY, NO_CARD)
    rule = make_rule(game, node.term, NO_NODE, limits.TURNS)
    rule.subject, rule.ends = node.other, view.lasting_count - 1 - first
    note(game.journal, Entry.LASTING, game.scratch.source, 0, 0)


@not_inlined
def end_until(game: Game, last: int) -> None:
    view = game.public
    for index in range(last - view.lasting[last].ends, last + 1):
        view.lasting[index].moment = ENDED
    note(game.journal, Entry.LASTING_ENDED, view.lasting[last].source, 0, 0)


@not_inlined
def begin_standing_texts(game: Game) -> None:
    for text in range(game.public.box.standing_count):
        begin_text(game, FIRST_RULE + text, NOBODY, limits.TURNS)


@not_inlined
def delay(game: Game, body: int, turns: int) -> None:
    due = calendar.this_turn(game.public) + turns
    make_rule(game, Moment.TURN_ENDS, body, due).first_turn = due
    note(game.journal, Entry.LASTING, game.scratch.source, 0, 0)


@kernel
def skill_of(view: View, person: int) -> int:
    """Its source, or NO_SKILL."""
    is_upgraded = view.careers[person].upgraded
    return FIRST_SKILL + person if is_upgraded else view.box.people[person].own_skill


@kernel
def begin_her_skill(game: Game, person: int) -> None:
    source = skill_of(game.public, person)
    if source != NO_SKILL:
        begin_text(game, source, person, limits.TURNS)


@not_inlined
def begin_text(game: Game, source: int, bearer: int, last_turn: int) -> None:
    box, outer = game.public.box, scopes.scope_of(game.scratch)
    if source < FIRST_RULE:
        trigger = box.people[source - FIRST_SKILL].skill
    else:
        trigger = box.texts[source - FIRST_RULE].trigger
    scopes.open_scope(game.scratch, source, bearer)
    add_triggers(game, trigger, last_turn, bearer, NO_CARD)
    scopes.restore(game.scratch, outer)


@kernel
def pause_skills(view: View, person: int, paused: bool) -> None:
    for index in range(view.lasting_count):
        if view.lasting[index].bearer == person:
            view.lasting[index].paused = paused


@kernel
def end_skills(view: View, person: int) -> None:
    for index in range(view.lasting_count):
        if view.lasting[index].bearer == person:
            view.lasting[index].moment = ENDED


@kernel
def pause_kept_card(view: View, copy: int, paused: bool) -> None:
    for index in range(view.lasting_count):
        if view.lasting[index].kept_copy == copy:
            view.lasting[index].paused = paused


@kernel
def give_up_kept_card(view: View, copy: int) -> None:
    for index in range(view.lasting_count):
        if view.lasting[index].kept_copy == copy:
            view.lasting[index].moment = ENDED
    once = view.box.events[view.box.decks[Deck.EVENTS].card[copy]].once
    view.piles[Deck.EVENTS].of[copy] = Pile.GONE if once else Pile.IN_PLAY


@kernel
def expire(view: View) -> None:
    """As a turn ends: drop the rules that are over, and renew limits of use."""
    kept = view.affected_traits = 0
    view.active_moments = view.box.counted_moments if extras.keeps_counts(view) else 0
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment == ENDED or rule.last_turn <= view.turn:
            continue
        if rule.period == Period.TURN or (rule.period == Period.YEAR and calendar.is_winter(view)):
            rule.uses = 0
        view.active_moments |= bit(rule.moment)
        view.affected_traits |= rule.affected_traits
        if kept != index:
            view.lasting[kept] = rule
        kept += 1
    view.lasting_count = kept
