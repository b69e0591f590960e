"""The list of triggers in force: on worn cards, the task, house rules and lasting rules."""

from cards import limits
from cards.showbiz.effects.terms import Moment, Period, Span
from simulator.jit import inlined, kernel, not_inlined
from simulator.outcomes import Sighting
from simulator.showbiz.box import NO_NODE, NOBODY, SEATS, CardKind, Node
from simulator.showbiz.effects import frames, steps
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.state import Game, Rule, View

FOREVER = SEATS * limits.TURNS


@inlined
def enforce(game: Game, card: int, seat: int) -> None:
    """Bring a card's own triggers into force for a star."""
    if game.public.box.cards[card].effect != NO_NODE:
        add_printed(game, card, seat)


@inlined
def suspend(game: Game, card: int) -> None:
    if game.public.box.cards[card].effect != NO_NODE:
        remove_printed(game.public, card)


@kernel
def enforce_house_rules(game: Game) -> None:
    box = game.public.box
    for row in range(box.first_house_row, box.rows):
        game.sightings[row], game.receivers[row] = Sighting.OPENING, 0  # the first to have it
    for card in range(box.size, box.size + box.house_rules):
        for seat in range(game.public.players):
            enforce(game, card, seat)


@not_inlined
def add_printed(game: Game, card: int, seat: int) -> None:
    view, face = game.public, game.public.box.cards[card]
    is_task, number = CardKind.FILM <= face.kind <= CardKind.SINGING, face.effect
    while number != NO_NODE:
        trigger = view.box.nodes[number]
        if not is_task or trigger.term > Moment.TEAM_IS_COUNTED:
            used = reclaim_uses(view, card, seat, number)
            rule = add(game, card, number, Span.GAME, FOREVER)
            steps.set_source(rule.source, card, seat, NOBODY)
            rule.is_printed, rule.used = True, used
        number = int(trigger.next)


@kernel
def reclaim_uses(view: View, card: int, seat: int, trigger: int) -> int:
    """Taking a card off and putting it on again does not renew it."""
    for position in range(view.rule_count):
        rule = view.rules[position]
        is_same = (rule.source.card, rule.source.player, rule.trigger) == (card, seat, trigger)
        if rule.is_dormant and is_same:
            used = rule.used
            remove(view, position)
            return used
    return 0


@not_inlined
def remove_printed(view: View, card: int) -> None:
    for position in range(view.rule_count - 1, -1, -1):
        rule = view.rules[position]
        if rule.is_printed and rule.source.card == card:
            rule.is_dormant = True
            if not (rule.used and view.box.nodes[rule.trigger].operator):
                remove(view, position)


@kernel
def add_lasting(game: Game, step: Node, turns: int) -> None:
    view, source = game.public, game.public.stage.source
    last_turn, number = FOREVER, int(step.body)
    if step.term == Span.TURNS:
        last_turn = view.turn + turns - 1
    elif step.term == Span.ROUND:
        last_turn = max(view.round, 1) * view.players
    elif step.term == Span.UNTIL_OWN_TURN:
        last_turn = view.turn + (source.player - view.turn) % view.players
    if last_turn < view.turn:
        return
    while number != NO_NODE:
        add(game, source.card, number, step.term, last_turn).source = source
        number = int(view.box.nodes[number].next)
    note(game, Entry.LASTS, source.player, source.card, 0)


@kernel
def add(game: Game, card: int, trigger: int, span: int, last_turn: int) -> Rule:
    view = game.public
    if view.rule_count == limits.LASTING_RULES:
        frames.exceed(game, frames.Limit.LASTING_RULES, card)
    rule = view.rules[view.rule_count]
    rule.serial, rule.trigger, rule.last_turn, rule.used = game.rules_made, trigger, last_turn, 0
    rule.span, rule.is_printed, rule.is_dormant = span, False, False
    view.rule_count, game.rules_made = view.rule_count + 1, game.rules_made + 1
    return rule


@kernel
def remove(view: View, position: int) -> None:
    view.rule_count -= 1
    for later in range(position, view.rule_count):
        view.rules[later] = view.rules[later + 1]


@kernel
def renew(view: View, is_extra: bool) -> None:
    """As a turn starts: renew uses, and drop the rules that can never matter again."""
    for position in range(view.rule_count - 1, -1, -1):
        rule = view.rules[position]
        trigger = view.box.nodes[rule.trigger]
        period = trigger.operator
        if is_extra and rule.span == Span.TURNS:  # an extra turn has the number of the one before
            rule.last_turn -= 1
        elif is_extra and rule.span == Span.UNTIL_OWN_TURN and rule.source.player == view.active:
            rule.last_turn = 0
        if period == Period.TURN or (period == Period.ROUND and view.active == 0 and not is_extra):
            rule.used = 0
        is_spent = not rule.is_printed and period == Period.GAME and rule.used >= trigger.second
        if rule.last_turn < view.turn or is_spent or (rule.is_dormant and not rule.used):
            remove(view, position)
