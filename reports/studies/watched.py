"""The games of a study that asks which cards came up."""

from collections.abc import Sequence
from typing import Protocol

from simulator.runner import Playable


class Watched(Playable, Protocol):
    """A match whose outcomes have `sightings`."""

    @property
    def cards(self) -> Sequence[str]:
        """The key of the card in each column, such as "jobs.radio"."""
