"""The texts that are neither events' nor hall-of-fame cards', in the order of `Box.texts`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cards.akb.effects.terms import Cause
from cards.akb.effects.tree import If, Trigger
from cards.akb.pack import Job, Member, Pack, Single, Trainee
from cards.pack import HouseRule
from simulator.akb.effects.encoding import AtHand
from simulator.akb.state import Settling


class Text(NamedTuple):
    table: str
    card: HouseRule | Job | Single | Member | Trainee
    triggers: tuple[Trigger, ...]
    cause: Cause
    at_hand: AtHand | None = None  # for a job or a single

    @property
    def as_run(self) -> tuple[Trigger, ...]:
        """Those of a job or single wait from set-up, and act only for their own card."""
        if self.at_hand is None:
            return self.triggers
        return tuple(replace(one, block=(If(self.at_hand, one.block),)) for one in self.triggers)


def texts_of(pack: Pack, singles: Sequence[Single]) -> list[Text]:
    """`singles` are in the order of the box."""
    rules = pack.active_house_rules
    return [
        *(Text("house_rules", rule, rule.rule, Cause.HOUSE_RULE) for rule in rules),
        *_of_work("jobs", pack.jobs, Settling.JOB, Cause.JOB),
        *_of_work("singles", singles, Settling.SINGLE, Cause.SINGLE),
        *(Text("members", one, one.skill, Cause.SKILL) for one in pack.members if one.skill),
        *(Text("trainees", one, one.skill, Cause.SKILL) for one in pack.trainees if one.skill),
    ]


def _of_work(
    table: str, cards: Sequence[Job | Single], settling: Settling, cause: Cause
) -> Iterator[Text]:
    for number, card in enumerate(cards):
        if card.effect:
            yield Text(table, card, card.effect, cause, AtHand(settling, number))
