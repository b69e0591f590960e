"""A report: the studies that it ran, and the chapters that are written of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from cards.translation import phrase, say
from reports.render.blocks import Block, Chart, Finding, Note, Page, Section, Story, in_full, lines
from reports.result import Study
from reports.storing import Nested
from reports.studies.diagnose.result import Diagnosis
from reports.studies.impact.result import Impact
from reports.studies.luck.result import Luck
from reports.studies.replay import Replay
from reports.studies.report import one_player, several_players
from reports.studies.report.cards import cards_chapter
from reports.studies.rulings import Rulings
from reports.studies.sweep.result import Sweep
from reports.wording import mean_in_words

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Chapter(NamedTuple):
    name: str
    title: str  # a phrase
    study: str
    write: Callable[[Any], Iterable[Block]]  # with no blocks, the chapter is left out


_DIAGNOSIS = Chapter("diagnosis", Diagnosis.TITLE, "diagnose", Diagnosis.chapter)
_FOR_ONE = (
    _DIAGNOSIS,
    Chapter("difficulty", phrase("How hard it is"), "compare", one_player.difficulty),
    Chapter("timing", phrase("When it is won"), "compare", one_player.timing),
    Chapter("influence", phrase("How influence grows"), "simulate", one_player.growth),
    Chapter("styles", phrase("Ways to play"), "styles", one_player.styles),
    Chapter("choices", phrase("Which decisions matter"), "compare", one_player.decisions),
)
_FOR_SEVERAL = (
    _DIAGNOSIS,
    Chapter("fairness", phrase("Whether the seats are fair"), "simulate", several_players.fairness),
    Chapter("duration", phrase("How long it lasts"), "simulate", several_players.length),
    Chapter("lead", phrase("Whether a lead holds"), "simulate", several_players.lead),
    Chapter("players", phrase("By number of players"), "sweep", several_players.table_sizes),
    Chapter("styles", phrase("Ways to play"), "compare", several_players.styles),
    Chapter("questions", phrase("The rulebook's questions"), "styles", several_players.questions),
)


def _typical_game(game: Replay) -> list[Block]:
    choice = say(
        "Of all the games, ranked by finishing turn and then by influence, game {game} is the "
        "middle one."
        if game.players == 1
        else "Of all the games, ranked by seat 1's lead, game {game} is the middle one.",
        game=game.game,
    )
    return [Note(choice, game.log[-1]), *game.charts(), Story(game.log)]


def _modes(sweep: Sweep) -> Iterator[Block]:
    judged, lasting = sweep.metrics.judged, sweep.metrics.length
    for (mode,), score in sweep.scores.items():
        yield Finding(
            say(
                'In the mode "{mode}", {what} is {level}, and {length} is {mean}.',
                mode=mode,
                what=judged.noun(),
                level=judged.level(score.level(judged.name)),
                length=lasting.noun(),
                mean=mean_in_words(score.mean_turn),
            )
        )
    yield from sweep.charts()
    yield in_full(sweep.body())


_FOR_ALL = (
    Chapter("modes", phrase("The modes side by side"), "modes", _modes),
    Chapter("cards", phrase("Which cards matter"), "impact", cards_chapter),
    Chapter("rulings", phrase("Which rulings matter"), "rulings", Rulings.chapter),
    Chapter("luck", phrase("What decides games"), "luck", Luck.chapter),
    Chapter("replay", phrase("A typical game"), "replay", _typical_game),
)


class Report(Study, tag="report"):
    TITLE: ClassVar[str] = phrase("Balance report")

    studies: dict[str, Nested[Study]]  # by command
    stopped: dict[str, str]  # by command, why it could not be finished
    command: str

    @property
    def summary(self) -> list[dict[str, str]]:
        return [
            {"section": section.name, "text": text}
            for section in self._sections
            for text, _ in section.points()
        ]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each finding."""
        return self.frame(self.summary, "section")

    def findings(self) -> dict[str, Any]:
        studies = {name: study.to_dict() for name, study in self.studies.items()}
        return {
            "summary": self.summary,
            "studies": studies,
            **self._attributes("stopped", "command"),
        }

    def body(self) -> list[Block]:
        return [
            Note(lines(*(text for text, _ in section.points())), section.title)
            for section in self._sections
            if section.points()
        ]

    def plot(self, ax: Axes | None = None) -> Axes:
        """The page's first chart."""
        return self.charts()[0].plot(ax)

    def sketch(self, ax: Axes) -> None:
        self.plot(ax)

    def charts(self) -> list[Chart]:
        return [
            block for each in self._sections for block in each.blocks if isinstance(block, Chart)
        ]

    def page(self) -> Page:
        with self.speaking():
            return self._page(self._cautions(), self._sections, self.command)

    def origin(self) -> dict[str, str]:
        return super().origin() | {name: study.played() for name, study in self.studies.items()}

    @cached_property
    def _sections(self) -> list[Section]:
        sections = []
        with self.speaking():
            for chapter in (*(_FOR_ONE if self.players == 1 else _FOR_SEVERAL), *_FOR_ALL):
                if blocks := self._blocks_of(chapter):
                    sections.append(Section(chapter.name, say(chapter.title), blocks))
                study = self.studies.get(chapter.study)
                if isinstance(study, Impact) and study.census:
                    sections.append(study.census.section())
        return sections

    def _blocks_of(self, chapter: Chapter) -> list[Block]:
        if reason := self.stopped.get(chapter.study):
            return [
                Finding(say("Not measured, since a game was stopped.")),
                Note(reason, tone="bad"),
            ]
        study = self.studies.get(chapter.study)
        return list(chapter.write(study)) if study else []
