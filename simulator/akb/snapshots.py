"""Snapshots: all that has changed in a game, packed into a few KB.

A `Game` has room for the largest pack, and also holds the cards and the working memory. A snapshot
takes only what is in use. Any field that the two tables below do not name is taken whole, so new
state is never forgotten. Play can go on from one that was taken between turns, or at a plan.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from cards.akb.effects.terms import Deck
from simulator.akb.state import SUMMED_TRAITS, Agency, Faces, Game
from simulator.akb.two_players import first_seat, players_of, rival_of
from simulator.jit import Program, inlined, kernel, memory
from simulator.jit.control import address_of, address_of_record
from simulator.jit.records import Bytes, dtype_of
from simulator.places import PLACES

_LEFT_OUT = {
    "public.box",
    # Who plays, and who looks on.
    *("rival_address", "policies", "watcher", "watcher_agent", "is_steady"),
    *("journal.recording", "journal.page_start", "journal.page"),
    # In use only inside an event or a question.
    *("public.question.options", "public.offers", "public.waiting", "middle.offers"),
    *("public.counted", "hand_keys", "moving"),
    *(
        f"scratch.{name}"
        for name in ("counted", "standing", "gathered", "ranks", "selected", "people")
    ),
    # A strategy's working memory, but for `_REMEMBERED`.
    "agent",
}
_REMEMBERED = ("agent.key", "agent.variant", "agent.search.cut_short")
_BY_PLACE = [
    *(f"traits.{trait}" for trait in range(SUMMED_TRAITS)),
    *(name for name in dtype_of(Agency).names or () if dtype_of(Agency)[name].shape == (PLACES,)),
]
# For each array, the field that says how much of it is in use.
_COUNTED_BY = {
    **{
        f"public.{side}.{row}": f"public.{side}.size"
        for side in ("agency", "rival")
        for row in _BY_PLACE
    },
    **{
        array.format(deck=int(deck)): f"public.box.decks.{int(deck)}.padded_size"
        for array in ("public.piles.{deck}.of", "orders.{deck}.ranks", "first_drawn.{deck}")
        for deck in Deck
    },
    **{
        array.format(deck=int(deck)): f"stacks.{int(deck)}.count"
        for array in ("public.stacks.{deck}.copies", "stacks.{deck}.copies", "seen_by.{deck}")
        for deck in Deck
    },
    "public.counts": "public.box.counts_in_use",
    **{f"public.faces.{row}": "public.agency.size" for row in dtype_of(Faces).names or ()},
    "public.careers": "public.box.person_cards",
    "public.graduates": "public.graduate_count",
    "public.lasting": "public.lasting_count",
    "scratch.rolls.0": "public.box.event_cards",
    "scratch.rolls.1": "public.box.member_cards",
    "scratch.rolls.2": "public.box.text_count",
    "influence_by_turn": "public.box.rules.turns",
}
WHOLE = -1
ROOM_FOR_A_SEAT = 16_000  # in a study; a game whose snapshot is larger is played from its start


def _parts_of(dtype: np.dtype[Any]) -> dict[str, tuple[np.dtype[Any], int]]:
    """A record's fields or an array's items, each with its type and offset."""
    if dtype.fields:
        return {name: (field[0], field[1]) for name, field in dtype.fields.items()}
    item = np.dtype((dtype.base, dtype.shape[1:]))
    return {str(index): (item, index * item.itemsize) for index in range(dtype.shape[0])}


def _locate(path: str) -> tuple[np.dtype[Any], int]:
    dtype, offset = dtype_of(Game), 0
    for name in path.split("."):
        dtype, start = _parts_of(dtype)[name]
        offset += start
    return dtype, offset


def _whole_parts(dtype: np.dtype[Any], offset: int, prefix: str) -> Iterator[tuple[int, int]]:
    named = [path for path in (*_LEFT_OUT, *_COUNTED_BY) if path.startswith(prefix)]
    split = {path.removeprefix(prefix).partition(".")[:2] for path in named}
    for name, (part, start) in _parts_of(dtype).items():
        if (name, ".") in split:
            yield from _whole_parts(part, offset + start, f"{prefix}{name}.")
        elif prefix + name not in named:
            yield offset + start, part.itemsize


def _extents() -> list[tuple[int, int, int]]:
    """Each is an offset, a size, and WHOLE or the offset of a count. The counts come first."""
    remembered = [(offset, dtype.itemsize) for dtype, offset in map(_locate, _REMEMBERED)]
    extents: list[tuple[int, int, int]] = []
    for offset, size in [*_whole_parts(dtype_of(Game), 0, ""), *remembered]:
        if extents and 0 <= offset - extents[-1][0] - extents[-1][1] < 8:  # only padding between
            start = extents.pop()[0]
            offset, size = start, offset + size - start
        extents.append((offset, size, WHOLE))
    for path, count in _COUNTED_BY.items():
        dtype, offset = _locate(path)
        extents.append((offset, dtype.base.itemsize, _locate(count)[1]))
    return extents


EXTENTS = np.array(_extents())


@address_of_record
def address_of_game(game: Game) -> int:
    return address_of(game)


@inlined
def bytes_in(base: int, extent: int) -> int:
    size, count = EXTENTS[extent, 1], EXTENTS[extent, 2]
    return int(size if count == WHOLE else size * memory.word_at(base + count))


@kernel
def take(game: Game, snapshot: Bytes) -> int:
    """Returns how many bytes it needs. If `snapshot` is shorter, it is of no use."""
    game, length = first_seat(game), 0
    for _ in range(players_of(game)):
        base = address_of_game(game)
        for extent in range(len(EXTENTS)):
            size = bytes_in(base, extent)
            if size and length + size <= len(snapshot):
                memory.copy(
                    base + EXTENTS[extent, 0], memory.address_of_bytes(snapshot) + length, size
                )
            length += size
        game = rival_of(game)
    return length


@kernel
def restore(game: Game, snapshot: Bytes) -> None:
    """`game` is seated already, with a pack of the same `Layout.shape` as the snapshot's."""
    game, origin = first_seat(game), memory.address_of_bytes(snapshot)
    for _ in range(players_of(game)):
        base = address_of_game(game)
        game.agent.knows_demand = False  # what it worked out was for another position
        for extent in range(len(EXTENTS)):
            size = bytes_in(base, extent)
            if size:
                memory.copy(origin, base + EXTENTS[extent, 0], size)
            origin += size
        game = rival_of(game)


TAKE, RESTORE = Program(take), Program(restore)
