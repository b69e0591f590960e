"""Figures in words, with as many digits as their uncertainty earns; and names and lists."""

import math
from collections.abc import Iterable, Sequence

from cards.pack import AnyPack, Card
from cards.storing import pack_hash
from cards.translation import language, say
from reports.statistics import Estimate, wilson


def digits_of(
    estimate: Estimate, scale: int = 1, unit: str = "", *, signed: bool = False
) -> tuple[str, str, str]:
    """The estimate and its ends. The ends are rounded outwards, so the interval never shrinks."""
    reach = estimate.half_width * scale
    places = min(max(1, -math.floor(math.log10(reach))), 6) if reach > 0 else 1

    def rounded(places: int) -> tuple[str, str, str]:
        middle, low, high = (round(value * scale * 10**places, 6) for value in estimate)
        shown = (value / 10**places for value in (middle, math.floor(low), math.ceil(high)))
        sign = "+" if signed else ""
        first, second, third = (f"{value:{sign}z,.{places}f}{unit}" for value in shown)
        return first, second, third

    # A lopsided interval needs more digits, or the estimate would seem to lie on its near end.
    finer = map(rounded, range(places, places + 3))
    return next((each for each in finer if len(set(each)) == len(set(estimate))), rounded(places))


def percent(share: float) -> str:
    """What happened at all never shows as 0%, nor what failed at all as 100%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def percent_with_range(estimate: Estimate) -> str:
    share, low, high = digits_of(estimate, 100, "%")
    return say("{value} (95% interval: {low} to {high})", value=share, low=low, high=high)


def rate_in_words(rate: Estimate) -> str:
    """As in "48.2% (47.2% to 49.2%)"."""
    return with_range(*digits_of(rate, 100, "%"))


def mean_in_words(mean: Estimate) -> str:
    """As in "49.1 (48.9 to 49.3)"."""
    return with_range(*digits_of(mean))


def points_in_words(change: Estimate) -> str:
    """A change of a share, as in "+2.1 points (+1.3 to +2.9)"."""
    value, low, high = digits_of(change, 100, signed=True)
    return with_range(say("{value} points", value=value), low, high)


def size_in_points(change: Estimate) -> str:
    """For a sentence that gives the direction itself: "2.1 points (1.3 to 2.9)"."""
    value, low, high = digits_of(-change if change.estimate < 0 else change, 100)
    return with_range(say("{value} points", value=value), low, high)


def change_in_figures(change: Estimate, scale: int = 1) -> str:
    """For a column whose header gives the unit: "+2.1 (+1.3 to +2.9)"."""
    return with_range(*digits_of(change, scale, signed=True))


def with_range(value: str, low: str, high: str) -> str:
    return say("{value} ({low} to {high})", value=value, low=low, high=high)


def draws_in_words(title: str, draws: int, games: int) -> str:
    rate = rate_in_words(wilson(draws, games))
    return say("{draws}: {count} games, or {rate}.", draws=title, count=f"{draws:,}", rate=rate)


def labelled(label: str, value: str) -> str:
    return say("{label}: {value}", label=label, value=value)


def noted(name: str, note: str) -> str:
    return say("{name} ({note})", name=name, note=note)


def about_many_tests() -> str:
    return say("Among many rows a few intervals miss 0 by luck, so a verdict takes more than that.")


def games_in_all(variants: int, games: int) -> str:
    return say(
        "Playing {variants} versions on the same {games} deals: {total} games in all.",
        variants=f"{variants:,}",
        games=f"{games:,}",
        total=f"{variants * games:,}",
    )


def some_of(items: Sequence[str], most: int = 4) -> str:
    """The first few, and how many more there are."""
    shown = ("；" if language() == "zh" else "; ").join(items[:most])
    if len(items) > most:
        return say("{some}; and {count} more", some=shown, count=f"{len(items) - most:,}")
    return shown


def listed(items: Iterable[str]) -> str:
    return ("、" if language() == "zh" else ", ").join(items)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(texts: Iterable[str]) -> str:
    """In Chinese, no space follows a full stop or a bracket."""
    return "".join(texts).replace("） ", "）") if language() == "zh" else " ".join(texts)


def name_of(card: Card) -> str:
    return " ".join(card.name.split()) or card.id


def short_name(name: str, longest: int = 36) -> str:
    """Its middle is left out, since files and parameters differ at the end."""
    head = longest // 3
    return name if len(name) <= longest else f"{name[:head]}…{name[head + 1 - longest :]}"


def seat_name(seat: int) -> str:
    """Counting from 1."""
    return say("Seat {seat}", seat=seat)


def pack_title(pack: AnyPack) -> str:
    title = f"{pack.name} [{pack_hash(pack)}]".strip()
    return say("{pack}, mode {mode}", pack=title, mode=pack.mode) if pack.mode else title


def stand_in_notice(pack: AnyPack) -> str:
    if not pack.stand_in:
        return ""
    return say("These cards are an invented stand-in, not those of the printed game.")
