"""S1, S9 and the order of a turn."""

from simulator.jit import kernel
from simulator.outcomes import Sighting
from simulator.showbiz import hands, piles, shows, tasks
from simulator.showbiz.box import NO_CARD, NOBODY, SEATS, SLOT_KINDS, STATS
from simulator.showbiz.entries import Entry
from simulator.showbiz.equipment import dress
from simulator.showbiz.noting import note, note_lead
from simulator.showbiz.questions import ask_for_card
from simulator.showbiz.state import Game, Topic

ENTRIES = len(Entry)


@kernel
def play_game(game: Game) -> None:
    """It has stalled if the pool is not empty afterwards."""
    view = game.public
    set_up(game)
    while view.pool > 0 and view.round < view.box.rules.round_limit:
        view.round += 1
        note(game, Entry.ROUND, 0, view.round, 0)
        for seat in range(view.players):
            if view.pool > 0:
                play_turn(game, seat)
                note_lead(game)
        for seat in range(view.players):
            game.scores[view.round, seat] = view.stars[seat].score


@kernel
def play_turn(game: Game, seat: int) -> None:
    view, rules = game.public, game.public.box.rules
    view.turn, view.active = view.turn + 1, seat
    start_turn(game)
    note(game, Entry.TURN, seat, view.pool, 0)
    hands.draw(game, seat, rules.cards_per_turn)
    dress(game, seat)
    task = tasks.renew_display(game)
    if view.pool <= 0:
        return
    if task != NO_CARD and view.box.cards[task].mandatory:
        note(game, Entry.MANDATORY, seat, 0, 0)
    else:
        dress(game, seat)
        task = ask_for_card(game, seat, Topic.TASK, view.display, True)
    if task == NO_CARD:
        note(game, Entry.PASSED, seat, 0, 0)
        hands.draw(game, seat, rules.cards_for_passing)
        dress(game, seat)
    elif shows.attempt(game, task):
        if view.pool <= 0:
            return
        dress(game, seat)
    hands.discard_down_to(game, seat, rules.hand_limit)
    piles.move_all(view.played, view.discards)


@kernel
def start_turn(game: Game) -> None:
    """What lasted for the turn before is over."""
    view, stage = game.public, game.public.stage
    stage.task, stage.team, stage.benched, stage.untitled = NO_CARD, 0, 0, 0
    game.cards_turned, game.effects_resolved, game.news_returned = 0, 0, False
    for seat in range(view.players):
        game.questions[seat] = 0
        for stat in range(STATS):
            view.stars[seat].change[stat] = 0
            stage.stats[seat, stat] = view.stars[seat].base[stat]


@kernel
def set_up(game: Game) -> None:
    view, box = game.public, game.public.box
    clear_table(game)
    start_turn(game)
    view.pool = view.players * box.rules.points_per_player
    for card in range(box.star_cards):
        piles.add(game.star_deck, card)
    tasks.lay_out(game)
    for seat in range(view.players):
        hands.draw(game, seat, box.rules.starting_hand)
    for seat in range(view.players):
        dress(game, seat)


@kernel
def clear_table(game: Game) -> None:
    """A table is used again, even after an error in the middle of a rule."""
    view = game.public
    view.turn = view.round = view.active = view.spare = view.events_in_step = 0
    view.display.size = view.played.size = view.discards.size = game.star_deck.size = 0
    game.shuffled.size = game.under.size = game.old_news.size = game.kept.size = 0
    game.leader, game.journal.length = NOBODY, 0
    for entry in range(ENTRIES):
        game.journal.tally[entry] = 0
    for size in range(SEATS + 1):
        game.teams[size] = 0
    for row in range(view.box.rows):
        game.sightings[row], game.receivers[row] = Sighting.NONE, NOBODY
    for seat in range(view.players):
        clear_seat(game, seat)


@kernel
def clear_seat(game: Game, seat: int) -> None:
    star = game.public.stars[seat]
    star.points = star.score = star.films = star.songs = star.hand_size = star.share = 0
    star.worn.size = game.minds[seat].hand.size = game.cards_drawn[seat] = 0
    for stat in range(STATS):
        star.base[stat] = 0
    for slot in range(SLOT_KINDS):
        star.filled[slot] = 0
    for entry in range(ENTRIES):
        game.tally[seat, entry] = 0
    for other in range(game.public.players):
        history = game.public.history[seat, other]
        history.helped = history.sabotaged = history.snubs = history.last_snub = 0
