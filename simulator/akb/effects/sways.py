"""What a `when team is counted` rule could do to a team's sums, read once from its text.

Most teams can then be judged without running it.
"""

from collections.abc import Mapping

from cards import limits
from cards.effects import tree
from cards.effects.terms import Operator, Trait
from cards.effects.walking import walk

ANYTHING = -1  # it may lower a sum, too
WILD_LOOKS = (1 << Trait.POPULARITY) - 1


def sways_of(block: tree.Block, numbers: Mapping[str, int]) -> int:
    """A bit for each need that it can help to meet, or ANYTHING."""
    sways = 0
    for part in walk(block):
        match part:
            case tree.ChangeTrait(_, trait, Operator.ADD, amount) if _is_gain(amount, numbers):
                sways |= WILD_LOOKS if trait is Trait.LOOKS else 1 << trait
            case tree.Befall():
                sways |= WILD_LOOKS
            case tree.ChangeTrait() | tree.Arithmetic():
                sways = ANYTHING
    return sways


def _is_gain(amount: tree.Amount, numbers: Mapping[str, int]) -> bool:
    number = numbers[amount.name] if isinstance(amount, tree.Column) else amount
    return isinstance(number, int) and 0 <= number <= limits.ATTRIBUTE
