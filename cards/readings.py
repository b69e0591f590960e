"""The other ways to read each point that a pack's rulebook leaves open."""

from dataclasses import dataclass
from typing import Any

from cards.akb.pack import Pack
from cards.akb.schema import AKB
from cards.akb.settings import RULINGS
from cards.messages import Language
from cards.tables.kinds import Choice
from cards.tables.schema import Column

_NUMBERS_TO_TRY = {"influence_floor": (0, None), "popularity_cap": (None, 5)}


@dataclass(frozen=True)
class OtherReading:
    setting: Column
    present: Any  # the pack's own value
    value: Any

    @property
    def edit(self) -> str:
        return f"rules.{self.setting.name}={self.written(self.value, 'en')}"

    def written(self, value: Any, language: Language) -> str | int:
        return self.setting.kind.write(value, language)


def other_readings(pack: Pack) -> list[OtherReading]:
    settings = AKB.take_apart(pack).settings
    return [
        OtherReading(ruling, settings[ruling.name], value)
        for ruling in RULINGS
        for value in _values_of(ruling)
        if value != settings[ruling.name]
    ]


def _values_of(ruling: Column) -> tuple[Any, ...]:
    kind = ruling.kind
    return tuple(kind.spellings) if isinstance(kind, Choice) else _NUMBERS_TO_TRY[ruling.name]
