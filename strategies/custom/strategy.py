"""What `senbatsu.Strategy` and `senbatsu.ShowbizStrategy` have in common."""

from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True, kw_only=True)
class OwnStrategy:
    game: ClassVar[str]
    name: str = "own"
    base: Any = "greedy"
    compiled: bool = False
