"""Makes and ends the triggers that are in force: lasting rules, delayed steps and skills."""

from cards import limits
from cards.effects.terms import Deck, Moment, Period, Span
from simulator.akb import calendar
from simulator.akb.box import FIRST_SKILL, NO_CARD, NO_NODE, NOBODY
from simulator.akb.breaches import Limit, LimitPassed
from simulator.akb.effects import amounts, scopes
from simulator.akb.journal import Entry, note
from simulator.akb.state import Game, LastingRule, Pile, View
from simulator.jit import kernel, rare
from simulator.jit.words import bit
from simulator.places import PLACES

ENDED = -1
UNLIMITED = 1 << 62


@kernel
def make_rule(game: Game, moment: int, body: int, last_turn: int) -> LastingRule:
    view, desk = game.public, game.desk
    if view.lasting_count == limits.LASTING_RULES:
        raise LimitPassed(Limit.LASTING_RULES)
    if desk.picked_stop - desk.picked_start > PLACES:
        raise LimitPassed(Limit.PEOPLE_IN_A_RULE)
    rule = view.lasting[view.lasting_count]
    view.lasting_count += 1
    view.armed |= bit(moment)
    rule.moment, rule.subject, rule.body = moment, NO_NODE, body
    rule.first_turn, rule.last_turn = view.turn, last_turn
    rule.uses_allowed, rule.uses, rule.period = UNLIMITED, 0, Period.GAME
    rule.bearer, rule.kept_copy, rule.paused, rule.sways = NOBODY, NO_CARD, False, 0
    rule.source, rule.owner, rule.remembered = desk.source, desk.owner, desk.remembered
    rule.picked_count = desk.picked_stop - desk.picked_start
    for number in range(rule.picked_count):
        rule.picked[number] = desk.people[desk.picked_start + number]
    return rule


@kernel
def arm(game: Game, trigger: int, last_turn: int, bearer: int, kept_copy: int) -> None:
    view = game.public
    while trigger != NO_NODE:
        node = view.box.nodes[trigger]
        rule = make_rule(game, node.term, node.body, last_turn)
        rule.subject, rule.bearer, rule.kept_copy = node.who, bearer, kept_copy
        rule.sways = node.other
        view.sways |= rule.sways
        if node.amount != NO_NODE:
            rule.uses_allowed = amounts.count(view, game.desk, node.amount)
            rule.period = node.operator
        trigger = node.next


@rare
def begin_lasting(game: Game, step: int) -> None:
    view = game.public
    node = view.box.nodes[step]
    last_turn, kept_copy = limits.TURNS, NO_CARD
    if node.term == Span.TURNS:
        last_turn = view.turn + amounts.count(view, game.desk, node.amount) - 1
    elif node.term == Span.YEAR:
        last_turn = calendar.last_turn_of_year(view)
    elif node.term == Span.KEPT:
        kept_copy = view.event
        view.piles[Deck.EVENTS].of[kept_copy] = Pile.KEPT
    if last_turn >= view.turn:
        arm(game, node.body, last_turn, NOBODY, kept_copy)
        note(game.journal, Entry.LASTING, game.desk.source, 0, 0)


@rare
def delay(game: Game, body: int, turns: int) -> None:
    due = game.public.turn + turns
    make_rule(game, Moment.TURN_ENDS, body, due).first_turn = due
    note(game.journal, Entry.LASTING, game.desk.source, 0, 0)


@kernel
def begin_skill(game: Game, printed_on: int, bearer: int, last_turn: int) -> None:
    outer = scopes.scope_of(game.desk)
    scopes.open_scope(game.desk, FIRST_SKILL + printed_on, bearer)
    arm(game, game.public.box.people[printed_on].skill, last_turn, bearer, NO_CARD)
    scopes.restore(game.desk, outer)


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
    kept = view.armed = view.sways = 0
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment == ENDED or rule.last_turn <= view.turn:
            continue
        if rule.period == Period.TURN or (rule.period == Period.YEAR and calendar.is_winter(view)):
            rule.uses = 0
        view.armed |= bit(rule.moment)
        view.sways |= rule.sways
        if kept != index:
            view.lasting[kept] = rule
        kept += 1
    view.lasting_count = kept
