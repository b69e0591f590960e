"""Keeps a program's machine code on disk.

numba's own cache runs whatever its files hold, so one changed byte gives a wrong result or a crash.
"""

import os
import pickle
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4

import platformdirs
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult

_CHECKSUM_BYTES = sha256().digest_size


def cache_folder() -> Path:
    chosen = os.environ.get("SENBATSU_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("senbatsu")


class CheckedCache(NullCache):  # type: ignore[misc]
    """A dispatcher's cache. A damaged or unwritable one costs a compilation, never the run."""

    def __init__(self, fingerprint: str) -> None:
        self._fingerprint = fingerprint

    def load_overload(self, _signature: Any, context: Any) -> Any:
        context.refresh()
        file = self._file(context.codegen())
        try:
            stored = file.read_bytes()
        except OSError:
            return None
        checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum != _checksum(file, content):
            return None
        try:
            return CompileResult._rebuild(context, *pickle.loads(content))
        except Exception:  # it was written beside other versions of the libraries
            return None

    def save_overload(self, _signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # addresses that hold in this process only
            return
        file, content = self._file(compiled.codegen), serialize.dumps(compiled._reduce())
        draft = file.with_name(f".{uuid4().hex}.tmp")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_checksum(file, content) + content)
            draft.replace(file)
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def _file(self, codegen: Any) -> Path:
        """Computers with different processors may share the folder."""
        processor = sha256(repr(codegen.magic_tuple()).encode()).hexdigest()[:8]
        return cache_folder() / f"{self._fingerprint}-{processor}.program"


def _checksum(file: Path, content: bytes) -> bytes:
    """It covers the name too, so that no program passes for another."""
    return sha256(file.name.encode() + content).digest()
