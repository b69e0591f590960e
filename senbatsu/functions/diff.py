"""`senbatsu.diff`"""

from contextlib import nullcontext
from typing import Any

from cards.loading import Source
from cards.messages import Language
from cards.storing import pack_to_tables
from reports.studies.diff.comparing import compare_packs
from reports.studies.diff.result import Diff
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving


def diff(
    old: Source,
    new: Source | None = None,
    *,
    games: int | None = None,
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
) -> Diff:
    """Tell what differs between two packs, what that does to the game, and which edit does it.

    `set` edits the new pack alone; without `new`, that is `old` with those edits.
    `games` defaults to 100,000, and to fewer when there are many edits.
    """
    with arguments.common(lang, seed, threads):
        deals, given_as = arguments.games_if_given(games), arguments.pack_given_as
        with given_as("OLD"):
            before = contest_of(arguments.pack_of(old, None, encoding), strategy, players, seed)
        with nullcontext() if new is None else given_as("NEW"):
            new = old if new is None else new
            after = before.with_pack(arguments.pack_of(new, set, encoding))
        places = arguments.places_of(new, encoding)
        saving = Saving(save, "diff", [after], games=deals, OLD=pack_to_tables(before.pack))
        with opening(threads, scheduler, saving, out, old, new) as study:
            result = study.finished or compare_packs(
                before, after, places, deals, study.runner, study.bar
            )
            return study.deliver(result)
