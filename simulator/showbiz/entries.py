"""What the journal of a game can hold."""

from enum import IntEnum, auto


class Entry(IntEnum):
    """Each is about one seat, with up to two numbers."""

    QUESTION = 0  # topic
    ROUND = auto()  # round
    TURN = auto()  # pool
    DREW = auto()  # card
    RESHUFFLED = auto()
    WORE = auto()  # card, the card that it replaced
    DISCARDED = auto()  # card
    PUT_UNDER = auto()  # task
    TURNED_UP = auto()  # task
    MANDATORY = auto()
    NEWS = auto()  # card
    NEWS_RETURNED = auto()
    PASSED = auto()
    ATTEMPT = auto()  # task
    INVITED = auto()  # share
    JOINED = auto()  # share
    REFUSED = auto()  # share
    RAISE_OFFERED = auto()  # share, stat
    RAISE_REFUSED = auto()  # share, stat
    RAISED = auto()  # share
    NOT_RAISED = auto()
    BOOST = auto()  # card, target
    SABOTAGE = auto()  # card, target
    ROLLED = auto()  # number
    STAT_CHANGED = auto()  # stat, new value
    NEED_CHANGED = auto()  # stat, new value
    BENCHED = auto()
    UNBENCHED = auto()
    LOST_TITLE = auto()
    WALKED_OUT = auto()
    BROUGHT = auto()  # stat, how much of it the team has
    DONE = auto()  # team, like the next three
    SABOTAGED = auto()
    SHORT = auto()
    CALLED_OFF = auto()
    PAID = auto()  # points, new score
    HELPED = auto()
    TOOK_LEAD = auto()
