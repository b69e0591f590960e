"""A slow, plain reading of the rules, to hold the compiled engine against.

It is written from the rulebook, docs/order-of-play.md and docs/effects.md. It shares only the
card classes and the chance functions with the engine, and must stay that way: a mistake that both
copy from one place is a mistake that no test finds.
"""

from tests.reference.bounds import LimitPassed
from tests.reference.solo import Outcome, play

__all__ = ["LimitPassed", "Outcome", "play"]
