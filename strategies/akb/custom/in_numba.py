"""The view and its methods, for a function that numba compiles."""

from typing import Any

import numba
from numba import types
from numba.extending import overload_method

from strategies.akb.custom.asking import THE_JOB, Query, call_with_notepad, notepad_at
from strategies.akb.custom.view import View, no_such_job
from strategies.custom.in_numba import write_several
from strategies.custom.returns import whole_number

_QUALIFIES, _SUGGESTION = Query.QUALIFIES.value, Query.SUGGESTION.value


@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def view_of(pad: Any) -> View:
    return View(
        pad.turn,
        pad.last_turn,
        pad.influence,
        pad.target,
        pad.election,
        pad.events_now,
        pad.may_stop,
        pad.luck,
        pad.job,
        pad.people[: pad.people_count],
        pad.candidates[: pad.candidate_count],
        pad.jobs[: pad.job_count],
        pad.events[: pad.event_count],
        pad.options[: pad.option_count],
        pad.seat,
        pad.players,
        pad.opponent_influence,
        pad.opponent_passed,
        pad.rivals[: pad.rival_count],
        pad.rival_events[: pad.rival_event_count],
        pad.placements[: pad.placement_count],
        pad.openings[: pad.opening_count],
        pad.address,
    )


@overload_method(types.BaseNamedTuple, "qualifies")  # type: ignore[untyped-decorator]
def _qualifies(view: Any, team: Any, job: Any = THE_JOB) -> Any:
    refusal = no_such_job()

    def qualifies(view: Any, team: Any, job: Any = THE_JOB) -> Any:
        pad, number = notepad_at(view.handle), whole_number(job)
        write_several(pad.query, team)
        if not (pad.has_job if number == THE_JOB else 0 <= number < pad.job_count):
            raise IndexError(refusal)
        pad.queried_job = number
        return call_with_notepad(pad.service_address, pad, _QUALIFIES) != 0

    return qualifies if view.instance_class is View else None


@overload_method(types.BaseNamedTuple, "suggestion")  # type: ignore[untyped-decorator]
def _suggestion(view: Any) -> Any:
    def suggestion(view: Any) -> Any:
        pad = notepad_at(view.handle)
        call_with_notepad(pad.service_address, pad, _SUGGESTION)
        return pad.query.numbers[: pad.query.count].copy()

    return suggestion if view.instance_class is View else None
