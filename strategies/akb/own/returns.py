"""Lets a compiled function return a list here, an array there, and `[]` to decline.

numba wants one type for all of a function's returns, and cannot tell what `[]` is a list of.
"""

from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import compiler, ir, ir_utils
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.untyped_passes import IRProcessing
from numba.extending import overload

from cards.messages import say

_NOBODY = np.zeros(0, np.int64)


def whole_number(number: Any) -> int:
    """For compiled code, where it accepts only an integer."""
    raise NotImplementedError


@overload(whole_number)  # type: ignore[untyped-decorator]
def _only_integers(number: Any) -> Any:
    if not isinstance(getattr(number, "type", number), types.Integer):
        raise numba.TypingError(say("Expected a whole `number`, and got {kind}.", kind=number))

    def widened(number: Any) -> Any:
        return np.int64(number + 0)

    return widened


@numba.njit  # type: ignore[untyped-decorator]
def _as_list(numbers: Any) -> Any:
    if numbers is None:
        return None
    return [whole_number(number) for number in numbers]


@register_pass(mutates_CFG=False, analysis_only=False)
class _ReturnLists(FunctionPass):  # type: ignore[misc]
    _name = "senbatsu_return_lists"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            if isinstance(block.terminator, ir.Return):
                _wrap_return(block)
        state.func_ir._definitions = ir_utils.build_definitions(state.func_ir.blocks)
        return True


def _wrap_return(block: Any) -> None:
    cast, place = block.find_variable_assignment(block.terminator.value.name), block.terminator.loc
    returned = block.find_variable_assignment(cast.value.value.name)
    made = returned and returned.value
    if getattr(made, "op", None) in ("build_list", "build_tuple") and not made.items:
        returned.value = ir.Global("nobody", _NOBODY, place)
    function, result = (block.scope.make_temp(place) for _ in range(2))
    position = block.body.index(cast)
    block.body[position:position] = [
        ir.Assign(ir.Global("as_list", _as_list, place), function, place),
        ir.Assign(ir.Expr.call(function, [cast.value.value], (), place), result, place),
    ]
    cast.value = ir.Expr.cast(result, place)


class ReturningLists(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(_ReturnLists, IRProcessing)
        passes.finalize()
        return [passes]
