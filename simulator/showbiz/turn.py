"""S1, S9 and the order of a turn."""

from cards.showbiz.effects.terms import Moment
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit
from simulator.jit.control import catches_halt
from simulator.outcomes import Sighting
from simulator.showbiz import piles, shows, tasks
from simulator.showbiz.box import NO_CARD, NOBODY, SEATS, SLOT_KINDS, STATS
from simulator.showbiz.effects import rules
from simulator.showbiz.effects.triggers import announce, fire
from simulator.showbiz.equipment import equip
from simulator.showbiz.journal import Entry, note, note_lead
from simulator.showbiz.state import CANCELLED, Game, View
from simulator.showbiz.teams import everyone, in_turn_order

ENTRIES = len(Entry)


@kernel
def play_game(game: Game) -> None:
    view = game.public
    game.stalled = True  # until the pool runs out
    set_up(game)
    while game.stalled and view.round < view.box.rules.round_limit:
        view.round += 1
        note(game, Entry.ROUND, 0, view.round, 0)
        for seat in range(view.players):
            player, is_extra = seat, False
            while player != NOBODY and view.pool > 0:
                play_turn(game, player, is_extra)
                note_lead(game)
                player, is_extra = claim_extra_turn(view), True
        if view.pool <= 0:
            end_game(game)
        for seat in range(view.players):
            game.scores[view.round, seat] = view.stars[seat].score


@kernel
def claim_extra_turn(view: View) -> int:
    """Returns the first star in turn order who was owed one, or NOBODY."""
    for places in range(view.players if view.box.has_text else 0):
        seat = in_turn_order(view, places)
        if view.stars[seat].extra_turns:
            view.stars[seat].extra_turns -= 1
            return seat
    return NOBODY


@kernel
def end_game(game: Game) -> None:
    game.stalled = False
    shows.end_attempt(game)
    if game.public.box.has_text:
        play_overtime(game)
    fire(game, bit(Moment.GAME_ENDS), everyone(game.public), 0)
    note_lead(game)


@not_inlined
def play_overtime(game: Game) -> None:
    """Turns that were owed are lost, but those granted now are played in full."""
    view = game.public
    for seat in range(view.players):
        view.stars[seat].extra_turns = 0
    fire(game, bit(Moment.POOL_RUNS_OUT), everyone(view), 0)
    game.is_overtime, seat = True, claim_extra_turn(view)
    while seat != NOBODY:
        piles.move_all(view.played, view.discards)
        play_turn(game, seat, True)
        note_lead(game)
        seat = claim_extra_turn(view)
    game.is_overtime = False


@catches_halt
def play_turn(game: Game, seat: int, is_extra: bool) -> None:
    """It is halted if a card's text empties the pool."""
    view = game.public
    view.turn, view.active = view.turn + (0 if is_extra else 1), seat
    start_turn(game, is_extra)
    note(game, Entry.TURN, seat, view.pool, 0)
    if seat == 0 and not is_extra:
        announce(game, Moment.ROUND_STARTS, everyone(view), 0)
    if announce(game, Moment.TURN_STARTS, bit(seat), 0) != CANCELLED:
        take_turn(game, seat)
    if tasks.play_goes_on(game):
        piles.move_all(view.played, view.discards)


@kernel
def take_turn(game: Game, seat: int) -> None:
    view, settings = game.public, game.public.box.rules
    piles.draw(
        game, seat, announce(game, Moment.DRAWS_FOR_TURN, bit(seat), settings.cards_per_turn)
    )
    equip(game, seat)
    task = tasks.renew_display(game)
    if not tasks.play_goes_on(game):
        return
    if task != NO_CARD and view.box.cards[task].mandatory:
        note(game, Entry.MANDATORY, seat, 0, 0)
    else:
        equip(game, seat)
        task = tasks.ask_for_task(game, seat)
    if task == NO_CARD:
        note(game, Entry.PASSED, seat, 0, 0)
        piles.draw(game, seat, announce(game, Moment.PASSES, bit(seat), settings.cards_for_passing))
        equip(game, seat)
    elif shows.attempt(game, task):
        if not tasks.play_goes_on(game):
            return
        equip(game, seat)
    limit = announce(game, Moment.CHECKS_HAND, bit(seat), settings.hand_limit)
    if limit != CANCELLED:
        piles.discard_down_to(game, seat, limit)
    announce(game, Moment.TURN_ENDS, bit(seat), 0)


@kernel
def start_turn(game: Game, is_extra: bool) -> None:
    """Clear all that lasted only for the turn before."""
    view, stage = game.public, game.public.stage
    stage.task, stage.team, stage.benched, stage.untitled = NO_CARD, 0, 0, 0
    view.is_judged = game.news_returned = False
    if not is_extra:  # it shares its number, so its chance and its limit of steps carry on
        game.cards_turned = game.effects_resolved = game.steps = 0
        for seat in range(view.players):
            game.questions[seat] = 0
    for seat in range(view.players):
        view.stars[seat].plays = 0
        for stat in range(STATS):
            view.stars[seat].change[stat] = 0
            stage.stats[seat, stat] = view.stars[seat].base[stat]
    if view.box.has_text or view.turn == 0:
        clear_text(game, is_extra)


@kernel
def clear_text(game: Game, is_extra: bool) -> None:
    """Likewise, for what only a card's text can have changed."""
    view, stage = game.public, game.public.stage
    stage.marks = stage.standing_marks = view.play_count = 0
    for seat in range(view.players):
        view.stars[seat].barred = 0
        for stat in range(STATS):
            stage.bonus[seat, stat] = view.stars[seat].least[stat] = 0
    rules.renew(view, is_extra)


@kernel
def set_up(game: Game) -> None:
    view, box = game.public, game.public.box
    clear_game(game)
    start_turn(game, False)
    view.pool = view.players * box.rules.points_per_player
    for card in range(box.star_cards):
        piles.add(game.star_deck, card)
    tasks.lay_out(game)
    for seat in range(view.players):
        piles.draw(game, seat, box.rules.starting_hand)
    rules.enforce_house_rules(game)
    announce(game, Moment.GAME_STARTS, everyone(view), 0)
    for seat in range(view.players):
        equip(game, seat)


@kernel
def clear_game(game: Game) -> None:
    """A `Game` is reused, even after an error in the middle of a rule."""
    view = game.public
    view.turn = view.round = view.active = view.spare = view.events_in_step = view.tie_winners = 0
    view.display.size = view.played.size = view.discards.size = game.star_deck.size = 0
    game.shuffled.size = game.under.size = game.old_news.size = game.completed.size = 0
    game.on_top.size = game.underneath.size = game.tucked.size = view.tucked_count = 0
    game.depth = game.rules_made = game.cards_received = view.rule_count = 0
    view.stage.titled = view.stage.dice = view.stage.now.moments = 0
    view.stage.now.event, view.stage.revealed_from = NO_CARD, NOBODY
    game.leader, game.journal.length, game.is_overtime = NOBODY, 0, False
    for entry in range(ENTRIES):
        game.journal.tally[entry] = 0
    for size in range(SEATS + 1):
        game.teams[size] = 0
    for row in range(view.box.rows):
        game.sightings[row], game.receivers[row] = Sighting.NONE, NOBODY
    for row in range(view.box.rows if view.box.has_text else 0):
        for seat in range(view.players):
            view.markers[row, seat] = 0
    for seat in range(view.players):
        clear_seat(game, seat)


@kernel
def clear_seat(game: Game, seat: int) -> None:
    star = game.public.stars[seat]
    star.points = star.score = star.films = star.songs = star.hand_size = star.share = 0
    stage = game.public.stage
    stage.owed_points[seat] = stage.owed_cards[seat] = stage.owed_discards[seat] = star.helped = 0
    star.worn.size = game.agents[seat].hand.size = game.cards_drawn[seat] = star.extra_turns = 0
    for stat in range(STATS):
        star.base[stat] = 0
    for slot in range(SLOT_KINDS):
        star.filled[slot] = 0
    for entry in range(ENTRIES):
        game.tally[seat, entry] = 0
    for other in range(game.public.players):
        history = game.public.history[seat, other]
        history.helped = history.sabotaged = history.refusals = history.last_refusal = 0
