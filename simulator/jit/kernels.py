"""Kernels, and how numba types a call to one."""

from collections.abc import Callable
from functools import cache, cached_property, update_wrapper
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba.core.typing.templates import make_concrete_template
from numba.extending import lower_builtin, lower_cast, typeof_impl

from simulator.jit.lowering import CallStyle, Emitter, call_by_name
from simulator.jit.records import dtype_of

F = TypeVar("F", bound=Callable[..., Any])


class Kernel:
    """A function whose annotations are its one compiled signature."""

    def __init__(
        self,
        function: Callable[..., Any],
        style: CallStyle = CallStyle.PLAIN,
        emit: Emitter | None = None,
    ) -> None:
        update_wrapper(self, function)
        self.function = function
        self.name = f"{function.__module__}.{function.__qualname__}"
        self.style = style
        self.emit = emit

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        # numba pickles a closure's contents into its cache key, where the name is enough.
        return str, (self.name,)

    @cached_property
    def annotations(self) -> dict[str, Any]:
        written = self.function.__annotations__  # `get_type_hints` would slow every start
        return {name: type(None) if hint is None else hint for name, hint in written.items()}

    @cached_property
    def signature(self) -> Any:
        *parameters, result = map(numba_type, self.annotations.values())
        return numba.core.typing.signature(result, *parameters)

    @cached_property
    def call_type(self) -> Any:
        emit = self.emit or call_by_name(self.name, self.style is CallStyle.CATCHES_HALT)
        lower_builtin(self, *self.signature.args)(emit)
        return numba.types.Function(make_concrete_template(self.name, self, [self.signature]))


def kernel(function: F) -> F:
    """Let compiled code call `function`. Arguments are positional, and nothing may be allocated."""
    return cast(F, Kernel(function))


def inlined(function: F) -> F:
    """A kernel that is always inlined. Use it where a profile shows a gain."""
    return cast(F, Kernel(function, CallStyle.INLINED))


def not_inlined(function: F) -> F:
    """A kernel that is never inlined, for rare paths that would only bloat their callers."""
    return cast(F, Kernel(function, CallStyle.NOT_INLINED))


def primitive(emit: Emitter) -> Callable[[F], F]:
    """Like `kernel`, but compiled code runs the instructions that `emit` writes."""
    return lambda function: cast(Any, Kernel(function, emit=emit))


@cache
def numba_type(annotation: Any) -> Any:
    if annotation is type(None):
        return numba.types.none
    if alias := getattr(get_origin(annotation), "__value__", None):
        return numba_type(alias[get_args(annotation)])  # `NDArray` is a `type` alias from NumPy 2.5
    if get_origin(annotation) is tuple:
        return numba.types.Tuple([numba_type(item) for item in get_args(annotation)])
    if get_origin(annotation) is np.ndarray:
        shape, dtype = get_args(annotation)
        dimensions = 2 if shape == tuple[int, int] else 1
        return numba.types.Array(numba.from_dtype(np.dtype(get_args(dtype)[0])), dimensions, "C")
    if hasattr(annotation, "numba_type"):
        return annotation.numba_type
    if isinstance(annotation, type) and issubclass(annotation, tuple):
        fields = [numba_type(field) for field in get_type_hints(annotation).values()]
        return numba.types.BaseTuple.from_types(fields, annotation)
    return numba.from_dtype(dtype_of(annotation))


# A record's array field is laid out like any other array, but numba has no cast between them.
lower_cast(numba.types.NestedArray, numba.types.Array)(lambda _c, _b, _from, _to, value: value)


@typeof_impl.register(Kernel)  # type: ignore[untyped-decorator]
def _type_of_kernel(value: Kernel, _context: Any) -> Any:
    return value.call_type
