"""Which games `impact` plays, and what it counts of them.

A trial run decides how many deals each card gets, and is then thrown away. So the figures come
from games that had no say in their own number, and keep the coverage of a fixed sample.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.errors import Fault, InputError
from cards.translation import say
from reports.game import Ablation
from reports.metrics import Measures
from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.statistics import Moments, Z
from reports.studies.common.shortcut import reach_between
from reports.studies.common.summaries import Change, Summary
from simulator.outcomes import Sighting
from simulator.runner import Playable, Runner, Variant

_FIRST_TRIAL_GAME = 2**40  # far beyond the games that are reported
_LEAST_FLIPS = 20  # a change the size of the precision would flip so many games of the trial run
_SPARE = 1.1  # since the trial run gives the variance only roughly
_CLEAR_Z = 3.0
_CLOSE_CALL = 2  # times the games that the precision needs
_GUESSED_TRIALS = 3  # the whole study, in trial runs, until the progress bar knows better


class Case(NamedTuple):
    """A block of games with the whole pack, and one card's part in them."""

    present: Measures
    sightings: NDArray[np.int8]
    receivers: NDArray[np.int8]
    replayed: NDArray[np.bool_]


def _share_of(measures: Measures, seats: NDArray[np.int8]) -> NDArray[np.float64]:
    return np.asarray(measures.by_seat[np.arange(len(seats)), seats])


class Evidence:
    """With one card minus without it, for one strategy.

    `benefit` is to whoever gets the card, in the games in which someone does. A game goes the same
    way until then, so choosing those games biases nothing. A lone player counts in every game.
    """

    def __init__(self, scenario: Scenario, card: Ablation) -> None:
        with _without(card):
            self.absent = scenario.with_pack(card.absent)
        self.change = Change.between(self.absent, scenario)
        self.benefit = Moments(-1, 1)
        self.seen = self.replayed = 0
        self.when_seen = Moments(0, 1)  # the receiver's share of the win
        self.reach = reach_between(scenario, self.absent)

    def add(self, case: Case, absent: Measures | None) -> NDArray[np.float64]:
        """`absent` holds any replayed games. Returns each game's change in the receiver's share."""
        present, sightings, receivers, replayed = case
        shares, has_it = _share_of(present, receivers), receivers >= 0
        seen = (sightings == Sighting.SEEN) | (sightings == Sighting.OPENING)
        self.seen += int(seen.sum())
        self.when_seen.add(shares[seen & has_it])
        changes = np.zeros(len(sightings))
        self.replayed += int(replayed.sum())
        self.change.add_unchanged(int((~replayed).sum()))
        if absent is not None:
            self.change.add(absent, present.of(replayed))
            changes[replayed] = shares[replayed] - _share_of(absent, receivers[replayed])
        self.benefit.add(changes[has_it])
        return changes

    def games_needed(self, precision: float) -> float:
        """As a trial run sees it. A card is clear if it surely matters, or surely hardly does."""
        shares, deals = self.benefit, self.change.games
        _, low, high = shares.mean()
        is_clear = shares.mean(_CLEAR_Z).sign or -precision <= low <= high <= precision
        deals_for_one = deals / max(shares.size, 1)
        needed = max(_SPARE * shares.variance * (Z / precision) ** 2 * deals_for_one, deals)
        return needed if is_clear else _CLOSE_CALL * needed


@dataclass
class CardTally:
    card: Ablation
    evidence: list[Evidence]  # by strategy, all on the same deals
    planned: int
    replays_a_deal: float  # as far as is known
    skill_gap: Moments = field(default_factory=lambda: Moments(-2, 2))  # second minus first

    @property
    def games(self) -> int:
        return self.evidence[0].change.games

    def is_within(self, precision: float) -> bool:
        """More games would not help a card that nobody gets."""
        benefits = (each.benefit for each in self.evidence if each.benefit.size)
        return all(benefit.mean().half_width <= precision for benefit in benefits)


@dataclass(frozen=True)
class Sample:
    summaries: list[Summary]  # of the whole pack, by strategy
    tallies: list[CardTally]
    games_played: int

    def of_second(self) -> "Sample":
        """The side of the second strategy, where two played."""
        tallies = [replace(tally, evidence=tally.evidence[1:]) for tally in self.tallies]
        return Sample(self.summaries[1:], tallies, 0)


class Sampler:
    """Plays a block of deals with the whole pack, then again without each card, and so on."""

    def __init__(self, scenarios: Sequence[Scenario], runner: Runner, bar: ProgressBar) -> None:
        self._scenarios, self._runner, self._bar = scenarios, runner, bar
        self._watched = [scenario.with_sightings for scenario in scenarios]
        self._columns = {key: column for column, key in enumerate(self._watched[0].cards)}
        self._played = 0
        self._resumed: list[Mapping[str, Playable]] = []  # by strategy and card

    def sample(self, cards: Sequence[Ablation], most: int, precision: float | None) -> Sample:
        """Without a precision, every card gets `most` deals."""
        tallies = [self._tally(card, most) for card in cards]
        self._resumed = [self._resuming(place, tallies) for place in range(len(self._scenarios))]
        if precision is not None:
            self._plan(tallies, most, precision)
        summaries = self._play(tallies, range(most), precision)
        return Sample(summaries, tallies, self._played)

    def _tally(self, card: Ablation, games: int) -> CardTally:
        evidence = [Evidence(scenario, card) for scenario in self._scenarios]
        return CardTally(card, evidence, games, len(evidence))

    def _resuming(self, place: int, tallies: Sequence[CardTally]) -> Mapping[str, Playable]:
        scenario = self._scenarios[place]
        unread = [tally.card for tally in tallies if tally.evidence[place].reach.columns]
        removed = [card.key for card in unread if card.is_removal]
        return scenario.spec.resumed(self._watched[place], scenario.seed, removed)

    def _variant(self, card: Ablation, place: int, absent: Scenario) -> Variant:
        resumed = self._resumed[place].get(card.key) if card.is_removal else None
        return Variant(resumed or absent.match, absent.seed)

    def _plan(self, tallies: Sequence[CardTally], most: int, precision: float) -> None:
        games = self._whole_blocks(_LEAST_FLIPS / precision)
        if games >= most:
            return
        trials = [self._tally(tally.card, games) for tally in tallies]
        later = _GUESSED_TRIALS * games * len(tallies) * len(self._scenarios)
        self._play(trials, range(_FIRST_TRIAL_GAME, _FIRST_TRIAL_GAME + games), None, later)
        for tally, trial in zip(tallies, trials, strict=True):
            needed = max(each.games_needed(precision) for each in trial.evidence)
            tally.planned = min(self._whole_blocks(needed), most)
            tally.replays_a_deal = sum(each.replayed for each in trial.evidence) / games

    def _whole_blocks(self, games: float) -> int:
        return self._runner.block * math.ceil(round(games) / self._runner.block)

    def _play(
        self, tallies: Sequence[CardTally], deals: range, precision: float | None, later: int = 0
    ) -> list[Summary]:
        summaries = [Summary.of(scenario) for scenario in self._scenarios]
        for done in range(0, len(deals), self._runner.block):
            tallies = [
                tally
                for tally in tallies
                if done < tally.planned or (precision and not tally.is_within(precision))
            ]
            if not tallies:
                break
            self._bar.expect(self._games_left(tallies, done) + later)
            self._play_block(tallies, deals[done : done + self._runner.block], summaries)
        return summaries

    def _games_left(self, tallies: Sequence[CardTally], done: int) -> int:
        deals = [max(tally.planned - done, self._runner.block) for tally in tallies]
        replays = float(np.dot(deals, [tally.replays_a_deal for tally in tallies]))
        return max(deals) * len(self._scenarios) + round(replays)

    def _play_block(
        self, tallies: Sequence[CardTally], deals: range, summaries: list[Summary]
    ) -> None:
        whole = []
        for scenario, match, summary in zip(self._scenarios, self._watched, summaries, strict=True):
            (outcomes,) = self._runner.play(match, scenario.seed, deals)
            sightings, receivers = outcomes.sightings, outcomes.receivers
            assert sightings is not None and receivers is not None
            whole.append((scenario.metrics.measure(outcomes), sightings, receivers))
            summary.add(whole[-1][0])
            self._played += len(deals)

        def cases(tally: CardTally) -> Iterator[tuple[Evidence, Case]]:
            column = self._columns.get(tally.card.key)
            for evidence, (present, seen, receivers) in zip(tally.evidence, whole, strict=True):
                if column is None:  # it is never dealt, but lies open from the start
                    own = (
                        np.full(len(deals), Sighting.OPENING, np.int8),
                        np.zeros(len(deals), np.int8),
                    )
                else:
                    own = seen[:, column], receivers[:, column]
                yield evidence, Case(present, *own, evidence.reach.among(seen))

        numbers = np.array(deals, np.int64)
        replays = self._runner.play_each(
            (self._variant(tally.card, place, evidence.absent), numbers[case.replayed])
            for tally in tallies
            for place, (evidence, case) in enumerate(cases(tally))
        )
        for tally in tallies:
            changes = []
            for evidence, case in cases(tally):
                absent = None
                if case.replayed.any():  # the runner gives no empty block
                    with _without(tally.card):
                        absent = evidence.absent.metrics.measure(next(replays)[1])
                    self._played += len(absent.share)
                changes.append(evidence.add(case, absent))
            tally.skill_gap.add(changes[-1] - changes[0])


@contextmanager
def _without(card: Ablation) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        cause = say("This happened in a game played without this card.")
        advice = say("To measure the other cards, name them with --card.")
        raise InputError(*error.faults, Fault(card.key, cause, advice)) from None
