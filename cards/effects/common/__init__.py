"""What every game's effects have: numbers, dice, arithmetic, comparisons, `if` and `roll`.

Each class here deals with those nodes, and a game's subclass adds its own.
"""
