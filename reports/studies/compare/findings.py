"""What a comparison found, for its JSON, text and charts to share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cards.messages import say
from reports.studies.compare.field import Field, Restriction
from reports.studies.records import Gap, Record


class Matchup(NamedTuple):
    strategy: str
    against: str
    gap: Gap


class Restricted(NamedTuple):
    strategy: str
    restriction: Restriction
    record: Record
    gap: Gap  # from the same strategy when it is free

    @property
    def label(self) -> str:
        return f"{self.strategy} {say(self.restriction.label)}"


@dataclass(frozen=True)
class Findings:
    field: Field
    records: Mapping[str, Record]  # by strategy, in the order given
    matchups: Sequence[Matchup]
    restricted: Sequence[Restricted]

    @property
    def baseline(self) -> str:
        return next(iter(self.records))

    @property
    def ranking(self) -> list[str]:
        """The best first."""
        return sorted(self.records, key=lambda name: self.records[name].rank)

    @property
    def against_baseline(self) -> dict[str, Gap]:
        """The best first."""
        others = (name for name in self.ranking if name != self.baseline)
        return {name: self.gap(name, self.baseline) for name in others}

    @property
    def costliest_first(self) -> list[Restricted]:
        """Strategy by strategy."""
        ranking = self.ranking
        return sorted(
            self.restricted,
            key=lambda one: (ranking.index(one.strategy), [-part for part in one.record.rank]),
        )

    def introduced(self, strategy: str) -> str:
        """With its nickname, for a chart that has to stand alone."""
        nickname = self.field.nicknames.get(strategy)
        return say("{name} ({note})", name=strategy, note=say(nickname)) if nickname else strategy

    def gap(self, strategy: str, against: str) -> Gap:
        found = next(m for m in self.matchups if {m.strategy, m.against} == {strategy, against})
        return found.gap if found.strategy == strategy else -found.gap
