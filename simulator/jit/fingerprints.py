"""Tells whether compiled code is stale.

numba's cache notices a change only in the file of the function that it compiled. A fingerprint
covers all that a kernel reaches: callees, constants, enums and record layouts, as loaded.
"""

import sys
from collections.abc import Iterator
from enum import EnumMeta
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, get_origin, get_type_hints

import numba
import numpy as np

from simulator.jit.kernels import Kernel

_COMPILER = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]


def fingerprint(root: Kernel) -> str:
    digest = sha256(b"".join(_COMPILER))
    digest.update(f"{sys.version} {numba.__version__} {np.__version__}".encode())
    digest.update(f"{numba.config.BOUNDSCHECK} {numba.config.OPT}".encode())
    kernels = [root]
    for kernel in kernels:
        for part in _parts(kernel):
            if isinstance(part, Kernel):
                if part not in kernels:
                    kernels.append(part)
                part = kernels.index(part)
            digest.update(describe(part).encode() + b"\0")
    return digest.hexdigest()[:20]


def _parts(kernel: Kernel) -> Iterator[Any]:
    function = kernel.function
    yield kernel.name, kernel.style
    yield function.__code__
    yield from kernel.annotations.values()
    yield from (cell.cell_contents for cell in function.__closure__ or ())
    names = function.__code__.co_names
    scopes = [function.__globals__]
    for scope in scopes:
        for value in (scope[name] for name in names if name in scope):
            if isinstance(value, ModuleType) and not any(vars(value) is s for s in scopes):
                scopes.append(vars(value))
            yield value


def describe(value: Any) -> str:
    if isinstance(value, CodeType):
        constants = [describe(constant) for constant in value.co_consts]
        return repr((value.co_code, value.co_names, value.co_varnames, constants))
    if isinstance(value, np.ndarray):
        return repr((value.dtype, value.shape, value.tobytes()))
    if get_origin(value) is not None:  # an annotation such as `tuple[int, int]`
        return repr((value, [describe(item) for item in value.__args__]))
    if isinstance(value, type):
        return _describe_class(value)
    if isinstance(value, ModuleType):
        return value.__name__
    if callable(value):  # a library's function, whose repr would hold an address
        return repr((getattr(value, "__module__", None), getattr(value, "__name__", None)))
    return repr(value)


@cache
def _describe_class(cls: type) -> str:
    members = list(cls) if isinstance(cls, EnumMeta) else None  # type: ignore[var-annotated]
    layout = vars(cls).get("dtype")
    hints = get_type_hints(cls) if issubclass(cls, tuple) else {}
    fields = {name: describe(hint) for name, hint in hints.items()}
    text = repr((cls, members, getattr(layout, "descr", None), fields))
    return sha256(text.encode()).hexdigest()
