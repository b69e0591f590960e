"""How often `diagnose` is wrong. Run: python -m benchmarks.diagnosis [PACKS [GAMES]]

It examines so many generated sound packs of each game, and then looks for each planted problem in
three packs. Exits 1 if over one sound pack in ten gets any problem.
"""

import sys
from collections import Counter
from contextlib import redirect_stderr
from io import StringIO

import senbatsu
from tests.generated.sound_packs import duel_pack, showbiz_pack, solo_pack
from tests.small_packs.planted import PLANTERS

_FIRST_SEED = 100  # beyond those that the tests use
_TABLES = ((solo_pack, 1), (duel_pack, 2), (showbiz_pack, 3))


def false_alarms(packs: int, games: int | None) -> float:
    alarmed = 0
    for make, players in _TABLES:
        seeds = range(_FIRST_SEED, _FIRST_SEED + packs)
        results = (senbatsu.diagnose(make(s), players=players, games=games, seed=s) for s in seeds)
        found = [{problem["kind"] for problem in result.problems} for result in results]
        kinds = dict(Counter(kind for each in found for kind in each))
        print(f"{make.__name__}: {sum(map(bool, found))} of {packs} {kinds or ''}", flush=True)
        alarmed += sum(map(bool, found))
    return alarmed / packs / len(_TABLES)


def power(games: int | None) -> None:
    for plant in PLANTERS:
        found = 0
        for seed in range(_FIRST_SEED, _FIRST_SEED + 3):
            kind, pack, cards, players = plant(seed)
            result = senbatsu.diagnose(pack, kind=kind, players=players, games=games, seed=seed)
            found += any(set(problem["cards"]) >= set(cards) for problem in result.problems)
        print(f"{plant.__name__}: found in {found} of 3", flush=True)


def main(packs: int = 10, games: int | None = None) -> int:
    with redirect_stderr(StringIO()):
        share = false_alarms(packs, games)
        print(f"{share:.0%} of sound packs got a problem (at most 10%)")
        power(games)
    return int(share > 0.1)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
