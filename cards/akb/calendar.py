"""Turns and entry times as designers write them: `15`, `第15回合`, `2009年夏`, `驰名东京`."""

import re
from dataclasses import dataclass
from typing import Any

from cards import limits
from cards.tables.kinds import Choice, UnreadableError, Whole, means_none, whole_number
from cards.tables.text import key, plain
from cards.translation import Language, say

_SEASONS = {"春": 1, "夏": 2, "秋": 3, "冬": 4}
_SEASONS |= {"spring": 1, "summer": 2, "autumn": 3, "fall": 3, "winter": 4}
_SEASON = f"(?P<season>{'|'.join(_SEASONS)})[季天]?"
_YEAR = "(?P<year>20[0-9]{2})年?"
_DATES = (re.compile(_YEAR + _SEASON), re.compile(_SEASON + _YEAR))
_NUMBERED = re.compile(r"(?:第|回合|turn|round|t)?\s*([0-9]{1,9})\s*(?:回合|[轮輪])?")
_FIRST_FULL_YEAR = 2006  # turn 1 is the winter before it

_MOMENTS = Choice(
    {
        None: ("start", "初始", "none", "0", "from the start", "开局", "开始", "起始", "古参神七"),
        "tokyo": ("tokyo", "驰名东京", "东京"),
        "national": ("national", "国民女团", "国民"),
    }
)


def _turn_named(text: str) -> int | None:
    """A turn's number or printed date, or both if they agree: 2009年夏（第15回合）."""
    turns = {_one_turn(part.strip()) for part in re.split(r"[()]", plain(text)) if part.strip()}
    return turns.pop() if len(turns) == 1 else None


def _one_turn(text: str) -> int | None:
    if numbered := _NUMBERED.fullmatch(text.casefold()):
        return int(numbered[1])
    for pattern in _DATES:
        if date := pattern.fullmatch(key(text)):
            return 1 + 4 * (int(date["year"]) - _FIRST_FULL_YEAR) + _SEASONS[date["season"]]
    return None


@dataclass(frozen=True)
class Turn(Whole):
    low: int = 1
    high: int = limits.TURNS

    def read(self, text: str) -> Any:
        is_named = whole_number(text) is None and not text.isdigit()
        turn = _turn_named(text) if is_named else None
        return super().read(text) if turn is None else self.checked(turn)


class EntryTime(Turn):
    """A turn, a level, or None for the start."""

    def read(self, text: str) -> Any:
        if whole_number(text) == 0 or means_none(text):
            return None
        if whole_number(text) is not None or _turn_named(text) is not None:
            return super().read(text)
        try:
            return _MOMENTS.read(text)
        except UnreadableError:
            raise UnreadableError(
                say("This is not an entry time."),
                say("Write a turn number, tokyo or national, or leave it blank."),
            ) from None

    def write(self, value: Any, language: Language) -> str | int:
        return value if isinstance(value, int) else _MOMENTS.write(value, language)

    def choices(self, language: Language) -> list[str]:
        return _MOMENTS.choices(language)
