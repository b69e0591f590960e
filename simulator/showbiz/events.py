"""S6: boosts and sabotage. A played card is out until the turn ends, so the cards run out."""

from cards import limits
from simulator.chance import RandomSource, fold
from simulator.jit import kernel
from simulator.jit.bits import includes, pop_first
from simulator.showbiz import piles, teams
from simulator.showbiz.box import STATS, CardKind
from simulator.showbiz.effects.steps import apply_effect
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.questions import DECLINE, add_option, ask, start_question
from simulator.showbiz.state import Decision, Game
from simulator.showbiz.teams import in_turn_order


@kernel
def play_events(game: Game) -> bool:
    """Go round until all have passed. Returns whether any event was played."""
    view = game.public
    view.events_in_step = passes = steps = 0
    while passes < view.players:
        if play_or_pass(game, in_turn_order(view, steps)):
            view.events_in_step, passes = view.events_in_step + 1, 0
        else:
            passes += 1
        steps = steps + 1 if steps + 1 < view.players else 0
    return view.events_in_step > 0


@kernel
def play_or_pass(game: Game, seat: int) -> bool:
    view, agent = game.public, start_question(game, seat, Decision.EVENT, True)
    for position in range(agent.hand.size):
        card = agent.hand.cards[position]
        if view.box.cards[card].kind >= CardKind.BOOST:
            for steps in range(view.players):
                add_option(agent, card, in_turn_order(view, steps))
    answer = ask(game, agent)
    if answer != DECLINE:
        play(game, seat, agent.options[answer].card, agent.options[answer].star, 0)
    return answer != DECLINE


@kernel
def play(game: Game, seat: int, card: int, target: int, volunteers: int) -> None:
    view = game.public
    game.had_qualified = game.had_qualified or teams.qualifies(view)
    piles.take_from_hand(game, seat, card)
    piles.add(view.played, card)
    is_boost = view.box.cards[card].kind == CardKind.BOOST
    view.history[view.active, seat].sabotaged += 0 if is_boost else 1
    note(game, Entry.BOOST if is_boost else Entry.SABOTAGE, seat, card, target)
    resolve(game, card, seat, target)
    leaving = teams.leavers(view, game.before, view.stage, volunteers)
    view.stage.team ^= leaving
    while leaving:
        helper, leaving = pop_first(leaving)
        view.spare += view.stars[helper].share
        note(game, Entry.WALKED_OUT, helper, 0, 0)


# Resolving an event or news


@kernel
def resolve(game: Game, card: int, player: int, target: int) -> None:
    """Apply a card's effect to the real game. Afterwards `game.before` is the stage as it was."""
    view, stage = game.public, game.public.stage
    game.before = stage
    dice = fold(fold(game.keys[RandomSource.DICE], view.turn), game.effects_resolved)
    game.effects_resolved += 1
    apply_effect(view, stage, card, player, target, dice)
    stage.dice = 0  # the stage is public, and no player may learn what later dice are made from
    if game.journal.recording:
        note_changes(game)
    for steps in range(view.players):
        seat = in_turn_order(view, steps)
        if stage.owed_points[seat]:
            pay(game, seat, stage.owed_points[seat])
        piles.draw(game, seat, stage.owed_cards[seat])
        piles.discard_down_to(game, seat, view.stars[seat].hand_size - stage.owed_discards[seat])


@kernel
def pay(game: Game, seat: int, points: int) -> None:
    """Pay in full, even if the pool does not hold as much."""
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
