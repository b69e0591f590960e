"""Outcomes as a Parquet file, and back."""

import numpy as np
from numpy.typing import NDArray

from simulator.outcomes import Outcomes

_GAME, _INFLUENCE, _RUN = "game", "influence_{turn}", b"senbatsu.run"


def encode_part(outcomes: Outcomes, run: str, stand_in: bool) -> bytes:
    """`run` is the manifest's checksum, by which a part tells where it belongs."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    columns = {_GAME: outcomes.numbers}
    columns |= {name: outcomes.games[name] for name in outcomes.games.dtype.names or ()}
    for turn, influence in enumerate(outcomes.influence.T, 1):
        columns[_INFLUENCE.format(turn=turn)] = influence
    columns["stand_in"] = np.full(len(outcomes.numbers), stand_in)
    sink = pa.BufferOutputStream()
    table = pa.table(columns, metadata={_RUN: run})
    pq.write_table(table, sink, compression="zstd", write_page_checksum=True)
    return bytes(sink.getvalue())


def decode_part(data: bytes, run: str) -> Outcomes:
    import pyarrow as pa
    import pyarrow.parquet as pq

    table = pq.ParquetFile(pa.BufferReader(data), page_checksum_verification=True).read()
    if table.schema.metadata[_RUN].decode() != run:
        raise ValueError("This part belongs to another run.")
    columns = {name: table[name].to_numpy() for name in table.column_names if name != "stand_in"}
    numbers = columns.pop(_GAME)
    influence: list[NDArray[np.int32]] = []
    while (name := _INFLUENCE.format(turn=len(influence) + 1)) in columns:
        influence.append(columns.pop(name))
    games = np.empty(len(numbers), [(name, values.dtype) for name, values in columns.items()])
    for name, values in columns.items():
        games[name] = values
    return Outcomes(numbers, games, np.column_stack(influence))
