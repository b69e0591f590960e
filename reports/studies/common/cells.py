"""Changed cells, as `diff`, `check` and `tune` show them."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cards.differences import Difference, Places, differences
from cards.pack import AnyPack
from cards.tables.text import shortened
from cards.translation import say
from reports.render.blocks import Table

_MOST_SHOWN = 60


class ChangedCell(NamedTuple):
    difference: Difference
    place: str | None  # in the designer's files

    def to_dict(self) -> dict[str, Any]:
        names = ("path", "old", "new", "affects_play")
        return {name: getattr(self.difference, name) for name in names} | {"place": self.place}


def changed_cells(old: AnyPack, new: AnyPack, places: Places) -> list[ChangedCell]:
    return [ChangedCell(difference, places.of(difference)) for difference in differences(old, new)]


def title_of(alike: Sequence[Difference]) -> str:
    """What some differences in one table have in common: the table, and the card or column."""
    return " / ".join(_shared((d.table_title, d.name or d.card, d.field_title) for d in alike))


def pattern_of(alike: Sequence[Difference]) -> str:
    """Likewise, as a path in which * stands for several."""
    if len(alike) == 1:
        return alike[0].path
    parts = zip(*((each.table, each.card, each.field) for each in alike), strict=True)
    return ".".join(filter(None, (part[0] if len(set(part)) == 1 else "*" for part in parts)))


def _shared(rows: Iterable[tuple[str, ...]]) -> list[str]:
    columns = zip(*rows, strict=True)
    return [shortened(column[0], 40) for column in columns if len(set(column)) == 1 and column[0]]


def _before_and_after(difference: Difference) -> list[str]:
    texts = (difference.old, difference.new)
    if not difference.field:
        return [say("in the box") if text else say("not in the box") for text in texts]
    return [shortened(difference.in_words(text or ""), 200) or say("(blank)") for text in texts]


def change_in_words(difference: Difference) -> str:
    old, new = _before_and_after(difference)
    return say("{what} from {old} to {new}", what=title_of([difference]), old=old, new=new)


def cells_table(cells: Sequence[ChangedCell]) -> Table:
    headers = [say("What"), say("Before"), say("After"), say("Where")]
    table = Table(headers if any(place for _, place in cells) else headers[:-1], left=4)
    for difference, place in cells[:_MOST_SHOWN]:
        table.add(title_of([difference]), *_before_and_after(difference), *filter(None, [place]))
    if len(cells) > _MOST_SHOWN:
        table.add(say("and {count} more: see --json", count=len(cells) - _MOST_SHOWN))
    return table
