"""`--vary PATH=VALUES`: what a sweep or a tuning may change."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from numbers import Integral, Real

from cards.errors import Fault, InputError
from cards.tables.kinds import UnreadableError
from cards.tables.text import key, plain, shortened, tidy
from cards.translation import say
from reports.arguments import several
from reports.scenario import Scenario

Value = int | float | str
Varied = str | Iterable[str] | Mapping[str, object]
MOST_VALUES = 1_000
_NUMBER = r"[+-]?(?:[0-9]{1,12}(?:\.[0-9]{1,12})?|\.[0-9]{1,12})"
_RANGE = re.compile(rf"({_NUMBER})\s*\.\.(?!\.)\s*({_NUMBER})(?:\s*:\s*({_NUMBER}))?")
_OPENING, _CLOSING = "([{（【“", ")]}）】”"


@dataclass(frozen=True)
class Parameter:
    path: str  # as `--set` takes it. It ends in +, - or * if the values change what is there
    values: tuple[Value, ...]

    @property
    def of_strategy(self) -> str | None:
        """Its name, if this is a parameter of the strategy and not a part of the pack."""
        owner, _, name = plain(self.path).partition(".")
        return name.strip() if key(owner) in ("strategy", "策略") else None

    @property
    def is_players(self) -> bool:
        return key(self.path) in ("players", "人数", "玩家人数")

    @property
    def title(self) -> str:
        if self.is_players:
            return say("Players")
        return f"{self.path}=" if self.path.endswith(("+", "-", "*")) else self.path

    def edit(self, value: Value) -> str:
        return f"{self.path}={value}"

    def refusal(self, cause: str, advice: str = "") -> InputError:
        return InputError(Fault(f"--vary {shortened(self.path)}", cause, advice))


def parameters_of(vary: Varied | None) -> list[Parameter]:
    if isinstance(vary, Mapping):
        texts = [f"{path}={_as_text(values)}" for path, values in vary.items()]
    else:
        texts = [str(text) for text in several(vary)]
    if not texts:
        raise InputError(Fault("--vary", say("This must be given."), _how_to_write()))
    parameters = [_parameter(text) for text in texts]
    for place, parameter in enumerate(parameters):
        if parameter.of_strategy == "":
            advice = say("To set strategies side by side, use compare with a --strategy for each.")
            cause = say("Only a parameter of the strategy can vary, as strategy.NAME.")
            raise parameter.refusal(cause, advice)
        if parameter.path in (earlier.path for earlier in parameters[:place]):
            raise parameter.refusal(say("This is given twice."), say("Give exactly one."))
    return parameters


def varied(scenario: Scenario, settings: Iterable[tuple[Parameter, Value]]) -> Scenario:
    """The scenario with each parameter at its value, in order."""
    edits, parameters, seats = [], {}, scenario.seats
    for parameter, value in settings:
        if parameter.is_players:
            seats = _seats(scenario, parameter, value)
        elif parameter.of_strategy is None:
            edits.append(parameter.edit(value))
        elif isinstance(value, str):
            raise parameter.refusal(say("A strategy's parameter must be a number."))
        else:
            parameters[parameter.of_strategy] = value
    try:
        scenario = scenario.edited(edits).with_seats(seats)
        return scenario.with_parameters(parameters) if parameters else scenario
    except InputError as error:
        for flag in ("--set", "--strategy", "--players"):
            error = error.blaming(flag, "--vary")
        raise error from None


def _seats(scenario: Scenario, parameter: Parameter, value: Value) -> int:
    if not isinstance(value, int):
        raise parameter.refusal(say("This cannot be used."), say("Give a whole number."))
    if not scenario.has_one_strategy:
        cause = say("The seats have different strategies, so their number cannot vary.")
        raise parameter.refusal(cause, say("Give one --strategy for all."))
    return value


def _as_text(values: object) -> str:
    """Python's values as they would be typed. Each of a list stays whole, commas and all."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        return str(values)
    if isinstance(values, range) and values:  # which may be too long to spell out
        return f"{values[0]}..{values[-1]}:{abs(values.step)}"
    return ",".join(map(_one_as_text, values))


def _one_as_text(value: object) -> str:
    if isinstance(value, Real) and not isinstance(value, Integral):
        return f"{float(value):.12f}"
    return f'"{value}"' if isinstance(value, str) else str(value)


def _parameter(typed: str) -> Parameter:
    path, *rest = _split(tidy(typed), "=＝")
    try:
        items = _split("=".join(rest), ",，、")
        if not path or not all(items):
            raise UnreadableError(say("This cannot be used."), _how_to_write())
        values = tuple(dict.fromkeys(value for item in items for value in _values(item)))
    except UnreadableError as error:
        fault = Fault("--vary", error.cause, error.suggestion, found=shortened(typed))
        raise InputError(fault) from None
    return Parameter(path, values)


def _split(text: str, marks: str) -> list[str]:
    """At the marks that stand outside brackets and quotation marks."""
    parts, depth, quoted = [""], 0, False
    for character in text:
        quoted ^= character == '"'
        depth += not quoted and (character in _OPENING) - (character in _CLOSING)
        if character in marks and depth <= 0 and not quoted:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts]


def _values(item: str) -> Iterator[Value]:
    ordinary = plain(item)
    if ends := _RANGE.fullmatch(ordinary):
        yield from _stepped(*(Fraction(number or 1) for number in ends.groups()))
    elif re.fullmatch(_NUMBER, ordinary):
        yield _simplest(Fraction(ordinary))
    elif ordinary[0] == ordinary[-1] == '"':
        yield item[1:-1]
    elif ".." in ordinary:
        raise UnreadableError(say("This is not a range."), _how_to_write())
    else:
        yield item


def _stepped(first: Fraction, last: Fraction, step: Fraction) -> Iterator[Value]:
    if step <= 0 or (last - first) % step:
        cause = say("The steps do not lead from the first value to the last.")
        raise UnreadableError(cause, say("Give a step that fits, as in 80..120:10 or 0..1:0.25."))
    steps = int((last - first) / step)
    if abs(steps) >= MOST_VALUES:
        cause = say("This range holds more than {most} values.", most=f"{MOST_VALUES:,}")
        raise UnreadableError(cause, say("Give a step that fits, as in 80..120:10 or 0..1:0.25."))
    step = step if steps >= 0 else -step
    return (_simplest(first + count * step) for count in range(abs(steps) + 1))


def _simplest(number: Fraction) -> Value:
    return int(number) if number.denominator == 1 else float(number)


def _how_to_write() -> str:
    return say("Write it like jobs.radio.reward=1..4, rules.target=80,90 or jobs.*.penalty+=0..2.")
