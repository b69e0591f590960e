"""A2 and A3: set-up, a turn, and a whole game."""

from cards.akb.effects.terms import Deck, Moment, Stretch
from simulator.akb import (
    calendar,
    careers,
    counters,
    decks,
    dice,
    draft,
    events,
    extras,
    roster,
    single,
)
from simulator.akb.box import NO_CARD, NOBODY, Arrival
from simulator.akb.clean_up import admit_cards, clean_up, end_year
from simulator.akb.decks import DECKS
from simulator.akb.effects import lasting, scopes, steps, triggers
from simulator.akb.influence import check_for_win
from simulator.akb.journal import Entry, note
from simulator.akb.state import Game, Pending, Pile, Settling, View
from simulator.akb.two_players import (
    TICKS_IN_TURN,
    first_seat,
    is_duel,
    next_seat,
    players_of,
    rival_of,
    seats_awaiting,
    seats_promoting,
)
from simulator.chance import RandomSource, fold
from simulator.jit import Program, kernel, not_inlined
from simulator.jit.bits import bit, first_of
from simulator.jit.control import call_by_address, catches_halt, is_lean, unlikely
from simulator.jit.programs import interpreted
from simulator.places import above, clear

MOVE_ALONE = -1  # as the last turn: stop as soon as the pending move is made


@catches_halt
def play(game: Game, last_turn: int) -> None:
    """Play until the game is won or `last_turn` ends.

    It starts with set-up, or goes on from between two turns, from a plan of events, or from a
    pending move.
    """
    is_single_over = game.pending == Pending.SINGLE
    if unlikely(game.pending != Pending.NOTHING):
        make_pending_move(game)
        if last_turn == MOVE_ALONE:
            return
        end_pending_event(game)
    elif game.public.turn == 0:
        set_up(game)
    while not game.is_between_turns or game.public.turn < last_turn:
        if game.is_between_turns:
            game, is_single_over = start_turn(game), False
        if not unlikely(is_single_over):
            resolve_events(game)
            release_single(game)
        finish_turn(game)


RULES = Program(play)
LEAN_RULES = Program(play, lean=True)  # for one player, with no journal and no extras.py


@call_by_address
def call_rules(address: int, game: Game, last_turn: int) -> None:
    """Call `play` by its address, from code that is compiled separately."""
    interpreted[address](game, last_turn)


@not_inlined
def make_pending_move(game: Game) -> None:
    pending, game.pending = game.pending, Pending.NOTHING
    if pending == Pending.STEPS:
        steps.run_block(game, game.pending_move)
    elif pending == Pending.JOB:
        draft.settle_open(game, game.pending_move, False)
    else:
        single.release(game, False, game.pending_move)


@not_inlined
def end_pending_event(game: Game) -> None:
    """Whatever the move was part of is dropped, and play goes on with the turn's other events."""
    view = game.public
    if view.turn == 0:
        game.is_between_turns = True
    elif view.event == NO_CARD and view.moment == Moment.TURN_STARTS:
        events.prepare_events(game)
    view.event, game.scratch.settling = NO_CARD, Settling.NOTHING
    view.moment = view.open_offers = view.agency.team = game.scratch.top = 0
    view.agency.sitting_out = view.agency.let_in = 0


@not_inlined
def set_up(game: Game) -> None:
    view, rules = game.public, game.public.box.rules
    clear_seat(game)
    if is_duel(game):
        clear_seat(rival_of(game))
    game.is_acting = game.is_between_turns = True
    decks.admit(view, Deck.MEMBERS, Arrival.START)
    decks.admit(view, Deck.TRAINEES, Arrival.START)
    decks.shuffle_all(game)
    admit_cards(game, Arrival.START)
    game.defers_win_check = True
    for _ in range(players_of(game) if extras.has_texts(view) else 0):
        set_turn_keys(game)
        lasting.begin_standing_texts(game)
        game = next_seat(game)
    for _ in range(players_of(game)):
        careers.recruit(game, Deck.MEMBERS, rules.starting_members)
        game = next_seat(game)
    for _ in range(seats_awaiting(game, Moment.GAME_STARTS)):
        triggers.fire(game, Moment.GAME_STARTS, NOBODY)
        game = next_seat(game)
    game.defers_win_check = False


@not_inlined
def clear_seat(game: Game) -> None:
    view, rules = game.public, game.public.box.rules
    clear_view(view)
    clear_scratch(game)
    view.turn = game.clock = game.steps = 0
    if extras.is_steady(game):
        dice.begin_rolls(game)
    view.agency.influence = max(rules.starting_influence, rules.influence_floor)
    view.agency.peak_influence = view.agency.influence


@kernel
def clear_scratch(game: Game) -> None:
    game.won, game.scratch.has_dice, game.scratch.settling = False, True, Settling.NOTHING
    game.depth = game.scratch.top = game.journal.length = game.public.moment = 0
    game.scratch.team_counted = game.agent.scratch.team_counted = game.agent.scratch.top = 0
    game.is_acting = game.defers_win_check = game.middle.deferred = game.is_between_turns = False
    game.middle.count = game.public.drafted = game.public.new_levels = 0
    game.replaced = False
    game.journal.tally[:] = 0


@kernel
def clear_view(view: View) -> None:
    agency = view.agency
    agency.size = agency.vacancies = agency.members = agency.trainees = agency.guests = 0
    agency.injured = agency.benched = agency.must_sing = agency.team = 0
    agency.away = agency.sitting_out = agency.let_in = 0
    view.unresolved = view.rival_unresolved = view.open_offers = view.events_left = 0
    view.active_moments = view.box.counted_moments
    if extras.keeps_counts(view):
        view.counts[: view.box.counts_in_use] = 0
    view.affected_traits = view.lasting_count = view.graduate_count = 0
    view.tokyo_entered = view.national_entered = view.opening_plan = False
    agency.at_tokyo = agency.at_national = False
    view.single, view.event = view.box.single_cards, NO_CARD
    for person in range(view.box.person_cards):
        career = view.careers[person]
        career.place, career.recorded_popularity = NOBODY, 0
        career.upgraded = career.graduated = False
    for deck in range(DECKS):
        decks.set_aside(view, deck)


@kernel
def start_turn(game: Game) -> Game:
    """Play up to the first event. Returns the lead player's `Game`, which the phases then take."""
    rules, turn = game.public.box.rules, game.public.turn + 1
    game.is_between_turns = False
    if rules.duel_lead_alternate and turn % 2 == 0:
        game = next_seat(game)
    game.public.turn, game.clock = turn, turn * TICKS_IN_TURN
    note(game.journal, Entry.TURN, turn, game.public.agency.influence, 0)
    if not extras.is_steady(game):
        decks.shuffle(game, Deck.EVENTS)
        decks.shuffle(game, Deck.JOBS)
    decks.rank_cards(game, Deck.JOBS)  # early, so that the first draw does not stall on it
    for _ in range(players_of(game)):
        agency = game.public.agency
        set_turn_keys(game)
        agency.benched = above(agency.benched_until, roster.held(agency), turn - 1)
        game = next_seat(game)
    for _ in range(seats_promoting(game) or seats_awaiting(game, Moment.TURN_STARTS)):
        careers.promote(game)
        triggers.fire(game, Moment.TURN_STARTS, NOBODY)
        game = next_seat(game)
    events.prepare_events(game)
    return game


@kernel
def set_turn_keys(game: Game) -> None:
    view = game.public
    view.question.number = game.steps = game.agent.variant = 0
    game.agent.knows_demand = False
    if not extras.is_steady(game):
        dice.begin_rolls(game)
    game.agent.key = fold(fold(game.keys[RandomSource.STRATEGY], view.seat), view.turn)


@kernel
def resolve_events(game: Game) -> None:
    """A4. Two players take turns, one event each (D2)."""
    players, middle = players_of(game), first_seat(game).middle
    middle.deferred = bool(game.public.box.rules.duel_draft_per_turn)
    while has_event_left(game.public) or has_event_left(rival_of(game).public):
        for _ in range(players):
            view = game.public
            if has_event_left(view):
                view.events_left -= 1
                view.plan_step += 1
                resolve_event(game, view.plan[view.plan_step - 1])
            game = next_seat(game)
    game.public.events_left = rival_of(game).public.events_left = 0
    middle.deferred = False
    if is_duel(game) and middle.count:
        draft.hold_draft(game)


@kernel
def has_event_left(view: View) -> bool:
    return view.events_left > 0 and view.unresolved != 0


@kernel
def resolve_event(game: Game, position: int) -> None:
    view = game.public
    card, copy = events.card_at(game, position), game.hand_copies[position]
    pile = view.piles[Deck.EVENTS].of
    view.unresolved ^= bit(position)
    view.hand[position], view.event = card, copy
    pile[copy] = Pile.IN_PLAY
    note(game.journal, Entry.EVENT, card, 0, 0)
    if extras.keeps_counts(view):
        counters.start_again(view, Stretch.EVENT)
        counters.start_again(rival_of(game).public, Stretch.EVENT)
    if not triggers.fire(game, Moment.EVENT_WOULD_RESOLVE, NOBODY):
        scopes.open_scope(game.scratch, card, NOBODY)
        steps.run_steps(game, view.box.events[card].effect)
        game.scratch.top = 0
        triggers.fire(game, Moment.EVENT_ENDS, NOBODY)
        if view.box.events[card].once and pile[copy] == Pile.IN_PLAY:
            pile[copy] = Pile.GONE
    view.event = NO_CARD


@kernel
def release_single(game: Game) -> None:
    if not is_lean():
        for _ in range(seats_awaiting(game, Moment.EVENT_PHASE_ENDS)):
            triggers.fire(game, Moment.EVENT_PHASE_ENDS, NOBODY)
            game = next_seat(game)
    single.settle_singles(game)


@kernel
def finish_turn(game: Game) -> None:
    view = game.public
    clean_up(game)
    if calendar.is_winter(view) and (view.turn > 1 or view.box.rules.first_year_end):
        end_year(game)
    for _ in range(seats_awaiting(game, Moment.TURN_ENDS)):
        triggers.fire(game, Moment.TURN_ENDS, NOBODY)
        game = next_seat(game)
    for _ in range(players_of(game)):
        tidy_up(game)
        game = next_seat(game)
    check_for_win(game)
    game.is_between_turns = True


@kernel
def tidy_up(game: Game) -> None:
    view, agency = game.public, game.public.agency
    while agency.guests:
        roster.vacate(view, first_of(agency.guests))
    lasting.expire(view)
    if extras.keeps_counts(view):
        counters.end_turn(view)
    clear(agency.assignments, roster.held(agency))
    agency.must_sing = 0
    game.influence_by_turn[view.turn - 1] = agency.influence
