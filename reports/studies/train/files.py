"""Where a trained strategy may be saved. Any ending will do, so others' files need guarding."""

from pathlib import Path

from cards.faults import Fault, InputError
from cards.messages import say
from reports.exporting import check_outputs
from strategies import loading
from strategies.trained import is_trained_file

_FOR_READING = (".html", ".png", ".svg", ".csv", ".parquet")


def is_for_strategy(file: Path) -> bool:
    return file.suffix.lower() not in _FOR_READING


def check_place(file: Path, game: str, pack: Path | None = None) -> None:
    check_outputs([file], pack=pack, also=[file.suffix.lower()])
    advice = say("Choose another name, such as trained.json.")
    if not loading.could_name_trained(str(file), game):
        cause = say("--strategy would take this name for Python code or a built-in strategy.")
        raise InputError(Fault(str(file), cause, advice))
    if file.exists() and not (file.is_file() and _is_replaceable(file)):
        cause = say("This file is not a trained strategy, so it will not be replaced.")
        raise InputError(Fault(str(file), cause, advice))


def _is_replaceable(file: Path) -> bool:
    return not file.stat().st_size or is_trained_file(str(file))
