"""What a game supplies to get a report."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from cards.messages import say
from reports.pages.parts import Chart, Folded
from reports.result import Finding


class Step(NamedTuple):
    """A study to run."""

    name: str  # the command that runs it alone
    games: int  # about how many it plays, for the progress bar
    run: Callable[..., Finding]  # given the results that it needs
    needs: Sequence[str] = ()  # earlier steps


class Chapter(NamedTuple):
    name: str
    title: str  # a phrase
    needs: Sequence[str]
    # Given the results that it needs, it makes the parts of a section. With none, it is left out.
    write: Callable[..., Iterable[Any]]


class Outline(NamedTuple):
    """If the first step is stopped, so is the report. Any other only loses its chapters."""

    games: int  # deals, for each version of the pack
    steps: Sequence[Step]
    chapters: Sequence[Chapter]


def charts_of(result: Finding) -> dict[str, Chart]:
    return {chart.name: chart for chart in result.charts()}


def in_full(blocks: Sequence[Any]) -> Folded:
    return Folded(say("The numbers in full"), blocks)
