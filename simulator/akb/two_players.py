"""D1: two players who share one set of cards.

Each seat has a whole `Game` of its own, so every rule is written once, for one player, and neither
view can hold the other's plan. The rules change only the acting seat's `Game`, and `hand_over`
copies the shared state to the other seat when that one is to act.
"""

from simulator.akb import extras, stacks
from simulator.akb.decks import DECKS, has_copies_from
from simulator.akb.state import HAND, SUMMED_TRAITS, Agency, Game
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import includes
from simulator.jit.control import is_lean, record_by_address, unlikely
from simulator.jit.lanes import BYTE_WIDTH, WIDTH, copy_bytes, load, store
from simulator.jit.programs import interpreted
from simulator.jit.records import Ints

# Of `Game.clock`. A turn has fewer changes of seat, since each takes an effect step or a phase.
TICKS_IN_TURN = 1 << 20


@record_by_address
def game_at(address: int) -> Game:
    return interpreted[address]


@inlined
def is_duel(game: Game) -> bool:
    """The lean copy of the rules is for one player, and leaves out all that this guards."""
    return not is_lean() and game.public.players == 2


@inlined
def players_of(game: Game) -> int:
    return 2 if is_duel(game) else 1


@inlined
def rival_of(game: Game) -> Game:
    """The other seat's `Game`. In a solo game, `game` itself."""
    return game_at(game.rival_address) if is_duel(game) else game


@inlined
def first_seat(game: Game) -> Game:
    return rival_of(game) if game.public.seat else game


@inlined
def next_seat(game: Game) -> Game:
    """Let the other player act. After as many calls as there are players, it is `game` again."""
    return hand_over(game) if is_duel(game) else game


@inlined
def seats_awaiting(game: Game, moment: int) -> int:
    """How many seats a round must visit for a moment: none, if no rule of either waits for it."""
    moments = game.public.active_moments | rival_of(game).public.active_moments
    return players_of(game) if includes(moments, moment) else 0


@inlined
def seats_promoting(game: Game) -> int:
    """Likewise for promotions. A round is worth skipping, since each change of seat is a copy."""
    vacancies = game.public.agency.vacancies + rival_of(game).public.agency.vacancies
    return players_of(game) if vacancies else 0


@not_inlined
def hand_over(game: Game) -> Game:
    rival = switch_seat(game)
    view, to = game.public, rival.public
    to.turn, to.event = view.turn, view.event
    to.tokyo_entered, to.national_entered = view.tokyo_entered, view.national_entered
    copy_agency(view.agency, to.rival)
    to.rival_unresolved = view.unresolved
    for start in range(0, HAND, WIDTH):
        copy_lanes(view.hand, to.rival_hand, start)
    rival.steps, rival.actions, rival.depth = game.steps, game.actions, game.depth
    rival.defers_win_check, rival.clock = game.defers_win_check, game.clock + 1
    for depth in range(game.depth):
        rival.chain[depth] = game.chain[depth]
    for deck in range(DECKS):
        hand_over_deck(game, rival, deck)
    if extras.moves_cards(view):
        stacks.hand_over(game, rival)
    return rival


@kernel
def switch_seat(game: Game) -> Game:
    """Let the other seat act without copying the shared state, which must not have changed."""
    rival = rival_of(game)
    game.is_acting, rival.is_acting = False, True
    rival.journal.length = game.journal.length
    return rival


@inlined
def copy_agency(agency: Agency, to: Agency) -> None:
    """Copy only the places in use: copying all of them took a fifth of a duel's time."""
    start = 0
    while start == 0 or unlikely(start < agency.size):
        for trait in range(SUMMED_TRAITS):
            copy_lanes(agency.traits[trait], to.traits[trait], start)
        copy_lanes(agency.fatigue, to.fatigue, start)
        copy_lanes(agency.assignments, to.assignments, start)
        copy_lanes(agency.injuries, to.injuries, start)
        copy_lanes(agency.injured_until, to.injured_until, start)
        copy_lanes(agency.benched_until, to.benched_until, start)
        copy_lanes(agency.joined, to.joined, start)
        copy_lanes(agency.person, to.person, start)
        start += WIDTH
    to.size, to.vacancies = agency.size, agency.vacancies
    to.influence, to.peak_influence = agency.influence, agency.peak_influence
    to.at_tokyo, to.at_national = agency.at_tokyo, agency.at_national
    to.members, to.trainees, to.guests = agency.members, agency.trainees, agency.guests
    to.injured, to.benched = agency.injured, agency.benched
    to.must_sing, to.team = agency.must_sing, agency.team
    to.away, to.sitting_out, to.let_in = agency.away, agency.sitting_out, agency.let_in


@inlined
def copy_lanes(values: Ints, to: Ints, start: int) -> None:
    store(to, start, load(values, start))


@inlined
def hand_over_deck(game: Game, rival: Game, deck: int) -> None:
    order, to = game.orders[deck], rival.orders[deck]
    start = 0
    while has_copies_from(game.public, deck, start):
        copy_bytes(game.public.piles[deck].of, start, rival.public.piles[deck].of)
        start += BYTE_WIDTH
    to.shuffled_on, to.shuffles, to.ranked = order.shuffled_on, order.shuffles, order.ranked
    to.top = order.top
    if unlikely(order.has_new_ranks):
        order.has_new_ranks, to.key = False, order.key
        for copy in range(0, start, WIDTH):
            copy_lanes(order.ranks, to.ranks, copy)
