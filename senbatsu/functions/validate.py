"""`senbatsu.validate`"""

from dataclasses import dataclass

from cards.loading import Source
from cards.messages import Language
from reports.result import Result
from reports.validate import Validation, validate_pack
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits


@dataclass(frozen=True, repr=False, eq=False)
class Validated(Validation, Result):
    """A validation that shows itself as other results do."""

    __repr__ = Result.__repr__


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
