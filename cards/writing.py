"""An editable copy of a pack: a workbook, or a folder of CSV files."""

import errno
from pathlib import Path
from uuid import uuid4

from cards.errors import Fault, InputError
from cards.games import schema_of
from cards.pack import AnyPack
from cards.reviewing import review_of
from cards.tables.csv_files import write_csv
from cards.tables.layout import layouts_of
from cards.tables.sheets import GUIDE_TITLE
from cards.tables.workbook_writing import SheetLayout, workbook_bytes
from cards.translation import Language, say, speaking


def write_pack(pack: AnyPack, dest: Path, language: Language) -> None:
    """Write a workbook if `dest` ends in .xlsx, else a folder. Nothing is ever overwritten."""
    game, is_workbook = schema_of(pack), dest.suffix.lower() == ".xlsx"
    with speaking(language):
        layouts = layouts_of(game.take_apart(pack), game, language)
        if is_workbook:
            layouts.append(_guide_layout(pack, language))
    try:
        if is_workbook:
            _write_workbook(layouts, dest)
        else:
            _write_folder(layouts, dest)
    except OSError as error:
        raise InputError(_refusal(dest, error)) from None


def check_destination(dest: Path) -> None:
    """Refuse ahead of long work what `write_pack` would refuse after it."""
    try:
        is_empty_folder = (
            dest.suffix.lower() != ".xlsx" and dest.is_dir() and not any(dest.iterdir())
        )
        if dest.exists() and not is_empty_folder:
            raise FileExistsError(errno.EEXIST, "", str(dest))
        check_writable(dest)
    except OSError as error:
        raise InputError(_refusal(dest, error)) from None


def check_writable(path: Path) -> None:
    """Raises OSError unless `path`, or the first missing folder above it, can be created."""
    nearest = next((folder for folder in path.absolute().parents if folder.exists()), None)
    if nearest is None:
        raise FileNotFoundError(errno.ENOENT, say("There is no such drive"))
    # Not `tempfile`: on Windows it takes a refusal for a name in use, and tries billions more.
    probe = nearest / temporary_name()
    probe.touch(exist_ok=False)
    probe.unlink()


def temporary_name(suffix: str = "") -> str:
    """One that no other thread or process has."""
    return f".senbatsu-{uuid4().hex}{suffix}"


def _guide_layout(pack: AnyPack, language: Language) -> SheetLayout:
    header = (say("Topic"), say("Example"), say("What it does"))
    rows = review_of(pack).guide(language)
    return SheetLayout(say(GUIDE_TITLE), [header, *rows], text_columns={0, 1, 2})


def _write_workbook(layouts: list[SheetLayout], dest: Path) -> None:
    data = workbook_bytes(layouts)
    dest.parent.mkdir(parents=True, exist_ok=True)
    with dest.open("xb") as file:
        file.write(data)


def _write_folder(layouts: list[SheetLayout], dest: Path) -> None:
    dest.mkdir(parents=True, exist_ok=dest.is_dir() and not any(dest.iterdir()))
    for layout in layouts:
        write_csv(dest / f"{layout.title}.csv", layout.rows)


def _refusal(dest: Path, error: OSError) -> Fault:
    if isinstance(error, FileExistsError | IsADirectoryError) and error.filename == str(dest):
        cause = say("This already exists, and is never overwritten.")
    else:
        cause = say("The pack cannot be written here: {reason}.", reason=error.strerror or error)
    return Fault(str(dest), cause, say("Choose another name or place."))
