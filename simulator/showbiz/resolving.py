"""An event or news takes effect on the real table."""

from cards import limits
from simulator.chance import Source, fold
from simulator.jit import kernel
from simulator.jit.words import includes
from simulator.showbiz import hands
from simulator.showbiz.box import STATS
from simulator.showbiz.effects.steps import work_out
from simulator.showbiz.entries import Entry
from simulator.showbiz.noting import note
from simulator.showbiz.stars import in_turn_order
from simulator.showbiz.state import Game


@kernel
def resolve(game: Game, card: int, player: int, target: int) -> None:
    """Afterwards `game.before` is the stage as it was."""
    view, stage = game.public, game.public.stage
    game.before = stage
    dice = fold(fold(game.keys[Source.DICE], view.turn), game.effects_resolved)
    game.effects_resolved += 1
    work_out(view, stage, card, player, target, dice)
    stage.dice = 0  # the stage is public, and no player may learn what later dice are made from
    if game.journal.keeping:
        note_changes(game)
    for steps in range(view.players):
        seat = in_turn_order(view, steps)
        if stage.owed_points[seat]:
            pay(game, seat, stage.owed_points[seat])
        hands.draw(game, seat, stage.owed_cards[seat])
        hands.discard_down_to(game, seat, view.stars[seat].hand_size - stage.owed_discards[seat])


@kernel
def pay(game: Game, seat: int, points: int) -> None:
    """In full, even if the pool does not hold as much."""
    star = game.public.stars[seat]
    paid = max(0, min(star.points + points, limits.VALUE)) - star.points
    star.points += paid
    star.score += paid
    game.public.pool -= paid
    note(game, Entry.PAID, seat, paid, star.score)


@kernel
def note_changes(game: Game) -> None:
    view, before, after = game.public, game.before, game.public.stage
    if after.rolls == 1:
        note(game, Entry.ROLLED, after.player, after.last_roll, 0)
    for stat in range(STATS):
        if after.needs[stat] != before.needs[stat]:
            note(game, Entry.NEED_CHANGED, view.active, stat, after.needs[stat])
    for steps in range(view.players):
        seat = in_turn_order(view, steps)
        for stat in range(STATS):
            if after.stats[seat, stat] != before.stats[seat, stat]:
                note(game, Entry.STAT_CHANGED, seat, stat, after.stats[seat, stat])
        if includes(after.benched ^ before.benched, seat):
            note(
                game,
                Entry.BENCHED if includes(after.benched, seat) else Entry.UNBENCHED,
                seat,
                0,
                0,
            )
        if includes(after.untitled ^ before.untitled, seat):
            note(game, Entry.LOST_TITLE, seat, 0, 0)
