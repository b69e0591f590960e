"""Where a user's `ShowbizStrategy` plugs into this game."""

from simulator.player import Memory
from simulator.showbiz.state import Topic
from strategies.custom.interface import Interface
from strategies.showbiz.custom.asking import ASK_USER, SERVE, Link
from strategies.showbiz.custom.notepad import Notepad
from strategies.showbiz.custom.view import view_of

INTERFACE = Interface(
    {topic.name.lower(): topic for topic in Topic},
    picking_several=(),
    notepad=Notepad,
    asker=ASK_USER,
    links={Link.NOTEPAD: Memory(Notepad), Link.SERVICE: SERVE},
    first_decision=Link.DECISIONS,
    first_base=Link.BASES,
    view_of=view_of,
    compiled_views="strategies.showbiz.custom.in_numba",
)
