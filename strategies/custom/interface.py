"""What a game supplies so that users can write strategies for it."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Any

from simulator.jit import Program
from simulator.player import Linked


@dataclass(frozen=True)
class Interface:
    decisions: Mapping[str, Any]  # the topic that each function answers
    picking_several: Container[Any]  # the topics whose answer is a list
    notepad: type  # the record that a function is shown, with its `answer`
    asker: Program  # fills it, and calls the function
    links: Mapping[int, Linked]  # what the asker needs
    # Where in `Mind.links` the user's functions start, and the base's: one for each topic.
    first_decision: int
    first_base: int
    view_of: Callable[[Any, int], Any]  # from the notepad and a handle
    compiled_views: str  # the module whose `view_of` does that in numba; it is slow to import
    # By topic that a user takes: the code that then answers other topics in place of the base's.
    relying_on: Mapping[Any, Mapping[Any, Program]] = field(default_factory=dict)
