"""The view and its method, for a function that numba compiles."""

from typing import Any

import numba
from numba import types
from numba.extending import overload_method

from strategies.custom.in_numba import write_several
from strategies.custom.returns import whole_number
from strategies.showbiz.custom.asking import NO_SUCH, THE_TASK, buffer_at, call_with_buffer
from strategies.showbiz.custom.view import ShowbizView, no_such_task


@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def view_of(buffer: Any) -> ShowbizView:
    return ShowbizView(
        buffer.seat,
        buffer.active,
        buffer.round,
        buffer.pool,
        buffer.spare,
        buffer.share,
        buffer.stat,
        buffer.missing,
        buffer.suggested,
        buffer.luck,
        buffer.task,
        buffer.stars[: buffer.star_count],
        buffer.hand[: buffer.hand_count],
        buffer.worn[: buffer.worn_count],
        buffer.tasks[: buffer.task_count],
        buffer.options[: buffer.option_count],
        buffer.address,
    )


@overload_method(types.BaseNamedTuple, "shortfall")  # type: ignore[untyped-decorator]
def _shortfall(view: Any, team: Any, task: Any = THE_TASK) -> Any:
    refusal = no_such_task()

    def shortfall(view: Any, team: Any, task: Any = THE_TASK) -> Any:
        buffer = buffer_at(view.handle)
        write_several(buffer.query, team)
        missing = call_with_buffer(buffer.queries_address, buffer, whole_number(task))
        if missing == NO_SUCH:
            raise IndexError(refusal)
        return missing

    return shortfall if view.instance_class is ShowbizView else None
