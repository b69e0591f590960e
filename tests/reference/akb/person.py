"""A member or trainee, in the group or out of it."""

from collections import Counter
from enum import Enum, auto


class Role(Enum):
    MEMBER = auto()
    TRAINEE = auto()
    GUEST = auto()
    AWAY = auto()
    GONE = auto()


class Person:
    """One for each card in each seat.

    So a trainee who is drawn again is still the same `she`, and one who is the opponent's has left.
    """

    def __init__(self, card):
        self.card = card
        self.id = card.face.id
        self.tags = getattr(card.face, "tags", ())
        self.hall_of_fame_card = None
        self.recorded_popularity = 0
        self.counters = Counter()
        self.rank = None
        self.start_afresh(Role.GONE, turn=0)

    def start_afresh(self, role, turn):
        self.role = role
        self.joined = turn
        self.attributes = list((self.hall_of_fame_card or self.card.face).attributes)
        self.popularity = self.recorded_popularity
        self.fatigue = 0
        self.assignments = 0
        self.injuries = 0
        self.injured_until = None
        self.benched = []  # ranges of turns
        self.must_sing = self.sits_out = self.may_take_part = False

    def take_markers_of(self, other):
        """From the same card in the other seat."""
        self.attributes = list(other.attributes)
        self.popularity = other.popularity
        self.fatigue = other.fatigue
        self.assignments = other.assignments
        self.injuries = other.injuries
        self.injured_until = other.injured_until
        self.benched = list(other.benched)
        self.counters, self.rank = Counter(other.counters), None

    @property
    def in_play(self):
        return self.role is not Role.GONE

    @property
    def is_member(self):
        return self.role is Role.MEMBER

    @property
    def injured(self):
        return self.injured_until is not None

    @property
    def recovered(self):
        return self.injuries > 0 and not self.injured

    @property
    def is_in_the_group(self):
        return self.role in (Role.MEMBER, Role.TRAINEE)

    @property
    def face_up(self):
        return self.hall_of_fame_card or self.card.face

    @property
    def upgraded(self):
        return self.hall_of_fame_card is not None
