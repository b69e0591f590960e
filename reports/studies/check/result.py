"""A check's verdict, as JSON, a table, plain words and a chart."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType
from rich.text import Text

from cards.messages import phrase, say
from cards.pack import AnyPack
from reports.pages.parts import Chart
from reports.result import pack_title
from reports.statistics import Estimate
from reports.studies.cells import ChangedCell, cells_table
from reports.studies.check import documents
from reports.studies.check.criteria import VERDICTS, Criterion, Verdict, verdict_on
from reports.studies.contest import Measures
from reports.studies.fairness import draws_in_words
from reports.studies.glossaries import FIRST_SEAT
from reports.studies.study import Study
from reports.studies.targets import ADVANTAGE, MEAN_TURN, WIN_RATE
from reports.terminal import plain_table
from reports.terms import Glossary
from simulator.runs.manifest import about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_HEADLINES = {
    "pass": phrase("Pass: everything is within what is allowed."),
    "fail": phrase("Fail: something is outside what is allowed."),
    "inconclusive": phrase("Can't tell: the games ran out before a verdict."),
}
_COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow"}


@dataclass
class Comparison:
    """How the games went beside the old ones."""

    old_pack: AnyPack
    cells: Sequence[ChangedCell]
    saved_games: int | None  # how many the saved run holds, if the old games come from one
    games: int = 0
    differing: int = 0  # in anything that is recorded of a game
    flipped: int = 0

    @property
    def same_cards(self) -> bool:
        return not any(cell.difference.affects_play for cell in self.cells)


@dataclass
class Draws:
    """Of the checked pack's games with several seats, those that nobody won."""

    games: int = 0
    count: int = 0

    def add(self, measures: Measures) -> None:
        if measures.by_seat is not None:
            self.games += len(measures.by_seat)
            self.count += measures.draws


@dataclass(frozen=True, repr=False, eq=False)
class Check(Study):
    """Its attributes about the old pack are None without `against`."""

    TITLE: ClassVar[str] = phrase("Balance check")
    FOR_SEVERAL: ClassVar[Glossary] = FIRST_SEAT
    DOCUMENTS: ClassVar[Mapping[str, Callable[[Any], str]]] = {
        ".md": lambda check: documents.markdown(check, check._criteria),
        ".xml": lambda check: documents.junit(check, check._criteria),
    }

    _criteria: Sequence[Criterion]
    _comparison: Comparison | None
    _draws: Draws

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self._criteria)

    @property
    def criteria(self) -> list[dict[str, Any]]:
        return [criterion.to_dict() for criterion in self._criteria]

    @property
    def old_pack(self) -> AnyPack | None:
        return self._comparison.old_pack if self._comparison else None

    @property
    def changes(self) -> list[dict[str, Any]] | None:
        return [cell.to_dict() for cell in self._comparison.cells] if self._comparison else None

    @property
    def differing(self) -> int | None:
        return self._comparison.differing if self._comparison else None

    @property
    def draws(self) -> int | None:
        return self._draws.count if self.terms.several else None

    @property
    def flipped(self) -> int | None:
        return self._comparison.flipped if self._comparison else None

    @property
    def win_rate_change(self) -> Estimate | None:
        return self._change_of(WIN_RATE)

    @property
    def mean_turn_change(self) -> Estimate | None:
        return self._change_of(MEAN_TURN)

    @property
    def first_seat_advantage_change(self) -> Estimate | None:
        return self._change_of(ADVANTAGE)

    @property
    def table(self) -> pd.DataFrame:
        """A row for each criterion."""
        return self.frame(self.criteria, "strategy", "measure")

    def findings(self) -> dict[str, Any]:
        shares, turns = self.win_rate_change, self.mean_turn_change
        lead = self.first_seat_advantage_change
        seats = {"first_seat_advantage_change": lead and lead.to_dict(), "draws": self.draws}
        return {
            "verdict": self.verdict,
            "criteria": self.criteria,
            "old_pack": self.old_pack and about_pack(self.old_pack),
            "win_rate_change": shares and shares.to_dict(),
            "mean_turn_change": turns and turns.to_dict(),
            **{name: getattr(self, name) for name in ("differing", "flipped", "changes")},
            **(seats if self.terms.several else {}),
        }

    def body(self) -> list[RenderableType]:
        headers, *rows = documents.rows_of(self._criteria)
        table = plain_table(*headers)
        for row in rows:
            table.add_row(*row)
        blocks: list[RenderableType] = [Text(self.headline(), f"bold {_COLOURS[self.verdict]}")]
        blocks += [table, Text("\n".join(self.remarks()))]
        if self._comparison and self._comparison.cells:
            blocks.append(cells_table(self._comparison.cells))
        return blocks

    def sketch(self, ax: Axes) -> None:
        from reports.studies.plots import Banded, intervals_in_bands

        rows = [
            Banded(f"{each.title()}\n{each.allowed()}", each.found(), each.estimate, each.band)
            for each in self._criteria
        ]
        intervals_in_bands(ax, rows)
        ax.set_title(say("Verdict: {verdict}", verdict=say(VERDICTS[self.verdict])))

    def charts(self) -> list[Chart]:
        caption = say("A row passes if its whole interval lies in the shaded band.")
        return [Chart("check", self.plot, caption)]

    def headline(self) -> str:
        return say(_HEADLINES[self.verdict])

    def remarks(self) -> list[str]:
        remarks = self._about_old_games(self._comparison) if self._comparison else []
        if self._draws.games:
            remarks.append(draws_in_words(self._draws.count, self._draws.games))
        if self.verdict == "inconclusive":
            remarks.append(say("Allow more --games, or a wider margin or band."))
        risk = say(
            "In brackets: intervals that all hold, however early play stops, at least 95 times "
            "in 100."
        )
        return [*remarks, risk]

    def _about_old_games(self, old: Comparison) -> list[str]:
        remarks = [say("Compared with: {pack}", pack=pack_title(old.old_pack))]
        counts = {name: f"{getattr(old, name):,}" for name in ("games", "differing", "flipped")}
        if not old.games:
            remarks.append(say("Nothing that is used in play differs, so no game was needed."))
        elif not old.differing:
            remarks.append(say("All {games} games went exactly as before.", games=counts["games"]))
        else:
            sentence = phrase("Of {games} games, {differing} went otherwise and {flipped} flipped.")
            remarks.append(say(sentence, **counts))
        if old.same_cards and old.differing:
            remarks.append(
                say("The cards are the same, so the rules' code or the strategy differs.")
            )
        changes = [criterion for criterion in self._criteria if criterion.is_change]
        within = all(criterion.band.holds(criterion.estimate) for criterion in changes)
        if old.games == old.saved_games and not within and verdict_on(changes) != "fail":
            remarks.append(say("The saved run is too short to be sure. Save one of more games."))
        return remarks

    def _change_of(self, measure: str) -> Estimate | None:
        found = (c.estimate for c in self._criteria if c.is_change and c.measure == measure)
        return next(found, None)
