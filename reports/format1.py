"""Reads a result of saved-run format 1, which was a graph of the objects of that release.

It builds plain data in the shape of format 2, and so imports and calls nothing that the file
names. Most of that release's objects have today's fields; the rest are reshaped here by name.
"""

import hashlib
from typing import Any

import numpy as np

from reports.scenario import strategy_of
from reports.statistics import Counts
from reports.storing import Document, array_from_data, array_to_data

_TAGS = {
    "reports.akb.census:JobCensus": "akb.job_census",
    "reports.replay:Replay": "replay",
    "reports.report.result:Report": "report",
    "reports.seats.replay:SeatedReplay": "replay",
    "reports.seats.result:SeatedSimulation": "simulate_seats",
    "reports.simulate:Simulation": "simulate",
    "reports.studies.check.result:Check": "check",
    "reports.studies.compare.result:Comparison": "compare",
    "reports.studies.diff.result:Diff": "diff",
    "reports.studies.impact.result:Impact": "impact",
    "reports.studies.luck.result:Luck": "luck",
    "reports.studies.round_robin.result:RoundRobin": "round_robin",
    "reports.studies.rulings:Rulings": "rulings",
    "reports.studies.sweep.result:Sweep": "sweep",
    "reports.studies.train.result:Training": "train",
    "reports.studies.tune.result:Tuning": "tune",
}
_RENAMED = {
    "reports.studies.check.result:Check": {"comparison": "beside_old"},
    "reports.studies.diff.result:Diff": {"scores": "summaries"},
    "reports.studies.impact.result:Impact": {"score": "present"},
    "reports.studies.luck.result:Luck": {"score": "present"},
    "reports.studies.round_robin.bouts:Restricted": {"bout": "matchup"},
    "reports.studies.sweep.result:Sweep": {"knobs": "parameters"},
    "reports.studies.tune.steps:Step": {"knob": "parameter"},
}
# What only served to play, or to choose words. It is all worked out again from the pack.
_UNNEEDED = ("function", "partial", "member", "table", "pack_without", "range")
_MOST_VALUES = 20_000_000  # objects can be shared, so a small file could stand for a vast result


def converted(document: Document) -> Any:
    objects: list[Any] = []
    for stored in document["objects"]:
        objects.append(_plain(stored, objects))
    result = _plain(document["result"], objects)
    if _size(result, {}) > _MOST_VALUES:
        raise ValueError("No result is so large.")
    return result


def _plain(stored: Any, objects: list[Any]) -> Any:
    if isinstance(stored, list):
        return [_plain(each, objects) for each in stored]
    if not isinstance(stored, dict):
        return stored
    ((tag, content),) = stored.items()
    match tag, content:
        case "object", int(place):
            return objects[place]
        case "instance", [str(name), dict(state)]:
            return _reshaped(
                name, {key.lstrip("_"): _plain(each, objects) for key, each in state.items()}
            )
        case "dict" | "counter", pairs:
            return {
                tuple(key) if isinstance(key, list) else key: each
                for key, each in _plain(pairs, objects)
            }
        case "tuple" | "set" | "frozenset", items:
            return _plain(items, objects)
        case "scalar", [_, value]:
            return value
        case "array", [layout, data]:
            return layout | {"data": data}
        case "pack", tables:
            return tables
    if tag in _UNNEEDED:
        return None
    raise ValueError(f"{tag} has no place in a saved result.")


def _reshaped(name: str, state: Document) -> Any:
    renamed = _RENAMED.get(name, {})
    state = {renamed.get(key, key): value for key, value in state.items()}
    if name in _TAGS:
        state |= {"tag": _TAGS[name], "players": state["terms"]["players"]}
    match name.removeprefix("reports.").removeprefix("studies."):
        case "replay:Replay":
            scores = [[score] for score in state["influence"][: state["turns"]]]
            return state | {
                "winners": [1] * state["won"],
                "scores": scores,
                "strategies": [state["strategy"]],
            }
        case "seats.replay:SeatedReplay":
            return state | {"strategies": [seat["strategy"] for seat in state["seats"]]}
        case "simulate:Simulation":
            return state | {"games": state["tally"]["games"], "strategies": [state["strategy"]]}
        case "seats.result:SeatedSimulation":
            return state | {"strategies": _names_at(state["contest"])}
        case "tally:Tally":
            winners = Counts(
                np.array([0, 1]), np.array([state["games"] - state["wins"], state["wins"]])
            )
            counted = {key: array_to_data(array) for key, array in vars(winners).items()}
            return _tally(state) | {"seats": 1, "winners": counted, "by_turn": state["influence"]}
        case "seats.tally:SeatsTally":
            return _tally(state)
        case "tallies:Score":  # a trainee's had no seats of its own, though it had opponents
            return state | {"has_seats": state["latest"] == state["last_turn"]}
        case "rulings:Ruling":
            reading = state["reading"]
            return state | {"setting": reading["setting"]["name"], "value": reading["value"]}
        case "compare.field:Restriction":
            return state["name"]
        case "round_robin.bouts:Standings":
            names, bouts = state["win_rates"], state.pop("bouts")
            return state | {
                "matchups": {one: {other: bouts[one, other] for other in names} for one in names}
            }
        case "tune.trials:Trial":
            first = state["goals"][0]["contest"]
            goals = [
                [strategy_of(_names_at(goal["contest"])), goal["bands"]] for goal in state["goals"]
            ]
            return state | {
                "pack": first["pack"],
                "seed": first["seed"],
                "goals": goals,
                "summaries": state["scores"],
            }
    return state


def _tally(state: Document) -> Document:
    columns = {
        name: array_to_data(np.concatenate([array_from_data(piece) for piece in pieces]))
        for name, pieces in state["columns"].items()
    }
    hashes = bytes.fromhex(state["records"]["text"] + state["curves"]["text"])
    return state | {"columns": columns, "digest": hashlib.sha256(hashes).hexdigest()[:16]}


def _names_at(table: Document) -> list[str]:
    return [player["name"] for player in table["players"]]


def _size(value: Any, known: dict[int, int]) -> int:
    if not isinstance(value, dict | list):
        return 1
    if id(value) not in known:
        parts = value.values() if isinstance(value, dict) else value
        known[id(value)] = 1 + sum(_size(part, known) for part in parts)
    return known[id(value)]
