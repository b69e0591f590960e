"""A small run of each long command, for one player and for several."""

import senbatsu
from cards.storing import pack_from_tables, pack_to_tables
from tests.small_packs import STORY
from tests.small_packs.rivals import RIVALS

_RIVALS = pack_from_tables(pack_to_tables(RIVALS))  # with its tags as a sheet would give them
_SOLO = {"pack": STORY, "games": 60, "strategy": "random", "seed": 1}
_DUEL = {"pack": _RIVALS, "games": 60, "strategy": "random", "players": 2}
_EDITS = ["jobs.radio.reward=4", "rules.starting_influence=3"]
_ALONE = {"rival": "none"}  # as released. A rival adds games to `impact`, and fills its null keys
_OPTIONS = {
    "simulate": {},
    "compare": {"strategy": ["random", "greedy"]},
    "sweep": {"vary": "jobs.radio.reward=1..3", "target": "win_rate=0.2..0.6"},
    "impact": _ALONE,
    "rulings": {},
    "luck": {},
    "diff": {"set": _EDITS},
    "check": {"set": _EDITS},
    "tune": {"vary": "jobs.radio.reward=1..3", "target": "win_rate=0.2..0.6"},
    "train": {"strategy": "greedy", "games": 300},
    "report": _ALONE | {"games": 20},
}
CASES = {name: (name, _SOLO | options) for name, options in _OPTIONS.items()}
CASES |= {f"{name}-duel": (name, _DUEL | options) for name, options in _OPTIONS.items()}
_SHOWBIZ = {"pack": "showbiz", "set": "rules.round_limit=2", "games": 6, "players": 3}
CASES["simulate-showbiz"] = "simulate", _SHOWBIZ
CASES["report-showbiz"] = "report", _SHOWBIZ | _ALONE
CASES["price"] = "price", _SOLO | _ALONE
CASES["diagnose"] = "diagnose", _SOLO | {"target": "win_rate=0.9..1"}
CASES["impact-blank"] = "impact", _SOLO | {"blank": True, "strategy": ["random", "greedy"]}


def play(case, **more):
    command, options = CASES[case]
    options = options | more
    pack = options.pop("pack")
    if command == "check":
        options.setdefault("against", pack)
    return getattr(senbatsu, command)(pack, **options)


def findings(result):
    """Its JSON, without what depends on the clock."""
    return timeless(result.to_dict())


def timeless(value):
    if isinstance(value, dict):
        return {key: timeless(each) for key, each in value.items() if key != "games_per_second"}
    return value
