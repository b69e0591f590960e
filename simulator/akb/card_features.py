"""What can be read off a card's text without playing it, worked out once for each pack."""

from collections.abc import Mapping, Sequence

from cards import limits
from cards.akb.effects import tree
from cards.akb.effects.terms import Deck, Trait, Verb
from cards.akb.pack import Job
from cards.effects.tree import Operator, walk

_GUESS = 2.0  # for an amount that depends on the game
ANY_TRAIT = -1  # the rule may also lower a sum, so nothing can be assumed
WILD_LOOKS = (1 << Trait.POPULARITY) - 1


def usual_stakes(jobs: Sequence[Job]) -> float:
    """A job's average reward plus penalty. At least 1, since the single and the events pay too."""
    stakes = sum(job.copies * (job.reward + job.penalty) for job in jobs)
    return max(stakes / max(sum(job.copies for job in jobs), 1), 1.0)


def strengthens(block: tree.Block) -> bool:
    """Whether an effect can bring, heal or upgrade people."""
    return any(
        (isinstance(part, tree.Draw) and part.deck is not Deck.JOBS)
        or (isinstance(part, tree.ApplyVerb) and part.verb in (Verb.UPGRADE, Verb.HEAL, Verb.GUEST))
        for part in walk(block)
    )


def jobs_brought(block: tree.Block, numbers: Mapping[str, int]) -> float:
    """About how many jobs an effect draws. Its branches count equally."""
    return sum(_jobs_of_step(step, numbers) for step in block)


def _jobs_of_step(step: tree.Step, numbers: Mapping[str, int]) -> float:
    match step:
        case tree.Draw(Deck.JOBS, count, keep):
            return _about(count if keep is None else keep, numbers)
        case tree.Repeat(times, block):
            return _about(times, numbers) * jobs_brought(block, numbers)
        case tree.Each(_, block):
            return _GUESS * jobs_brought(block, numbers)
        case tree.If(_, then, otherwise):
            branches = [then, otherwise]
        case tree.Roll(_, rows):
            branches = [row.block for row in rows]
        case tree.Choose(options):
            branches = list(options)
        case _:
            return 0.0
    return sum(jobs_brought(branch, numbers) for branch in branches) / len(branches)


def _about(amount: tree.Amount, numbers: Mapping[str, int]) -> float:
    match amount:
        case int():
            return max(amount, 0)
        case tree.ColumnValue(name):
            return max(numbers[name], 0)
        case tree.Dice(count, sides):
            return count * (sides + 1) / 2
    return _GUESS


def traits_affected_by(block: tree.Block, numbers: Mapping[str, int]) -> int:
    """A bit for each need that a `when team is counted` rule can help to meet, or ANY_TRAIT.

    With this, most teams can be judged without running the rule.
    """
    affected_traits = 0
    for part in walk(block):
        match part:
            case tree.ChangeTrait(_, trait, Operator.ADD, amount) if _is_gain(amount, numbers):
                affected_traits |= WILD_LOOKS if trait is Trait.LOOKS else 1 << trait
            case tree.ApplyVerb():
                affected_traits |= WILD_LOOKS
            case tree.ChangeTrait() | tree.Arithmetic():
                affected_traits = ANY_TRAIT
    return affected_traits


def _is_gain(amount: tree.Amount, numbers: Mapping[str, int]) -> bool:
    number = numbers[amount.name] if isinstance(amount, tree.ColumnValue) else amount
    return isinstance(number, int) and 0 <= number <= limits.ATTRIBUTE
