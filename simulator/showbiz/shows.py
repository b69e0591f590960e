"""S7: an attempt at a task, from the first offer to the curtain."""

from simulator.jit import kernel
from simulator.jit.words import includes, size_of
from simulator.showbiz import hands, piles, teams
from simulator.showbiz.box import NO_CARD, STATS, Kind
from simulator.showbiz.entries import Entry
from simulator.showbiz.events import play_events
from simulator.showbiz.noting import note
from simulator.showbiz.offers import make_offers
from simulator.showbiz.questions import ask_yes_or_no
from simulator.showbiz.resolving import pay
from simulator.showbiz.stars import in_turn_order
from simulator.showbiz.state import Game, Topic


@kernel
def attempt(game: Game, task: int) -> bool:
    """Whether the show was done."""
    view, stage = game.public, game.public.stage
    teams.set_task(view, stage, task)
    view.spare, view.events_in_step, game.had_qualified = view.box.cards[task].cards, 0, False
    note(game, Entry.ATTEMPT, view.active, task, 0)
    make_offers(game)
    while play_events(game) and make_offers(game):
        pass
    for stat in range(STATS if game.journal.keeping else 0):
        note(game, Entry.BROUGHT, view.active, stat, teams.brought(view, stage, stage.team, stat))
    ending = ending_of(game)
    note(game, ending, view.active, stage.team, 0)
    if ending == Entry.DONE:
        reward(game)
    stage.task, stage.team = NO_CARD, 0
    return ending == Entry.DONE


@kernel
def ending_of(game: Game) -> int:
    view = game.public
    if not teams.qualifies(view):
        return Entry.SABOTAGED if game.had_qualified else Entry.SHORT
    if view.box.rules.call_off and ask_yes_or_no(game, view.active, Topic.CALL_OFF):
        return Entry.CALLED_OFF
    return Entry.DONE


@kernel
def reward(game: Game) -> None:
    view, stage = game.public, game.public.stage
    task, leader = view.box.cards[stage.task], view.stars[view.active]
    piles.remove(view.display, stage.task)
    piles.add(game.kept, stage.task)
    leader.films += 1 if task.kind == Kind.FILM else 0
    leader.songs += 1 if task.kind == Kind.SINGING else 0
    leader.score, leader.share = leader.score + view.box.rules.task_card_points, view.spare
    game.teams[size_of(stage.team)] += 1
    for steps in range(view.players):
        seat = in_turn_order(view, steps)
        if includes(stage.team, seat):
            pay(game, seat, task.points)
            hands.draw(game, seat, view.stars[seat].share)
            if steps:
                view.history[view.active, seat].helped += 1
                note(game, Entry.HELPED, seat, 0, 0)
