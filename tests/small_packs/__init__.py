"""Packs of the tests' own, which stay as they are when the bundled one is tuned."""

from pathlib import Path

from cards.akb.effects.parsing import parse_effect
from cards.akb.pack import Attributes, Event, Member, Pack, Single
from cards.akb.rules import Rules

# Sixteen turns in which most things happen that can.
STORY = Path(__file__).parent / "story"

# Four of sixteen events are drawn in the only turn, and one of them wins: a win rate of 1/4.
LOTTERY = Pack(
    rules=Rules(turns=1, target=5),
    events=(
        Event(id="blank", copies=15, effect=parse_effect("nothing")),
        Event(id="prize", effect=parse_effect("influence +5")),
    ),
)

# The single brings 3 a turn and nothing else happens, so every game is won on turn 33.
CLOCKWORK = Pack(
    members=(Member(id="only", era="first", rarity="white", attributes=Attributes(sing=1)),),
    singles=(Single(id="single", needs=Attributes(sing=1), reward=3),),
)
