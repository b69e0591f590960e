"""Loads a pack from a designer's files or by a bundled pack's name, and applies `--set` edits."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cards.errors import Diagnostics, Fault, InputError
from cards.games import DEFAULT, game_in, schema_named, schema_of
from cards.pack import GAMES, AnyPack, SomePack
from cards.tables.conversion import draft_of
from cards.tables.editing import edit_draft
from cards.tables.formats import read_in_its_format
from cards.tables.grid import Sheet
from cards.tables.modes import enter_mode
from cards.tables.schema import Draft, GameSchema
from cards.tables.sheets import open_sheets
from cards.tables.text import tidy
from cards.tables.titles import table_titled, without_shared_affixes
from cards.tables.values import build
from cards.translation import say

Source = str | os.PathLike[str] | AnyPack
BUNDLED = Path(__file__).parent / "packs"


@dataclass(frozen=True)
class LoadResult:
    pack: AnyPack | None  # None if there are errors
    diagnostics: Diagnostics
    draft: Draft  # the cells behind the pack, with their places


def load_pack(
    source: Source = "akb",
    edits: Iterable[str] = (),
    *,
    mode: str | None = None,
    encoding: str | None = None,
    warn: Callable[[str], None] = lambda _notice: None,
) -> Any:
    """Read a pack and apply a mode, then `--set` edits. Raises InputError with every error.

    The pack is of the class that its game has. `warn` is given a line for each way in which the
    files may not have been read as they were meant.
    """
    if isinstance(source, AnyPack) and not edits and mode is None:
        return source
    result = read_pack(source, edits, mode=mode, encoding=encoding)
    # Even before a refusal, which a wrong encoding or an unread sheet may explain.
    for notice in notices(result.diagnostics.warnings):
        name = source.name if isinstance(source, AnyPack) else tidy(Path(source).absolute().name)
        warn(say("Warning ({pack}): {warning}", pack=name, warning=notice))
    if result.pack is None:
        raise InputError(*result.diagnostics.errors)
    return result.pack


def notices(warnings: list[Fault]) -> Iterator[str]:
    """One line for each cause, which names every place that has it."""
    alike = defaultdict(list)
    for warning in warnings:
        alike[warning.cause, warning.suggestion].append(warning)
    for (cause, advice), faults in alike.items():
        places = (f'{one.place} "{one.found}"' if one.found else one.place for one in faults)
        fault = faults[0] if len(faults) == 1 else Fault(", ".join(places), cause, advice)
        yield tidy(str(fault)).replace("\n", " ")


def read_pack(
    source: Source = "akb",
    edits: Iterable[str] = (),
    *,
    mode: str | None = None,
    encoding: str | None = None,
) -> LoadResult:
    """Like `load_pack`, but errors are returned, with the warnings and what was skipped."""
    try:
        if isinstance(source, AnyPack):
            game = schema_of(source)
            draft, diagnostics = draft_of(game.take_apart(source), game), Diagnostics()
        else:
            game, draft, diagnostics = _read_files(_locate(source), encoding)
    except InputError as error:
        return LoadResult(None, Diagnostics(errors=list(error.faults)), Draft())
    of_mode = [] if mode is None else enter_mode(draft, mode, diagnostics)
    edit_draft(
        draft, [*of_mode, *([edits] if isinstance(edits, str) else edits)], game, diagnostics
    )
    pack = build(draft, game, diagnostics)
    if pack is not None and diagnostics.empty:
        cause = say("This table has no cards, but the game draws from it.")
        advice = say("Add its cards, or start its name with # to play without.")
        drawn = {table.name for table in game.drawn_from(pack)}
        diagnostics.warnings += [
            Fault(place, cause, advice)
            for name, place in diagnostics.empty.items()
            if name in drawn
        ]
    diagnostics.warnings = list(dict.fromkeys(diagnostics.warnings))
    diagnostics.errors = list(dict.fromkeys(diagnostics.errors))  # one edit may repeat an error
    return LoadResult(pack, diagnostics, draft)


def _read_files(path: Path, encoding: str | None) -> tuple[GameSchema[Any], Draft, Diagnostics]:
    sheets = _open(path, schema_named(DEFAULT), encoding)
    name = game_in(sheets)
    if name != DEFAULT:  # a file's separator is told by the words of its game
        sheets = _open(path, schema_named(name), encoding)
    return schema_named(name), *read_in_its_format(path, sheets, schema_named(name))


def _open(path: Path, game: GameSchema[Any], encoding: str | None) -> list[Sheet]:
    sheets = open_sheets(path, game, encoding)
    if any(table_titled(sheet.title, schema_named(name)) for name in GAMES for sheet in sheets):
        return sheets
    return without_shared_affixes(sheets, [schema_named(name) for name in GAMES])


def bundled_packs() -> list[str]:
    return sorted(folder.name for folder in BUNDLED.iterdir() if any(folder.glob("*.csv")))


def hides_bundled_pack(source: Source) -> bool:
    """Whether a bundled pack's name leads to the designer's own pack, in the current folder."""
    return isinstance(source, str) and source in bundled_packs() and _holds_tables(Path(source))


def _locate(source: str | os.PathLike[str]) -> Path:
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (Path's own raises on ~$lock.xlsx)
    try:
        if source in bundled_packs() and not hides_bundled_pack(source):
            return BUNDLED / path
        if source != "" and path.exists():
            return path
        nearby = [file.name for file in path.parent.iterdir()]
    except (OSError, ValueError):
        nearby = []
    if close := get_close_matches(path.name, nearby, n=1):
        advice = say('Did you mean "{name}"?', name=path.parent / close[0])
    else:
        names = ", ".join(bundled_packs())
        advice = say("Give a workbook, a folder or a bundled pack: {names}.", names=names)
    raise InputError(Fault(str(source) or '""', say("There is no such file or folder."), advice))


def _holds_tables(folder: Path) -> bool:
    """The designer's own folder called akb comes before the bundled pack, but only a real pack."""
    files = folder.glob("*.[cC][sS][vV]")
    return any(table_titled(file.stem, schema_named(name)) for file in files for name in GAMES)


def apply_edits(pack: SomePack, edits: Iterable[str]) -> SomePack:
    """A copy of `pack` with `--set` texts applied in order, and checked as strictly as a file."""
    edited: SomePack = load_pack(pack, edits)
    return edited
