"""What the strategies keep in an `AgentState`: weights and links."""

from enum import IntEnum, auto

from simulator.showbiz.state import Decision


class Weight(IntEnum):
    """A position in `AgentState.weights`. In lower case, it is the parameter that users set."""

    ASK = 0  # cards that it wants for helping at a task of no points
    KEENNESS = auto()  # how many fewer for each of its points
    CROWD = auto()  # points by which each helper makes a task less attractive
    SPITE = auto()  # the fewest points for which a show is worth a sabotage
    ALLIES = auto()  # the coalition's share of the other stars
    # The expert's. Worths are in points, at the start of a game.
    CARD = auto()  # the worth of a card in hand
    GEAR = auto()  # of a point of a stat worn
    DOUBT = auto()  # how far scores may yet move, for the points left in the pool
    THREAT = auto()  # the odds that each card in an outsider's hand breaks a show
    RECOVERY = auto()  # the chance that a short team finds the helpers that it could use
    RESCUE = auto()  # the chance that boosts save one that has none to find, and is barely short
    HOLD_OUT = auto()  # the share of the spare cards that it wants when it cannot be replaced
    BLUFF = auto()  # likewise when it can
    # Of both.
    WEIGHS_OFFERS = auto()  # 0 plays as version 0.1.0 did, for its saved runs and trained files
    MISTAKES = auto()  # the chance of a slip at each question


class Link(IntEnum):
    """A position in `AgentState.links`. Only a user's own strategy has any."""

    BUFFER = 0
    QUERIES = auto()
    CALLBACKS = auto()  # the user's function for each decision
    BASES = 2 + len(Decision)  # the base's policy for each decision
