"""`senbatsu.validate`"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cards.faults import InputError
from cards.loading import Source
from cards.messages import Language
from reports.result import Result
from reports.validate import Validation, validate_pack
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class Validated(Validation, Result):
    """A validation that shows itself as other results do."""

    __repr__ = Result.__repr__

    def plot(self, ax: Axes | None = None) -> Axes:
        """The decks' sizes. A pack with errors has none, and raises them."""
        from reports.deck_counts import plot_counts

        if self.pack is None:
            raise InputError(*self.errors)
        with self.speaking():
            return plot_counts(self.pack, ax)


def validate(
    pack: Source = "akb",
    *,
    set: Edits | None = None,
    players: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Validated:
    """List every fault in a pack, and show how it was read. Faults are returned, not raised."""
    with arguments.common(lang, seed, threads):
        source, edits = arguments.source_of(pack), arguments.edits_of(set)
        return Validated(**vars(validate_pack(source, edits, encoding=encoding, players=players)))
