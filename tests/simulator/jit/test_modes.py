"""Part of the tests again: as plain Python, with every index checked, and with the least vectors.

numba reads its mode as it is imported, so each mode has a process of its own.
"""

import os
import subprocess
import sys
from pathlib import Path

import numba
import numpy as np
import pytest

from cards.loading import load_pack
from simulator.akb.state import Agency
from simulator.jit import Program, blank, kernel
from tests.simulator.akb.observing import played
from tests.small_packs import STORY

ROOT = Path(__file__).parents[3]
HERE = "tests/simulator/jit/test_modes.py"
SAMPLE_GAMES = "SENBATSU_TEST_SAMPLE_GAMES"


def sample_games():
    games = [(STORY, "greedy", 2), ("akb", "greedy", 2), ("akb", "expert", 1)]
    return repr([played(load_pack(pack), *how).tolist() for pack, *how in games])


def assert_pass_with(settings, *tests):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
    settings = os.environ | settings | {SAMPLE_GAMES: sample_games()}
    done = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True)
    report = done.stdout.decode(errors="replace")
    assert done.returncode == 0, report
    assert "skipped" not in report


def test_as_plain_python():
    assert_pass_with(
        {"NUMBA_DISABLE_JIT": "1", "SENBATSU_EXAMPLES": "4"},
        f"{HERE}::test_the_bots_play_as_they_do_in_the_usual_mode",
        "tests/simulator/test_hash.py",
        "tests/simulator/akb/test_illegal_answers.py",
        "tests/simulator/akb/test_agreement.py::test_packs_whose_cards_interfere_with_each_other",
    )


def test_with_bounds_checked():
    assert_pass_with(
        {"NUMBA_BOUNDSCHECK": "1"},
        f"{HERE}::test_an_index_out_of_bounds_is_caught",
        f"{HERE}::test_the_bots_play_as_they_do_in_the_usual_mode",
        "tests/simulator/akb/test_limits.py",
        "tests/simulator/akb/test_invariants.py",
        "tests/simulator/akb/test_illegal_answers.py",
        "tests/simulator/akb/test_agreement.py::test_a_game_may_reach_a_limit_but_not_pass_it",
        "-k",
        "not sheet",
    )


def test_on_the_plainest_processor_of_this_kind():
    """LLVM then has to make every vector out of narrower ones."""
    assert_pass_with(
        {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""},
        f"{HERE}::test_the_bots_play_as_they_do_in_the_usual_mode",
        "tests/simulator/jit/test_vectors.py",
    )


@pytest.mark.skipif(SAMPLE_GAMES not in os.environ, reason="The tests above run it.")
def test_the_bots_play_as_they_do_in_the_usual_mode():
    assert sample_games() == os.environ[SAMPLE_GAMES]


@kernel
def fatigue_at(agency: Agency, place: int) -> int:
    return int(agency.fatigue[place])


@kernel
def ask_for_fatigue(agency: Agency, place: int) -> int:
    return fatigue_at(agency, place)


@pytest.mark.skipif(not numba.config.BOUNDSCHECK, reason="The tests above run it.")
def test_an_index_out_of_bounds_is_caught():
    program, agency = Program(ask_for_fatigue), blank(Agency)
    agency.fatigue[:] = np.arange(64)
    assert program(agency, 63) == 63
    for place in (64, -1):
        with pytest.raises(IndexError):
            program(agency, place)
