"""A slow, plain reading of the rules, to hold the compiled engine against.

It is written from the rulebook, the two pages on the order of play and docs/effects.md. It shares
only the card classes and the chance functions with the engine, and must stay that way: a mistake
that both copy from one place is a mistake that no test finds.
"""

from tests.reference.akb.bounds import LimitPassed
from tests.reference.akb.games import Outcome, play, play_duel

__all__ = ["LimitPassed", "Outcome", "play", "play_duel"]
