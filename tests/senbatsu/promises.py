"""What users' programs can see of Senbatsu, as plain data.

To record a release, run this file in a checkout of it: PYTHONPATH=. python PATH/promises.py
"""

import inspect
import json
import tempfile
from functools import cache
from pathlib import Path

import pytest

import senbatsu
from senbatsu.cli import COMMANDS
from tests.senbatsu.long_commands import CASES, findings, play
from tests.small_packs import STORY

RECORDS = Path(__file__).parent / "promised"

# Only `random` and `idle` play these, since a later release may improve the other bots.
_SHOWBIZ = {"players": 3, "strategy": "random", "set": "rules.points_per_player=3"}
_FEW = _SHOWBIZ | {"games": 8}
_EDIT = ["rules.points_per_player=3", "rules.hand_limit=3"]
MORE_CASES = {
    "replay": lambda: senbatsu.replay(STORY, strategy="random", game=3),
    "replay-duel": lambda: senbatsu.replay(STORY, strategy="random", game=3, players=2),
    "replay-showbiz": lambda: senbatsu.replay("showbiz", game=3, **_SHOWBIZ),
    "validate": lambda: senbatsu.validate(STORY),
    "validate-showbiz": lambda: senbatsu.validate("showbiz"),
    "new": lambda: _new_pack(),
    "compare-random": lambda: play("compare", strategy=["random", "idle"], restrict="use_trainees"),
    "compare-random-duel": lambda: play(
        "compare-duel", strategy=["random", "idle"], restrict="use_trainees"
    ),
    "simulate-random-showbiz": lambda: senbatsu.simulate("showbiz", **_FEW),
    "compare-showbiz": lambda: senbatsu.compare(
        "showbiz", restrict="help_others", **_FEW | {"strategy": ["random", "idle"]}
    ),
    "sweep-showbiz": lambda: senbatsu.sweep("showbiz", vary="players=2,3", **_FEW),
    "impact-showbiz": lambda: senbatsu.impact("showbiz", card=_a_task(), **_FEW),
    "rulings-showbiz": lambda: senbatsu.rulings("showbiz", **_FEW),
    "luck-showbiz": lambda: senbatsu.luck("showbiz", **_FEW),
    "diff-showbiz": lambda: senbatsu.diff("showbiz", **_FEW | {"set": _EDIT}),
    "check-showbiz": lambda: senbatsu.check("showbiz", against="showbiz", **_FEW),
    "tune-showbiz": lambda: senbatsu.tune(
        "showbiz", vary="rules.hand_limit=3", target="mean_turn=1..99", **_FEW
    ),
    "train-showbiz": lambda: senbatsu.train(
        "showbiz", **_SHOWBIZ | {"strategy": "greedy", "games": 100}
    ),
}
EVERY_CASE = [*CASES, *MORE_CASES]
KEYS_ONLY = {"new", "validate", "validate-showbiz", "train-showbiz"}  # their figures may change
EVERY_STUDY = "every study"
WORDS = {"summary", "command", "log"}  # keys whose sentences a later release may improve


def _new_pack():
    with tempfile.TemporaryDirectory() as folder:
        return senbatsu.new(Path(folder) / "cards", STORY)


def _a_task():
    return f"tasks.{senbatsu.validate('showbiz').pack.tasks[0].id}"


def is_study(case):
    return not case.startswith(("new", "validate"))


@cache
def result_of(case):
    return play(case) if case in CASES else MORE_CASES[case]()


def parameters_of(function):
    """Each as it is declared: name, name=default, and with "*" first if only a keyword gives it."""
    marks = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "*..."}
    return [
        marks.get(each.kind.name, "")
        + each.name
        + ("" if each.default is each.empty else f"={each.default!r}")
        for each in inspect.signature(function).parameters.values()
    ]


def options_of(command):
    """Arguments in their order, and each option with what follows it."""
    return [
        each.name + ("" if each.required else "=None")
        if each.param_type_name == "argument"
        else f"*{flag}{'' if each.is_flag else ' VALUE'}{' ...' * each.multiple}"
        for each in command.params
        for flag in each.opts
    ]


def _names_of(thing):
    """The public attributes that can be read."""
    return [name for name in dir(thing) if not name.startswith("_") and hasattr(thing, name)]


def attributes_of(thing):
    """A method is given with its parameters, as in "plot(ax=None)"."""
    values = {name: getattr(thing, name) for name in _names_of(thing)}
    return [
        f"{name}({','.join(parameters_of(value))})"
        if inspect.ismethod(value) or inspect.isfunction(value)
        else name
        for name, value in values.items()
    ]


def interface():
    """The parameters of functions, classes and commands, and the attributes of classes."""
    public = {name: getattr(senbatsu, name) for name in senbatsu.__all__}
    calls = {name: parameters_of(each) for name, each in public.items()}
    calls |= {f"senbatsu {name}": options_of(each) for name, each in COMMANDS.commands.items()}
    classes = {name: each for name, each in public.items() if inspect.isclass(each)}
    for name in ("Strategy", "ShowbizStrategy", "InputError"):
        classes[f"{name}()"] = public[name]()
    return calls, {name: attributes_of(each) for name, each in classes.items()}


def shape_of(result):
    """Its attributes, those of its rows ("cards.seen"), and its table's columns ("[game]")."""
    shape = set(attributes_of(result))
    for name in {*result.to_dict(), "census"} - {"pack"}:
        value = getattr(result, name, None)
        value = value[0] if type(value) is list and value else value
        if type(value).__module__.partition(".")[0] in ("reports", "cards"):
            is_plain_estimate = type(value).__name__ == "Estimate" and name != "win_rate"
            shape |= {f"{name}.{each}" for each in _names_of(value) if not is_plain_estimate}
    if "table" in shape:
        shape |= {f"[{column}]" for column in result.table.reset_index()}
    return shape


def assert_holds(now, then, place="result"):
    """A later release may add keys, and its arithmetic may differ in the last digits."""
    if isinstance(then, dict):
        assert then.keys() <= now.keys(), place
        for key in then.keys() - WORDS:
            assert_holds(now[key], then[key], f"{place}.{key}")
    elif isinstance(then, list):
        for one, other in zip(now, then, strict=True):
            assert_holds(one, other, place)
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then), place


def _abridged(value, keys_only):
    if isinstance(value, dict):
        return {key: None if key in WORDS else _abridged(value[key], keys_only) for key in value}
    if isinstance(value, list):
        return [_abridged(each, keys_only) for each in (value[:1] if keys_only else value)]
    return None if keys_only else value


def _record():
    """The JSON of `CASES` is in their kept runs."""
    calls, classes = interface()
    shapes = {case: shape_of(result_of(case)) for case in EVERY_CASE}
    common = set.intersection(*(shapes[case] for case in EVERY_CASE if is_study(case)))
    shapes |= {case: shapes[case] - common for case in EVERY_CASE if is_study(case)}
    parts = {
        "calls": calls,
        "classes": classes,
        "results": {
            case: " ".join(sorted(each)) for case, each in ({EVERY_STUDY: common} | shapes).items()
        },
        "answers": {
            case: _abridged(findings(result_of(case)), case in KEYS_ONLY) for case in MORE_CASES
        },
    }
    folder = RECORDS / senbatsu.__version__
    folder.mkdir(parents=True)  # a release is recorded once
    for part, entries in parts.items():
        lines = ",\n".join(
            f'"{name}": {json.dumps(each, separators=(",", ":"))}' for name, each in entries.items()
        )
        (folder / f"{part}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    _record()
