"""Chooses among the edits that a detector proposes, and tries the choice on fresh deals."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cards.errors import InputError
from reports.design import Edits
from reports.scenario import Scenario
from reports.statistics import Estimate
from reports.studies.common.rivals import Edit, SecondOpinion, second_opinion
from reports.studies.common.summaries import Summary
from reports.studies.common.variants import against_first
from reports.studies.diagnose.examination import Examination, Stage
from reports.studies.diagnose.problems import Case, Problem, Remedy

_MOST_TRIED = 12
_WORTH_TRYING = 0.7  # of the distance from a sound pack, the most that an edit may leave
_FEWEST_DEALS = 500  # on which candidates are compared, if there are as many


def with_remedies(
    exam: Examination, cases: Sequence[Case]
) -> tuple[Summary, list[Problem], SecondOpinion | None]:
    """The pack as it is on the fresh deals, the problems, and the rival's view of each edit."""
    base, deals = exam.at(Stage.TRIAL, exam.first), exam.deals(exam.first)
    present = Summary.of(base)
    present.add(base.metrics.measure(exam.outcomes(base)))
    remedies = [_remedy(exam, case, base, deals) for case in cases[:_MOST_TRIED]]
    remedies += [None] * (len(cases) - len(remedies))
    problems = [
        replace(case.problem, remedy=remedy) for case, remedy in zip(cases, remedies, strict=True)
    ]
    if exam.rival is None:
        return present, problems, None
    rival = replace(exam.rival, scenario=exam.at(Stage.TRIAL, exam.rival.scenario), is_named=True)
    edits = [Edit(base.edited(one.edits), one.change) if one else None for one in remedies]
    played = 4 * deals * (1 + sum(map(bool, edits)))  # in searching, too
    return (
        present,
        problems,
        second_opinion(rival, base, present, edits, played, exam.runner, exam.bar),
    )


def _remedy(exam: Examination, case: Case, base: Scenario, deals: int) -> Remedy | None:
    edits = _chosen(exam, case, max(deals // 4, min(deals, _FEWEST_DEALS)))
    if edits is None:
        last_resort = Case(case.problem, [list(case.last_resort)])
        return _remedy(exam, last_resort, base, deals) if case.last_resort else None
    edited = base.edited(edits)
    with suppress(InputError):  # a game was stopped, so this is no edit to recommend
        exam.bar.expect(2 * deals)
        (_, summary), (_, change) = against_first([base, edited], range(deals), exam.runner)
        after = case.gauge(edited, deals) if case.gauge else None
        if after is None or _distance(case, after) < _distance(case, case.problem.evidence.value):
            return Remedy(edits, summary, change, after)
    return None


def _chosen(exam: Examination, case: Case, deals: int) -> Edits | None:
    """The first that leaves the pack well within its limit, or else the one that does most."""
    evidence = case.problem.evidence
    best, least = None, _WORTH_TRYING * _distance(case, evidence.value)
    for edits in filter(None, case.candidates):
        with suppress(InputError):  # it spoils the pack, or stops a game
            edited = exam.first.edited(edits)
            if case.gauge is None:
                return edits
            distance = _distance(case, case.gauge(edited, deals))
            if distance < least:
                best, least = edits, distance
            if best and least <= abs(evidence.limit - evidence.usual) / 2:
                break
    return best


def _distance(case: Case, value: Estimate) -> float:
    """From what a sound pack would show."""
    evidence = case.problem.evidence
    gap = value.estimate - evidence.usual
    has_overshot = gap * (evidence.value.estimate - evidence.usual) < 0
    return abs(gap) if case.can_overshoot or not has_overshot else 0
