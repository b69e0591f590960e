"""Bands for the win rate and the finishing turn: `--target`, `--targets` and `--margin`."""

import math
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cards.errors import Fault, InputError, suggest
from cards.tables.kinds import UnreadableError
from cards.tables.text import key, plain, shortened
from cards.translation import say
from reports.arguments import PathLike, path_of, several
from reports.metrics import ADVANTAGE, MEAN_TURN, WIN_RATE
from reports.scenario import Scenario, scenario_of
from reports.statistics import Estimate

Given = str | Iterable[str] | Mapping[str, Any]
Limit = TypeVar("Limit")
USUAL_MARGINS = {WIN_RATE: 0.01, MEAN_TURN: 0.5}
_SPELLINGS = {
    **dict.fromkeys(("winrate", "胜率"), WIN_RATE),
    **dict.fromkeys(("meanturn", "结束回合", "对局长度"), MEAN_TURN),
    **dict.fromkeys(("firstseatadvantage", "先手优势"), ADVANTAGE),
}


class Band(NamedTuple):
    low: float
    high: float

    def holds(self, estimate: Estimate) -> bool:
        return self.low <= estimate.low and estimate.high <= self.high

    def excludes(self, estimate: Estimate) -> bool:
        return estimate.high < self.low or self.high < estimate.low


Bands = dict[str, Band]  # by measure


class Goal(NamedTuple):
    """What one strategy should achieve."""

    scenario: Scenario
    bands: Bands


def fitting(by_measure: dict[str, Limit], scenario: Scenario, place: str) -> dict[str, Limit]:
    """The same bands or margins, if this table has their measures."""
    if ADVANTAGE in by_measure and scenario.seats == 1:
        cause, advice = say("One player has no advantage over another."), say("Add --players.")
        raise InputError(Fault(place, cause, advice, found=ADVANTAGE))
    return by_measure


def bands_of(target: Given | None) -> Bands:
    """From texts such as "win_rate=0.45..0.55", or a dictionary of measure -> (low, high)."""
    return _bands(_pairs(target), "--target")


def margins_of(margin: Given | float | None) -> dict[str, float]:
    margins: dict[str, float] = {}
    for name, value in _pairs(margin):
        with _blaming("--margin", name, value):
            measure = _measure(name, margins)
            margins[measure] = _number(value, measure)
            if margins[measure] <= 0 or (measure != MEAN_TURN and margins[measure] >= 1):
                advice = say("Write it like win_rate=0.01, which is one point, or mean_turn=0.5.")
                raise UnreadableError(say("This cannot be used."), advice)
    return margins


def with_usual(margins: Mapping[str, float], seats: int) -> dict[str, float]:
    """The first seat's two margins follow each other, so that widening one is enough.

    If every game has a winner, its advantage moves `ratio` times as far as its win rate.
    """
    if seats == 1:
        return {**USUAL_MARGINS, **margins}
    ratio = seats / (seats - 1)
    rate = margins[ADVANTAGE] / ratio if ADVANTAGE in margins else USUAL_MARGINS[WIN_RATE]
    rate = margins.get(WIN_RATE, rate)
    return {ADVANTAGE: rate * ratio, **USUAL_MARGINS, WIN_RATE: rate, **margins}


def read_targets(file: Path) -> dict[str, Bands]:
    """By strategy."""
    example = say("Write [greedy] on one line, and win_rate = [0.45, 0.55] on the next.")
    try:
        document = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        cause = say("It cannot be opened: {reason}.", reason=error.strerror)
        raise InputError(Fault(str(file), cause)) from None
    except UnicodeDecodeError:
        advice = say('In Notepad, choose "Save as", and set the encoding to UTF-8.')
        raise InputError(Fault(str(file), say("This file is not in UTF-8."), advice)) from None
    except (ValueError, RecursionError) as error:
        cause = say("This is not TOML in UTF-8: {reason}.", reason=error)
        raise InputError(Fault(str(file), cause, example)) from None
    if not document or not all(isinstance(part, dict) and part for part in document.values()):
        cause = say("Each band must stand under a strategy, and each strategy must have a band.")
        raise InputError(Fault(str(file), cause, example))
    for name, part in document.items():
        if inner := next((word for word, value in part.items() if isinstance(value, dict)), None):
            cause = say("A name with a dot needs quotation marks.")
            advice = say('Write it like ["trained.json"].')
            raise InputError(Fault(str(file), cause, advice, found=shortened(f"{name}.{inner}")))
    return {name: _bands(part.items(), f"{file} [{name}]") for name, part in document.items()}


def _pairs(given: Given | float | None) -> list[tuple[str, Any]]:
    """A value with no name is one for the win rate."""
    if isinstance(given, Mapping):
        return [(str(name), value) for name, value in given.items()]
    parts = (plain(str(text)).rpartition("=") for text in several(given))
    return [(name if equals else WIN_RATE, value) for name, equals, value in parts]


def _bands(pairs: Iterable[tuple[str, Any]], place: str) -> Bands:
    bands: Bands = {}
    for name, value in pairs:
        with _blaming(place, name, value):
            measure = _measure(name, bands)
            bands[measure] = _band(value, measure)
    return bands


def _measure(typed: str, taken: Mapping[str, object]) -> str:
    measure = _SPELLINGS.get(key(typed))
    if measure is None:
        raise UnreadableError(
            say("There is no such measure."), suggest(typed, (WIN_RATE, MEAN_TURN, ADVANTAGE))
        )
    if measure in taken:
        raise UnreadableError(say("This is given twice."), say("Give exactly one."))
    return measure


def _band(value: Any, measure: str) -> Band:
    ends = plain(value).split("..") if isinstance(value, str) else value
    if not isinstance(ends, list | tuple) or len(ends) != 2:
        advice = say("Give both ends: 0.45..0.55 as an option, or [0.45, 0.55] in a file.")
        raise UnreadableError(say("This is not a range."), advice)
    band = Band(*(_number(end, measure) for end in ends))
    bare = [end for end, typed in zip(band, ends, strict=True) if "%" not in plain(str(typed))]
    if len(bare) == 1 and bare[0]:  # -1..1% would run from -100%
        cause = say("Only one end is a percentage.")
        raise UnreadableError(cause, say("Put % after both, as in 45%..55%."))
    if band.low >= band.high:
        raise UnreadableError(say("The first end must be less than the second."))
    if measure == ADVANTAGE:
        if band.low < -1 or band.high > 1 or band == (-1, 1):  # that was meant as points
            advice = say("An advantage runs from -1 to 1, so write -0.02..0.02 or -2%..2%.")
            raise UnreadableError(say("This number is out of range."), advice)
    elif band.low < 0 or (measure == WIN_RATE and band.high > 1):
        advice = say("A win rate runs from 0 to 1, so write 0.45 or 45%. A turn is positive.")
        raise UnreadableError(say("This number is out of range."), advice)
    return band


def _number(value: Any, measure: str) -> float:
    with suppress(ValueError, OverflowError):
        if isinstance(value, str):
            text = plain(value)
            is_percent = measure != MEAN_TURN and text.endswith("%")
            value = round(float(text[:-1]) / 100, 12) if is_percent else float(text)
        if isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value):
            return float(value)
    raise UnreadableError(say("This is not a number."))


@contextmanager
def _blaming(place: str, name: str, value: object) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        found = shortened(f"{name}={value}")
        raise InputError(Fault(place, error.cause, error.suggestion, found=found)) from None


def goals_in(file: PathLike, table: Scenario) -> list[Goal]:
    """What a targets file asks of each strategy, which takes every seat of the table."""
    path, goals = path_of("--targets", file), []
    for strategy, bands in read_targets(path).items():
        try:
            scenario = scenario_of(table.pack, strategy, table.seats, table.seed)
        except InputError as error:
            raise error.blaming("--strategy", str(path)) from None
        goals.append(Goal(scenario, fitting(bands, scenario, str(path))))
    return goals
