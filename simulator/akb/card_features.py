"""What can be read off a card's text without playing it, worked out once for each pack."""

from collections.abc import Mapping, Sequence
from functools import cache

from cards import limits
from cards.akb.effects import tree
from cards.akb.effects.terms import Deck, Trait, Verb
from cards.akb.pack import Event, Job, Single
from cards.akb.rules import Rules
from cards.effects.tree import Operator, walk

ANY_TRAIT = -1  # the rule may also lower a sum, so nothing can be assumed
WILD_LOOKS = (1 << Trait.POPULARITY) - 1
_STRENGTHENING = (Verb.UPGRADE, Verb.HEAL, Verb.GUEST, Verb.REJOIN)


def can_enter(card: Job | Single | Event, rules: Rules, players: int) -> bool:
    if getattr(card, "players", None) not in (None, players) or not getattr(card, "copies", 1):
        return False
    if isinstance(card.enters, str):
        level: int | None = getattr(rules, f"level_{card.enters}")
        return level is not None and level < rules.target
    return (card.enters or 1) <= rules.turns


def usual_stakes(jobs: Sequence[Job]) -> float:
    """A job's average reward plus penalty. At least 1, since the single and the events pay too."""
    stakes = sum(job.copies * (job.reward + job.penalty) for job in jobs)
    return max(stakes / max(sum(job.copies for job in jobs), 1), 1.0)


@cache
def strengthens(block: tree.Block) -> bool:
    """Whether an effect can bring, heal or upgrade people."""
    return any(
        (isinstance(part, tree.Draw) and part.deck < Deck.EVENTS)
        or (isinstance(part, tree.ApplyVerb) and part.verb in _STRENGTHENING)
        for part in walk(block)
    )


@cache
def moves_cards(script: object) -> bool:
    """Whether it can put a card back, or draw an event while others lie face down."""
    return Deck.EVENTS in tree.decks_drawn_from(script) or any(
        isinstance(part, tree.Put | tree.Look | tree.CountCards)
        or (isinstance(part, tree.ApplyVerb) and part.verb in (Verb.GO_ON_TOP, Verb.GO_TO_BOTTOM))
        for part in walk(script)
    )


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
            case tree.ChangeTrait() | tree.Arithmetic() | tree.Require():
                affected_traits = ANY_TRAIT
    return affected_traits


def _is_gain(amount: tree.Amount, numbers: Mapping[str, int]) -> bool:
    number = numbers[amount.name] if isinstance(amount, tree.ColumnValue) else amount
    return isinstance(number, int) and 0 <= number <= limits.ATTRIBUTE
