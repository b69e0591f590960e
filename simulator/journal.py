"""Where the rules write down what happens. Each game has its own kinds of entry."""

import numpy as np

from simulator.jit import array, rare, record
from simulator.jit.records import IntGrid, Longs

PAGE = 1 << 14
TALLIES = 48  # kinds of entry that can be counted


@record
class Journal:
    tally: Longs = array(np.int64, TALLIES)
    # Entries are written down only on request, a page at a time.
    keeping: bool
    length: int
    page_start: int
    page: IntGrid = array(np.int32, PAGE, 4)


@rare
def write_down(journal: Journal, entry: int, about: int, first: int, second: int) -> None:
    line = journal.length - journal.page_start
    journal.length += 1
    if 0 <= line < PAGE:
        journal.page[line, 0] = entry
        journal.page[line, 1] = about
        journal.page[line, 2] = first
        journal.page[line, 3] = second
