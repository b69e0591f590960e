"""Makes the runs that every later release must open: python -m tests.senbatsu.kept_runs

It makes only those of today's format that are missing. One that has been released is never made
again.
"""

import json
import os
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import senbatsu
from cards.loading import load_pack
from reports.akb.played.file import as_bytes
from simulator.runs.manifest import FORMAT
from tests.reports.akb.play.client import QUICK_MASTER, played_by
from tests.senbatsu.long_commands import CASES, play
from tests.small_packs import STORY

# The kept reports hold results of these kinds, so from format 2 on they need no run of their own.
_IN_A_REPORT = ("compare", "impact", "luck", "rulings")
_LEFT_OUT = {*_IN_A_REPORT, *(f"{name}-duel" for name in _IN_A_REPORT), "report-showbiz"}


def kept_run(number, case=""):
    return Path(__file__).parent / f"saved_format_{number}" / case


KEPT = [
    (number, file.parent.name)
    for number in range(1, FORMAT + 1)
    for file in sorted(kept_run(number).glob("*/manifest.json"))
]


def kept_answer(number, case):
    """The JSON of its result, as the release that saved it gave it."""
    return json.loads((kept_run(number, case) / "finished.json").read_bytes())["summary"]


def keep_reviews():
    """They take a file in place of a pack, so they are not among the long commands' cases."""
    game = played_by("greedy", load_pack(STORY)).game
    with TemporaryDirectory() as scratch, chdir(scratch):
        Path("review-game.json").write_bytes(as_bytes(game))
        Path("review-playtests.csv").write_bytes(b"won,turns\nyes,9\nno,12\nyes,11\n")
        for file in sorted(Path().iterdir()):
            folder, bots = kept_run(FORMAT, file.stem), [QUICK_MASTER, "greedy"]
            if not (folder / "finished.json").exists():
                senbatsu.review(file, STORY, strategy=bots, games=60, save=folder, lang="en")
                (folder / ".lock").unlink(missing_ok=True)


if __name__ == "__main__":
    keep_reviews()
    os.chdir(STORY.parent)  # a report keeps its command, which should name nobody's folders
    for case, (_, options) in CASES.items():
        folder, pack = kept_run(FORMAT, case), options["pack"]
        if case not in _LEFT_OUT and not (folder / "finished.json").exists():
            play(case, pack=STORY.name if pack is STORY else pack, save=folder, lang="en")
            (folder / ".lock").unlink(missing_ok=True)
