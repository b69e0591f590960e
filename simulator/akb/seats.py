"""D1: two players, one box.

Each seat has a whole `Game` of its own, so every rule is written once, for one player, and
neither view can hold the other's plan. What they share goes with whoever is acting: the rules
change only her `Game`, and hand it over when it is the other's turn.
"""

from simulator.akb.decks import DECKS, padded_size
from simulator.akb.state import HAND, Game
from simulator.compiling import inlined, kernel, rare, vectorised
from simulator.compiling.control import record_by_address
from simulator.compiling.programs import interpreted

TICKS_IN_TURN = 1 << 20  # of the clock; each change of seat takes a step of an effect, or a phase


@record_by_address
def game_at(address: int) -> Game:
    return interpreted[address]


@inlined
def rival_of(game: Game) -> Game:
    """In a solo game, the player herself."""
    return game_at(game.rival_address) if game.public.players == 2 else game


@inlined
def first_seat(game: Game) -> Game:
    return game if game.public.seat == 0 else rival_of(game)


@inlined
def next_seat(game: Game) -> Game:
    """Let the other player act. After as many calls as there are players, it is `game` again."""
    return hand_over(game) if game.public.players == 2 else game


@rare
def hand_over(game: Game) -> Game:
    rival = give_way(game)
    view, to = game.public, rival.public
    to.turn, to.event = view.turn, view.event
    to.tokyo_entered, to.national_entered = view.tokyo_entered, view.national_entered
    to.rival, to.rival_unresolved = view.agency, view.unresolved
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


@vectorised
def hand_over_deck(game: Game, rival: Game, deck: int) -> None:
    order, to = game.orders[deck], rival.orders[deck]
    to.shuffled_on, to.shuffles, to.ranked = order.shuffled_on, order.shuffles, order.ranked
    to.top = order.top
    ranks, piles = order.ranks, game.public.piles[deck].of
    their_ranks, their_piles = to.ranks, rival.public.piles[deck].of
    size = padded_size(game.public, deck)
    for copy in range(size):
        their_piles[copy] = piles[copy]
    for copy in range(size if order.ranked else 0):
        their_ranks[copy] = ranks[copy]
