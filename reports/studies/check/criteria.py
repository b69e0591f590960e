"""One thing that a check requires, and the verdict on it so far."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from numpy.typing import NDArray

from cards.messages import phrase, say
from reports.statistics import Estimate, WatchedMean
from reports.studies.targets import MEAN_TURN, TITLES, Band, band_in_words, level_in_words
from reports.wording import points_in_words, turns_in_words

Verdict = Literal["pass", "fail", "inconclusive"]

RISK = 0.05  # that any interval of a check, at any look, misses the truth
VERDICTS = {"pass": phrase("pass"), "fail": phrase("fail"), "inconclusive": phrase("can't tell")}


@dataclass
class Criterion:
    """A mean that must lie within a band: a measure itself, or its change from the old game."""

    strategy: str
    measure: str
    is_change: bool
    band: Band
    watched: WatchedMean
    games: int = 0
    estimate: Estimate = Estimate(0.0, 0.0, 0.0)  # noqa: RUF009 (a tuple cannot be changed)
    verdict: Verdict = "inconclusive"

    def add(self, values: NDArray[Any]) -> None:
        self.watched.add(values)
        self.games += len(values)
        self.estimate = self.watched.mean()
        if self.band.excludes(self.estimate):
            self.verdict = "fail"
        else:
            self.verdict = "pass" if self.band.holds(self.estimate) else "inconclusive"

    @property
    def key(self) -> str:
        return f"{self.measure}_change" if self.is_change else self.measure

    def to_dict(self) -> dict[str, Any]:
        return {
            "strategy": self.strategy,
            "measure": self.key,
            "band": self.band._asdict(),
            "found": self.estimate.to_dict(),
            "games": self.games,
            "verdict": self.verdict,
        }

    def title(self) -> str:
        measure = say(TITLES[self.measure])
        what = say("{measure}, change", measure=measure) if self.is_change else measure
        return f"{what} ({self.strategy})"

    def allowed(self) -> str:
        if not self.is_change:
            return band_in_words(self.measure, self.band)
        if self.measure != MEAN_TURN:
            return say("{value} points", value=f"±{100 * self.band.high:.3g}")
        return say("{value} turns", value=f"±{self.band.high:g}")

    def found(self) -> str:
        if not self.is_change:
            return level_in_words(self.measure, self.estimate)
        return (turns_in_words if self.measure == MEAN_TURN else points_in_words)(self.estimate)


def verdict_on(criteria: Iterable[Criterion]) -> Verdict:
    verdicts = {criterion.verdict for criterion in criteria}
    if "fail" in verdicts:
        return "fail"
    return "inconclusive" if "inconclusive" in verdicts else "pass"
