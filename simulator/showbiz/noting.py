"""The rules only make notes. Replays and statistics read them."""

from simulator.jit import inlined, kernel
from simulator.journal import write_down
from simulator.outcomes import Sighting
from simulator.showbiz.box import NOBODY
from simulator.showbiz.entries import Entry
from simulator.showbiz.state import Game


@inlined
def note(game: Game, entry: int, seat: int, first: int, second: int) -> None:
    game.tally[seat, entry] += 1
    game.journal.tally[entry] += 1
    if game.journal.keeping:
        write_down(game.journal, entry, seat, first, second)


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
