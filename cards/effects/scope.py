"""What is known and allowed at one place in an effect."""

from typing import NamedTuple

from cards.effects.terms import Moment
from cards.effects.wording import JOB_MOMENTS, SINGLE_MOMENTS, is_personal

CANCELLABLE = frozenset(
    {
        Moment.EVENT_WOULD_RESOLVE,
        Moment.PENALTY_IS_DUE,
        Moment.WOULD_TIRE,
        Moment.WOULD_BE_INJURED,
        Moment.WOULD_FADE,
        Moment.WOULD_GRADUATE,
    }
)
_TURN_MOMENTS = frozenset(
    {
        Moment.TURN_STARTS,
        Moment.TURN_ENDS,
        Moment.YEAR_ENDS,
        Moment.ROLLS_FOR_INJURY,
        Moment.WOULD_FADE,
    }
)
# None is the body of an event.
_BETWEEN_JOBS = _TURN_MOMENTS | {None, Moment.EVENT_WOULD_RESOLVE}


class Scope(NamedTuple):
    in_skill: bool = False
    moment: Moment | None = None  # of the innermost trigger
    picked: bool = False
    remembered: bool = False
    repeated: bool = False  # inside `each` or `repeat`
    steady: bool = False  # inside a payment or a subject's filter
    foreign: bool = False  # anywhere inside `opponent`
    across: bool = False  # inside `opponent`, while the moment is still the other player's

    def at(self, moment: Moment) -> "Scope":
        return self._replace(moment=moment, picked=self.picked or is_personal(moment), across=False)

    def as_opponent(self) -> "Scope":
        return self._replace(picked=False, foreign=True, across=True)

    @property
    def has_self(self) -> bool:
        return self.in_skill and not self.foreign

    @property
    def own_moment(self) -> Moment | None:
        """The moment, if it is that of the player who takes the step."""
        return None if self.across else self.moment

    @property
    def counting(self) -> bool:
        return self.moment is Moment.TEAM_IS_COUNTED

    @property
    def allows_chance(self) -> bool:
        return not (self.steady or self.counting)

    @property
    def allows_drawing_jobs(self) -> bool:
        return self.moment in (None, Moment.TURN_STARTS)

    @property
    def allows_keep(self) -> bool:
        return self.moment is None and not (self.in_skill or self.repeated or self.foreign)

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
        too_early = self.moment in (Moment.JOB_IS_DRAWN, Moment.SINGLE_IS_SET)
        return self.own_moment not in _BETWEEN_JOBS and not too_early
