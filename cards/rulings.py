"""The alternative readings of each point that a rulebook leaves open."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cards.games import schema_of
from cards.pack import AnyPack
from cards.tables.kinds import Choice
from cards.tables.schema import Column, GameSchema
from cards.translation import Language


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


def other_readings(pack: AnyPack, also: Iterable[Column] = ()) -> list[OtherReading]:
    """`also` holds the rulings that apply only to some numbers of players."""
    game = schema_of(pack)
    settings = game.take_apart(pack).settings
    return [
        OtherReading(ruling, settings[ruling.name], value)
        for ruling in (*game.rulings, *also)
        for value in _values_of(ruling, game)
        if value != settings[ruling.name]
    ]


def _values_of(ruling: Column, game: GameSchema[Any]) -> tuple[Any, ...]:
    kind = ruling.kind
    return tuple(kind.spellings) if isinstance(kind, Choice) else game.numbers_to_try[ruling.name]
