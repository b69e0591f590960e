"""What is in scope, and what is allowed, at one place in an effect."""

from typing import NamedTuple

from cards.akb.effects.terms import JOB_MOMENTS, SINGLE_MOMENTS, Moment, is_personal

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
    without_chance: bool = False  # inside a payment or a subject's filter
    in_opponent: bool = False  # anywhere inside `opponent`
    at_others_moment: bool = False  # inside `opponent`, until a trigger sets a new moment

    def at(self, moment: Moment) -> "Scope":
        return self._replace(
            moment=moment, picked=self.picked or is_personal(moment), at_others_moment=False
        )

    def as_opponent(self) -> "Scope":
        return self._replace(picked=False, in_opponent=True, at_others_moment=True)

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
        return self.moment in (None, Moment.TURN_STARTS)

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
        too_early = self.moment in (Moment.JOB_IS_DRAWN, Moment.SINGLE_IS_SET)
        return self.own_moment not in _BETWEEN_JOBS and not too_early
