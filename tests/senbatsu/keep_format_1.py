"""Makes the runs that every later release must open: python -m tests.senbatsu.keep_format_1

It makes only those that are missing. One that has been released is never made again.
"""

import os
from pathlib import Path

from tests.senbatsu.long_commands import CASES, play
from tests.small_packs import STORY

KEPT = Path(__file__).parent / "saved_format_1"

if __name__ == "__main__":
    os.chdir(STORY.parent)  # a report keeps its command, which should name nobody's folders
    for case, (_, options) in CASES.items():
        if not (KEPT / case / "finished.json").exists():
            pack = STORY.name if options["pack"] is STORY else options["pack"]
            play(case, pack=pack, save=KEPT / case, lang="en")
            (KEPT / case / ".lock").unlink(missing_ok=True)
