"""Cancelling an event that has already resolved. Points and cards that it moved stay moved."""

from cards import limits
from cards.showbiz.effects.terms import Selection
from simulator.jit import kernel
from simulator.jit.bits import includes
from simulator.showbiz.box import NO_CARD, STATS, Node
from simulator.showbiz.effects import amounts, frames, rules, running, standing, steps
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.questions import add_option, ask, start_question
from simulator.showbiz.state import Decision, Game, Played, Stage, View

NO_RECORD = -1


@kernel
def change_of(view: View, seat: int, stat: int) -> int:
    return view.stage.stats[seat, stat] - view.stage.bonus[seat, stat] - view.stars[seat].base[stat]


@kernel
def open_record(game: Game, card: int, target: int) -> int:
    view, stage = game.public, game.public.stage
    if not view.box.cancels_played:
        return NO_RECORD
    if view.play_count == limits.LASTING_RULES:
        frames.exceed(game, frames.Limit.PLAYS, card)
    played = view.plays[view.play_count]
    played.card, played.target, played.stands = card, target, False
    played.first_rule = game.rules_made
    played.was[0], played.was[1], played.was[2] = stage.benched, stage.untitled, stage.marks
    for stat in range(STATS + 1):
        played.needs[stat] = stage.needs[stat] - stage.need_bonus[stat]
    for seat in range(view.players):
        for stat in range(STATS):
            played.stats[seat, stat] = change_of(view, seat, stat)
    view.play_count += 1
    return view.play_count - 1


@kernel
def close_record(game: Game, record: int) -> None:
    """Turn the values from before the event into the changes that it made."""
    if record == NO_RECORD:
        return
    view, stage, played = game.public, game.public.stage, game.public.plays[record]
    played.stands, played.next_rule = True, game.rules_made
    played.flipped[0] = played.was[0] ^ stage.benched
    played.flipped[1] = played.was[1] ^ stage.untitled
    played.flipped[2] = played.was[2] ^ stage.marks
    for stat in range(STATS + 1):
        played.needs[stat] = stage.needs[stat] - stage.need_bonus[stat] - played.needs[stat]
    for seat in range(view.players):
        for stat in range(STATS):
            played.stats[seat, stat] = change_of(view, seat, stat) - played.stats[seat, stat]


@kernel
def can_be_cancelled(view: View, played: Played, kind: int, targets: int) -> bool:
    is_meant = includes(targets, played.target) and steps.is_of_kind(view, played.card, kind)
    return played.stands and is_meant


@kernel
def reverse(view: View, stage: Stage, played: Played) -> None:
    standing.recount(view, stage)
    stage.benched ^= (stage.benched ^ played.was[0]) & played.flipped[0]
    stage.untitled ^= (stage.untitled ^ played.was[1]) & played.flipped[1]
    stage.marks ^= (stage.marks ^ played.was[2]) & played.flipped[2]
    for stat in range(0 if stage.task == NO_CARD else STATS + 1):
        stage.needs[stat] = max(amounts.clamped(stage.needs[stat] - played.needs[stat]), 0)
    for seat in range(view.players):
        for stat in range(STATS):
            undone = amounts.clamped(stage.stats[seat, stat] - played.stats[seat, stat])
            stage.stats[seat, stat] = max(undone, 0)


@kernel
def cancel_played(game: Game, number: int) -> None:
    view, step = game.public, game.public.box.nodes[number]
    cards, targets = view.box.nodes[step.body], running.find(game, step.first)
    is_all = cards.operator == Selection.ALL
    for _ in range(view.play_count if is_all else running.value(game, cards.second, -1)):
        record = select(game, number, cards, targets)
        if record == NO_RECORD:
            return
        undo(game, view.plays[record])


@kernel
def select(game: Game, step: int, cards: Node, targets: int) -> int:
    """Those that can be cancelled are listed latest first. The player is not asked for `all`."""
    view = game.public
    agent = start_question(game, view.stage.source.player, Decision.PICK_CARD, False)
    agent.step = step
    for record in range(view.play_count - 1, -1, -1):
        played = view.plays[record]
        if can_be_cancelled(view, played, cards.term, targets):
            add_option(agent, played.card, played.target).record = record
    if agent.count == 0:
        return NO_RECORD
    return int(agent.options[0 if cards.operator == Selection.ALL else ask(game, agent)].record)


@kernel
def undo(game: Game, played: Played) -> None:
    view = game.public
    played.stands = False
    note(game, Entry.CANCELLED, view.stage.source.player, played.card, 0)
    reverse(view, view.stage, played)
    for seat in range(view.players):
        for stat in range(STATS):
            if played.stats[seat, stat]:
                running.set_stat(view, seat, stat, view.stage.stats[seat, stat])
    for position in range(view.rule_count - 1, -1, -1):
        rule = view.rules[position]
        is_its_own = rule.source.card == played.card and not rule.is_printed
        if is_its_own and played.first_rule <= rule.serial < played.next_rule:
            rules.remove(view, position)
