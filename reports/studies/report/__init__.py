"""The whole balance report: several studies, told as one page."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

from cards.errors import Fault, InputError
from cards.loading import Source
from cards.translation import language, say
from reports.arguments import PathLike, games_if_given, switch
from reports.progress import ProgressBar
from reports.result import Study
from reports.scenario import Scenario
from reports.session import Session, command
from reports.shell import command_line
from reports.studies.common.rivals import Rival, rival_of, with_rival
from reports.studies.common.targets import goals_in
from reports.studies.report.result import Report
from reports.studies.report.steps import Budget, ReportStep, plan_steps
from simulator.runner import Runner


@command()
def report(
    session: Session,
    pack: Source = "akb",
    *,
    games: int | None = None,
    deep: bool = False,
    targets: PathLike | None = None,
    rival: Any = None,
) -> Report:
    """Run every study of one pack, and tell what they found. An `out` ending in .html is the page.

    It takes under five minutes on two cores, and `deep` plays a hundred times as much. `games`
    fixes the deals for each version of the pack instead. `strategy` plays all but the comparison of
    strategies, and `targets` is a file of bands for the diagnosis.
    `rival` is the strategy that gives a second opinion, or "none".
    """
    if switch("--deep", deep) and games is not None:
        cause = say("It cannot be given together with --games.")
        raise InputError(Fault("--deep", cause, say("Give exactly one.")))
    budget, scenario = Budget(games_if_given(games), bool(deep)), session.scenario(pack)
    second = rival_of(scenario, rival)
    goals = goals_in(targets, scenario) if targets else []
    again = _command_line(session, pack, scenario, second, budget, targets)

    def play(runner: Runner, bar: ProgressBar) -> Report:
        if deep and session.save is None:
            bar.announce(say("This takes hours, and without --save DIR a stop loses all of it."))
        deals, steps = plan_steps(scenario, second, budget, runner, goals)
        studies, stopped = _run(steps, runner, bar)
        return Report(**scenario.described(deals), studies=studies, stopped=stopped, command=again)

    return session.run(
        play,
        **with_rival([scenario, *(goal.scenario for goal in goals)], second),
        games=budget.games,
        deep=budget.deep,
        targets=[goal.bands for goal in goals] or None,
    )


def _run(
    steps: Sequence[ReportStep], runner: Runner, bar: ProgressBar
) -> tuple[dict[str, Study], dict[str, str]]:
    """If the first step is stopped, so is the report. Any other only loses its chapters."""
    studies: dict[str, Study] = {}
    stopped: dict[str, str] = {}
    for number, step in enumerate(steps, 1):
        if reasons := [stopped[name] for name in step.needs if name in stopped]:
            stopped[step.name] = reasons[0]
            continue
        bar.announce(
            say("Step {step} of {steps}: {name}", step=number, steps=len(steps), name=step.name)
        )
        bar.later = sum(later.games for later in steps[number:])
        bar.expect(step.games)
        try:
            studies[step.name] = step.run(*(studies[name] for name in step.needs), runner, bar)
        except InputError as error:
            if not studies:
                raise
            stopped[step.name] = str(error)
            bar.announce(str(error))
    return studies, stopped


def _command_line(
    session: Session,
    pack: Source,
    scenario: Scenario,
    rival: Rival | None,
    budget: Budget,
    targets: PathLike | None,
) -> str:
    """That makes the report again. A pack that was given as an object has no file to name."""
    named = scenario.players[:1] if scenario.has_one_strategy else scenario.players
    options: list[tuple[str, object]] = [
        ("--mode", session.mode),
        *(("--set", edit) for edit in session.edits),
        ("--encoding", session.encoding),
        *(("--strategy", each.name) for each in named),
        ("--players", scenario.seats if scenario.seats > 1 else None),
        ("--rival", with_rival([], rival)["rival"]),
        ("--targets", targets),
        ("--games", budget.games),
        ("--seed", scenario.seed),
        ("--lang", language()),
    ]
    source = os.fspath(pack) if isinstance(pack, str | os.PathLike) else "PACK"
    given = [str(word) for option in options if option[1] is not None for word in option]
    return command_line(
        ["report", source, *given, *["--deep"] * budget.deep, "--out", "report.html"]
    )
