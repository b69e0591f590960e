"""The compile cache: each program's machine code and each kernel's LLVM code, by fingerprint.

numba's own cache notices a change only in the file of the function that it compiled, and runs
whatever its files hold. A fingerprint covers all that a kernel reaches (callees, constants, enums
and record layouts, as loaded), and a checksum guards each file.
"""

import os
import pickle
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import EnumMeta
from functools import cache
from hashlib import sha256
from itertools import chain
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, get_origin, get_type_hints
from uuid import uuid4

import numba
import numpy as np
import platformdirs
from llvmlite.binding import get_process_triple, parse_assembly, parse_bitcode
from numba.core import serialize
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target

from simulator.jit.kernels import Kernel

_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_COMPILER = sha256(b"".join(path.read_bytes() for path in _SOURCES)).digest()
_PLAIN = {int, str, float, bool, tuple, type(None)}  # most parts, so they are tested first
_CHECKSUM_BYTES = sha256().digest_size


def reached_from(root: Kernel) -> dict[Kernel, list[Any]]:
    """Each kernel, with all that its code depends on."""
    waiting, reached = [root], {}
    for kernel in waiting:
        if kernel not in reached:
            reached[kernel] = parts = list(_parts(kernel))
            waiting += [part for part in parts if isinstance(part, Kernel)]
    return reached


def fingerprint(root: Kernel, lean: bool = False) -> str:
    return _digest([lean, *chain.from_iterable(reached_from(root).values())])


def _digest(parts: Iterable[Any]) -> str:
    digest = sha256(_COMPILER)
    digest.update(f"{sys.version} {numba.__version__} {np.__version__}".encode())
    digest.update(f"{numba.config.BOUNDSCHECK} {numba.config.OPT}".encode())
    digest.update("\0".join(map(describe, parts)).encode())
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
    if type(value) in _PLAIN:
        return repr(value)
    if isinstance(value, Kernel):
        return value.name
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


def cache_folder() -> Path:
    chosen = os.environ.get("SENBATSU_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("senbatsu")


def kernel_file(kernel: Kernel) -> Path:
    """Of its callees, only how they are called counts: an edit to one leaves this code as it is."""
    parts = list(_parts(kernel))
    for callee in [part for part in parts if isinstance(part, Kernel)]:
        parts += _parts(callee) if callee.emit else [callee.style, *callee.annotations.values()]
    return cache_folder() / "kernels" / f"{_digest([get_process_triple(), *parts])}.bitcode"


def _processor() -> str:
    """It is in each program's name, since different computers may share the folder."""
    return sha256(repr(cpu_target.target_context.codegen().magic_tuple()).encode()).hexdigest()[:8]


def read(file: Path) -> bytes | None:
    """None if the file is missing or damaged."""
    try:
        stored = file.read_bytes()
    except OSError:
        return None
    checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return content if checksum == _checksum(file, content) else None


def write(file: Path, content: bytes) -> None:
    """A cache that cannot be written costs a compilation, never the run."""
    draft = file.with_name(f".{uuid4().hex}.tmp")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_checksum(file, content) + content)
        draft.replace(file)
    except OSError:
        with suppress(OSError):
            draft.unlink()


def _checksum(file: Path, content: bytes) -> bytes:
    """It covers the file's name too, so that one program's file is never loaded for another."""
    return sha256(file.name.encode() + content).digest()


def _program_file(fingerprint: str) -> Path:
    return cache_folder() / f"{fingerprint}-{_processor()}.program"


def load_program(fingerprint: str) -> Any:
    """Or None. numba's own cache would load the whole compiler, in a third of a second."""
    if (content := read(_program_file(fingerprint))) is None:
        return None
    try:
        return CompileResult._rebuild(cpu_target.target_context, *pickle.loads(content))
    except Exception:  # it was written beside other versions of the libraries
        return None


def save_program(fingerprint: str, compiled: Any) -> None:
    if compiled.library.has_dynamic_globals:  # addresses that hold in this process only
        return
    (name, kind, (machine_code, bitcode)), *rest = compiled._reduce()
    library = name, kind, (machine_code, _names_only(bitcode))
    write(_program_file(fingerprint), serialize.dumps((library, *rest)))


def _names_only(bitcode: bytes) -> bytes:
    """numba reads a program's LLVM code only for the names in it, and that is half of a load."""
    module = parse_bitcode(bitcode)
    parts = [*module.functions, *module.global_variables]
    lines = [f'@"{part.name}" = global i8 0' for part in parts if not part.is_declaration]
    return bytes(parse_assembly("\n".join(lines)).as_bitcode())
