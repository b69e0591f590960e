"""A game depends only on its pack, strategy, seed and number."""

import shutil
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from cards.errors import InputError
from cards.loading import load_pack
from simulator.akb.state import Game
from simulator.jit import blank
from simulator.outcomes import joined
from simulator.runner import Runner
from tests.generated.effects import effects
from tests.generated.packs import packs
from tests.generated.tangles import TANGLED_EFFECTS, TANGLED_SKILLS
from tests.simulator.agreement import seeded
from tests.simulator.akb.observing import match_of, play_in, play_in_new_state, results_of
from tests.small_packs import STORY
from tests.small_packs.builders import event, job, member, pack_of, single

NUMBERS = np.arange(200)
STRATEGIES = ("greedy", "random")


def each_alone(match, numbers):
    return [results_of(play_in_new_state(match, [number]))[0] for number in numbers]


@pytest.mark.parametrize(("threads", "chunk"), [(1, 1), (2, 3), (5, 64)])
def test_greedy_does_not_depend_on_threads_or_chunks(threads, chunk):
    match = match_of(load_pack(), "greedy")
    shared = joined(list(Runner(threads, chunk=chunk).play(match, 0, NUMBERS)))
    assert results_of(shared) == results_of(play_in_new_state(match, NUMBERS[::-1]))[::-1]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_order_of_rows_changes_no_game(strategy, tmp_path):
    shuffled = shutil.copytree(STORY, tmp_path / "shuffled")
    for file in shuffled.iterdir():
        header, *rows = file.read_text(encoding="utf-8").splitlines()
        file.write_text("\n".join([header, *Random(1).sample(rows, len(rows))]), encoding="utf-8")
    story = load_pack(STORY)
    tables = ("members", "trainees", "hall_of_fame", "jobs", "events")
    backwards = replace(story, **{table: getattr(story, table)[::-1] for table in tables})

    expected = results_of(match_of(story, strategy).play(0, NUMBERS))
    for pack in (load_pack(shuffled), backwards):
        assert results_of(match_of(pack, strategy).play(0, NUMBERS)) == expected


USED_TABLE = blank(Game)


@settings(seeded, max_examples=30)
@given(packs(TANGLED_EFFECTS | effects(), TANGLED_SKILLS))
def test_other_packs_and_strategies_leave_nothing_on_the_table(pack):
    for strategy in STRATEGIES:
        match, numbers = match_of(pack, strategy), NUMBERS[:6]
        with suppress(InputError):  # a generated pack may pass a limit
            found = results_of(play_in([USED_TABLE], match, numbers))
            assert found == each_alone(match, numbers)


def test_a_win_in_the_middle_of_a_trigger_leaves_nothing_on_the_table():
    pack = pack_of(
        event("from now on { when event would resolve { if d2 = 1 { influence +50 } } }", "luck"),
        event("influence +1; may { this turn { when event would resolve { cancel } } }", "veto"),
        event("influence +2", "gain"),
        turns=1,
        target=50,
    )
    match = match_of(pack, "greedy")
    assert results_of(play_in_new_state(match, NUMBERS[:30])) == each_alone(match, NUMBERS[:30])


@pytest.mark.parametrize("strategy", ["everyone", "greedy"])
@pytest.mark.parametrize(
    "runaway",
    [
        "this turn { everyone sing *9999 }; draw 1 job",
        "this turn { when anyone would graduate { she graduates } }; everyone graduates",
        "keep { when job is drawn { job reward *999999; job reward *2 } }; draw 1 job",
    ],
    ids=["counting a team", "deep in triggers", "drawing a job"],
)
def test_a_run_that_was_stopped_leaves_nothing_on_the_table(runaway, strategy):
    pair = member("a", sing=999), member("b", sing=999)
    stopped = match_of(pack_of(*pair, job(sing=1), event(runaway)), strategy)
    bonus = """this turn { when single succeeds {
        choose { influence +3 * count of team | influence +4 }
    } }"""
    sound = match_of(pack_of(*pair, single(), event(bonus), turns=1), strategy)

    table = blank(Game)
    with pytest.raises(InputError):
        play_in([table], stopped, NUMBERS)
    found = play_in([table], sound, NUMBERS[:4])
    assert results_of(found) == each_alone(sound, NUMBERS[:4])
