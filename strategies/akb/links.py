"""What a strategy keeps in `Mind.links`: the addresses of other code, and of more memory."""

from enum import IntEnum, auto

from simulator.akb.state import Topic


class Link(IntEnum):
    UNRESTRICTED = 0  # the code whose team a restriction corrects
    EXPERT = auto()  # who plays the planner's imagined games
    SANDBOX = auto()  # where they are played
    CENSUS = auto()
    # For a user's own strategy.
    NOTEPAD = auto()
    SERVICE = auto()
    DECISIONS = 8  # one for each topic
    BASES = DECISIONS + len(Topic)  # likewise
