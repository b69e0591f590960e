"""A1 and A10: seasons, years and election turns."""

from simulator.akb.state import View
from simulator.jit import kernel

WINTER = 4


@kernel
def turn_of_year(view: View) -> int:
    """Turns since the last winter; 0 in winter itself."""
    return (view.turn - 1) % view.box.rules.turns_per_year


@kernel
def is_winter(view: View) -> bool:
    return turn_of_year(view) == 0


@kernel
def season(view: View) -> int:
    if is_winter(view) or view.turn == 0:
        return WINTER
    return min(-(-WINTER * turn_of_year(view) // view.box.rules.turns_per_year), WINTER - 1)


@kernel
def last_turn_of_year(view: View) -> int:
    return max(view.turn + -turn_of_year(view) % view.box.rules.turns_per_year, 1)


@kernel
def this_turn(view: View) -> int:
    """For how long things last, set-up is part of turn 1."""
    return max(view.turn, 1)


@kernel
def is_election(view: View) -> bool:
    rules = view.box.rules
    since_first = view.turn - rules.first_election
    return since_first >= 0 and since_first % rules.election_every == 0


@kernel
def year_of(view: View, turn: int) -> int:
    """Turn 1 is all of year 0."""
    return -(-(turn - 1) // view.box.rules.turns_per_year)
