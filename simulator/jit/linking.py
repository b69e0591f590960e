"""Links a kernel with all that it calls, so that the whole is optimised once.

Left to itself, numba optimises a function again inside each of its callers, and cannot cache
functions that call each other.
"""

from typing import Any

from llvmlite import binding, ir
from numba.core import cgutils
from numba.core.errors import NumbaError

from simulator.jit import cache, lowering
from simulator.jit.kernels import Kernel

_IS_LEAN = "is_lean"


def emit_is_lean(_context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
    """The answer is put in as a program is linked, so one copy of a kernel serves both kinds."""
    kind = ir.FunctionType(cgutils.bool_t, [])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, _IS_LEAN), [])


def linked(root: Kernel, lean: bool) -> Kernel:
    """`root`, in a form that an ordinary numba function can call."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        # Programs from the cache and from this process share one table of symbols.
        symbol = f"{builder.function.name}.{root.name}"
        context.active_code_library.add_linking_library(_whole(root, lean, symbol))
        catches_halt = root.style is lowering.CallStyle.CATCHES_HALT
        return lowering.call_by_name(symbol, catches_halt)(context, builder, signature, arguments)

    return Kernel(root.function, emit=emit)


def _whole(root: Kernel, lean: bool, symbol: str) -> lowering.Unoptimised:
    whole = lowering.Unoptimised(f"all of {symbol}")
    modules = [_module_of(kernel) for kernel in cache.reached_from(root) if not kernel.emit]
    while len(modules) > 1:  # in pairs, since a link takes time for all that is there already
        modules[0].link_in(modules[1])
        modules = [*modules[2:], modules[0]]
    whole.module.link_in(modules[0])
    answer = f"define i1 @{_IS_LEAN}() alwaysinline {{ ret i1 {int(lean)} }}"
    whole.module.link_in(binding.parse_assembly(answer))
    lowering.hide_all_but(root.name, whole.module)
    whole.get_function(root.name).name = symbol
    whole.finalize()
    return whole


def _module_of(kernel: Kernel) -> Any:
    """numba's front end takes most of a compilation, so each kernel's code is kept."""
    file = cache.kernel_file(kernel)
    if bitcode := cache.read(file):
        return binding.parse_bitcode(bitcode)
    try:
        module = lowering.lowered(kernel.function, kernel.signature, kernel.style, kernel.name)
    except NumbaError as error:  # numba names only the program, and often no line
        raise NumbaError(f"In the kernel {kernel.name}: {error}") from None
    cache.write(file, module.as_bitcode())
    return module
