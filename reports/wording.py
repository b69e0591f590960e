"""Figures in words, with as many digits as their uncertainty earns."""

import math

from cards.messages import say
from reports.statistics import Estimate


def digits_of(estimate: Estimate, scale: int = 1, unit: str = "") -> tuple[str, str, str]:
    """The estimate and its ends. The ends are rounded outwards, so the interval never shrinks."""
    reach = estimate.half_width * scale
    places = min(max(1, -math.floor(math.log10(reach))), 6) if reach > 0 else 1
    middle, low, high = (round(value * scale * 10**places, 6) for value in estimate)
    shown = (middle, math.floor(low), math.ceil(high))
    first, second, third = (f"{value / 10**places:,.{places}f}{unit}" for value in shown)
    return first, second, third


def percent_with_range(estimate: Estimate) -> str:
    share, low, high = digits_of(estimate, 100, "%")
    return say("{value} (95% interval: {low} to {high})", value=share, low=low, high=high)


def percent(share: float) -> str:
    """What happened at all never shows as 0%, nor what failed at all as 100%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"
