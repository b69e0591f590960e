"""`simulate --record`: plays a run's games again with their journals, and makes tables of them.

The tables go to Parquet block by block, in files or in memory, and become DataFrames on demand.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from cards.errors import Fault, InputError
from cards.storing import pack_hash
from cards.translation import say
from reports.progress import progress_bar
from reports.render.export import replacing
from reports.scenario import Scenario
from reports.studies.simulate.tally import Ledger, Tally
from simulator.runner import Runner

if TYPE_CHECKING:
    import pandas as pd

TABLES = ("events", "jobs", "assignments", "members")
MOST_IN_MEMORY = 100_000  # games
_BLOCK = 250
_RUN = b"senbatsu.games"  # in a file's metadata, what tells its games from any others


@dataclass(frozen=True)
class RecordedTable:
    content: bytes | Path  # Parquet
    rows: int
    run: bytes

    def to_dict(self) -> dict[str, Any]:
        file = None if isinstance(self.content, bytes) else str(self.content)
        return {"rows": self.rows, "file": file}

    def frame(self) -> pd.DataFrame:
        """A column at a time and in small numbers, since there may be tens of millions of rows."""
        import pandas as pd
        import pyarrow as pa
        import pyarrow.parquet as pq

        source = pa.BufferReader(self.content) if isinstance(self.content, bytes) else self.content
        with pq.ParquetFile(source) as file:
            if (file.schema_arrow.metadata or {}).get(_RUN) != self.run:
                raise InputError(Fault(str(source), say("Another run has replaced this file.")))
            names = [name for name in file.schema_arrow.names if name != "stand_in"]
            columns = {}
            for name in names:
                columns[name] = _column(file, name)
                pa.default_memory_pool().release_unused()  # or it keeps what the pieces took
            return pd.DataFrame(columns, copy=False)


def files_beside(outs: list[Path]) -> dict[str, Path]:
    """games.parquet gets games.events.parquet, and so on."""
    tables = [file for file in outs if file.suffix.lower() == ".parquet"][:1]
    return {name: file.with_suffix(f".{name}.parquet") for file in tables for name in TABLES}


def check_room(games: int, files: Mapping[str, Path]) -> None:
    if games > MOST_IN_MEMORY and not files:
        cause = say(
            "At most {count} recorded games are kept in memory.", count=f"{MOST_IN_MEMORY:,}"
        )
        advice = say("Add --out games.parquet, and the tables are written as the games are played.")
        raise InputError(Fault("--record", cause, advice))


def record_games(
    scenario: Scenario, played: Tally, files: Mapping[str, Path], threads: int | None
) -> dict[str, RecordedTable]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    spec, ledger = scenario.spec, Ledger(scenario.spec)
    match, run = spec.recorded_match(scenario.players), pack_hash(spec.pack) + played.digest
    rows, writers = dict.fromkeys(TABLES, 0), {}
    with progress_bar(played.games) as bar, ExitStack() as closing:
        sinks: dict[str, Any] = {
            name: closing.enter_context(replacing(files[name]))
            if files
            else pa.BufferOutputStream()
            for name in TABLES
        }
        runner = Runner(threads, bar.advance, block=_BLOCK)
        for outcomes in runner.play(match, scenario.seed, range(played.games)):
            ledger.add(outcomes)
            for name, columns in spec.tidy_tables(match, outcomes).items():
                stand_in = np.full(len(columns["game"]), spec.pack.stand_in)
                table = pa.table(columns | {"stand_in": stand_in}, metadata={_RUN: run})
                if name not in writers:
                    writer = pq.ParquetWriter(sinks[name], table.schema, compression="zstd")
                    writers[name] = closing.enter_context(writer)
                writers[name].write_table(table)
                rows[name] += len(table)
        if ledger.closed().digest != played.digest:
            cause = say("The games went otherwise when they were played again to be recorded.")
            advice = say("A strategy must answer alike whenever it is shown the same thing.")
            raise InputError(Fault("--strategy", cause, advice))
    return {
        name: RecordedTable(
            files[name].resolve() if files else sinks[name].getvalue().to_pybytes(),
            rows[name],
            run.encode(),
        )
        for name in TABLES
    }


def _column(file: Any, name: str) -> Any:
    """Read in pieces, so that it is never held twice."""
    import pandas as pd
    from pandas.api.types import union_categoricals

    if not file.metadata.num_rows:
        return file.read([name])[name].to_pandas()
    every_piece = (
        _narrowed(file.read_row_group(group, [name], use_threads=False)[name].to_pandas())
        for group in range(file.num_row_groups)
    )
    pieces = (piece for piece in every_piece if len(piece))
    first = next(pieces)
    if isinstance(first.dtype, pd.CategoricalDtype):
        return union_categoricals([first, *pieces])
    column, filled = np.empty(file.metadata.num_rows, first.to_numpy().dtype), 0
    for piece in chain([first], pieces):
        values = piece.to_numpy()
        column = column.astype(np.result_type(column, values), copy=False)
        column[filled : filled + len(values)] = values
        filled += len(values)
    return column


def _narrowed(piece: pd.Series[Any]) -> pd.Series[Any]:
    fits = piece.dtype == np.int32 and piece.name != "game" and piece.abs().max() < 2**15
    return piece.astype(np.int16) if fits else piece
