"""`dead_card`: whichever bot plays, a card is all but never drawn, done, played or set off."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from cards.translation import phrase
from reports.design import Edits
from reports.game import Ablation
from reports.scenario import Scenario
from reports.statistics import Estimate
from reports.studies.diagnose.examination import Examination, Observed, share_of
from reports.studies.diagnose.problems import Case, Evidence, Symptom, problem_of, surely_below

HARDLY_EVER, SURELY_UNDER = 0.01, 0.05  # of games
ALIVE = 0.4
_GLANCE, CLOSE_LOOK = 20, 400  # games that are played again with a card changed

Flags = NDArray[np.bool_]  # by game

SYMPTOMS = (
    Symptom(
        "dead_card",
        "drawn",
        "share",
        phrase("Almost never in play: {cards}. Such a card comes up in {value} of games."),
        phrase("the share of games in which it comes up"),
    ),
    Symptom(
        "dead_card",
        "done",
        "share",
        phrase(
            "Offered, but almost never done by any bot: {cards}. Such a card is done in {value} of "
            "the games that offer it."
        ),
        phrase("the share of those games in which it is done"),
    ),
    Symptom(
        "dead_card",
        "played",
        "share",
        phrase(
            "Drawn, but almost never played by any bot: {cards}. Such a card is played in {value} "
            "of the games in which it is drawn."
        ),
    ),
    Symptom(
        "dead_card",
        "triggered",
        "share",
        phrase(
            "In play, but its text almost never does anything: {cards}. It acts in {value} of the "
            "games that have it, so look at its condition."
        ),
    ),
)


def applies(exam: Examination) -> bool:
    return True


def find(exam: Examination) -> Iterator[Case]:
    """The cards that are dead in one way make one problem."""
    spec, observed = exam.first.spec, exam.observed
    listed = (*spec.removals(), *(card.removal for card in spec.price_list().cards))
    cards = list(dict.fromkeys(card.key for card in listed))
    # Those that wait for a turn that games seldom reach are the calendar's problem.
    end = max(np.quantile(exam.outcomes(bot).games["turns"], 0.95) for bot in exam.bots)
    late = [one for one in exam.design.arrivals() if end < one.turn <= spec.last_turn]
    excused = {card for arrival in late for card in arrival.cards}
    blanks = {card.key: card for card in spec.blanks() if card.absent != spec.pack}
    dead: dict[str, dict[str, list[Flags]]] = defaultdict(dict)
    for card in (card for card in cards if card not in excused):
        measure, flags = "drawn", [each.seen[card] for each in observed]
        if not is_dead(flags, len(cards)) and card in observed[0].uses:
            measure, flags = observed[0].uses[card].verb, [_used(each, card) for each in observed]
        elif not is_dead(flags, len(cards)) and card in blanks:
            measure, flags = (
                "triggered",
                looked_at(exam, partial(_text_matters, exam, blanks[card])),
            )
        if is_dead(flags, len(cards)):
            dead[measure][card] = flags
    for symptom in SYMPTOMS:
        if found := dead[symptom.measure]:
            yield _case(exam, symptom, found)


def is_dead(by_bot: Sequence[Flags], among: int) -> bool:
    """It must be seldom for every bot, and surely so for the bots together."""
    is_seldom = all(share_of(flags).estimate <= HARDLY_EVER for flags in by_bot)
    return is_seldom and surely_below(share_of(np.concatenate(by_bot)), SURELY_UNDER, among)


def _used(observed: Observed, card: str) -> Flags:
    _, offered, used = observed.uses[card]
    return np.asarray(used[offered > 0] > 0)


def looked_at(
    exam: Examination, is_alive: Callable[[Scenario, Observed, int], Flags]
) -> list[Flags]:
    """For each bot. Most cards show life at a glance, and then no more games are played."""
    for games in (_GLANCE, CLOSE_LOOK):
        by_bot = []
        for bot, before in zip(exam.bots, exam.observed, strict=True):
            by_bot.append(is_alive(bot, before, games))
            if np.count_nonzero(by_bot[-1]) > max(HARDLY_EVER * games, 1):
                return by_bot
    return by_bot


def _text_matters(
    exam: Examination, blank: Ablation, bot: Scenario, before: Observed, games: int
) -> Flags:
    """In each of the games that have the card. A choice matters if forcing it would."""
    versions = [blank.absent, *(one.forced for one in exam.options if one.card == blank.key)]
    numbers = np.flatnonzero(before.seen[blank.key])[:games]
    return np.asarray(np.any([exam.differs(bot, before, one, numbers) for one in versions], axis=0))


def _case(exam: Examination, symptom: Symptom, found: dict[str, list[Flags]]) -> Case:
    liveliest = max((np.concatenate(flags) for flags in found.values()), key=share_of)
    bots = ", ".join(bot.strategy for bot in exam.bots)
    evidence = Evidence(share_of(liveliest), SURELY_UNDER, len(liveliest), bots, ALIVE)
    problem = problem_of(symptom, evidence, list(found))
    if symptom.measure == "done":
        gauge = partial(_least, exam, problem.cards, True)
        return Case(problem, _easier(exam, problem.cards), gauge, can_overshoot=False)
    waiting = [card for card in found if exam.design.earlier(card)]
    if symptom.measure == "drawn" and waiting:
        edits = [text for card in waiting for text in exam.design.earlier(card)]
        return Case(problem, [edits], partial(_least, exam, waiting, False), can_overshoot=False)
    return Case(problem)


def _easier(exam: Examination, cards: Sequence[str]) -> Iterator[Edits]:
    """All are made easier together, step by step."""
    ways = [each for card in cards if (each := exam.design.easier(card))]
    for steps in zip_longest(*ways):
        yield [text for step, own in zip(steps, ways, strict=True) for text in step or own[-1]]


def _least(
    exam: Examination, cards: Sequence[str], is_use: bool, version: Scenario, deals: int
) -> Estimate:
    """Of the card that is still least alive."""
    observed = exam.observe(version, range(min(deals, 2 * CLOSE_LOOK)))
    return min(share_of(_used(observed, one) if is_use else observed.seen[one]) for one in cards)
