"""A check's verdict: in the terminal, as Markdown for a review, and as JUnit XML for CI."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal
from xml.etree import ElementTree

from cards.pack import AnyPack
from cards.translation import phrase, say
from reports.metrics import ADVANTAGE, MEAN_TURN, WIN_RATE, Measures, Metrics
from reports.render.blocks import Block, Chart, Finding, Note, Table, Tone, lines
from reports.render.plots import Banded, intervals_in_bands
from reports.result import Study
from reports.shell import Status, harmless
from reports.statistics import Estimate
from reports.storing import StoredPack
from reports.studies.common.cells import ChangedCell, cells_table
from reports.studies.common.targets import Band
from reports.wording import draws_in_words, pack_title, stand_in_notice
from simulator.runs.manifest import about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


Verdict = Literal["pass", "fail", "inconclusive"]

_VERDICTS = {"pass": phrase("pass"), "fail": phrase("fail"), "inconclusive": phrase("can't tell")}
_HEADLINES = {
    "pass": phrase("Pass: everything is within what is allowed."),
    "fail": phrase("Fail: something is outside what is allowed."),
    "inconclusive": phrase("Can't tell: the games ran out before a verdict."),
}
_TONES: dict[Verdict, Tone] = {"pass": "good", "fail": "bad", "inconclusive": "caution"}
_STATUSES = {"pass": Status.DONE, "fail": Status.FAILED, "inconclusive": Status.INCONCLUSIVE}
_MARKUP = re.compile(r"[\\`*_\[\]<>|&$~#@]")
_NOT_XML = re.compile("[\ufffe\uffff]")


@dataclass
class Criterion:
    """A mean that must lie within a band: a metric itself, or its change from the old game."""

    strategy: str
    measure: str
    is_change: bool
    band: Band
    games: int = 0
    estimate: Estimate = Estimate(0.0, 0.0, 0.0)  # noqa: RUF009 (a tuple cannot be changed)
    verdict: Verdict = "inconclusive"

    def judge(self, estimate: Estimate, more_games: int) -> None:
        self.estimate, self.games = estimate, self.games + more_games
        if self.band.excludes(estimate):
            self.verdict = "fail"
        else:
            self.verdict = "pass" if self.band.holds(estimate) else "inconclusive"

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

    def in_words(self, metrics: Metrics) -> tuple[str, str, str]:
        """What it is, what is allowed, and what was found."""
        metric = metrics.named(self.measure)
        if self.is_change:
            what = say("{measure}, change", measure=metric.title())
            return (
                f"{what} ({self.strategy})",
                metric.margin(self.band.high),
                metric.change(self.estimate),
            )
        return (
            f"{metric.title()} ({self.strategy})",
            metric.band(*self.band),
            metric.level(self.estimate),
        )


def verdict_on(criteria: Iterable[Criterion]) -> Verdict:
    verdicts = {criterion.verdict for criterion in criteria}
    if "fail" in verdicts:
        return "fail"
    return "inconclusive" if "inconclusive" in verdicts else "pass"


@dataclass
class BesideOld:
    """How the games went beside the old ones."""

    old_pack: StoredPack
    cells: list[ChangedCell]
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
        if measures.by_seat.shape[1] > 1:
            self.games += len(measures.by_seat)
            self.count += measures.draws


class Check(Study, tag="check"):
    """Its attributes about the old pack are None without `against`."""

    TITLE: ClassVar[str] = phrase("Balance check")
    DOCUMENTS: ClassVar[Mapping[str, Callable[[Any], str]]] = {
        ".md": lambda check: check._markdown(),
        ".xml": lambda check: check._junit(),
    }

    _criteria: list[Criterion]
    _beside_old: BesideOld | None
    _draws: Draws

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self._criteria)

    @property
    def exit_status(self) -> Status:
        return _STATUSES[self.verdict]

    @property
    def criteria(self) -> list[dict[str, Any]]:
        return [criterion.to_dict() for criterion in self._criteria]

    @property
    def old_pack(self) -> AnyPack | None:
        return self._beside_old.old_pack if self._beside_old else None

    @property
    def changes(self) -> list[dict[str, Any]] | None:
        return [cell.to_dict() for cell in self._beside_old.cells] if self._beside_old else None

    @property
    def differing(self) -> int | None:
        return self._beside_old.differing if self._beside_old else None

    @property
    def flipped(self) -> int | None:
        return self._beside_old.flipped if self._beside_old else None

    @property
    def draws(self) -> int | None:
        return self._draws.count if self.players > 1 else None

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
        seats = ("first_seat_advantage_change", "draws") if self.players > 1 else ()
        return {
            **self._attributes("verdict", "criteria"),
            "old_pack": self.old_pack and about_pack(self.old_pack),
            **self._attributes(
                "win_rate_change", "mean_turn_change", "differing", "flipped", "changes", *seats
            ),
        }

    def body(self) -> list[Block]:
        headers, *rows = self._rows()
        cells = self._beside_old.cells if self._beside_old else []
        return [
            Finding(self.headline(), tone=_TONES[self.verdict]),
            Table(headers, [*rows]),
            Note(lines(*self.remarks())),
            *([cells_table(cells)] if cells else []),
        ]

    def sketch(self, ax: Axes) -> None:
        rows = []
        for criterion in self._criteria:
            what, allowed, found = criterion.in_words(self.metrics)
            rows.append(Banded(f"{what}\n{allowed}", found, criterion.estimate, criterion.band))
        intervals_in_bands(ax, rows)
        ax.set_title(say("Verdict: {verdict}", verdict=say(_VERDICTS[self.verdict])))

    def charts(self) -> list[Chart]:
        caption = say("A row passes if its whole interval lies in the shaded band.")
        return [Chart("check", self.plot, caption)]

    def headline(self) -> str:
        return say(_HEADLINES[self.verdict])

    def remarks(self) -> list[str]:
        remarks = self._about_old_games(self._beside_old) if self._beside_old else []
        if self._draws.games:
            title = say(self.spec.WORDS.draws)
            remarks.append(draws_in_words(title, self._draws.count, self._draws.games))
        if self.verdict == "inconclusive":
            remarks.append(say("Allow more --games, or a wider margin or band."))
        risk = say(
            "In brackets: intervals that all hold, however early play stops, at least 95 times "
            "in 100."
        )
        return [*remarks, risk]

    def _about_old_games(self, old: BesideOld) -> list[str]:
        remarks = [say("Compared with: {pack}", pack=pack_title(old.old_pack))]
        counts = {name: f"{getattr(old, name):,}" for name in ("games", "differing", "flipped")}
        if not old.games:
            remarks.append(say("Nothing that is used in play differs, so no game was needed."))
        elif not old.differing:
            remarks.append(say("All {games} games went exactly as before.", games=counts["games"]))
        else:
            remarks.append(
                say("Of {games} games, {differing} went otherwise and {flipped} flipped.", **counts)
            )
        if old.same_cards and old.differing:
            remarks.append(
                say("The cards are the same, so the rules' code or the strategy differs.")
            )
        changes = [criterion for criterion in self._criteria if criterion.is_change]
        within = all(criterion.band.holds(criterion.estimate) for criterion in changes)
        if old.games == old.saved_games and not within and verdict_on(changes) != "fail":
            remarks.append(say("The saved run is too short to be sure. Save one of more games."))
        return remarks

    def _change_of(self, metric: str) -> Estimate | None:
        found = (c.estimate for c in self._criteria if c.is_change and c.measure == metric)
        return next(found, None)

    def _rows(self) -> list[tuple[str, ...]]:
        """The headers, and a row for each criterion."""
        headers = (say("What"), say("Allowed"), say("Found"), say("Games"), say("Verdict"))
        rows = (
            (*each.in_words(self.metrics), f"{each.games:,}", say(_VERDICTS[each.verdict]))
            for each in self._criteria
        )
        return [headers, *rows]

    def _notes(self) -> list[str]:
        title = say("Checked: {pack}", pack=pack_title(self.pack))
        notes = (
            title,
            self.played(),
            *self.remarks(),
            self._cut_short.warning(),
            stand_in_notice(self.pack),
        )
        return list(filter(None, notes))

    def _markdown(self) -> str:
        parts = [f"## {_escaped(self.headline())}", _markdown_table(self._rows())]
        parts += map(_escaped, self._notes())
        if self.changes:
            cells = [(c["path"], c["old"] or "", c["new"] or "") for c in self.changes]
            parts.append(_markdown_table([(say("What"), say("Before"), say("After")), *cells]))
        return "\n\n".join(parts) + "\n"

    def _junit(self) -> str:
        """An open criterion is an error, unless play was stopped by another's failure."""
        tags = {"fail": "failure", "inconclusive": "skipped" if self.verdict == "fail" else "error"}
        suites = ElementTree.Element("testsuites")
        suite = ElementTree.SubElement(suites, "testsuite", name="senbatsu check")
        for criterion in self._criteria:
            _, allowed, found = criterion.in_words(self.metrics)
            group = _as_xml(f"senbatsu.check.{criterion.strategy}")
            case = ElementTree.SubElement(suite, "testcase", classname=group, name=criterion.key)
            figures = say("Allowed: {allowed}. Found: {found}.", allowed=allowed, found=found)
            if criterion.verdict in tags:
                ElementTree.SubElement(case, tags[criterion.verdict], message=figures)
            ElementTree.SubElement(case, "system-out").text = figures
        suite.set("tests", str(len(self._criteria)))
        for total, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            suite.set(total, str(len(suite.findall(f"testcase/{tag}"))))
        ElementTree.SubElement(suite, "system-out").text = _as_xml("\n".join(self._notes()))
        ElementTree.indent(suites)
        return (
            f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(suites, "unicode")}\n'
        )


def _markdown_table(rows: Sequence[Sequence[str]]) -> str:
    written = ["| " + " | ".join(map(_escaped, row)) + " |" for row in rows]
    return "\n".join([written[0], "|" + "---|" * len(rows[0]), *written[1:]])


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", harmless(" ".join(text.split())))


def _as_xml(text: str) -> str:
    return _NOT_XML.sub("?", harmless(text))
