"""What happened in a game. The rules only make entries; replays and statistics read them."""

from enum import IntEnum, auto

from simulator.jit import inlined, kernel
from simulator.journal import append_line
from simulator.outcomes import Sighting
from simulator.showbiz.box import NOBODY
from simulator.showbiz.state import Game


class Entry(IntEnum):
    """The kinds of line. Each is about one seat, with up to two numbers that the comments name."""

    QUESTION = 0  # decision
    ROUND = auto()  # round
    TURN = auto()  # pool
    DREW = auto()  # card
    RESHUFFLED = auto()
    WORE = auto()  # card, the card that it replaced
    DISCARDED = auto()  # card
    PUT_UNDER = auto()  # task
    TURNED_UP = auto()  # task
    MANDATORY = auto()
    NEWS = auto()  # card
    NEWS_RETURNED = auto()
    PASSED = auto()
    ATTEMPT = auto()  # task
    INVITED = auto()  # share
    JOINED = auto()  # share
    REFUSED = auto()  # share
    RAISE_OFFERED = auto()  # share, stat
    RAISE_REFUSED = auto()  # share, stat
    RAISED = auto()  # share
    NOT_RAISED = auto()
    BOOST = auto()  # card, target; a reaction has none
    SABOTAGE = auto()  # likewise
    ROLLED = auto()  # number
    STAT_CHANGED = auto()  # stat, new value
    NEED_CHANGED = auto()  # stat, new value
    BENCHED = auto()
    UNBENCHED = auto()
    LOST_TITLE = auto()
    WALKED_OUT = auto()
    BROUGHT = auto()  # stat, how much of it the team has
    DONE = auto()  # team, like the next three
    SABOTAGED = auto()
    SHORT = auto()
    CALLED_OFF = auto()
    PAID = auto()  # points, new score
    HELPED = auto()
    TOOK_LEAD = auto()
    TRIGGERED = auto()  # card
    CHOSE = auto()  # option, the card that asks
    CANCELLED = auto()  # the event, if it is one
    REDIRECTED = auto()
    AMOUNT_CHANGED = auto()  # new value
    TOOK = auto()  # card, from whom, if anyone
    MARKED = auto()  # verb, whether it now holds
    MARKERS = auto()  # how many
    PUT_IN = auto()
    LASTS = auto()  # card
    PUT_BACK = auto()  # card, whether on top of the deck
    SHIFTED = auto()  # a card that nobody held, and the transfer
    TUCKED = auto()  # card, the card that it is put under
    REVEALED = auto()  # card, whose it is, if anyone's
    BLANKED = auto()  # card
    VOTED = auto()  # for whom
    SHARE_CHANGED = auto()  # new value
    COUNTED = auto()  # how many cards, so far


@inlined
def note(game: Game, entry: int, seat: int, first: int, second: int) -> None:
    game.tally[seat, entry] += 1
    game.journal.tally[entry] += 1
    if game.journal.recording:
        append_line(game.journal, entry, seat, first, second)


@kernel
def note_sighting(game: Game, card: int, receiver: int) -> None:
    row = game.public.box.cards[card].row
    if game.sightings[row] == Sighting.NONE:
        game.sightings[row] = Sighting.SEEN if game.public.turn else Sighting.OPENING
        game.receivers[row] = receiver


@kernel
def note_lead(game: Game) -> None:
    view, leader, best = game.public, NOBODY, -1
    for seat in range(view.players):
        if view.stars[seat].score >= best:
            leader = seat if view.stars[seat].score > best else NOBODY
            best = view.stars[seat].score
    if leader != NOBODY:
        if game.leader != NOBODY and game.leader != leader:
            note(game, Entry.TOOK_LEAD, leader, 0, 0)
        game.leader = leader
