"""Fixed-size structures, declared as annotated classes and stored as NumPy records."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast, get_type_hints

import numpy as np
from numpy.typing import NDArray

R = TypeVar("R")

Ints = NDArray[np.int32]
Longs = NDArray[np.int64]
Floats = NDArray[np.float64]
ShortFloats = NDArray[np.float32]
Bytes = NDArray[np.int8]
ByteGrid = np.ndarray[tuple[int, int], np.dtype[np.int8]]
IntGrid = np.ndarray[tuple[int, int], np.dtype[np.int32]]
FloatGrid = np.ndarray[tuple[int, int], np.dtype[np.float64]]
LongGrid = np.ndarray[tuple[int, int], np.dtype[np.int64]]

_SCALARS = {int: np.int64, bool: np.bool_, float: np.float64}
_WORD, _CACHE_LINE = 8, 64


class _Fields(np.void):  # type: ignore[misc]
    """Reads fields as attributes. Unlike `np.record`, it hides none named `size` or `copy`."""

    def __getattribute__(self, name: str) -> Any:
        if name in super().__getattribute__("dtype").fields:
            return self[name]
        return super().__getattribute__(name)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


def structure(fields: Sequence[tuple[str, Any]]) -> np.dtype[Any]:
    """A record's dtype. Fields whose size is whole cache lines are aligned, for vector loads."""
    dtypes = [np.dtype(dtype) for _, dtype in fields]
    offsets, end = [], 0
    for dtype in dtypes:
        offsets.append(end + -end % _alignment(dtype))
        end = offsets[-1] + dtype.itemsize
    layout = {
        "names": [name for name, _ in fields],
        "formats": dtypes,
        "offsets": offsets,
        "itemsize": end + -end % max(map(_alignment, dtypes)),
    }
    return np.dtype((_Fields, np.dtype(cast(Any, layout), align=True)))


def _alignment(dtype: np.dtype[Any]) -> int:
    if dtype.itemsize % _CACHE_LINE == 0:
        return _CACHE_LINE
    # NumPy forgets the alignment of a record that has a class of its own.
    return _WORD if dtype.base.names else dtype.alignment


def record(cls: type[R]) -> type[R]:
    """Give a class a `dtype` with one field for each annotation. It is never instantiated."""
    fields = [
        (name, vars(cls)[name] if name in vars(cls) else dtype_of(annotation))
        for name, annotation in get_type_hints(cls).items()
    ]
    cast(Any, cls).dtype = structure(fields)
    return cls


def array(item: type, *shape: int) -> Any:
    """Declare a field as an array of NumPy scalars or of records; with no shape, as just one."""
    return np.dtype((dtype_of(item), shape))


def dtype_of(item: type) -> np.dtype[Any]:
    if item in _SCALARS or issubclass(item, np.generic):
        return np.dtype(cast(Any, _SCALARS.get(item, item)))
    return cast(np.dtype[Any], vars(item)["dtype"])


def blank(cls: type[R]) -> R:
    """A new record of zeros."""
    dtype = dtype_of(cls)
    memory = np.zeros(dtype.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return cast(R, memory[start : start + dtype.itemsize].view(dtype)[0])
