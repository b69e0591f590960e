"""Changing a pack without editing its files."""

from collections.abc import Iterable

from cards.akb.pack import Pack
from cards.loading import load_pack


def apply_edits(pack: Pack, edits: Iterable[str]) -> Pack:
    """A copy of `pack` with `--set` texts applied in order, and checked as strictly as a file."""
    return load_pack(pack, edits)
