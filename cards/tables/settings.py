"""The settings of a `rules` table, from a model that holds their ranges and defaults."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from cards.errors import suggest
from cards.pack import FORMAT, GAMES
from cards.tables.kinds import YES_OR_NO, Choice, Kind, UnreadableError, Whole
from cards.tables.schema import Column
from cards.tables.text import key
from cards.translation import phrase, say

Described = Mapping[str, tuple[str, str]]  # each setting's Chinese name and its meaning
Readings = Mapping[str, tuple[str, ...]]  # the Chinese for each word that a setting can be


def settings_of(
    rules: type[BaseModel], described: Described, readings: Readings
) -> tuple[Column, ...]:
    return tuple(
        Column(
            name,
            chinese,
            _kind(_fields(rules)[name], readings),
            rules.model_fields[name].default,
            meaning=meaning,
        )
        for name, (chinese, meaning) in described.items()
    )


@cache
def _fields(rules: type[BaseModel]) -> dict[str, Any]:
    return dict(rules.model_json_schema()["properties"])


def _kind(described: dict[str, Any], readings: Readings) -> Kind:
    options = described.get("anyOf", [described])
    field = options[0]
    if field["type"] == "boolean":
        return YES_OR_NO
    if "enum" in field:
        return Choice({word: (word, *readings[word]) for word in field["enum"]})
    return Whole(field["minimum"], field["maximum"], optional=len(options) > 1)


def game_called(text: str) -> str | None:
    return next((id for id, titles in GAMES.items() if key(text) in (id, *titles)), None)


@dataclass(frozen=True)
class _GameName(Kind):
    game: str  # whose tables are being read

    def read(self, text: str) -> str:
        named = game_called(text)
        if named is None:
            raise UnreadableError(say("There is no such game."), suggest(text, GAMES))
        if named != self.game:
            raise UnreadableError(
                say("The pack's tables are those of {game}.", game=self.game),
                say("For the other game, start from: senbatsu new DEST {game}", game=named),
            )
        return named


def about_the_pack(game: str) -> tuple[Column, ...]:
    return (
        Column(
            "game",
            "游戏",
            _GameName(game),
            game,
            meaning=phrase("The game that these cards are for."),
        ),
        Column(
            "name",
            "名称",
            blank="",
            prose=True,
            meaning=phrase("What results call this pack."),
            aliases=("姓名",),
        ),
        Column(
            "stand_in",
            "替代数据",
            YES_OR_NO,
            False,
            prose=True,
            meaning=phrase("Whether the cards are invented. Write no once they are your own."),
        ),
        Column(
            "format",
            "格式版本",
            Whole(1, FORMAT),
            FORMAT,
            prose=True,
            meaning=phrase("Which sheets and columns these tables can have. Leave it as it is."),
            sparse=True,
        ),
    )
