"""A slow, plain reading of 你頂我搞, to hold the compiled engine against.

It is written from the rulebook and docs/showbiz-order-of-play.md. It shares only the card classes
and the chance functions with the engine, and must stay that way.
"""

from tests.reference.showbiz.turns import play

__all__ = ["play"]
