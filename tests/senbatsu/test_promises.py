"""A program that was written against a release still works. A later one may add, and no more."""

import json

import pytest

from tests.senbatsu.kept_runs import kept_answer
from tests.senbatsu.long_commands import CASES, findings, timeless
from tests.senbatsu.promises import (
    EVERY_STUDY,
    KEYS_ONLY,
    RECORDS,
    assert_holds,
    interface,
    is_study,
    result_of,
    shape_of,
)

CALLS, CLASSES, RESULTS, ANSWERS = (
    json.loads((RECORDS / "0.1.0" / f"{part}.json").read_bytes())
    for part in ("calls", "classes", "results", "answers")
)
RECORDED = [case for case in RESULTS if case != EVERY_STUDY]
WITHDRAWN = {"terms", "FOR_SEVERAL"}  # they chose a result's wording, and were never documented
# `greedy` or `expert` plays these, and a later release may improve them.
BY_BETTER_BOTS = {"compare", "compare-duel", "impact-blank", "train", "train-duel"}
BY_BETTER_BOTS |= {"simulate-showbiz", "report-showbiz"}


def takes_the_same_calls(now, then):
    """Keywords may stand in any order. A new parameter is optional, and last or a keyword."""
    by_place = [each for each in then if not each.startswith("*")]
    added = set(now) - set(then)
    return (
        now[: len(by_place)] == by_place
        and set(then) <= set(now)
        and all("=" in each or each.startswith("*-") for each in added)
    )


def parsed(attributes):
    """By name, a method's parameters."""
    parts = (each.removesuffix(")").partition("(") for each in attributes)
    return {name: given.split(",") if given else [] for name, _, given in parts}


def lost(now, then):
    now = parsed(now)
    return [
        name
        for name, parameters in parsed(then).items()
        if name.rpartition(".")[2] not in WITHDRAWN
        and not (name in now and takes_the_same_calls(now[name], parameters))
    ]


def keys_of(value, path=""):
    """As in ".cards.seen". Numbers that serve as keys are figures, and are left out."""
    if isinstance(value, list):
        return set().union(*(keys_of(each, path) for each in value))
    if not isinstance(value, dict):
        return set()
    named = {f"{path}.{key}": each for key, each in value.items() if not key.isdigit()}
    return set(named).union(*(keys_of(each, key) for key, each in named.items()))


def answers(case):
    """Today's JSON, and the release's."""
    now = json.loads(json.dumps(findings(result_of(case))))
    return now, timeless(kept_answer(1, case)) if case in CASES else ANSWERS[case]


@pytest.mark.parametrize(
    ("now", "holds"),
    [
        (["pack", "*seed=0", "*games=None"], True),
        (["pack", "more=1", "*games=None", "*seed=0", "*new=2"], True),
        (["pack", "*games=None", "*seed=1"], False),
        (["pack", "*games=None"], False),
        (["*pack", "*games=None", "*seed=0"], False),
        (["first=1", "pack", "*games=None", "*seed=0"], False),
        (["pack", "*games=None", "*seed=0", "*needed"], False),
    ],
)
def test_what_counts_as_a_broken_call(now, holds):
    assert takes_the_same_calls(now, ["pack", "*games=None", "*seed=0"]) == holds


@pytest.mark.parametrize("name", CALLS)
def test_functions_classes_and_commands_take_what_they_took(name):
    calls, _ = interface()
    assert takes_the_same_calls(calls[name], CALLS[name]), (calls[name], CALLS[name])


@pytest.mark.parametrize("name", CLASSES)
def test_classes_keep_their_attributes(name):
    _, classes = interface()
    assert lost(classes[name], CLASSES[name]) == []


@pytest.mark.parametrize("case", RECORDED)
def test_results_keep_their_attributes_columns_and_keys(case):
    promised = RESULTS[case].split() + RESULTS[EVERY_STUDY].split() * is_study(case)
    assert lost(shape_of(result_of(case)), promised) == []
    now, then = answers(case)
    assert keys_of(then) - keys_of(now) == set()


@pytest.mark.parametrize("case", sorted(set(RECORDED) - KEYS_ONLY - BY_BETTER_BOTS))
def test_random_play_gives_the_same_digests_and_figures(case):
    now, then = answers(case)
    if case.startswith("report"):
        del then["studies"]["compare"]  # which all the bots play
    if "luck" in case or case.startswith("report"):
        luck = then["studies"]["luck"] if "studies" in then else then
        if "showbiz" not in case:
            del luck["sources"]  # the release gave a deck too small a share
    assert_holds(now, then)
