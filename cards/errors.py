"""How bad input is reported: a place, a cause and the likely fix."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from cards.translation import say


@dataclass(frozen=True)
class Fault:
    """One error or warning about the input."""

    place: str  # a cell such as 外务!F12, a file, or an option
    cause: str
    suggestion: str = ""
    header: str | None = None  # the column's header, as the designer typed it
    found: str | None = None  # the value, likewise

    def __str__(self) -> str:
        place = f"{self.place} ({self.header})" if self.header else self.place
        found = "" if self.found is None else say('found "{value}".', value=self.found)
        return " ".join(filter(None, (f"{place}:", found, self.cause, self.suggestion)))


class InputError(ValueError):
    """The input cannot be used. `faults` lists everything that is wrong with it."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def blaming(self, flag: str, source: str) -> "InputError":
        """The same faults, for a value that came from `source` and not from `flag`."""
        faults = (
            replace(fault, place=source + fault.place.removeprefix(flag))
            if fault.place.startswith(flag)
            else fault
            for fault in self.faults
        )
        return InputError(*faults)


def suggest(typed: str, known: Iterable[str], *, all_of_them: bool = False) -> str:
    """Name what was probably meant, or else the first few choices."""
    choices = list(known)
    if close := get_close_matches(typed, choices, n=1):
        return say('Did you mean "{name}"?', name=close[0])
    if len(choices) > 16 and not all_of_them:
        return say("Choose from: {names}, etc.", names=", ".join(choices[:12]))
    return say("Choose from: {names}.", names=", ".join(choices)) if choices else ""


@dataclass
class Diagnostics:
    """All that reading a pack has to report."""

    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    skipped: list[Fault] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)  # tables that could not be read at all
    empty: dict[str, str] = field(default_factory=dict)  # places of tables with only a header
