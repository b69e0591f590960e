"""The operators and comparisons of the effect language, which every game shares."""

from cards.effects.tree import Operator, Relation
from simulator.jit import kernel

LESS, SAME, MORE = 1, 2, 4


@kernel
def calculate(operator: int, left: int, right: int) -> int:
    left, right = int(left), int(right)  # as plain Python, NumPy's narrow integers would wrap
    if operator == Operator.ADD:
        return left + right
    if operator == Operator.SUBTRACT:
        return left - right
    if operator == Operator.MULTIPLY:
        return left * right
    if operator == Operator.DIVIDE:
        return left // right if right else 0
    if operator == Operator.MIN:
        return min(left, right)
    if operator == Operator.MAX:
        return max(left, right)
    return right


@kernel
def orderings_of(relation: int) -> int:
    """Which of LESS, SAME and MORE a relation accepts."""
    if relation == Relation.EQUAL:
        return SAME
    if relation == Relation.UNEQUAL:
        return LESS | MORE
    if relation == Relation.BELOW:
        return LESS
    if relation == Relation.AT_MOST:
        return LESS | SAME
    return MORE if relation == Relation.ABOVE else MORE | SAME


@kernel
def compares_as(orderings: int, left: int, right: int) -> bool:
    return orderings & (LESS if left < right else SAME if left == right else MORE) != 0
