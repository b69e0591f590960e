"""The `players` column: whether a card is for one player, for two, or for any number."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeVar

from cards.akb.pack import Event, Job
from cards.tables.common_columns import AT_LEAST, OR_MORE
from cards.tables.kinds import Choice, UnreadableError, Whole, whole_number
from cards.tables.text import plain
from cards.translation import say

PLAYER_COUNTS = range(1, 3)
_FEWEST = Whole(1, 2, prefixes=AT_LEAST, suffixes=OR_MORE)  # as in 2+
Limited = TypeVar("Limited", Job, Event)


def used_by(players: int, cards: Iterable[Limited]) -> list[Limited]:
    return [card for card in cards if card.players in (None, players)]


class _PlayerCount(Choice):
    def read(self, text: str) -> Any:
        count = re.sub(r"\s*(?:人|players?|p\b)", "", plain(text).casefold())
        if whole_number(count) in PLAYER_COUNTS:
            return whole_number(count)
        if re.fullmatch(r"1\s*(?:[-~/,、或]|to|or)\s*2", count):
            return None
        with suppress(UnreadableError):
            return None if _FEWEST.read(count) == 1 else 2
        try:
            return super().read(text)
        except UnreadableError:
            raise UnreadableError(
                say("This is not a number of players."),
                say("Write 1 or 2, or leave it blank for both."),
            ) from None


PLAYER_COUNT = _PlayerCount(
    {
        1: ("1", "单人", "单人模式", "仅单人", "solo", "solo only"),
        2: ("2", "双人", "双人模式", "仅双人", "duel", "two-player", "two-player only"),
        None: ("any", "不限", "通用", "both", "all", "none"),
    }
)
