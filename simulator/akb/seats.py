"""D1: two players, one box.

Each seat has a whole `Game` of its own, so every rule is written once, for one player, and
neither view can hold the other's plan. What they share goes with whoever is acting: the rules
change only her `Game`, and hand it over when it is the other's turn.
"""

from simulator.akb.decks import DECKS, padded_size
from simulator.akb.state import HAND, SUMMED_TRAITS, Agency, Game
from simulator.jit import inlined, kernel, rare, vectorised
from simulator.jit.control import record_by_address, seldom
from simulator.jit.lanes import WIDTH, load, store
from simulator.jit.programs import interpreted
from simulator.jit.records import Ints

TICKS_IN_TURN = 1 << 20  # of the clock; each change of seat takes a step of an effect, or a phase


@record_by_address
def game_at(address: int) -> Game:
    return interpreted[address]


@inlined
def rival_of(game: Game) -> Game:
    """In a solo game, the player herself."""
    return game_at(game.rival_address) if seldom(game.public.players == 2) else game


@inlined
def first_seat(game: Game) -> Game:
    return game if game.public.seat == 0 else rival_of(game)


@inlined
def next_seat(game: Game) -> Game:
    """Let the other player act. After as many calls as there are players, it is `game` again."""
    return hand_over(game) if seldom(game.public.players == 2) else game


@rare
def hand_over(game: Game) -> Game:
    rival = give_way(game)
    view, to = game.public, rival.public
    to.turn, to.event = view.turn, view.event
    to.tokyo_entered, to.national_entered = view.tokyo_entered, view.national_entered
    show_agency(view.agency, to.rival)
    to.rival_unresolved = view.unresolved
    for position in range(HAND):
        to.rival_hand[position] = view.hand[position]
    rival.steps, rival.actions, rival.depth = game.steps, game.actions, game.depth
    rival.holds_verdict, rival.clock = game.holds_verdict, game.clock + 1
    for depth in range(game.depth):
        rival.chain[depth] = game.chain[depth]
    for deck in range(DECKS):
        hand_over_deck(game, rival, deck)
    return rival


@kernel
def give_way(game: Game) -> Game:
    """Enough for the other player to answer a question, when nothing shared has changed."""
    rival = rival_of(game)
    game.is_acting, rival.is_acting = False, True
    rival.journal.length = game.journal.length
    return rival


@inlined
def show_agency(agency: Agency, to: Agency) -> None:
    """Only the places in use: copying all of them took a fifth of a duel's time."""
    for start in range(0, agency.size, WIDTH):
        for trait in range(SUMMED_TRAITS):
            copy_lanes(agency.traits[trait], to.traits[trait], start)
        copy_lanes(agency.fatigue, to.fatigue, start)
        copy_lanes(agency.assignments, to.assignments, start)
        copy_lanes(agency.injuries, to.injuries, start)
        copy_lanes(agency.injured_until, to.injured_until, start)
        copy_lanes(agency.benched_until, to.benched_until, start)
        copy_lanes(agency.joined, to.joined, start)
        copy_lanes(agency.person, to.person, start)
    to.size, to.vacancies = agency.size, agency.vacancies
    to.influence, to.peak_influence = agency.influence, agency.peak_influence
    to.at_tokyo, to.at_national = agency.at_tokyo, agency.at_national
    to.members, to.trainees, to.guests = agency.members, agency.trainees, agency.guests
    to.injured, to.benched = agency.injured, agency.benched
    to.must_sing, to.team = agency.must_sing, agency.team


@inlined
def copy_lanes(values: Ints, to: Ints, start: int) -> None:
    store(to, start, load(values, start))


@vectorised
def hand_over_deck(game: Game, rival: Game, deck: int) -> None:
    order, to = game.orders[deck], rival.orders[deck]
    # Ranks are fixed once for each shuffle. At set-up, hers are from another game.
    is_same_shuffle = to.shuffled_on == order.shuffled_on and to.shuffles == order.shuffles
    has_ranks = is_same_shuffle and to.ranked and game.public.turn > 0
    to.shuffled_on, to.shuffles, to.ranked = order.shuffled_on, order.shuffles, order.ranked
    to.top = order.top
    ranks, piles = order.ranks, game.public.piles[deck].of
    their_ranks, their_piles = to.ranks, rival.public.piles[deck].of
    size = padded_size(game.public, deck)
    for copy in range(size):
        their_piles[copy] = piles[copy]
    for copy in range(size if order.ranked and not has_ranks else 0):
        their_ranks[copy] = ranks[copy]
