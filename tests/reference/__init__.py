"""Slow, plain readings of both games' rules, which the compiled engine is compared with."""
