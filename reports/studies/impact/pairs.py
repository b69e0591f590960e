"""`impact --pairs`: the cards that are worth more, or less, together than apart.

Playing every pair would take hours. So a screen guesses at all of them at once, and only the
likeliest are measured, on deals that the screen never saw.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.errors import InputError
from cards.pack import Card
from cards.translation import say
from reports.game import Ablation
from reports.metrics import Metrics
from reports.progress import ProgressBar
from reports.render.blocks import Block, Finding, Note, Table, lines
from reports.result import as_json
from reports.scenario import Scenario
from reports.statistics import Estimate, Moments, discoveries
from reports.studies.common.shortcut import changed_cards
from reports.studies.common.variants import Baseline, measured
from reports.wording import change_in_figures, labelled, noted, points_in_words
from simulator.outcomes import Outcomes
from simulator.runner import Runner, Variant

Changes = Mapping[tuple[str, str], Card | None]  # by table and id, what takes a card's place
Sample = tuple[NDArray[np.bool_], NDArray[Any]]  # by case: which cards were there, and the result

_MOST_DEALS = 20_000
_SCREENED_A_DEAL = 40  # the most games in the screen, for each deal that confirms a pair
_LEFT_OUT = 0.15  # the chance of each card, in a box of the screen
_FEWEST_DEALS_A_BOX = 25
_MOST_SCREENED = 100_000  # games with several players, which are held in memory
_FIRST_SCREENED_DEAL, _FIRST_CONFIRMING_DEAL = 2**41, 2**42


class PairSearch(NamedTuple):
    seconds: float = 60  # of one core, to confirm pairs. The screen gets half as much
    boxes: int = 800  # at most, in the screen
    confirmed: int = 24
    only_combos: bool = False  # whether to pass over the pairs that seem worth less together


@dataclass(frozen=True)
class CardPair:
    """An interaction is what one card is worth beside the other, minus its worth without it."""

    cards: tuple[str, str]
    games: int
    interaction: Estimate
    significant: bool
    mean_turn_interaction: Estimate
    mean_turn_significant: bool
    apart: tuple[Estimate, Estimate]  # each card's worth without the other

    def to_dict(self) -> dict[str, Any]:
        return dict(as_json(vars(self) | {"cards": list(self.cards), "apart": list(self.apart)}))


def measure_pairs(
    scenario: Scenario,
    cards: Sequence[Ablation],
    most: int,
    runner: Runner,
    bar: ProgressBar,
    search: PairSearch = PairSearch(),  # noqa: B008
) -> list[CardPair]:
    """The strongest first. `most` limits the deals."""
    changes = [_changes_of(scenario, card) for card in cards]
    # A member's removal takes her hall-of-fame card too, so those two are no pair.
    pairs = [
        (a, b)
        for a, b in combinations(range(len(cards)), 2)
        if not changes[a].keys() & changes[b].keys()
    ]
    affordable = int(search.seconds / scenario.cost / scenario.spec.relative_length)
    if len(pairs) > search.confirmed:
        games = min(affordable // 2, min(most, _MOST_DEALS) * min(len(cards), _SCREENED_A_DEAL))
        bar.expect(games)
        if scenario.seats == 1:
            sample = _sample_of_boxes(scenario, changes, games, search.boxes, runner)
        else:
            sample = _sample_of_hands(scenario, cards, min(games, _MOST_SCREENED), runner)
        scores = interaction_scores(*sample, search.only_combos)
        pairs = sorted(pairs, key=lambda pair: -scores[pair])[: search.confirmed]
    deals = max(min(most, _MOST_DEALS, affordable // (3 * len(pairs) + 1)), 1)
    return _confirmed(scenario, cards, changes, pairs, deals, runner, bar) if pairs else []


def without_cards(scenario: Scenario, cards: Iterable[Ablation]) -> Scenario | None:
    return _without(scenario, (_changes_of(scenario, card) for card in cards))


def pace_of(outcomes: Outcomes) -> NDArray[np.float64]:
    """A lone player's score for each turn played. Unlike a win, it has no floor or ceiling."""
    return np.asarray(outcomes.scores[:, -1, 0] / outcomes.games["turns"])


def _changes_of(scenario: Scenario, card: Ablation) -> Changes:
    changed = changed_cards(scenario.pack, card.absent)
    return {(table, old.id): new for table, old, new in changed if old}


def _without(scenario: Scenario, changes: Iterable[Changes]) -> Scenario | None:
    """None if the game cannot be played without them all."""
    together = {key: card for each in changes for key, card in each.items()}
    tables: dict[str, Any] = {
        table: tuple(
            filter(
                None,
                (together.get((table, card.id), card) for card in getattr(scenario.pack, table)),
            )
        )
        for table in {table for table, _ in together}
    }
    with suppress(InputError):
        return scenario.with_pack(replace(scenario.pack, **tables))
    return None


def _sample_of_boxes(
    scenario: Scenario, changes: Sequence[Changes], games: int, boxes: int, runner: Runner
) -> Sample:
    """A lone player meets most cards in every game, so boxes are made that each lack a few."""
    count = max(min(boxes, games // _FEWEST_DEALS_A_BOX), 1)
    deals = max(games // count, 1)
    drawn = np.random.default_rng(scenario.seed).random((count, len(changes))) < _LEFT_OUT
    played: list[NDArray[np.bool_]] = []

    def orders() -> Iterator[tuple[Variant, range]]:
        for left_out in drawn:
            if box := _without(scenario, compress(changes, left_out)):
                first = _FIRST_SCREENED_DEAL + len(played) * deals
                played.append(~left_out)
                yield box.variant, range(first, first + deals)

    totals = np.zeros(count)
    for place, outcomes in runner.play_each(orders()):
        totals[place] += pace_of(outcomes).sum()
    return np.array(played).reshape(-1, len(changes)), totals[: len(played)]


def _sample_of_hands(
    scenario: Scenario, cards: Sequence[Ablation], games: int, runner: Runner
) -> Sample:
    """With several players the shuffle itself decides who has which cards."""
    columns = [scenario.with_sightings.cards.index(card.key) for card in cards]
    deals, has, shares = range(_FIRST_SCREENED_DEAL, _FIRST_SCREENED_DEAL + max(games, 1)), [], []
    for outcomes in runner.play(scenario.with_sightings, scenario.seed, deals):
        assert outcomes.receivers is not None
        seats, rows = outcomes.numbers % scenario.seats, np.arange(len(outcomes.numbers))
        has.append(outcomes.receivers[:, columns] == seats[:, None])
        shares.append(scenario.metrics.measure(outcomes).by_seat[rows, seats])
    return np.concatenate(has), np.concatenate(shares)


def interaction_scores(
    present: NDArray[np.bool_], results: NDArray[Any], only_combos: bool
) -> NDArray[np.float64]:
    """By two factors: how far their product explains what the factors singly leave unexplained.

    With `only_combos`, only what it adds beyond the two factors' worth apart counts.
    """
    if not len(results):
        return np.zeros((present.shape[1],) * 2)
    usually = present.mean(axis=0)
    factors, results = present - usually, results - results.mean()
    fit = np.linalg.lstsq(factors.T @ factors, factors.T @ results)[0]
    residuals = results - factors @ fit
    information = (factors**2).T @ factors**2 + 1e-9
    interactions = (factors * residuals[:, None]).T @ factors / information
    apart = np.maximum(fit[:, None] - interactions * usually, 0)
    extra = interactions - apart - apart.T if only_combos else np.abs(interactions)
    return np.asarray(extra * np.sqrt(information))


def _confirmed(
    scenario: Scenario,
    cards: Sequence[Ablation],
    changes: Sequence[Changes],
    pairs: Sequence[tuple[int, int]],
    deals: int,
    runner: Runner,
    bar: ProgressBar,
) -> list[CardPair]:
    lacking = {
        places: _without(scenario, (changes[at] for at in places))
        for pair in pairs
        for places in (pair[:1], pair[1:], pair)
    }
    boxes = {(): scenario} | {places: box for places, box in lacking.items() if box}
    last = scenario.spec.last_turn
    tallies = {
        (a, b): (Moments(-2, 2), Moments(-2 * last, 2 * last), Moments(-1, 1), Moments(-1, 1))
        for a, b in pairs
        if {(a,), (b,), (a, b)} <= boxes.keys()
    }
    bar.expect(len(boxes) * deals)
    baseline, sighted = Baseline(scenario), scenario.with_sightings.cards
    for first in range(_FIRST_CONFIRMING_DEAL, _FIRST_CONFIRMING_DEAL + deals, runner.block):
        numbers = range(first, min(first + runner.block, _FIRST_CONFIRMING_DEAL + deals))
        (block,) = measured(list(boxes.values()), numbers, runner, [baseline])
        played, receivers = (
            dict(zip(boxes, block, strict=True)),
            baseline.games(numbers, runner).receivers,
        )
        for (a, b), (wins, turns, first_alone, second_alone) in tallies.items():
            corners = played[()], played[(a,)], played[(b,)], played[a, b]
            seats, others = (receivers[:, sighted.index(cards[at].key)] for at in (a, b))
            (rows,) = np.nonzero((seats == others) & (seats >= 0))  # one player gets both
            both, only_second, only_first, neither = (
                each.by_seat[rows, seats[rows]] for each in corners
            )
            wins.add(both - only_second - only_first + neither)
            first_alone.add(only_first - neither)
            second_alone.add(only_second - neither)
            turns.add(corners[0].turn - corners[1].turn - corners[2].turn + corners[3].turn)
    by_wins = discoveries([each[0].p_value() for each in tallies.values()])
    by_turns = discoveries([each[1].p_value() for each in tallies.values()])
    found = [
        CardPair(
            (cards[a].key, cards[b].key),
            deals,
            wins.mean(),
            moves_wins,
            turns.mean(),
            moves_turns,
            (one.mean(), other.mean()),
        )
        for ((a, b), (wins, turns, one, other)), moves_wins, moves_turns in zip(
            tallies.items(), by_wins, by_turns, strict=True
        )
    ]
    return sorted(
        found,
        key=lambda pair: (
            not pair.significant,
            -abs(pair.interaction.estimate),
            -abs(pair.mean_turn_interaction.estimate),
        ),
    )


def pair_label(pair: CardPair, names: Mapping[str, str]) -> str:
    return " + ".join(names[card] for card in pair.cards)


def pair_blocks(
    pairs: Sequence[CardPair], names: Mapping[str, str], metrics: Metrics
) -> list[Block]:
    words = {1: say("worth more together"), -1: say("worth less together")}
    table = Table(
        [say("Pair"), say("Together minus\napart (points)"), metrics.length.change_heading(), ""]
    )
    clear = []
    for pair in pairs:
        sign = pair.interaction.sign * pair.significant
        verdict = words.get(sign) or metrics.length.direction(
            pair.mean_turn_interaction.sign * pair.mean_turn_significant
        )
        table.add(
            pair_label(pair, names),
            change_in_figures(pair.interaction, 100),
            change_in_figures(pair.mean_turn_interaction),
            verdict,
        )
        if sign:
            clear.append(
                labelled(pair_label(pair, names), noted(verdict, points_in_words(pair.interaction)))
            )
    count = say(
        "Pairs measured: {pairs}. Clearly acting on each other: {clear}.",
        pairs=len(pairs),
        clear=len(clear),
    )
    caution = say(
        "Only the likeliest pairs were measured, so a weak one may be missed. Two strong cards "
        "often seem worth less together, since a game can be won only once."
    )
    verdicts = Finding(count, lines(*clear[:3]))
    return [verdicts, table, Note(caution)] if pairs else [verdicts]
