"""What every game's effect language has: numbers, dice, arithmetic, comparisons, `if` and `roll`.

A game adds its own nodes, a `Dialect` that parses them, and subclasses of the checker, the writer
and the explainer.
"""
