"""Outcomes as a Parquet file, and back."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.outcomes import Columns, Outcomes, flattened, of_seat, unflattened
from simulator.runs.manifest import sealed

_GAME, _RUN = "game", b"senbatsu.run"
_CUT_SHORT = b"senbatsu.cut_short"  # as a column, earlier releases would take it into the digest
_CONTENT, _SECONDS = b"senbatsu.content", b"senbatsu.seconds"


def encode_part(outcomes: Outcomes, run: str, stand_in: bool, seconds: float) -> bytes:
    """`run` is the manifest's checksum, by which a part tells where it belongs."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    columns = {_GAME: outcomes.numbers, **flattened(outcomes)}
    for seat, by_turn in enumerate(outcomes.scores.T):
        for turn, scores in enumerate(by_turn, 1):
            columns[_score_column(turn, seat, outcomes.players)] = scores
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
    players = max(sum(name.endswith("_influence_1") for name in columns), 1)
    scores = np.stack([_take_scores(columns, seat, players) for seat in range(players)], axis=2)
    return Outcomes(numbers, *unflattened(columns), scores, searches_cut_short=cut_short)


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


def _score_column(turn: int, seat: int, players: int) -> str:
    name = f"influence_{turn}"
    return name if players == 1 else of_seat(seat, name)


def _take_scores(columns: Columns, seat: int, players: int) -> NDArray[np.int32]:
    scores: list[NDArray[np.int32]] = []
    while (name := _score_column(len(scores) + 1, seat, players)) in columns:
        scores.append(columns.pop(name))
    return np.column_stack(scores)
