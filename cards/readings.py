"""The other ways to read each point that a pack's rulebook leaves open."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cards.games import game_of
from cards.messages import Language
from cards.pack import AnyPack
from cards.tables.kinds import Choice
from cards.tables.schema import Column, Game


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
    """`also` holds the rulings that only some tables meet."""
    game = game_of(pack)
    settings = game.take_apart(pack).settings
    return [
        OtherReading(ruling, settings[ruling.name], value)
        for ruling in (*game.rulings, *also)
        for value in _values_of(ruling, game)
        if value != settings[ruling.name]
    ]


def _values_of(ruling: Column, game: Game[Any]) -> tuple[Any, ...]:
    kind = ruling.kind
    return tuple(kind.spellings) if isinstance(kind, Choice) else game.numbers_to_try[ruling.name]
