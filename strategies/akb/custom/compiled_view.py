"""The view and its methods, for a function that numba compiles."""

from typing import Any

import numba
from numba import types
from numba.extending import overload_method

from strategies.akb.custom.asking import THE_JOB, Query, buffer_at, call_with_buffer
from strategies.akb.custom.view import View, no_such_job
from strategies.custom.in_numba import write_several
from strategies.custom.returns import whole_number

_QUALIFIES, _SUGGESTION = Query.QUALIFIES.value, Query.SUGGESTION.value


@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def view_of(buffer: Any) -> View:
    return View(
        buffer.turn,
        buffer.last_turn,
        buffer.influence,
        buffer.target,
        buffer.election,
        buffer.events_now,
        buffer.may_stop,
        buffer.luck,
        buffer.job,
        buffer.people[: buffer.people_count],
        buffer.candidates[: buffer.candidate_count],
        buffer.jobs[: buffer.job_count],
        buffer.events[: buffer.event_count],
        buffer.options[: buffer.option_count],
        buffer.seat,
        buffer.players,
        buffer.opponent_influence,
        buffer.opponent_passed,
        buffer.rivals[: buffer.rival_count],
        buffer.rival_events[: buffer.rival_event_count],
        buffer.placements[: buffer.placement_count],
        buffer.openings[: buffer.opening_count],
        buffer.address,
    )


@overload_method(types.BaseNamedTuple, "qualifies")  # type: ignore[untyped-decorator]
def _qualifies(view: Any, team: Any, job: Any = THE_JOB) -> Any:
    refusal = no_such_job()

    def qualifies(view: Any, team: Any, job: Any = THE_JOB) -> Any:
        buffer, number = buffer_at(view.handle), whole_number(job)
        write_several(buffer.query, team)
        if not (buffer.has_job if number == THE_JOB else 0 <= number < buffer.job_count):
            raise IndexError(refusal)
        buffer.queried_job = number
        return call_with_buffer(buffer.queries_address, buffer, _QUALIFIES) != 0

    return qualifies if view.instance_class is View else None


@overload_method(types.BaseNamedTuple, "suggestion")  # type: ignore[untyped-decorator]
def _suggestion(view: Any) -> Any:
    def suggestion(view: Any) -> Any:
        buffer = buffer_at(view.handle)
        call_with_buffer(buffer.queries_address, buffer, _SUGGESTION)
        return buffer.query.numbers[: buffer.query.count].copy()

    return suggestion if view.instance_class is View else None
