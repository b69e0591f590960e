"""`opponent { ... }`, and its short form without braces."""

from cards.effects.errors import EffectError
from cards.effects.grammar import keywords, steps
from cards.effects.grammar.scanner import END, Scanner
from cards.effects.terms import Gauge
from cards.effects.tree import Count, Opponent, Reading, Step, Sum
from cards.effects.walking import walk
from cards.messages import phrase, say

_GAUGES_OF_ONE_PLAYER = (Gauge.INFLUENCE, Gauge.OPPONENTS_INFLUENCE, Gauge.VACANCIES)
_USE_BRACES = phrase('Write "opponent {{ ... }}". All that is inside the braces is then hers.')


def steps_of(text: Scanner) -> Opponent:
    start = text.at
    while text.skip_mark(":") or text.skip_mark("\n"):
        pass
    has_braces = text.word == "{"
    text.at = start
    if has_braces:
        return Opponent(steps.braced(text, steps.block))
    step = steps.step(text)
    _refuse_unclear_amounts(text, step)
    _refuse_unclear_sequel(text)
    return Opponent((step,))


def _refuse_unclear_amounts(text: Scanner, step: Step) -> None:
    """`opponent influence -influence` could take away either player's."""
    for node in walk(step):
        is_gauge = isinstance(node, Reading) and node.gauge in _GAUGES_OF_ONE_PLAYER
        if is_gauge or isinstance(node, Sum | Count):
            cause = say("It is not clear whether this number is yours or the opponent's.")
            raise EffectError(text.source.column(node), cause, say(_USE_BRACES))


def _refuse_unclear_sequel(text: Scanner) -> None:
    """After a comma, a sentence may well keep its subject."""
    start = text.at
    has_comma = text.word == "," and text.skip_separators()
    if has_comma and text.word not in (END, "}", "|") and not text.sees(keywords.OPPONENT):
        raise EffectError(
            text.column,
            say("It is not clear whether this step is yours or the opponent's."),
            say('Put ";" before it if it is yours, or else put her steps in braces.'),
        )
    text.at = start
