"""The year and the season of each turn."""

from functools import partial
from types import SimpleNamespace
from typing import Any

from cards.akb.rules import Rules
from cards.translation import phrase, say
from reports.render.turns import Calendar
from simulator.akb import calendar

_FIRST_YEAR = 2005
_SEASONS = {
    1: phrase("spring {year}"),
    2: phrase("summer {year}"),
    3: phrase("autumn {year}"),
    4: phrase("winter {year}"),
}


def year_of(rules: Rules, turn: int) -> int:
    return _FIRST_YEAR + (calendar.last_turn_of_year(_on(rules, turn)) - 1) // rules.turns_per_year


def date_of(rules: Rules, turn: int) -> str:
    return say(_SEASONS[calendar.season(_on(rules, turn))], year=year_of(rules, turn))


def is_election(rules: Rules, turn: int) -> bool:
    return calendar.is_election(_on(rules, turn))


def season_of(rules: Rules, turn: int) -> int:
    """From 1 for spring."""
    return calendar.season(_on(rules, turn))


def calendar_of(rules: Rules) -> Calendar:
    return Calendar(rules.turns_per_year, partial(date_of, rules))


def turns_by_year(rules: Rules) -> list[range]:
    """The turns of each. Turn 1 is a year to itself."""
    starts = range(2, rules.turns + 1, rules.turns_per_year)
    later = (range(start, min(start + rules.turns_per_year, rules.turns + 1)) for start in starts)
    return [range(1, 2), *later]


def _on(rules: Rules, turn: int) -> Any:
    """As much of a view as the calendar reads."""
    return SimpleNamespace(turn=turn, box=SimpleNamespace(rules=rules))
