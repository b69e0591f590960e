"""What is in scope, and what is allowed, at one place in an effect."""

from typing import NamedTuple

from cards.akb.effects.terms import CHANGE_MOMENTS, JOB_MOMENTS, SINGLE_MOMENTS, Moment, is_personal

CANCELLABLE = frozenset(
    {
        Moment.EVENT_WOULD_RESOLVE,
        Moment.PENALTY_IS_DUE,
        Moment.WOULD_TIRE,
        Moment.WOULD_BE_INJURED,
        Moment.WOULD_FADE,
        Moment.WOULD_GRADUATE,
        Moment.JOB_IS_DRAWN,
        Moment.SINGLE_IS_SET,
        Moment.ELECTION_STARTS,
        Moment.ROLLS_FOR_INJURY,
        Moment.INTAKE_STARTS,
        Moment.CLEAN_UP_STARTS,
        Moment.YEAR_END_STARTS,
        Moment.WOULD_RECOVER,
        Moment.WOULD_BE_PROMOTED,
        Moment.WOULD_TRANSFER,
        *CHANGE_MOMENTS,
    }
)
_TURN_MOMENTS = frozenset(
    {
        Moment.TURN_STARTS,
        Moment.TURN_ENDS,
        Moment.YEAR_ENDS,
        Moment.ROLLS_FOR_INJURY,
        Moment.WOULD_FADE,
        Moment.GAME_STARTS,
        Moment.TOKYO_IS_REACHED,
        Moment.NATIONAL_IS_REACHED,
        Moment.ELECTION_STARTS,
        Moment.ELECTION_ENDS,
        Moment.INTAKE_STARTS,
        Moment.CLEAN_UP_STARTS,
        Moment.EVENT_PHASE_ENDS,
        Moment.YEAR_END_STARTS,
        Moment.WOULD_RECOVER,
    }
)
BEFORE_STAFFING = frozenset({Moment.JOB_STARTS, Moment.SINGLE_IS_SET})
JOB_CAN_CHANGE = frozenset({Moment.JOB_IS_DRAWN, Moment.JOB_STARTS, Moment.TEAM_IS_SENT})
AFTER_JUDGING = (JOB_MOMENTS | SINGLE_MOMENTS) - JOB_CAN_CHANGE - BEFORE_STAFFING
# None is the body of an event.
_AMONG_EVENTS = frozenset({None, Moment.EVENT_WOULD_RESOLVE, Moment.EVENT_ENDS})
_BETWEEN_JOBS = _TURN_MOMENTS | _AMONG_EVENTS


class Scope(NamedTuple):
    in_skill: bool = False
    moment: Moment | None = None  # of the innermost trigger
    picked: bool = False
    remembered: bool = False
    assigned: bool = False  # after `assign`, inside the same braces
    repeated: bool = False  # inside `each` or `repeat`
    without_chance: bool = False  # inside a payment, a requirement or a subject's filter
    in_opponent: bool = False  # anywhere inside `opponent`
    at_others_moment: bool = False  # inside `opponent`, until a trigger sets a new moment

    def at(self, moment: Moment) -> "Scope":
        return self._replace(
            moment=moment,
            picked=self.picked or is_personal(moment),
            at_others_moment=False,
            assigned=False,
        )

    def before(self, moment: Moment) -> "Scope":
        """Inside the filter of that moment's subject."""
        return self._replace(moment=moment, without_chance=True, assigned=False)

    def as_opponent(self) -> "Scope":
        return self._replace(picked=False, assigned=False, in_opponent=True, at_others_moment=True)

    @property
    def has_self(self) -> bool:
        return self.in_skill and not self.in_opponent

    @property
    def own_moment(self) -> Moment | None:
        """The moment, if it is that of the player who takes the step."""
        return None if self.at_others_moment else self.moment

    @property
    def counting(self) -> bool:
        return self.moment is Moment.TEAM_IS_COUNTED

    @property
    def allows_chance(self) -> bool:
        return not (self.without_chance or self.counting)

    @property
    def allows_drawing_jobs(self) -> bool:
        return self.moment in (None, Moment.TURN_STARTS, Moment.EVENT_ENDS, Moment.EVENT_PHASE_ENDS)

    @property
    def allows_drawing_events(self) -> bool:
        return self.moment in _AMONG_EVENTS

    @property
    def allows_assigning(self) -> bool:
        return self.allows_drawing_jobs

    @property
    def allows_keep(self) -> bool:
        return self.moment is None and not (self.in_skill or self.repeated or self.in_opponent)

    @property
    def may_have_event(self) -> bool:
        return self.moment not in _TURN_MOMENTS and self.moment not in SINGLE_MOMENTS

    @property
    def may_have_job(self) -> bool:
        return self.own_moment not in _BETWEEN_JOBS and self.moment not in SINGLE_MOMENTS

    @property
    def may_have_single(self) -> bool:
        return self.own_moment not in _BETWEEN_JOBS and self.moment not in JOB_MOMENTS

    @property
    def may_have_team(self) -> bool:
        too_early = self.moment is Moment.JOB_IS_DRAWN or self.moment in BEFORE_STAFFING
        return self.own_moment not in _BETWEEN_JOBS and not too_early
