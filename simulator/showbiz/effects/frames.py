"""Effects that run inside one another: their dice, their limits, and what the journal is told."""

from enum import IntEnum, auto

from cards import limits
from cards.showbiz.effects.terms import Verb
from simulator.chance import RandomSource, fold
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import includes
from simulator.showbiz import teams
from simulator.showbiz.box import NO_CARD, STATS
from simulator.showbiz.effects import standing
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.state import Game

SPENT = -1
_FIRST_MARK, _LAST_MARK = Verb.LOSE_ITEMS.value, Verb.NO_SABOTAGE.value


class Limit(IntEnum):
    LASTING_RULES = 0
    TRIGGER_DEPTH = auto()
    STEPS_IN_TURN = auto()
    PLAYS = auto()


class LimitExceeded(Exception):
    """The details are read from the game."""


@not_inlined
def exceed(game: Game, limit: int, card: int) -> None:
    """Stop the run. `card` is named, after those whose effects are running."""
    game.limit, game.frames[game.depth].card = limit, card
    game.depth += 1
    raise LimitExceeded


@kernel
def count_step(game: Game, card: int) -> None:
    game.steps += 1
    if game.steps > limits.STEPS_IN_TURN:
        exceed(game, Limit.STEPS_IN_TURN, card)


@kernel
def enter(game: Game, card: int, rule: int) -> None:
    """Start an effect, with dice of its own. `rule` is the position of its trigger, or SPENT."""
    view, stage = game.public, game.public.stage
    if game.depth == limits.TRIGGER_DEPTH:
        exceed(game, Limit.TRIGGER_DEPTH, card)
    if game.journal.recording:
        if game.depth:
            note_changes(game)
        standing.refresh(view, stage)
        game.told = stage
        game.told.rolls = 0
    frame = game.frames[game.depth]
    frame.card, frame.unspent, frame.dice, frame.rolls = card, rule, stage.dice, stage.rolls
    frame.source = stage.source
    stage.dice = fold(fold(game.keys[RandomSource.DICE], view.turn), game.effects_resolved)
    stage.rolls = 0
    game.effects_resolved += 1
    game.depth += 1


@kernel
def leave(game: Game) -> None:
    game.depth -= 1
    stage, frame = game.public.stage, game.frames[game.depth]
    stage.dice, stage.rolls = frame.dice, frame.rolls
    stage.source = frame.source
    if game.journal.recording:
        game.told.rolls = frame.rolls


@inlined
def act(game: Game) -> None:
    """A trigger is used, and told of, only once it does something."""
    frame = game.frames[game.depth - 1]
    if frame.unspent != SPENT:
        rule = game.public.rules[frame.unspent]
        rule.used, frame.unspent = rule.used + 1, SPENT
        note(game, Entry.TRIGGERED, rule.source.player, frame.card, 0)


@kernel
def has_acted(game: Game) -> bool:
    return game.frames[game.depth - 1].unspent == SPENT


@not_inlined
def note_changes(game: Game) -> None:
    """Tell the journal how the stage has changed since it was last told."""
    view, before, after = game.public, game.told, game.public.stage
    standing.refresh(view, after)
    if after.rolls == before.rolls + 1 and after.last_roll:
        note(game, Entry.ROLLED, after.source.player, after.last_roll, 0)
    for stat in range(0 if after.task == NO_CARD else STATS + 1):
        if after.needs[stat] != before.needs[stat]:
            note(game, Entry.NEED_CHANGED, view.active, stat, after.needs[stat])
    for places in range(view.players):
        note_changes_of(game, teams.in_turn_order(view, places))
    game.told = after


@kernel
def note_changes_of(game: Game, seat: int) -> None:
    before, after = game.told, game.public.stage
    for stat in range(STATS):
        if after.stats[seat, stat] != before.stats[seat, stat]:
            note(game, Entry.STAT_CHANGED, seat, stat, after.stats[seat, stat])
    if includes(after.benched ^ before.benched, seat):
        note(game, Entry.BENCHED if includes(after.benched, seat) else Entry.UNBENCHED, seat, 0, 0)
    if includes(after.untitled & ~before.untitled, seat):
        note(game, Entry.LOST_TITLE, seat, 0, 0)
    elif includes(before.untitled & ~after.untitled, seat):
        note(game, Entry.MARKED, seat, Verb.LOSE_TITLE, 0)
    for verb in range(_FIRST_MARK, _LAST_MARK + 1):
        holds = includes(teams.marked(after, verb), seat)
        if holds != includes(teams.marked(before, verb), seat):
            note(game, Entry.MARKED, seat, verb, int(holds))
