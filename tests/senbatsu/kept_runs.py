"""Makes the runs that every later release must open: python -m tests.senbatsu.kept_runs

It makes only those of today's format that are missing. One that has been released is never made
again.
"""

import json
import os
from pathlib import Path

from simulator.runs.manifest import FORMAT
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


if __name__ == "__main__":
    os.chdir(STORY.parent)  # a report keeps its command, which should name nobody's folders
    for case, (_, options) in CASES.items():
        folder, pack = kept_run(FORMAT, case), options["pack"]
        if case not in _LEFT_OUT and not (folder / "finished.json").exists():
            play(case, pack=STORY.name if pack is STORY else pack, save=folder, lang="en")
            (folder / ".lock").unlink(missing_ok=True)
