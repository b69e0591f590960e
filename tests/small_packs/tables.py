"""Packs for several players whose results can be worked out by hand."""

from cards.akb.effects.parsing import parse_effect
from cards.akb.pack import Attributes, Event, Job, Member, Pack
from cards.akb.rules import Rules
from cards.showbiz import pack as showbiz
from cards.showbiz.rules import Rules as ShowbizRules

# Each player has one member, and draws one job that anyone can do. Left alone it costs nothing.
WORKSHOP = Pack(
    rules=Rules(turns=1, starting_members=1, first_turn_events=1),
    members=tuple(
        Member(id=name, era="first", rarity="white", attributes=Attributes(sing=1)) for name in "ab"
    ),
    events=(Event(id="offer", copies=2, effect=parse_effect("draw 1 job")),),
    jobs=(Job(id="gig", copies=2, needs=Attributes(sing=1), reward=1, penalty=0),),
)

# Any team can do any task. If all join the first show, it empties the pool, and whoever led it
# wins by the point for its card.
OPEN_STAGE = showbiz.Pack(
    rules=ShowbizRules(points_per_player=1, starting_hand=0, round_limit=5),
    tasks=(showbiz.Task(id="gig", kind="film", copies=30, points=1),),
)
