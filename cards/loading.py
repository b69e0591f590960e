"""From a designer's files, or a bundled pack's name, to a checked pack."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cards.faults import Fault, InputError
from cards.games import DEFAULT, game_in, game_named, game_of
from cards.messages import say
from cards.pack import GAMES, AnyPack
from cards.tables.canonical import draft_of
from cards.tables.editing import edit_draft
from cards.tables.findings import Findings
from cards.tables.grid import Sheet
from cards.tables.schema import Draft, Game
from cards.tables.sheets import open_sheets, read_draft
from cards.tables.text import tidy
from cards.tables.titles import table_titled, without_shared_affixes
from cards.tables.values import build

Source = str | os.PathLike[str] | AnyPack
BUNDLED = Path(__file__).parent / "packs"


@dataclass(frozen=True)
class Reading:
    pack: AnyPack | None  # None if there are errors
    findings: Findings
    draft: Draft  # the cells behind the pack, which know their places


def load_pack(
    source: Source = "akb",
    edits: Iterable[str] = (),
    *,
    encoding: str | None = None,
    warn: Callable[[str], None] = lambda _notice: None,
) -> Any:
    """Read a pack and apply `--set` edits to it. Raises InputError with every fault at once.

    The pack is of the class that its game has. `warn` is given a line for each way in which the
    files may not have been read as they were meant.
    """
    if isinstance(source, AnyPack) and not edits:
        return source
    reading = read_pack(source, edits, encoding=encoding)
    # Even before a refusal, which a wrong encoding or an unread sheet may explain.
    for notice in _notices(reading.findings.warnings):
        name = source.name if isinstance(source, AnyPack) else tidy(Path(source).absolute().name)
        warn(say("Warning ({pack}): {warning}", pack=name, warning=notice))
    if reading.pack is None:
        raise InputError(*reading.findings.errors)
    return reading.pack


def _notices(warnings: list[Fault]) -> Iterator[str]:
    """One line for each cause, which names every place that has it."""
    alike = defaultdict(list)
    for warning in warnings:
        alike[warning.cause, warning.suggestion].append(warning)
    for (cause, advice), faults in alike.items():
        places = (f'{one.place} "{one.found}"' if one.found else one.place for one in faults)
        fault = faults[0] if len(faults) == 1 else Fault(", ".join(places), cause, advice)
        yield tidy(str(fault)).replace("\n", " ")


def read_pack(
    source: Source = "akb", edits: Iterable[str] = (), *, encoding: str | None = None
) -> Reading:
    """Like `load_pack`, but faults are returned, with the warnings and what was skipped."""
    findings = Findings()
    try:
        if isinstance(source, AnyPack):
            game = game_of(source)
            draft = draft_of(game.take_apart(source), game)
        else:
            game, draft = _read_files(_locate(source), encoding, findings)
    except InputError as error:
        return Reading(None, Findings(errors=list(error.faults)), Draft())
    edit_draft(draft, edits, game, findings)
    pack = build(draft, game, findings)
    if pack is not None and findings.empty:
        cause = say("This table has no cards, but the game draws from it.")
        advice = say("Add its cards, or start its name with # to play without.")
        drawn = {table.name for table in game.drawn_from(pack)}
        findings.warnings += [
            Fault(place, cause, advice) for name, place in findings.empty.items() if name in drawn
        ]
    findings.warnings = list(dict.fromkeys(findings.warnings))
    findings.errors = list(dict.fromkeys(findings.errors))  # one edit may spoil many cards alike
    return Reading(pack, findings, draft)


def _read_files(path: Path, encoding: str | None, findings: Findings) -> tuple[Game[Any], Draft]:
    sheets = _open(path, game_named(DEFAULT), encoding)
    name = game_in(sheets)
    if name != DEFAULT:  # a file's separator is told by the words of its game
        sheets = _open(path, game_named(name), encoding)
    return game_named(name), read_draft(path, sheets, game_named(name), findings)


def _open(path: Path, game: Game[Any], encoding: str | None) -> list[Sheet]:
    sheets = open_sheets(path, game, encoding)
    if any(table_titled(sheet.title, game_named(name)) for name in GAMES for sheet in sheets):
        return sheets
    return without_shared_affixes(sheets, [game_named(name) for name in GAMES])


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
    return any(table_titled(file.stem, game_named(name)) for file in files for name in GAMES)
