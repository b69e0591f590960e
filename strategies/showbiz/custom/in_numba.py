"""The view and its method, for a function that numba compiles."""

from typing import Any

import numba
from numba import types
from numba.extending import overload_method

from strategies.custom.in_numba import write_several
from strategies.custom.returns import whole_number
from strategies.showbiz.custom.asking import NO_SUCH, THE_TASK, call_with_notepad, notepad_at
from strategies.showbiz.custom.view import ShowbizView, no_such_task


@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def view_of(pad: Any) -> ShowbizView:
    return ShowbizView(
        pad.seat,
        pad.active,
        pad.round,
        pad.pool,
        pad.spare,
        pad.share,
        pad.stat,
        pad.missing,
        pad.suggested,
        pad.luck,
        pad.task,
        pad.stars[: pad.star_count],
        pad.hand[: pad.hand_count],
        pad.worn[: pad.worn_count],
        pad.tasks[: pad.task_count],
        pad.options[: pad.option_count],
        pad.address,
    )


@overload_method(types.BaseNamedTuple, "shortfall")  # type: ignore[untyped-decorator]
def _shortfall(view: Any, team: Any, task: Any = THE_TASK) -> Any:
    refusal = no_such_task()

    def shortfall(view: Any, team: Any, task: Any = THE_TASK) -> Any:
        pad = notepad_at(view.handle)
        write_several(pad.query, team)
        missing = call_with_notepad(pad.service_address, pad, whole_number(task))
        if missing == NO_SUCH:
            raise IndexError(refusal)
        return missing

    return shortfall if view.instance_class is ShowbizView else None
