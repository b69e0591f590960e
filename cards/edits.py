"""Changing a pack without editing its files."""

from collections.abc import Iterable

from cards.loading import load_pack
from cards.pack import SomePack


def apply_edits(pack: SomePack, edits: Iterable[str]) -> SomePack:
    """A copy of `pack` with `--set` texts applied in order, and checked as strictly as a file."""
    edited: SomePack = load_pack(pack, edits)
    return edited
