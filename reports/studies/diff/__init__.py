"""What did these edits do to the game, and which of them did it?

The old pack, the new one and those between them are played on the same deals.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from operator import attrgetter

from cards.differences import Difference, Places
from cards.loading import Source
from cards.storing import pack_to_tables
from reports.arguments import games_if_given, pack_given_as
from reports.metrics import Measures
from reports.progress import ProgressBar
from reports.result import marked_like
from reports.scenario import Scenario
from reports.session import Session, command
from reports.statistics import Moments, discoveries
from reports.studies.common.cells import changed_cells
from reports.studies.common.summaries import (
    Change,
    Summary,
    affordable_games,
    announce,
    how_many,
    measured,
    merged,
)
from reports.studies.diff.causes import Cause, between, edits_among, parting_of
from reports.studies.diff.result import Diff
from simulator.runner import Runner

USUAL_GAMES = 100_000


@command()
def diff(
    session: Session, old: Source, new: Source | None = None, *, games: int | None = None
) -> Diff:
    """Tell what differs between two packs, what that does to the game, and which edit does it.

    `set` edits the new pack alone; without `new`, that is `old` with those edits.
    `games` defaults to 100,000, and to fewer when there are many edits.
    """
    deals = games_if_given(games)
    with pack_given_as("OLD"):
        before = session.scenario(old, edited=False)
    with nullcontext() if new is None else pack_given_as("NEW"):
        new = old if new is None else new
        after = before.with_pack(session.pack(new))
    play = partial(compare_packs, before, after, session.places(new), deals)
    return session.run(play, [after], games=deals, OLD=pack_to_tables(before.pack))


class _Pairs:
    """Pairs of variants to compare. A variant that is in several is played once."""

    def __init__(self) -> None:
        self.scenarios: list[Scenario] = []
        self._changes: list[Change] = []

    def compare(self, old: Scenario, new: Scenario) -> Change:
        """It fills as blocks are added."""
        self.scenarios += [old, new]
        self._changes.append(Change.between(old, new))
        return self._changes[-1]

    def add(self, block: Sequence[Measures]) -> None:
        for change, old, new in zip(self._changes, block[::2], block[1::2], strict=True):
            change.add(old, new)


def compare_packs(
    old: Scenario,
    new: Scenario,
    places: Places,
    games: int | None,
    runner: Runner,
    bar: ProgressBar,
) -> Diff:
    cells = changed_cells(old.pack, new.pack, places)
    playing = [cell.difference for cell in cells if cell.difference.affects_play]
    pairs = _Pairs()
    whole = pairs.compare(old, new)
    causes = [_cause(edit, playing, old, new, pairs) for edit in edits_among(playing)]
    scenarios = merged(pairs.scenarios)
    games = games or affordable_games(how_many(scenarios), USUAL_GAMES)

    announce(bar, how_many(scenarios), games)
    summaries = Summary.of(old), Summary.of(new)
    first_flips: dict[bool, int] = {}  # by whether the game is gained
    for block in measured(scenarios, range(games), runner):
        moved = block[1].share - block[0].share
        flipped = block[1].flipped_from(block[0])
        for row in flipped.nonzero()[0].tolist() if len(first_flips) < 2 else ():
            first_flips.setdefault(bool(moved[row] > 0), whole.games + row)
        pairs.add(block)
        for summary, measures in zip(summaries, block, strict=False):
            summary.add(measures)

    parting = None
    if first_flips:
        typical = first_flips[whole.gained >= whole.lost and whole.gained > 0]
        under_old_names = between(old, new, playing) or new
        parting = parting_of(old, under_old_names, typical)
    return Diff(
        **new.described(games, pack=marked_like(new.pack, old.pack)),
        old_pack=old.pack,
        _cells=cells,
        _summaries=summaries,
        _whole=whole,
        _causes=_ranked(causes),
        _parting=parting,
    )


def _cause(
    edit: list[Difference], every: list[Difference], old: Scenario, new: Scenario, pairs: _Pairs
) -> Cause:
    chosen = set(edit)
    with_it = between(old, new, edit)
    without_it = between(old, new, (other for other in every if other not in chosen))
    return Cause(
        edit,
        alone=pairs.compare(old, with_it) if with_it else None,
        with_others=pairs.compare(without_it, new) if without_it else None,
    )


def _ranked(causes: list[Cause]) -> list[Cause]:
    wins, turns = (_real(causes, attrgetter(measure)) for measure in ("judged", "turns"))
    for cause, moves_wins, moves_turns in zip(causes, wins, turns, strict=True):
        cause.significant, cause.mean_turn_significant = moves_wins, moves_turns
    return sorted(causes, key=lambda cause: min((c.rank for c in cause.changes), default=(1,)))


def _real(causes: Sequence[Cause], measure: Callable[[Change], Moments]) -> list[bool]:
    """An edit is significant if it matters alone or beside the others: two tests, so twice p."""
    tests = min(len(causes), 2)  # for a lone edit they are the same test
    return discoveries(
        [min([1, *(tests * measure(c).p_value() for c in cause.changes)]) for cause in causes]
    )
