"""`senbatsu.report`"""

import os
from typing import Any

from cards.faults import Fault, InputError
from cards.loading import Source
from cards.messages import Language, language, say
from reports.akb.report import solo_outline
from reports.report.budget import Budget
from reports.report.outline import Outline
from reports.report.result import Report, make_report
from reports.report.several import outline_for_several
from reports.shell import command_line
from reports.studies.contest import Contest
from reports.studies.rivalry import Rivalry
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of, kit_of
from senbatsu.functions.opening import Opening, opening
from senbatsu.functions.saving import Saving


def report(
    pack: Source = "akb",
    *,
    games: int | None = None,
    deep: bool = False,
    strategy: Any = "greedy",
    players: int | None = None,
    save: PathLike | None = None,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int = 0,
    threads: int | None = None,
    scheduler: Any = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Report:
    """Run every study of one pack, and tell what they found. An `out` ending in .html is the page.

    It takes about two minutes on two cores, and `deep` a hundred times as long. `games` fixes the
    deals for each version of the pack instead. `strategy` plays all but the comparison of
    strategies.
    """
    with arguments.common(lang, seed, threads):
        budget, edits = _budget(games, deep), arguments.edits_of(set)
        contest = contest_of(arguments.pack_of(pack, edits, encoding), strategy, players, seed)
        named = contest.players[:1] if contest.has_one_strategy else contest.players
        options = [("--set", edit) for edit in edits] + [
            ("--encoding", encoding),
            *(("--strategy", each.name) for each in named),
            ("--players", contest.seats if contest.seats > 1 else None),
            ("--games", budget.games),
            ("--seed", contest.seed),
            ("--lang", language()),
        ]
        command = _command(pack, options, budget)
        saving = Saving(save, "report", [contest], games=budget.games, deep=bool(deep))
        with opening(threads, scheduler, saving, out, pack) as study:
            if deep and save is None:
                study.bar.announce(
                    say("This takes hours, and without --save DIR a stop loses all of it.")
                )
            result = study.finished or make_report(
                contest, _outline(contest, budget, study), command, study.bar
            )
            return study.deliver(result)


def _outline(contest: Contest, budget: Budget, study: Opening) -> Outline:
    if not isinstance(contest, Rivalry):
        return solo_outline(contest, budget, study.runner, study.bar)
    kit = kit_of(contest.pack, contest.seats)
    ladder = [
        contest_of(contest.pack, name, contest.seats, contest.seed) for name in kit.field.ladder
    ]
    return outline_for_several(contest, ladder, kit, budget, study.runner, study.bar)


def _budget(games: int | None, deep: bool) -> Budget:
    if deep not in (True, False):
        advice = say("Give True or False.")
        raise InputError(Fault("--deep", say("This cannot be used."), advice, found=str(deep)))
    if deep and games is not None:
        cause = say("It cannot be given together with --games.")
        raise InputError(Fault("--deep", cause, say("Give exactly one.")))
    return Budget(arguments.games_if_given(games), deep)


def _command(pack: Source, options: list[tuple[str, Any]], budget: Budget) -> str:
    """A pack that was given as an object has no file to name."""
    source = os.fspath(pack) if isinstance(pack, str | os.PathLike) else "PACK"
    given = [str(word) for option in options if option[1] is not None for word in option]
    return command_line(
        ["report", source, *given, *["--deep"] * budget.deep, "--out", "report.html"]
    )
