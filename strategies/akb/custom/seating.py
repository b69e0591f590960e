"""Where a user's `Strategy` plugs into this game."""

from simulator.akb.state import Topic
from simulator.jit import Program
from simulator.player import Memory
from strategies.akb.custom.asking import ASK_USER, SERVE
from strategies.akb.custom.notepad import Notepad
from strategies.akb.custom.view import view_of
from strategies.akb.drafting import places_her_teams
from strategies.akb.links import Link
from strategies.custom.interface import Interface

DECISIONS = {
    "order_events": Topic.EVENT_ORDER,
    "pick_team": Topic.TEAM,
    "order_single": Topic.SINGLE,
    "place_person": Topic.PLACEMENT,
    "next_job": Topic.NEXT_JOB,
    "keep_job": Topic.KEEP_JOB,
    "pick_spotlight": Topic.SPOTLIGHT,
    "pick_promotion": Topic.PROMOTION,
    "keep_person": Topic.KEEP_PERSON,
    "pick_person": Topic.PERSON,
    "pick_option": Topic.OPTION,
}

INTERFACE = Interface(
    DECISIONS,
    picking_several=[topic for topic in Topic if topic <= Topic.TEAM],
    notepad=Notepad,
    asker=ASK_USER,
    links={Link.NOTEPAD: Memory(Notepad), Link.SERVICE: SERVE},
    first_decision=Link.DECISIONS,
    first_base=Link.BASES,
    # Not every base asks for a team in a draft, and a user's teams must not be passed over.
    relying_on={Topic.TEAM: {Topic.PLACEMENT: Program(places_her_teams)}},
    view_of=view_of,
    compiled_views="strategies.akb.custom.in_numba",
)
