"""Plays the old pack, the new one and those between them on the same deals."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from cards.differences import Difference, Places
from reports.progress import ProgressBar
from reports.statistics import Moments, discoveries
from reports.studies.cells import changed_cells
from reports.studies.contest import Contest, Measures
from reports.studies.diff.causes import Cause, between, edits_among
from reports.studies.diff.parting import parting_of
from reports.studies.diff.result import Diff
from reports.studies.study import marked_like
from reports.studies.tallies import Change, Score, affordable_games, how_many, measured, merged
from reports.wording import games_in_all
from simulator.runner import Runner

USUAL_GAMES = 100_000


class _Pairs:
    """Pairs of variants to compare. A variant that is in several is played once."""

    def __init__(self) -> None:
        self.contests: list[Contest] = []
        self._changes: list[Change] = []

    def compare(self, old: Contest, new: Contest) -> Change:
        """It fills as blocks are added."""
        self.contests += [old, new]
        self._changes.append(Change(old, new))
        return self._changes[-1]

    def add(self, block: Sequence[Measures]) -> None:
        for change, old, new in zip(self._changes, block[::2], block[1::2], strict=True):
            change.add(old, new)


def compare_packs(
    old: Contest, new: Contest, places: Places, games: int | None, runner: Runner, bar: ProgressBar
) -> Diff:
    cells = changed_cells(old.pack, new.pack, places)
    playing = [cell.difference for cell in cells if cell.difference.affects_play]
    pairs = _Pairs()
    whole = pairs.compare(old, new)
    causes = [_cause(edit, playing, old, new, pairs) for edit in edits_among(playing)]
    contests = merged(pairs.contests)
    games = games or affordable_games(how_many(contests), USUAL_GAMES)

    bar.announce(games_in_all(how_many(contests), games))
    bar.expect(how_many(contests) * games)
    scores = Score(old), Score(new)
    first_flips: dict[bool, int] = {}  # by whether the game is gained
    for block in measured(contests, range(games), runner):
        moved = block[1].share - block[0].share
        flipped = block[1].flipped_from(block[0])
        for row in flipped.nonzero()[0].tolist() if len(first_flips) < 2 else ():
            first_flips.setdefault(bool(moved[row] > 0), whole.games + row)
        pairs.add(block)
        for score, measures in zip(scores, block, strict=False):
            score.add(measures)

    parting = None
    if first_flips:
        typical = first_flips[whole.gained >= whole.lost and whole.gained > 0]
        under_old_names = between(old, new, playing) or new
        parting = parting_of(old, under_old_names, typical)
    asked = marked_like(new.pack, old.pack), new.strategy, new.seed, games
    return Diff(*asked, old.pack, cells, scores, whole, _ranked(causes), parting, terms=new.terms)


def _cause(
    edit: list[Difference], every: list[Difference], old: Contest, new: Contest, pairs: _Pairs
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
