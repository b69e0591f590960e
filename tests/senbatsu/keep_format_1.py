"""Makes the runs that every later release must open: python -m tests.senbatsu.keep_format_1

It makes only those that are missing. One that has been released is never made again.
"""

from pathlib import Path

from tests.senbatsu.long_commands import CASES, play

KEPT = Path(__file__).parent / "saved_format_1"

if __name__ == "__main__":
    for case in CASES:
        if not (KEPT / case / "finished.json").exists():
            play(case, save=KEPT / case, lang="en")
            (KEPT / case / ".lock").unlink(missing_ok=True)
