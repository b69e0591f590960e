"""What a result needs to know of its table, to choose its words."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

Glossary = Mapping[str, str]  # a sentence of the solo game -> the phrase to say instead


class Terms(NamedTuple):
    players: int = 1
    glossary: Glossary = MappingProxyType({})  # the game's own words, such as rounds for turns

    @property
    def several(self) -> bool:
        return self.players > 1
