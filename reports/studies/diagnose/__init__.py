"""What is wrong with the game, and what might mend it?"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import Any

from cards.errors import Fault, InputError, suggest
from cards.loading import Source
from cards.tables.text import shortened
from cards.translation import say
from reports.arguments import PathLike, games_if_given, several
from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.session import Session, command
from reports.studies.common.rivals import Rival, rival_of, with_rival
from reports.studies.common.targets import Given, Goal, bands_of, fitting, goals_in
from reports.studies.diagnose.examination import Examination
from reports.studies.diagnose.kinds import DETECTORS, TITLES
from reports.studies.diagnose.problems import Case
from reports.studies.diagnose.remedies import with_remedies
from reports.studies.diagnose.result import Diagnosis
from simulator.runner import Runner


@command()
def diagnose(
    session: Session,
    pack: Source = "akb",
    *,
    kind: str | Iterable[str] | None = None,
    target: Given | None = None,
    targets: PathLike | None = None,
    games: int | None = None,
    rival: Any = None,
) -> Diagnosis:
    """Find what is wrong with the game, and for each problem an edit to try, with its effect.

    `kind` narrows the search to those kinds of problem, such as "dead_card".
    `target` holds bands for `strategy`, such as "win_rate=0.4..0.6", and `targets` is a file of
    bands for each strategy. Without them, a novice should win at most 75% and an expert at least
    30%. `games` fixes the deals for each version of the pack.
    `rival` is the strategy that gives a second opinion, or "none".
    """
    deals, scenario = games_if_given(games), session.scenario(pack)
    if not scenario.has_one_strategy:
        cause = say("Seats can be judged only if one strategy sits in all of them.")
        raise InputError(Fault("--strategy", cause, say("Give exactly one.")))
    kinds = _kinds_of(kind)
    goals, second = _goals_of(scenario, target, targets), rival_of(scenario, rival)
    return session.run(
        partial(examine, scenario, second, goals, deals, kinds=kinds),
        **with_rival([scenario, *(goal.scenario for goal in goals)], second),
        games=deals,
        kind=kinds,
        targets=[goal.bands for goal in goals],
    )


def _kinds_of(given: object) -> list[str]:
    wanted = [str(each) for each in several(given)]
    for name in wanted:
        if name not in TITLES:
            cause = say("There is no such kind of problem.")
            raise InputError(Fault("--kind", cause, suggest(name, TITLES), found=shortened(name)))
    return [name for name in TITLES if name in wanted or not wanted]


def _goals_of(scenario: Scenario, target: Given | None, targets: PathLike | None) -> list[Goal]:
    bands = fitting(bands_of(target), scenario, "--target")
    return [Goal(scenario, bands)] * bool(bands) + (goals_in(targets, scenario) if targets else [])


def examine(
    scenario: Scenario,
    rival: Rival | None,
    goals: Sequence[Goal],
    games: int | None,
    runner: Runner,
    bar: ProgressBar,
    kinds: Collection[str] = tuple(TITLES),
) -> Diagnosis:
    """A game that is stopped in the pack as it is stops all. Any other loses only its detector."""
    exam = Examination(scenario, rival, goals, games, runner, bar)
    exam.outcomes(scenario)
    cases: list[Case] = []
    checked: list[str] = []
    stopped: dict[str, str] = {}
    for detector in DETECTORS:
        own = dict.fromkeys(one.kind for one in detector.SYMPTOMS if one.kind in kinds)
        try:
            if own and detector.applies(exam):
                found = (case for case in detector.find(exam) if case.problem.kind in own)
                cases += sorted(found, key=_excess, reverse=True)
                checked += own
        except InputError as error:
            stopped |= dict.fromkeys(own, str(error))
    present, problems, second = with_remedies(exam, cases)
    return Diagnosis(
        **scenario.described(exam.deals(scenario)),
        checked=checked,
        stopped=stopped,
        _problems=problems,
        _present=present,
        _second=second,
    )


def _excess(case: Case) -> float:
    evidence = case.problem.evidence
    return abs(evidence.value.estimate - evidence.limit)
