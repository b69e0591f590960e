"""The log in which the rules record what happens. Each game has its own kinds of entry."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.jit import array, not_inlined, record
from simulator.jit.records import IntGrid, Longs

PAGE = 1 << 14
TALLIES = 56  # kinds of entry that can be counted
GAME_ENDS = -1  # in `Outcomes.journal`, the entry after each game's last line


@record
class Journal:
    tally: Longs = array(np.int64, TALLIES)
    # Lines are recorded only on request, a page at a time.
    recording: bool
    length: int
    page_start: int
    page: IntGrid = array(np.int32, PAGE, 4)


@not_inlined
def append_line(journal: Journal, entry: int, about: int, first: int, second: int) -> None:
    line = journal.length - journal.page_start
    journal.length += 1
    if 0 <= line < PAGE:
        journal.page[line, 0] = entry
        journal.page[line, 1] = about
        journal.page[line, 2] = first
        journal.page[line, 3] = second


class Lines(NamedTuple):
    """The columns of `Outcomes.journal`."""

    entry: NDArray[np.int32]
    about: NDArray[np.int32]
    first: NDArray[np.int32]
    second: NDArray[np.int32]
    seat: NDArray[np.int32]
    turn: NDArray[np.int32]

    @staticmethod
    def of(journal: NDArray[np.int32] | None) -> "Lines":
        assert journal is not None
        return Lines(*np.ascontiguousarray(journal.T))

    @property
    def row(self) -> NDArray[np.int64]:
        """Of each line's game, among the outcomes."""
        ends = self.entry == GAME_ENDS
        return np.asarray(np.cumsum(ends) - ends)

    def where(self, *entries: int) -> NDArray[np.intp]:
        return np.flatnonzero(np.isin(self.entry, entries, kind="table"))

    def latest(self, places: NDArray[np.intp], *entries: int) -> NDArray[np.intp]:
        """For each of those lines, the last one before it that is of these kinds."""
        earlier = self.where(*entries)
        return earlier[earlier.searchsorted(places) - 1]


LINE_WIDTH = len(Lines._fields)
