"""S7: an attempt at a task, from the first offer to the reward."""

from cards.showbiz.effects.terms import Moment
from simulator.jit import kernel
from simulator.jit.bits import bit, includes, size_of
from simulator.showbiz import piles, teams
from simulator.showbiz.box import NO_CARD, STATS, CardKind
from simulator.showbiz.effects import rules, running, standing
from simulator.showbiz.effects.triggers import announce
from simulator.showbiz.events import announce_to_team, play_events
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.offers import make_offers
from simulator.showbiz.questions import ask_yes_or_no
from simulator.showbiz.state import POINTS, Decision, Game
from simulator.showbiz.teams import in_turn_order


@kernel
def attempt(game: Game, task: int) -> bool:
    """Returns whether the show was done."""
    view, stage = game.public, game.public.stage
    teams.set_task(view, stage, task)
    view.spare, view.events_in_step, game.had_qualified = view.box.cards[task].cards, 0, False
    note(game, Entry.ATTEMPT, view.active, task, 0)
    rules.enforce(game, task, view.active)
    announce_to_team(game, Moment.ATTEMPTS, bit(view.active))
    make_offers(game)
    while play_events(game) and make_offers(game):
        pass
    announce_to_team(game, Moment.SHOW_IS_DUE, stage.team)
    standing.refresh(view, stage)
    view.is_judged = True
    for stat in range(STATS if game.journal.recording else 0):
        note(game, Entry.BROUGHT, view.active, stat, teams.brought(view, stage, stage.team, stat))
    ending = ending_of(game)
    note(game, ending, view.active, stage.team, 0)
    if ending == Entry.DONE:
        reward(game)
    announce(
        game, Moment.SHOW_SUCCEEDS if ending == Entry.DONE else Moment.SHOW_FAILS, stage.team, 0
    )
    end_attempt(game)
    return ending == Entry.DONE


@kernel
def end_attempt(game: Game) -> None:
    stage = game.public.stage
    if stage.task != NO_CARD:
        rules.suspend(game, stage.task)
    stage.task, stage.team = NO_CARD, 0


@kernel
def ending_of(game: Game) -> int:
    view = game.public
    if not teams.qualifies(view):
        return Entry.SABOTAGED if game.had_qualified else Entry.SHORT
    if view.box.rules.call_off and ask_yes_or_no(game, view.active, Decision.CALL_OFF):
        return Entry.CALLED_OFF
    return Entry.DONE


@kernel
def reward(game: Game) -> None:
    view, stage = game.public, game.public.stage
    task, leader = view.box.cards[stage.task], view.stars[view.active]
    points = int(stage.needs[POINTS])
    piles.remove(view.display, stage.task)
    piles.add(game.completed, stage.task)
    leader.films += 1 if task.kind == CardKind.FILM else 0
    leader.songs += 1 if task.kind == CardKind.SINGING else 0
    leader.score, leader.share = leader.score + view.box.rules.task_card_points, view.spare
    game.teams[size_of(stage.team)] += 1
    for steps in range(view.players):
        seat = in_turn_order(view, steps)
        if includes(stage.team, seat):
            running.award(game, seat, points)
            piles.draw(game, seat, view.stars[seat].share)
            if steps:
                view.history[view.active, seat].helped += 1
                view.stars[seat].helped += 1
                note(game, Entry.HELPED, seat, 0, 0)
