"""An array as a description in JSON and bytes that compress well, and back."""

import math
from typing import Any

import numpy as np
from numpy.lib.format import descr_to_dtype, dtype_to_descr
from numpy.typing import NDArray


def packed(array: NDArray[Any]) -> tuple[dict[str, Any], bytes]:
    """The first byte of every row, then the second, and so on: like bytes stand together."""
    if array.dtype.hasobject:
        raise TypeError("An array of objects cannot be saved.")
    layout = {"dtype": dtype_to_descr(array.dtype), "shape": array.shape}
    rows = np.frombuffer(array.tobytes(), np.uint8).reshape(_rows(array.shape), -1)
    return layout, rows.T.tobytes()


def unpacked(layout: dict[str, Any], data: bytes) -> NDArray[Any]:
    dtype, shape = descr_to_dtype(layout["dtype"]), layout["shape"]
    columns = np.frombuffer(data, np.uint8).reshape(-1, _rows(shape))
    return np.frombuffer(bytearray(columns.T.tobytes()), dtype).reshape(shape)


def _rows(shape: Any) -> int:
    return max(math.prod(shape[:1]), 1)
