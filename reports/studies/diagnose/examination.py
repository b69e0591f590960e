"""The games that the detectors share, and the means to play more."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.games import schema_of
from cards.pack import AnyPack
from reports.design import Design, Option, Use
from reports.game import Ablation
from reports.progress import ProgressBar
from reports.scenario import Scenario, scenario_of
from reports.statistics import Estimate, wilson
from reports.studies.common.rivals import Rival
from reports.studies.common.targets import Goal
from reports.studies.impact.sampling import Evidence, Sampler
from simulator.outcomes import Outcomes, Sighting, joined
from simulator.runner import Numbers, Runner

USUAL_DEALS = 4_000
_FEWEST_DEALS = 50
_SECONDS = 2.0  # of one core, as `GameSpec.cost` reckons them, for one version of the pack
_MOST_RECORDED, _RECORDED_BLOCK = 2_000, 200  # journals are large


class Stage(IntEnum):
    """Each has deals of its own, so no figure is flattered by having been chosen."""

    SEARCH = 0
    CONFIRMATION = 1
    TRIAL = 2  # of the edits


class Observed(NamedTuple):
    """What is kept of games that were played with their journals."""

    traces: NDArray[np.int64]
    seen: dict[str, NDArray[np.bool_]]  # by card and game
    uses: dict[str, Use]


@dataclass(frozen=True)
class Examination:
    first: Scenario  # with one strategy in every seat
    rival: Rival | None
    goals: Sequence[Goal]
    games: int | None  # as the user fixed them
    runner: Runner
    bar: ProgressBar
    _outcomes: dict[Hashable, Outcomes] = field(default_factory=dict)

    @cached_property
    def design(self) -> Design:
        return self.first.spec.design

    @cached_property
    def options(self) -> list[Option]:
        return self.design.options()

    @property
    def bots(self) -> list[Scenario]:
        return [self.first, self.rival.scenario] if self.rival else [self.first]

    @cached_property
    def novice(self) -> Scenario:
        return self._played_by(self.first.spec.strategies.novice)

    @cached_property
    def skilled(self) -> Scenario:
        return self._played_by(self.first.spec.strategies.skilled[0])

    def _played_by(self, strategy: str) -> Scenario:
        return scenario_of(self.first.pack, strategy, self.first.seats, self.first.seed)

    def at(self, stage: Stage, scenario: Scenario) -> Scenario:
        seeds = np.random.SeedSequence([self.first.seed, stage]).generate_state(1, np.uint64)
        return replace(scenario, seed=int(seeds[0]) >> 1 if stage else self.first.seed)

    def deals(self, scenario: Scenario, versions: float = 1, seconds: float = _SECONDS) -> int:
        """For each of so many versions of the pack. It never depends on the clock."""
        cost = versions * scenario.cost * scenario.spec.relative_length
        return self.games or min(max(int(seconds / cost), _FEWEST_DEALS), USUAL_DEALS)

    def outcomes(self, scenario: Scenario, deals: int | None = None) -> Outcomes:
        """Those of the pack as it is are kept, since several detectors ask for them."""
        deals = deals or self.deals(scenario)
        key = scenario.seed, deals, *(player.name for player in scenario.players)
        if scenario.pack is self.first.pack and key in self._outcomes:
            return self._outcomes[key]
        self.bar.expect(deals)
        outcomes = joined(list(self.runner.play(scenario.match, scenario.seed, range(deals))))
        if scenario.pack is self.first.pack:
            self._outcomes[key] = outcomes
        return outcomes

    def standings(self, scenario: Scenario, deals: int) -> list[NDArray[np.float64]]:
        """By each judge, in the games of `outcomes`. Fewer deals also mean less training."""
        by_score = scenario.spec.design.standings(self.outcomes(scenario, deals))
        appraise = self.design.appraiser((self.games or USUAL_DEALS) / USUAL_DEALS)
        if appraise is None:
            return [by_score]
        self.bar.expect(deals)
        parts = []
        for start in range(0, deals, _RECORDED_BLOCK):
            numbers = range(deals)[start : start + _RECORDED_BLOCK]
            parts.append(appraise(scenario.match, scenario.seed, numbers))
            self.bar.advance(len(numbers))
        return [by_score, np.concatenate(parts)]

    def worths(self, scenario: Scenario, cards: Sequence[Ablation], deals: int) -> list[Evidence]:
        """The pack minus each of its other versions, as `impact` measures that."""
        sample = Sampler([scenario], self.runner, self.bar).sample(cards, deals, None)
        return [tally.evidence[0] for tally in sample.tallies]

    def observe(self, scenario: Scenario, numbers: Numbers) -> Observed:
        match, design = scenario.spec.recorded_match(scenario.players), scenario.spec.design
        runner, traces, sightings, uses = replace(self.runner, block=_RECORDED_BLOCK), [], [], []
        self.bar.expect(len(numbers))
        for outcomes in runner.play(match, scenario.seed, numbers):
            assert outcomes.sightings is not None
            traces.append(design.traces(outcomes))
            sightings.append(outcomes.sightings >= Sighting.SEEN)
            uses.append(design.uses(match, outcomes))
        whole = {
            card: Use(
                use.verb,
                np.concatenate([block[card].offered for block in uses]),
                np.concatenate([block[card].used for block in uses]),
            )
            for card, use in uses[0].items()
        }
        seen = dict(zip(match.cards, np.concatenate(sightings).T, strict=True))
        seen |= {card: use.offered > 0 for card, use in whole.items() if card not in seen}
        return Observed(np.concatenate(traces), seen, whole)

    @cached_property
    def observed(self) -> list[Observed]:
        """Of the pack as it is, for each of `bots`."""
        return [self.observe(bot, range(min(self.deals(bot), _MOST_RECORDED))) for bot in self.bots]

    def differs(
        self, scenario: Scenario, before: Observed, pack: AnyPack, numbers: NDArray[np.int64]
    ) -> NDArray[np.bool_]:
        """Whether anything at all goes otherwise in each of those games with the other pack."""
        if not len(numbers):
            return np.zeros(0, np.bool_)
        after = self.observe(scenario.with_pack(pack), numbers)
        return np.asarray(after.traces != before.traces[numbers])

    def version(self, card: str, pack: AnyPack) -> Ablation:
        """A pack in which that card is otherwise, for `worths`."""
        name, _, card_id = card.partition(".")
        table = next(table for table in schema_of(pack).tables if table.name == name)
        return Ablation(table, card_id, card_id, pack)


def share_of(flags: NDArray[np.bool_]) -> Estimate:
    return wilson(int(flags.sum()), len(flags)) if len(flags) else Estimate(0.0, 0.0, 1.0)
