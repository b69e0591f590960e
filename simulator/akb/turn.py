"""A2 and A3: set-up, a turn, and a whole game."""

from cards.effects.terms import Deck, Moment
from simulator.akb import calendar, careers, decks, dice, roster
from simulator.akb.box import NO_CARD, NOBODY, Arrival
from simulator.akb.clean_up import admit_cards, clean_up, end_year
from simulator.akb.decks import DECKS
from simulator.akb.dice import Purpose
from simulator.akb.effects import lasting, triggers
from simulator.akb.events import prepare_events, resolve_events
from simulator.akb.influence import check_for_win
from simulator.akb.journal import Entry, note
from simulator.akb.seats import TICKS_IN_TURN, next_seat, rival_of
from simulator.akb.single import settle_singles
from simulator.akb.state import Game, Pile, Settling, View
from simulator.chance import Source, fold
from simulator.jit import Program, kernel, rare
from simulator.jit.control import call_by_address, stops_at_halt
from simulator.jit.programs import interpreted
from simulator.jit.words import first_of
from simulator.places import above, clear


@stops_at_halt
def play(game: Game, last_turn: int) -> None:
    """Play until the game is won or `last_turn` ends: from set-up, or on from a plan of events."""
    if game.public.turn == 0:
        set_up(game)
        game = start_turn(game)
    while True:
        resolve_events(game)
        finish_turn(game)
        if game.public.turn >= last_turn:
            return
        game = start_turn(game)


RULES = Program(play)


@call_by_address
def play_by_rules(address: int, game: Game, last_turn: int) -> None:
    """`play`, for code that is compiled apart from it."""
    interpreted[address](game, last_turn)


@kernel
def set_up(game: Game) -> None:
    view, rules = game.public, game.public.box.rules
    clear_seat(game)
    if view.players == 2:
        clear_seat(rival_of(game))
    game.is_acting = True
    decks.admit(view, Deck.MEMBERS, Arrival.START)
    decks.admit(view, Deck.TRAINEES, Arrival.START)
    admit_cards(game, Arrival.START)
    decks.shuffle_all(game)
    for _ in range(view.players):
        careers.recruit(game, Deck.MEMBERS, rules.starting_members)
        game = next_seat(game)


@rare
def clear_seat(game: Game) -> None:
    view, rules = game.public, game.public.box.rules
    clear_table(view)
    clear_desk(game)
    view.turn = game.clock = game.steps = 0
    view.agency.influence = max(rules.starting_influence, rules.influence_floor)
    view.agency.peak_influence = view.agency.influence


@kernel
def clear_desk(game: Game) -> None:
    game.won, game.desk.has_dice, game.desk.settling = False, True, Settling.NOTHING
    game.depth = game.desk.top = game.journal.length = game.public.moment = 0
    game.desk.team_counted = game.mind.desk.team_counted = game.mind.desk.top = 0
    game.is_acting = game.holds_verdict = game.middle.gathering = False
    game.middle.count = game.public.drafted = 0
    game.journal.tally[:] = 0


@kernel
def clear_table(view: View) -> None:
    agency = view.agency
    agency.size = agency.vacancies = agency.members = agency.trainees = agency.guests = 0
    agency.injured = agency.benched = agency.must_sing = agency.team = 0
    view.unresolved = view.open_offers = view.events_left = 0
    view.armed = view.sways = view.lasting_count = view.graduate_count = 0
    view.tokyo_entered = view.national_entered = view.opening_plan = False
    agency.at_tokyo = agency.at_national = False
    view.single, view.event = view.box.single_cards, NO_CARD
    for person in range(view.box.person_cards):
        career = view.careers[person]
        career.place, career.recorded_popularity = NOBODY, 0
        career.upgraded = career.graduated = False
    for deck in range(DECKS):
        for copy in range(view.box.decks[deck].size):
            view.piles[deck].of[copy] = Pile.WAITING


@kernel
def start_turn(game: Game) -> Game:
    """All that comes before the first event resolves. From here on, the lead's `Game` is passed."""
    rules, turn = game.public.box.rules, game.public.turn + 1
    if rules.duel_lead_alternate and turn % 2 == 0:
        game = next_seat(game)
    game.public.turn, game.clock = turn, turn * TICKS_IN_TURN
    note(game.journal, Entry.TURN, turn, game.public.agency.influence, 0)
    decks.shuffle(game, Deck.EVENTS)
    decks.shuffle(game, Deck.JOBS)
    decks.rank_cards(game, Deck.JOBS)  # ahead of need, so that nothing waits for it
    for _ in range(game.public.players):
        agency = game.public.agency
        key_turn(game)
        agency.benched = above(agency.benched_until, agency.members | agency.trainees, turn - 1)
        game = next_seat(game)
    for _ in range(game.public.players):
        careers.promote(game)
        triggers.fire(game, Moment.TURN_STARTS, NOBODY)
        game = next_seat(game)
    prepare_events(game)
    return game


@kernel
def key_turn(game: Game) -> None:
    view = game.public
    view.question.number = game.steps = game.mind.mood = 0
    game.desk.turns_played += 1
    game.desk.dice_key = dice.key_for(game, Purpose.EFFECT)
    game.mind.chance = fold(fold(game.keys[Source.STRATEGY], view.seat), view.turn)


@kernel
def finish_turn(game: Game) -> None:
    """All that follows the events."""
    view = game.public
    settle_singles(game)
    clean_up(game)
    if calendar.is_winter(view) and (view.turn > 1 or view.box.rules.first_year_end):
        end_year(game)
    for _ in range(view.players):
        triggers.fire(game, Moment.TURN_ENDS, NOBODY)
        game = next_seat(game)
    for _ in range(view.players):
        tidy_up(game)
        game = next_seat(game)
    check_for_win(game)


@kernel
def tidy_up(game: Game) -> None:
    view, agency = game.public, game.public.agency
    while agency.guests:
        roster.vacate(view, first_of(agency.guests))
    lasting.expire(view)
    clear(agency.assignments, agency.members | agency.trainees)
    agency.must_sing = 0
    game.influence_by_turn[view.turn] = agency.influence
