"""Loading time against the size of a pack. Run: python -m benchmarks.loading

Exits 1 if a pack ten times the size takes much more than ten times as long.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from cards.akb.effects.parsing import parse_effect
from cards.akb.pack import Pack
from cards.loading import apply_edits, load_pack
from cards.tables import script_kinds
from cards.writing import write_pack

SCALE = 10
WORST_RATIO = 13  # leaves room for a noisy machine
REPEATS = 7


def enlarged(pack: Pack, times: int) -> Pack:
    """Every card `times` over. No two effects are alike, so that no cache flatters the result."""
    tables: dict[str, Any] = {
        name: [
            replace(card, id=f"{card.id}_{n}") for n in range(times) for card in getattr(pack, name)
        ]
        for name in ("members", "trainees", "jobs", "singles", "events")
    }
    tables["events"] = [
        replace(event, effect=event.effect + parse_effect(f"influence +{n}"))
        for n, event in enumerate(tables["events"])
    ]
    tables["hall_of_fame"] = [
        replace(card, id=f"{card.id}_{n}", member=f"{card.member}_{n}")
        for n in range(times)
        for card in pack.hall_of_fame
    ]
    return replace(pack, **tables)


def load_afresh(path: Path) -> None:
    for function in vars(script_kinds).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()
    load_pack(path)


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main() -> int:
    pack = load_pack("akb")
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        for form, ending in (("CSV folder", ""), ("workbook", ".xlsx")):
            times = []
            for scale in (1, SCALE):
                path = Path(folder, f"times{scale}{ending}")
                write_pack(enlarged(pack, scale), path, "zh")
                times.append(milliseconds(partial(load_afresh, path)))
            ratios.append(times[1] / times[0])
            print(
                f"{form}: {times[0]:.0f} ms; {SCALE} times the cards: {ratios[-1]:.1f} times that"
            )
    print(f"one edit: {milliseconds(partial(apply_edits, pack, ['jobs.*.reward+=1'])):.1f} ms")
    return int(max(ratios) > WORST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
