"""Everything that reading a pack has to tell its designer."""

from dataclasses import dataclass, field

from cards.faults import Fault


@dataclass
class Findings:
    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    skipped: list[Fault] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)  # tables so faulty that nothing is known of them
    empty: dict[str, str] = field(default_factory=dict)  # places of tables with only a header
