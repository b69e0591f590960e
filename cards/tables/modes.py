"""The `modes` table: named lists of edits, such as an easy and a hard game."""

from cards.errors import Diagnostics, Fault, suggest
from cards.pack import ModeEdit
from cards.tables.grid import Cell
from cards.tables.kinds import IDENTIFIER, means_none
from cards.tables.schema import MODES, Draft, Row
from cards.tables.text import plain, shortened
from cards.translation import say


def mode_row(edit: ModeEdit, number: int) -> Row:
    """A row with no file behind it."""
    place = f"{MODES.name}[{number}]"
    return Row(place, {name: Cell(text, place) for name, text in edit._asdict().items()})


def mode_key(name: str) -> str:
    return plain(IDENTIFIER.read(name)).casefold()


def enter_mode(draft: Draft, name: str, diagnostics: Diagnostics) -> list[Cell]:
    """Mark the draft as being in the mode, and return the edits that are still to be applied."""
    rows = [row for row in draft.modes if mode_key(row.text("mode")) == mode_key(name)]
    if mode_key(name) == mode_key(draft.mode) or (means_none(name) and not (rows or draft.mode)):
        return []
    if draft.mode:  # its edits cannot be taken back
        cause = say('This pack has the edits of the mode "{mode}" already.', mode=draft.mode)
        advice = say("Give the pack's own files instead.")
    elif rows:
        draft.mode = IDENTIFIER.read(rows[0].text("mode"))
        return [
            row.cell("edit") for row in rows if row.text("edit") and not row.cell("edit").problem
        ]
    elif draft.modes:
        cause = say("The pack has no such mode.")
        advice = suggest(name, dict.fromkeys(row.text("mode") for row in draft.modes))
    else:
        cause = say("The pack has no modes.")
        advice = say(
            'Add a table "{table}", with a mode and an edit in each row.', table=MODES.title()
        )
    diagnostics.errors.append(Fault("--mode", cause, advice, found=shortened(name)))
    return []
