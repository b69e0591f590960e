"""Turns one kernel into LLVM code that is not yet optimised, through numba's front end."""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from functools import reduce
from types import FunctionType, ModuleType
from typing import Any

from llvmlite import binding
from llvmlite import ir as llvm
from numba import types
from numba.core import cgutils, compiler, ir
from numba.core.callconv import RETCODE_NONE, RETCODE_OK, RETCODE_STOPIT, RETCODE_USEREXC
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.registry import cpu_target
from numba.core.typed_passes import NopythonRewrites

Emitter = Callable[[Any, Any, Any, Any], Any]  # numba's (context, builder, signature, arguments)


class CallStyle(Enum):
    PLAIN = auto()
    INLINED = auto()
    NOT_INLINED = auto()
    CATCHES_HALT = auto()


class Unoptimised(JITCodeLibrary):  # type: ignore[misc]
    """LLVM code that is only ever linked into something else."""

    def __init__(self, name: str) -> None:
        super().__init__(cpu_target.target_context.codegen(), name)
        self.module = self._final_module

    def add_ir_module(self, ir_module: Any) -> None:
        _leave_loops_alone(ir_module)
        _expect_no_errors(ir_module)
        super().add_ir_module(ir_module)

    def _optimize_functions(self, ll_module: Any) -> None:
        ll_module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


@register_pass(mutates_CFG=False, analysis_only=False)
class _NoNegativeIndices(FunctionPass):  # type: ignore[misc]
    """Kernels never index from the end, so spare each access numba's test for that."""

    _name = "senbatsu_no_negative_indices"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for node, signature in list(state.calltypes.items()):
            indexes = isinstance(node, ir.SetItem) or getattr(node, "op", None) == "getitem"
            if indexes and isinstance(signature.args[0], types.Array):
                array, index, *value = signature.args
                del state.calltypes[node]
                state.calltypes[node] = signature.replace(args=(array, _unsigned(index), *value))
        return True


def _unsigned(index: Any) -> Any:
    if isinstance(index, types.BaseTuple):
        return types.Tuple([_unsigned(part) for part in index])
    return types.uintp if isinstance(index, types.Integer) else index


class _Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(_NoNegativeIndices, NopythonRewrites)
        passes.finalize()
        return [passes]


def lowered(function: Callable[..., Any], signature: Any, style: CallStyle, symbol: str) -> Any:
    """An LLVM module that defines `symbol`, and only declares the kernels that it calls."""
    library = Unoptimised(symbol)
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.forceinline = style is CallStyle.INLINED
    flags.nrt = False  # no allocation, so no reference counts
    flags.error_model = "numpy"
    compiled = compiler.compile_extra(
        cpu_target.typing_context,
        cpu_target.target_context,
        _with_plain_enums(function),
        signature.args,
        signature.return_type,
        flags,
        locals={},
        library=library,
        pipeline_class=_Pipeline,
    )
    defined = library.get_function(compiled.fndesc.llvm_func_name)
    defined.name = symbol
    if style is CallStyle.NOT_INLINED:
        defined.add_function_attribute("noinline")
    library.finalize()
    hide_all_but(symbol, library.module)
    _tidy(library.module)
    return library.module


def hide_all_but(symbol: str, module: Any) -> None:
    """Private functions can be inlined and specialised freely, and their names never clash."""
    for part in (*module.functions, *module.global_variables):
        if not part.is_declaration and part.name != symbol:
            part.linkage = "internal"


def _tidy(module: Any) -> None:
    """Shrink the code once, so that each program that links it has less to do."""
    builder = cpu_target.target_context.codegen()._pass_builder()
    passes = binding.create_new_module_pass_manager()
    passes.add_always_inliner_pass()
    passes.add_sroa_pass()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, builder)


def call_by_name(symbol: str, catches_halt: bool) -> Emitter:
    """The callee need not be compiled yet."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        # A kernel that calls itself gets its name only when it is finished.
        name = builder.function.name if context.active_code_library.name == symbol else symbol
        kind = function_type(context, signature)
        callee = cgutils.get_or_insert_function(builder.module, kind, name)
        return call(context, builder, callee, signature, arguments, catches_halt)

    return emit


def function_type(context: Any, signature: Any) -> Any:
    return context.call_conv.get_function_type(signature.return_type, signature.args)


def call(
    context: Any, builder: Any, callee: Any, signature: Any, arguments: Any, catches_halt: bool
) -> Any:
    """Emit a call that passes any exception on to its own caller.

    numba's own would first clear room for a result and an exception, at 4% of a game's time.
    """
    with builder.goto_entry_block():
        result = builder.alloca(context.call_conv.get_return_type(signature.return_type).pointee)
    _, exception, *_ = builder.function.args
    packed = context.get_arg_packer(signature.args).as_arguments(builder, arguments)
    code = builder.call(callee, [result, exception, *packed])
    endings = [RETCODE_OK, RETCODE_NONE, *([RETCODE_STOPIT] if catches_halt else [])]
    failed = reduce(builder.and_, [builder.icmp_signed("!=", code, ending) for ending in endings])
    with cgutils.if_unlikely(builder, failed):
        builder.ret(code)
    return context.get_returned_value(builder, signature.return_type, builder.load(result))


def _leave_loops_alone(module: Any) -> None:
    """Loops here run a few times, so LLVM's set-up for vectors costs more than the loop."""
    hints = [
        module.add_metadata(["llvm.loop.unroll.runtime.disable"]),
        module.add_metadata(["llvm.loop.isvectorized", llvm.IntType(32)(1)]),
    ]
    for function in module.functions:
        for number, block in enumerate(function.blocks):
            if any(target in function.blocks[: number + 1] for target in block.terminator.operands):
                loop = module.add_metadata([f"loop {len(module.metadata)}"])
                loop.operands = (loop, *hints)  # LLVM wants a loop's node to name itself first
                block.terminator.set_metadata("llvm.loop", loop)


def _expect_no_errors(module: Any) -> None:
    """Tell LLVM that a branch to a `raise` is seldom taken, so that it is laid out of the way."""
    for block in (block for function in module.functions for block in function.blocks):
        if isinstance(branch := block.terminator, llvm.ConditionalBranch):
            raising = [to.terminator.operands == [RETCODE_USEREXC] for to in branch.operands[1:]]
            if any(raising):
                branch.set_weights([1 if raises else 2000 for raises in raising])


def _with_plain_enums(function: Any) -> FunctionType:
    """A copy that sees enum members as plain numbers, since numba's own cannot index arrays."""
    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        enum = names.get(name)
        if isinstance(enum, type) and issubclass(enum, IntEnum):
            names[name] = ModuleType(name)
            vars(names[name]).update({member.name: member.value for member in enum})
    return FunctionType(function.__code__, names, closure=function.__closure__)
