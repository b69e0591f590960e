"""The limits that a game can pass as it is played."""

from cards import limits


class LimitPassed(Exception):
    """Its argument is the limit's name in cards/limits.py."""


def check(limit, number):
    """The number, if it is within the limit of that name."""
    if abs(number) > getattr(limits, limit):
        raise LimitPassed(limit)
    return number
