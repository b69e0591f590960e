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

from cards.translation import say

_NOBODY = np.zeros(0, np.int64)


def whole_number(number: Any) -> int:
    """The form for compiled code, where it accepts only an integer. See the overload below."""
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
        blocks = list(state.func_ir.blocks.values())
        for block in blocks:
            if isinstance(block.terminator, ir.Return):
                cast = block.find_variable_assignment(block.terminator.value.name)
                cast.value = ir.Expr.cast(_listed(blocks, block, cast, cast.value.value), cast.loc)
        state.func_ir._definitions = ir_utils.build_definitions(state.func_ir.blocks)
        return True


def _listed(blocks: list[Any], block: Any, statement: Any, variable: Any) -> Any:
    """A variable that holds the same numbers as a list, in time for `statement`."""
    place = statement.loc
    if variable.name.startswith("$phi"):  # where the arms of `a if b else c` meet
        for arm in blocks:
            if (joining := arm.find_variable_assignment(variable.name)) is not None:
                joining.value = _listed(blocks, arm, joining, joining.value)
        return variable
    source = block.find_variable_assignment(variable.name)
    made = source and source.value
    is_empty = getattr(made, "op", None) in ("build_list", "build_tuple") and not made.items
    if is_empty and variable.is_temp:
        source.value = ir.Global("nobody", _NOBODY, place)
    function, result = (block.scope.make_temp(place) for _ in range(2))
    position = next(at for at, other in enumerate(block.body) if other is statement)
    block.body[position:position] = [
        ir.Assign(ir.Global("as_list", _as_list, place), function, place),
        ir.Assign(ir.Expr.call(function, [variable], (), place), result, place),
    ]
    return result


class ReturningLists(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(_ReturnLists, IRProcessing)
        passes.finalize()
        return [passes]
