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
from simulator.akb.single import single_phase
from simulator.akb.state import Game, Pile, Settling, View
from simulator.chance import Source, fold
from simulator.compiling import Program, kernel
from simulator.compiling.control import call_by_address, stops_at_halt
from simulator.compiling.programs import interpreted
from simulator.compiling.words import first_of
from simulator.places import above, clear


@stops_at_halt
def play(game: Game, last_turn: int) -> None:
    """Play until the game is won or `last_turn` ends: from set-up, or on from a plan of events."""
    if game.public.turn == 0:
        set_up(game)
        start_turn(game)
    while True:
        resolve_events(game)
        finish_turn(game)
        if game.public.turn >= last_turn:
            return
        start_turn(game)


RULES = Program(play)


@call_by_address
def play_by_rules(address: int, game: Game, last_turn: int) -> None:
    """`play`, for code that is compiled apart from it."""
    interpreted[address](game, last_turn)


@kernel
def set_up(game: Game) -> None:
    view, rules = game.public, game.public.box.rules
    clear_table(view)
    clear_desk(game)
    view.agency.influence = max(rules.starting_influence, rules.influence_floor)
    view.agency.peak_influence = view.agency.influence
    decks.admit(view, Deck.MEMBERS, Arrival.START)
    decks.admit(view, Deck.TRAINEES, Arrival.START)
    admit_cards(game, Arrival.START)
    decks.shuffle_all(game)
    careers.recruit(game, Deck.MEMBERS, rules.starting_members)


@kernel
def clear_desk(game: Game) -> None:
    game.won, game.desk.has_dice, game.desk.settling = False, True, Settling.NOTHING
    game.depth = game.desk.top = game.journal.length = game.public.moment = 0
    game.desk.team_counted = game.mind.desk.team_counted = game.mind.desk.top = 0
    game.journal.tally[:] = 0


@kernel
def clear_table(view: View) -> None:
    agency = view.agency
    agency.size = agency.vacancies = agency.members = agency.trainees = agency.guests = 0
    agency.injured = agency.benched = agency.must_sing = agency.team = 0
    view.unresolved = view.open_offers = view.events_left = 0
    view.armed = view.sways = view.lasting_count = view.graduate_count = 0
    view.tokyo_entered = view.national_entered = view.opening_plan = False
    view.single, view.event = view.box.single_cards, NO_CARD
    for person in range(view.box.person_cards):
        career = view.careers[person]
        career.place, career.recorded_popularity = NOBODY, 0
        career.upgraded = career.graduated = False
    for deck in range(DECKS):
        for copy in range(view.box.decks[deck].size):
            view.piles[deck].of[copy] = Pile.WAITING


@kernel
def start_turn(game: Game) -> None:
    """All that comes before the first event resolves."""
    view, agency = game.public, game.public.agency
    view.turn += 1
    key_turn(game)
    agency.benched = above(agency.benched_until, agency.members | agency.trainees, view.turn - 1)
    note(game.journal, Entry.TURN, view.turn, agency.influence, 0)
    decks.shuffle(game, Deck.EVENTS)
    decks.shuffle(game, Deck.JOBS)
    decks.rank_cards(game, Deck.JOBS)  # ahead of need, so that nothing waits for it
    careers.promote(game)
    triggers.fire(game, Moment.TURN_STARTS, NOBODY)
    prepare_events(game)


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
    view, agency = game.public, game.public.agency
    single_phase(game)
    clean_up(game)
    if calendar.is_winter(view) and (view.turn > 1 or view.box.rules.first_year_end):
        end_year(game)
    triggers.fire(game, Moment.TURN_ENDS, NOBODY)
    while agency.guests:
        roster.vacate(view, first_of(agency.guests))
    lasting.expire(view)
    clear(agency.assignments, agency.members | agency.trainees)
    agency.must_sing = 0
    game.influence_by_turn[view.turn] = agency.influence
    check_for_win(game)
