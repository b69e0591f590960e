"""What a player takes in from the cards at a glance, worked out once for each pack."""

from collections.abc import Mapping, Sequence

from cards.akb.pack import Job
from cards.effects import tree
from cards.effects.terms import Deck, Verb
from cards.effects.walking import walk

_GUESS = 2.0  # for an amount that depends on the game


def usual_stakes(jobs: Sequence[Job]) -> float:
    """At least 1, since the single and the events pay too."""
    stakes = sum(job.copies * (job.reward + job.penalty) for job in jobs)
    return max(stakes / max(sum(job.copies for job in jobs), 1), 1.0)


def strengthens(block: tree.Block) -> bool:
    return any(
        (isinstance(part, tree.Draw) and part.deck is not Deck.JOBS)
        or (isinstance(part, tree.Befall) and part.verb in (Verb.UPGRADE, Verb.HEAL, Verb.GUEST))
        for part in walk(block)
    )


def jobs_brought(block: tree.Block, numbers: Mapping[str, int]) -> float:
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
        case tree.Column(name):
            return max(numbers[name], 0)
        case tree.Dice(count, sides):
            return count * (sides + 1) / 2
    return _GUESS
