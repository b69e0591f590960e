"""Whether any team at all could meet a job's needs, decided exactly as an integer program."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cards.akb.pack import Attributes

_SECONDS = 10  # for one job
_INFEASIBLE = 2  # scipy's status


class Demand(NamedTuple):
    needs: Attributes
    fewest: int  # people
    most: int
    looks_are_wild: bool = True


def no_team_can(demand: Demand, people: Sequence[Sequence[Attributes]]) -> bool:
    """True only if that is proved. Each person has one card or two, and can bring only one."""
    import numpy as np
    from scipy import sparse
    from scipy.optimize import Bounds, LinearConstraint, milp

    if demand.fewest > min(demand.most, len(people)):
        return True
    cards = np.array([card for person in people for card in person])
    owners = np.repeat(np.arange(len(people)), [len(person) for person in people])
    count = len(cards)
    is_wild = demand.looks_are_wild and not demand.needs.looks

    # The unknowns: which cards are sent, whose looks are wild, and how those looks are split.
    each, total = sparse.identity(count), np.ones((1, count))
    of_person = sparse.coo_matrix((np.ones(count), (owners, np.arange(count))))

    def rule(sent: Any, wild: Any, split: Any, low: Any, high: Any) -> Any:
        parts = [(sent, count), (wild, count), (split, 4)]
        height = next(part.shape[0] for part, _ in parts if part is not None)
        blocks = [sparse.coo_matrix((height, n) if part is None else part) for part, n in parts]
        return LinearConstraint(sparse.hstack(blocks), low, high)

    rules = [
        rule(cards.T, None, np.eye(5, 4), demand.needs, np.inf),  # the needs are met
        rule(total, None, None, demand.fewest, demand.most),
        rule(of_person, None, None, 0, 1),
        rule(None, total, None, 0, int(is_wild)),  # one person's looks at most
        rule(each, -each, None, 0, np.inf),  # and she is in the team
        rule(None, cards.T[4:], -np.ones((1, 4)), 0, np.inf),  # and they cover the split
    ]
    result = milp(
        np.zeros(2 * count + 4),
        constraints=rules,
        integrality=1,
        bounds=Bounds(0, [1] * 2 * count + [np.inf] * 4),
        options={"time_limit": _SECONDS},
    )
    return bool(result.status == _INFEASIBLE)
