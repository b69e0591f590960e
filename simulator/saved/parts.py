"""Outcomes as a Parquet file, and back."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.outcomes import Outcomes, columns_of, of_seat
from simulator.saved.manifest import sealed

Columns = dict[str, NDArray[Any]]

_GAME, _INFLUENCE, _RUN = "game", "influence_{turn}", b"senbatsu.run"
_CUT_SHORT = b"senbatsu.cut_short"  # as a column, earlier releases would take it into the digest
_CONTENT, _SECONDS = b"senbatsu.content", b"senbatsu.seconds"


def encode_part(outcomes: Outcomes, run: str, stand_in: bool, seconds: float) -> bytes:
    """`run` is the manifest's checksum, by which a part tells where it belongs."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    columns = {_GAME: outcomes.numbers, **columns_of(outcomes)}
    for seat, by_turn in enumerate(np.atleast_3d(outcomes.influence).T):
        for turn, influence in enumerate(by_turn, 1):
            name = _INFLUENCE.format(turn=turn)
            columns[name if outcomes.seats is None else of_seat(seat, name)] = influence
    columns["stand_in"] = np.full(len(outcomes.numbers), stand_in)
    sink = pa.BufferOutputStream()
    table = pa.table(columns)
    about = {_RUN: run, _CONTENT: _digest(table), _SECONDS: f"{seconds:.6f}"}
    if (searches := outcomes.searches_cut_short) is not None:
        pairs = np.column_stack([outcomes.numbers, searches])[searches > 0]
        about[_CUT_SHORT] = json.dumps(sealed({"searches": pairs.tolist()}))
    table = table.replace_schema_metadata(about)
    pq.write_table(table, sink, compression="zstd", write_page_checksum=True)
    return bytes(sink.getvalue())


def decode_part(data: bytes, run: str) -> Outcomes:
    import pyarrow as pa
    import pyarrow.parquet as pq

    table = pq.ParquetFile(pa.BufferReader(data), page_checksum_verification=True).read()
    if table.schema.metadata[_RUN].decode() != run:
        raise ValueError("This part belongs to another run.")
    if table.schema.metadata[_CONTENT].decode() != _digest(table):
        raise ValueError("This part is damaged.")
    columns = {name: table[name].to_numpy() for name in table.column_names if name != "stand_in"}
    numbers = columns.pop(_GAME)
    cut_short = _searches_cut_short(table.schema.metadata, numbers)
    seats: list[Columns] = []
    while seat := _take_seat(columns, len(seats)):
        seats.append(seat)
    if not seats:
        influence = _take_influence(columns)
        return Outcomes(numbers, _records(columns), influence, searches_cut_short=cut_short)
    influence = np.stack([_take_influence(seat) for seat in seats], axis=2)
    by_seat = np.stack([_records(seat) for seat in seats], axis=1)
    return Outcomes(
        numbers, _records(columns), influence, seats=by_seat, searches_cut_short=cut_short
    )


def seconds_of(data: bytes) -> float:
    """How long its games took to play."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    return float(pq.read_schema(pa.BufferReader(data)).metadata[_SECONDS])


def _searches_cut_short(
    about: Mapping[bytes, bytes], numbers: NDArray[np.int64]
) -> NDArray[np.int64] | None:
    if _CUT_SHORT not in about:
        return None
    document = json.loads(about[_CUT_SHORT])
    if document != sealed(document):
        raise ValueError("This part is damaged.")
    searches = np.zeros(len(numbers), np.int64)
    for game, count in document["searches"]:
        searches[game - numbers[0]] = count
    return searches


def _digest(table: Any) -> str:
    """Parquet's own checksums leave out the columns' names and the number of rows."""
    digest = hashlib.sha256()
    for name in table.column_names:
        digest.update(name.encode() + table[name].to_numpy().tobytes())
    return digest.hexdigest()


def _take_seat(columns: Columns, seat: int) -> Columns:
    prefix = of_seat(seat, "")
    names = [name for name in columns if name.startswith(prefix)]
    return {name.removeprefix(prefix): columns.pop(name) for name in names}


def _take_influence(columns: Columns) -> NDArray[np.int32]:
    influence: list[NDArray[np.int32]] = []
    while (name := _INFLUENCE.format(turn=len(influence) + 1)) in columns:
        influence.append(columns.pop(name))
    return np.column_stack(influence)


def _records(columns: Mapping[str, NDArray[Any]]) -> NDArray[Any]:
    (size,) = {len(values) for values in columns.values()}
    records = np.empty(size, [(name, values.dtype) for name, values in columns.items()])
    for name, values in columns.items():
        records[name] = values
    return records
