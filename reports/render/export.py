"""`--out FILE`: a result as a page, a table, a figure, JSON or text, by the file's ending."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from cards.errors import Fault, InputError
from cards.pack import AnyPack
from cards.tables.csv_files import write_csv
from cards.translation import say
from cards.writing import check_writable, temporary_name
from reports.render.blocks import Chart, Page
from reports.render.charts import blank_figure, stack
from simulator.runs.files import unwritable
from simulator.runs.manifest import FINISHED, GAMES, MANIFEST, PROGRESS, RESULT, is_saved_run
from strategies.trained import is_trained_file

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Exportable(Protocol):
    """What the writers need of a result."""

    DOCUMENTS: ClassVar[Mapping[str, Callable[[Any], str]]]

    @property
    def pack(self) -> AnyPack: ...

    @property
    def table(self) -> pd.DataFrame: ...

    def to_dict(self) -> dict[str, Any]: ...

    def plot(self, ax: Axes | None = None) -> Axes: ...

    def charts(self) -> list[Chart]: ...

    def page(self) -> Page: ...


def check_outputs(
    files: Iterable[Path],
    *,
    pack: Path | None = None,
    save: Path | None = None,
    also: Iterable[str] = (),
) -> None:
    """Refuse, before any game is played, what could not or must not be written afterwards.

    `also` holds the endings that this kind of result writes besides the usual ones.
    """
    endings = [*_WRITERS, *also]
    for file in files:
        _check_name(file, endings, pack, save)
        with _writing(file):
            _check_free(file)
            check_writable(file)


def check_result_files(
    files: Iterable[Path],
    *,
    pack: Path | None = None,
    save: Path | None = None,
    also: Iterable[str] = (),
) -> None:
    """As `check_outputs`, for files that will hold a result and not a strategy."""
    for file in files:
        check_outputs([file], pack=pack, save=save, also=also)
        _spare_strategy(file)


def _spare_strategy(file: Path) -> None:
    if file.is_file() and is_trained_file(str(file)):
        cause = say("This file is a trained strategy, so it will not be replaced.")
        raise InputError(Fault(str(file), cause, say("Choose another name or place.")))


def export(result: Exportable, file: Path) -> None:
    _check_name(file, [*_WRITERS, *result.DOCUMENTS], None, None)
    with _writing(file):
        _spare_strategy(file)
    with replacing(file) as unfinished:
        _WRITERS.get(unfinished.suffix, _write_document)(result, unfinished)


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """A place to write to. An older file of that name is replaced only by a complete new one."""
    unfinished = file.with_name(temporary_name(file.suffix.lower()))
    try:
        with _writing(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            yield unfinished
            _put_in_place(unfinished, file)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _put_in_place(finished: Path, file: Path) -> None:
    """The older file may have been opened in Excel while the games were played."""
    try:
        _check_free(file)
        finished.replace(file)
    except PermissionError as error:
        names = (file.with_stem(f"{file.stem}-{number}") for number in count(2))
        spare = finished.rename(next(name for name in names if not name.exists()))
        advice = say("It was written as {path} instead.", path=spare)
        raise InputError(Fault(str(file), unwritable(error), advice)) from None


def _check_free(file: Path) -> None:
    if file.exists():
        file.open("ab").close()  # fails for a folder, or while Excel holds the file


def _check_name(file: Path, endings: list[str], pack: Path | None, save: Path | None) -> None:
    if file.suffix.lower() not in endings:
        advice = say("End the name with one of: {endings}.", endings=", ".join(endings))
        raise InputError(Fault(str(file), say("This kind of file cannot be made."), advice))
    with _writing(file):
        if _is_spoken_for(file.resolve(), pack, save):
            cause = say("This place belongs to a pack or a saved run.")
            raise InputError(Fault(str(file), cause, say("Choose another name or place.")))


def _is_spoken_for(file: Path, pack: Path | None, save: Path | None) -> bool:
    def holds_run(folder: Path) -> bool:
        return is_saved_run(folder) or (save is not None and folder == save.resolve())

    if save is not None and save.resolve().is_relative_to(file):
        return True
    if holds_run(file.parent):
        return file.name.lower() in (MANIFEST, FINISHED, RESULT, GAMES, PROGRESS)
    if any(each.name in (GAMES, PROGRESS) and holds_run(each.parent) for each in file.parents):
        return True
    in_pack = pack is not None and file.parent == pack.resolve()
    return in_pack and file.suffix.lower() in (".csv", ".txt")


def _write_csv(result: Exportable, file: Path) -> None:
    table = result.table.reset_index().assign(stand_in="yes" if result.pack.stand_in else "no")
    if table.isna().any(axis=None):  # a blank cell, not the word "nan"
        table = table.astype(object).where(table.notna(), None)
    write_csv(file, chain([table.columns], table.itertuples(index=False, name=None)))


def _write_parquet(result: Exportable, file: Path) -> None:
    table = result.table.reset_index().assign(stand_in=result.pack.stand_in)
    for name in table.columns[table.dtypes == "object"]:
        if len({type(value) for value in table[name].dropna()}) > 1:  # such as 5 and "none"
            table[name] = table[name].astype("string")
    table.to_parquet(file, index=False)


def _write_json(result: Exportable, file: Path) -> None:
    text = json.dumps(result.to_dict(), indent=2, ensure_ascii=False, allow_nan=False)
    file.write_text(text + "\n", encoding="utf-8", errors="backslashreplace")


def _write_text(result: Exportable, file: Path) -> None:
    file.write_text(f"{result}\n", encoding="utf-8")


def _write_document(result: Exportable, file: Path) -> None:
    file.write_text(result.DOCUMENTS[file.suffix](result), encoding="utf-8")


def _write_figure(result: Exportable, file: Path) -> None:
    figure = blank_figure()
    stack(figure, [chart.plot for chart in result.charts()] or [result.plot])
    figure.savefig(file, dpi=150)


def _write_page(result: Exportable, file: Path) -> None:
    from reports.render.html import page_as_html

    file.write_text(page_as_html(result.page()), encoding="utf-8", errors="backslashreplace")


_WRITERS: dict[str, Callable[[Exportable, Path], None]] = {
    ".csv": _write_csv,
    ".parquet": _write_parquet,
    ".json": _write_json,
    ".txt": _write_text,
    ".png": _write_figure,
    ".svg": _write_figure,
    ".html": _write_page,
}


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = say("Close any program that holds it, or choose another name or place.")
        raise InputError(Fault(str(file), unwritable(error), advice)) from None
