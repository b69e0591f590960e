"""From the clauses of a printed text to a checked tree."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cards.akb.effects import vocabulary
from cards.akb.effects.checking import CHECKS
from cards.akb.effects.printed.afterthoughts import in_reading_order
from cards.akb.effects.printed.clauses import PATTERNS, Act, CardChange, Outcome, Staffing, When
from cards.akb.effects.printed.pronouns import NeedsPickError, unclear
from cards.akb.effects.printed.splitting import SPLITTER
from cards.akb.effects.printed.triggers import Builder
from cards.akb.effects.terms import Carrier, Moment, Pool, Trait
from cards.akb.effects.tree import ChangeTrait, Who
from cards.akb.effects.writing import write_effect, write_skill
from cards.effects.patterns import Text
from cards.effects.printed.readings import Forks, Reader
from cards.effects.printed.splitting import Item, Way

_SLIP_PRONE = (vocabulary.TRAITS, vocabulary.VERBS, vocabulary.GAUGES, vocabulary.POOLS)
_WITH_AN_OWNER = (Carrier.SKILL, Carrier.PERSON)
_MOMENTS = {  # at which its team is chosen, and at which it fails, succeeds and ends
    Carrier.JOB: (Moment.JOB_STARTS, Moment.JOB_FAILS, Moment.JOB_SUCCEEDS, Moment.JOB_ENDS),
    Carrier.SINGLE: (
        *(Moment.SINGLE_IS_SET, Moment.SINGLE_FAILS, Moment.SINGLE_SUCCEEDS, Moment.SINGLE_ENDS),
    ),
}


def reader_for(carrier: Carrier) -> Reader:
    write: Callable[..., str] = write_effect if carrier is Carrier.EVENT else write_skill
    build = partial(_build, carrier)
    return Reader(PATTERNS, SPLITTER, build, partial(write, language="zh"), _SLIP_PRONE)


def _build(carrier: Carrier, way: Way, text: Text, forks: Forks) -> Any:
    items, has_owner = in_reading_order(way) or list(way), carrier in _WITH_AN_OWNER
    to_pick: set[int] = set()
    while True:
        forks.taken = 0
        builder = Builder(_on(carrier, items), has_owner, forks, to_pick, text.source)
        try:
            script = builder.effect() if carrier is Carrier.EVENT else builder.skill()
        except NeedsPickError as needed:
            if needed.column in to_pick:  # someone else has been picked since
                forks.in_doubt = True
                raise unclear(builder.items[builder.at - 1].column) from None
            to_pick.add(needed.column)
        else:
            CHECKS[carrier](script, text.source)
            return script


def _on(carrier: Carrier, items: list[Item]) -> list[Item]:
    """成功后, 奖励 and 不能参加 speak of the job or single on which they are printed."""
    if carrier not in _MOMENTS:
        return items
    starts, fails, succeeds, ends = _MOMENTS[carrier]

    def of_this_card(clause: object) -> object:
        match clause:
            case Outcome(is_success):
                return When(succeeds if is_success else fails)
            case CardChange(None):
                return replace(clause, single=carrier is Carrier.SINGLE)
            case Staffing(moment=None):
                return replace(clause, moment=starts)
        return clause

    match items[0].clause:
        case Act(Who(pool=Pool.TEAM), (ChangeTrait(trait=Trait.FATIGUE),)):  # however it turns out
            items = [items[0]._replace(clause=When(ends)), *items]
    return [item._replace(clause=of_this_card(item.clause)) for item in items]
