"""A slow, plain reading of the rules, to hold the compiled engine against.

It is written from the rulebook, docs/order-of-play.md and docs/effects.md. It shares
only the card classes with the engine, and an import contract keeps it so: a mistake that both copy
from one place is a mistake that no test finds.
"""

from tests.reference.akb.bounds import LimitExceeded
from tests.reference.akb.games import Outcome, play, play_duel

__all__ = ["LimitExceeded", "Outcome", "play", "play_duel"]
