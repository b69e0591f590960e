"""Accepts a printed text if it has one reading, and shows both if it has two."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cards.akb.effects import vocabulary
from cards.akb.effects.checking import CHECKS
from cards.akb.effects.printed.afterthoughts import in_reading_order
from cards.akb.effects.printed.clauses import PATTERNS, Item, Outcome, When
from cards.akb.effects.printed.pronouns import NeedsPickError, unclear
from cards.akb.effects.printed.sentences import Forks
from cards.akb.effects.printed.splitting import MOST_WAYS, Way, ways_to_split
from cards.akb.effects.printed.triggers import Builder
from cards.akb.effects.terms import Carrier, Moment
from cards.akb.effects.writing import write_effect, write_skill
from cards.effects.errors import EffectError
from cards.effects.patterns import Text
from cards.effects.slips import is_slip
from cards.translation import say

_SLIP_PRONE = (vocabulary.TRAITS, vocabulary.VERBS, vocabulary.GAUGES, vocabulary.POOLS)
_OUTCOMES = {
    Carrier.JOB: (Moment.JOB_FAILS, Moment.JOB_SUCCEEDS),
    Carrier.SINGLE: (Moment.SINGLE_FAILS, Moment.SINGLE_SUCCEEDS),
}
_MOST_PATHS = 64
_BREAKS = ",;:。{}|\n"


class _Attempt(NamedTuple):
    tree: Any  # None if the clauses make none
    error: EffectError | None
    in_doubt: bool


def read_printed(typed: str, carrier: Carrier, refusal: EffectError, is_grammatical: bool) -> Any:
    """`refusal` is that of the effect language's own grammar, and stands if that read further."""
    text = Text(typed, PATTERNS)
    ways, ends = ways_to_split(text)
    if not ways:
        whole, partly = text.columns[ends[-1]], text.columns[text.furthest]
        if "{" in text.plain:
            is_further = whole > refusal.column
        else:
            is_further = partly > refusal.column or 1 < whole == refusal.column
        raise _unread(text, ends) if is_further and not is_grammatical else refusal
    attempts = [attempt for way in ways[:MOST_WAYS] for attempt in _attempts(way, carrier, text)]
    sound = list({repr(one.tree): one.tree for one in attempts if not one.error}.values())
    doubts = [one for one in attempts if one.error and one.in_doubt]
    write: Callable[..., str] = write_effect if carrier is Carrier.EVENT else write_skill
    if len(sound) > 1:
        raise _two_readings(*(write(tree, "zh") for tree in sound[:2]))
    if sound and not doubts and len(ways) <= MOST_WAYS:
        return sound[0]
    errors = [one.error for one in doubts or attempts if one.error]
    if sound:
        cause = say("This can be read in more than one way.")
        advice = say("If you mean this, write it so: {effect}", effect=write(sound[0], "zh"))
        raise EffectError(errors[0].column if errors else 1, cause, advice)
    furthest = max(errors, key=lambda error: error.column)
    raise refusal if is_grammatical else furthest


def _attempts(way: Way, carrier: Carrier, text: Text) -> Iterator[_Attempt]:
    """One for each path through the forks."""
    path: list[bool] = []
    for _ in range(_MOST_PATHS):
        forks = Forks(path)
        yield _attempt(way, carrier, text, forks)
        path = forks.path[: forks.taken]
        while path and path[-1]:
            path.pop()
        if not path:
            return
        path[-1] = True
    yield _Attempt(None, EffectError(1, say("This can be read in more than one way.")), True)


def _attempt(way: Way, carrier: Carrier, text: Text, forks: Forks) -> _Attempt:
    to_pick: set[int] = set()
    try:
        items = in_reading_order(way) or list(way)
    except EffectError as error:
        return _Attempt(None, error, False)
    while True:
        forks.taken = 0
        builder = Builder(
            _on(carrier, items),
            carrier in (Carrier.SKILL, Carrier.PERSON),
            forks,
            to_pick,
            text.source,
        )
        try:
            script = builder.effect() if carrier is Carrier.EVENT else builder.skill()
            CHECKS[carrier](script, text.source)
        except NeedsPickError as needed:
            if needed.column in to_pick:  # someone else has been picked since
                return _Attempt(None, unclear(builder.items[builder.at - 1].column), True)
            to_pick.add(needed.column)
        except EffectError as error:
            return _Attempt(None, error, forks.in_doubt)
        else:
            return _Attempt(script, None, forks.in_doubt)


def _on(carrier: Carrier, items: list[Item]) -> list[Item]:
    """成功后 speaks of the card on which it is printed."""
    if (moments := _OUTCOMES.get(carrier)) is None:
        return items
    return [
        item._replace(clause=When(moments[item.clause.succeeds]))
        if isinstance(item.clause, Outcome)
        else item
        for item in items
    ]


def _two_readings(one: str, other: str) -> EffectError:
    return EffectError(
        1,
        say("This has two readings: (1) {one} (2) {other}", one=one, other=other),
        say("Write the one that you mean."),
    )


def _unread(text: Text, ends: list[int]) -> EffectError:
    """Names the words, from one punctuation mark to the next, that no clause got past."""
    read = max(end for end in ends if end == 0 or text.plain[end : end + 1] in _BREAKS)
    words = re.compile(f"[^{_BREAKS}]+|.$").search(text.plain, read) or re.search(".$", text.plain)
    assert words
    found = text.typed[text.columns[words.start()] - 1 : text.columns[words.end() - 1]]
    cause = say('The words "{found}" cannot be read here.', found=found)
    advice = say("Say it another way. The effect language may have no step for it.")
    slip = _slip_near(text.plain, text.furthest)
    return EffectError(text.columns[words.start()], cause, slip or advice)


def _slip_near(text: str, at: int) -> str:
    for spelling, words, _ in (entry for lexicon in _SLIP_PRONE for entry in lexicon.spellings):
        if any(is_slip(text[n : n + len(words)], words) for n in range(max(at - 2, 0), at + 1)):
            return say('Did you mean "{name}"?', name=spelling)
    return ""
