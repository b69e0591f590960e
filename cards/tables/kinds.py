"""The kinds of value that a cell can hold, each with its reading and its canonical text."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any

from cards.errors import suggest
from cards.tables.text import key, plain
from cards.translation import Language, language, say

_NONE_WORDS = frozenset({"", "/", "\\", "无", "没有", "none"})  # a dash's key is ""
_UNLIMITED_WORDS = frozenset(
    {"不限", "不限制", "不限人数", "无限", "无限制", "无上限", "∞", "unlimited", "nolimit", "any"}
)
_UNIT = r"(?:人|名|位|[张張]|份|[个個]|[点點]|分|次|回合|people|cop(?:y|ies)|turns?|pts?|points?)"
# Three zeros after a point or comma might be thousands, so they are not taken for decimals.
_WHOLE = re.compile(rf"'?([+-]?)\s*([0-9]{{1,18}})(?:[.,](?!000(?!0))0*)?\s*{_UNIT}?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:\.[0-9]{1,18})?e\+[0-9]{1,2}")


class UnreadableError(ValueError):
    def __init__(self, cause: str, suggestion: str = "") -> None:
        super().__init__(cause, suggestion)
        self.cause, self.suggestion = cause, suggestion


def means_none(text: str) -> bool:
    return key(text) in _NONE_WORDS and not set(plain(text)) & set("*.:'\"")


def means_unlimited(text: str) -> bool:
    return key(text) in _UNLIMITED_WORDS


@lru_cache(maxsize=4096)
def whole_number(text: str) -> int | None:
    """Read `3`, `+3`, `3.0`, `３` or `3人`."""
    # NFKC would turn 2² into 22.
    if any(unicodedata.category(character) == "No" for character in text) and len(text) > 1:
        return None
    text = plain(text).casefold()
    if _SCIENTIFIC.fullmatch(text):
        number = Decimal(text)
        shows_units = int(number.as_tuple().exponent) <= 0  # 1.2E+02 may have been 123
        return int(number) if shows_units and number == int(number) else None
    match = _WHOLE.fullmatch(text)
    return int(match[1] + match[2]) if match else None


class Kind:
    """Free text, and the base of every other kind. `read` is never given a blank."""

    def read(self, text: str) -> Any:
        return text

    def write(self, value: Any, language: Language) -> str | int:
        return str(value)

    def choices(self, language: Language) -> list[str]:
        """What a drop-down offers."""
        return []


class Identifier(Kind):
    def read(self, text: str) -> str:
        # A column of numeric ids comes out of some programs as 1.0, 2.0, ...
        return re.sub(r"^([0-9]+)\.0$", r"\1", unicodedata.normalize("NFKC", text).strip())


@dataclass(frozen=True)
class Whole(Kind):
    low: int
    high: int
    dash_is_zero: bool = False
    optional: bool = False  # "none" is a value of its own
    prefixes: tuple[str, ...] = ()  # such as the >= of a need
    suffixes: tuple[str, ...] = ()  # such as its +
    unsigned: bool = False  # -1 and 1 mean the same

    def read(self, text: str) -> int | None:
        number = whole_number(text)
        if number is None:
            if self.optional and (means_none(text) or means_unlimited(text)):
                return None
            number = self._read_unusual(text)
        return self.checked(abs(number) if self.unsigned else number)

    def checked(self, number: int) -> int:
        if not self.low <= number <= self.high:
            raise UnreadableError(say("This number is out of range."), self._advice())
        return number

    def write(self, value: int | None, language: Language) -> str | int:
        return none_word(language) if value is None else value

    def _read_unusual(self, text: str) -> int:
        is_need = ">=" in self.prefixes
        if self.dash_is_zero and (means_none(text) or (is_need and means_unlimited(text))):
            return 0
        for prefix in self.prefixes:
            for length in range(1, len(prefix) + 1):
                number = whole_number(text[length:].strip())
                if plain(text[:length]).casefold() == prefix and number is not None:
                    return number
        for suffix in self.suffixes:
            for length in range(1, len(suffix) + 1):
                number = whole_number(text[:-length].strip())
                if plain(text[-length:]).casefold() == suffix and number is not None:
                    return number
        raise UnreadableError(say("This is not a whole number."), self._advice())

    def _advice(self) -> str:
        bounds = {"low": self.low, "high": self.high}
        if self.optional:
            return say('Write a number from {low} to {high}, or "none".', **bounds)
        return say("Write a number from {low} to {high}.", **bounds)


@dataclass(frozen=True)
class Choice(Kind):
    """One of a few values. Each has its spellings: English, Chinese, and then any others."""

    spellings: Mapping[Any, tuple[str, ...]]

    @cached_property
    def by_key(self) -> dict[str, Any]:
        return {key(word): value for value, words in self.spellings.items() for word in words}

    def read(self, text: str) -> Any:
        # An emoji may end in a variation selector, and a key would lose a lone ×.
        text = "✗" if text == "×" else text.replace("\ufe0f", "")
        if key(text) in self.by_key and not plain(text).startswith("-"):
            return self.by_key[key(text)]
        if means_none(text) and "none" in self.by_key:
            return self.by_key["none"]
        # Two spellings of one value, such as 金色（传奇）.
        parts = [key(part) for part in re.split(r"[\s()/:,-]+", plain(text)) if part]
        values = {self.by_key.get(part, ...) for part in parts}
        if len(parts) > 1 and len(values) == 1 and ... not in values:
            return values.pop()
        offered = self.choices(language() if text.isascii() else "zh")
        raise UnreadableError(say("This is not a word that fits here."), suggest(text, offered))

    def write(self, value: Any, language: Language) -> str:
        return self.spellings[value][language == "zh"]

    def choices(self, language: Language) -> list[str]:
        return [self.write(value, language) for value in self.spellings]


def none_word(language: Language) -> str:
    return "无" if language == "zh" else "none"


TEXT = Kind()
IDENTIFIER = Identifier()
_TICKS = ("checked", "ticked", "x", "[x]", "v", "对", "是的", "勾", "打勾", *"√✓✔✅☑🗸⭕")
_CROSSES = ("unchecked", "[ ]", "错", "錯", *"✗✘✕✖❌❎☐□")
YES_OR_NO = Choice(
    {
        True: ("yes", "是", "y", "true", "1", "on", "有", "真", *_TICKS),
        False: ("no", "否", "n", "false", "0", "off", "不", "不是", "假", "none", *_CROSSES),
    }
)
