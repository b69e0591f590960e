"""The limits that a game can pass as it is played."""

from cards import limits


class LimitExceeded(Exception):
    """Its argument is the limit's name in cards/limits.py."""


def check(limit, number):
    """The number, if it is within the limit of that name."""
    if abs(number) > getattr(limits, limit):
        raise LimitExceeded(limit)
    return number
