"""A slow, plain reading of 你頂我搞, to hold the compiled engine against.

It is written from the rulebook and the pages docs/showbiz*.md. It shares only the card classes
with the engine, and an import contract keeps it so.
"""

from tests.reference.showbiz.turns import play

__all__ = ["play"]
