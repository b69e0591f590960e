"""Compiles each kernel to unoptimised LLVM code, and links a whole program before optimising.

Left to itself, numba optimises a function again inside each of its callers, and cannot cache
functions that call each other.
"""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from functools import cached_property, reduce
from itertools import count
from types import FunctionType, ModuleType
from typing import Any

from llvmlite import ir as llvm
from numba import types
from numba.core import cgutils, compiler, ir
from numba.core.callconv import RETCODE_NONE, RETCODE_OK, RETCODE_STOPIT
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.registry import cpu_target
from numba.core.typed_passes import NopythonRewrites

_serial_numbers = count()


class Style(Enum):
    PLAIN = auto()
    INLINED = auto()
    RARE = auto()
    LONG_LOOPS = auto()
    STOPS_AT_HALT = auto()


class _Unoptimised(JITCodeLibrary):  # type: ignore[misc]
    """LLVM code that is only ever linked into something else."""

    def __init__(self, name: str, long_loops: bool = True) -> None:
        super().__init__(cpu_target.target_context.codegen(), name)
        self.callees: list[Unit] = []
        self.long_loops = long_loops

    def add_ir_module(self, ir_module: Any) -> None:
        if not self.long_loops:
            _leave_loops_alone(ir_module)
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


class Unit:
    """The code of one kernel."""

    def __init__(self, function: Callable[..., Any], signature: Any, style: Style) -> None:
        self.function = function
        self.style = style
        self.signature = signature
        self.symbol = f"kernel{next(_serial_numbers)}.{function.__name__}"

    def emit_call(self, context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        """Call by name, so that the callee need not be compiled yet."""
        caller = context.active_code_library
        symbol = self.symbol
        if caller.name == self.symbol:
            symbol = builder.function.name  # calls itself, and is renamed only when finished
        elif isinstance(caller, _Unoptimised):
            caller.callees.append(self)
        else:
            # Programs from the cache and from this process share one table of symbols.
            symbol = f"{builder.function.name}.{symbol}"
            caller.add_linking_library(self._with_callees(symbol))
        callee_type = function_type(context, self.signature)
        callee = cgutils.get_or_insert_function(builder.module, callee_type, symbol)
        return call(
            context, builder, callee, self.signature, arguments, self.style is Style.STOPS_AT_HALT
        )

    @cached_property
    def library(self) -> _Unoptimised:
        library = _Unoptimised(self.symbol, self.style is Style.LONG_LOOPS)
        flags = compiler.Flags()
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.forceinline = self.style is Style.INLINED
        flags.nrt = False  # no allocation, so no reference counts
        flags.error_model = "numpy"
        compiled = compiler.compile_extra(
            cpu_target.typing_context,
            cpu_target.target_context,
            _with_plain_enums(self.function),
            self.signature.args,
            self.signature.return_type,
            flags,
            locals={},
            library=library,
            pipeline_class=_Pipeline,
        )
        function = library.get_function(compiled.fndesc.llvm_func_name)
        function.name = self.symbol
        if self.style is Style.RARE:
            function.add_function_attribute("noinline")
        library.finalize()
        return library

    def _with_callees(self, symbol: str) -> _Unoptimised:
        whole = _Unoptimised(symbol)
        module = whole._final_module
        units = [self]
        for unit in units:
            units.extend(dict.fromkeys(u for u in unit.library.callees if u not in units))
            module.link_in(unit.library._final_module, preserve=True)
        for function in module.functions:
            # Private functions can be inlined and specialised freely.
            if not function.is_declaration and function.name != self.symbol:
                function.linkage = "internal"
        module.get_function(self.symbol).name = symbol
        whole.finalize()
        return whole


def function_type(context: Any, signature: Any) -> Any:
    return context.call_conv.get_function_type(signature.return_type, signature.args)


def call(
    context: Any, builder: Any, callee: Any, signature: Any, arguments: Any, stops_at_halt: bool
) -> Any:
    """Emit a call that passes any exception on to its own caller.

    numba's own would first clear room for a result and an exception, at 4% of a game's time.
    """
    with builder.goto_entry_block():
        result = builder.alloca(context.call_conv.get_return_type(signature.return_type).pointee)
    _, exception, *_ = builder.function.args
    packed = context.get_arg_packer(signature.args).as_arguments(builder, arguments)
    code = builder.call(callee, [result, exception, *packed])
    endings = [RETCODE_OK, RETCODE_NONE, *([RETCODE_STOPIT] if stops_at_halt else [])]
    failed = reduce(builder.and_, [builder.icmp_signed("!=", code, ending) for ending in endings])
    with cgutils.if_unlikely(builder, failed):
        builder.ret(code)
    return context.get_returned_value(builder, signature.return_type, builder.load(result))


def _leave_loops_alone(module: Any) -> None:
    """Most loops here run a few times, so LLVM's set-up for vectors costs more than the loop."""
    one = llvm.IntType(32)(1)
    hints = [
        module.add_metadata(["llvm.loop.unroll.runtime.disable"]),
        module.add_metadata(["llvm.loop.isvectorized", one]),
    ]
    for function in module.functions:
        for number, block in enumerate(function.blocks):
            if any(target in function.blocks[: number + 1] for target in block.terminator.operands):
                loop = module.add_metadata([f"loop {len(module.metadata)}"])
                loop.operands = (loop, *hints)  # LLVM wants a loop's node to name itself first
                block.terminator.set_metadata("llvm.loop", loop)


def _with_plain_enums(function: Any) -> FunctionType:
    """A copy that sees enum members as plain numbers, since numba's own cannot index arrays."""
    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        enum = names.get(name)
        if isinstance(enum, type) and issubclass(enum, IntEnum):
            names[name] = ModuleType(name)
            vars(names[name]).update({member.name: member.value for member in enum})
    return FunctionType(function.__code__, names, closure=function.__closure__)
