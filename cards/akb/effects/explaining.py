"""An effect read back in plain words, so that the designer can see how it was understood."""

from collections.abc import Mapping

from cards.akb.effects import tree
from cards.akb.effects import vocabulary as words
from cards.akb.effects.chinese_explainer import ChineseExplainer
from cards.akb.effects.explainer import Explainer
from cards.akb.effects.terms import Pool
from cards.akb.effects.tree import Block, Trigger
from cards.effects.explaining import read_back, sentences
from cards.translation import language, say


def explain_effect(block: Block, numbers: Mapping[str, int]) -> str:
    """`numbers` holds the card's value for each column that the effect names."""
    return sentences(_explainer(numbers, "").steps(block))


def explain_skill(triggers: tuple[Trigger, ...], numbers: Mapping[str, int]) -> str:
    explainer = _explainer(numbers, read_back(words.WHOLE_POOLS, Pool.SELF))
    return sentences(map(explainer.trigger, triggers)) or say("No skill.")


def explain_options(
    script: Block | tuple[Trigger, ...], numbers: Mapping[str, int]
) -> dict[tree.Choose, list[str]]:
    """The options of each choice on a card. What "she" means depends on where the choice stands."""
    explainer = _explainer(numbers, read_back(words.WHOLE_POOLS, Pool.SELF))
    triggers = [part for part in script if isinstance(part, Trigger)]
    for trigger in triggers:
        explainer.trigger(trigger)
    explainer.steps(tuple(part for part in script if not isinstance(part, Trigger)))
    return explainer.options


def _explainer(numbers: Mapping[str, int], she: str) -> Explainer:
    return (ChineseExplainer if language() == "zh" else Explainer)(numbers, None, she)
