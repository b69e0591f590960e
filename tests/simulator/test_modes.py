"""Part of the tests again: as plain Python, and with every index checked.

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
from tests.simulator.observing import played
from tests.small_packs import STORY

ROOT = Path(__file__).parents[2]
HERE = "tests/simulator/test_modes.py"
GREEDYS_GAMES = "SENBATSU_TEST_GREEDYS_GAMES"


def greedys_games():
    return repr([played(load_pack(pack), "greedy", 2).tolist() for pack in (STORY, "akb")])


def assert_pass_with(settings, *tests):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
    settings = os.environ | settings | {GREEDYS_GAMES: greedys_games()}
    done = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True)
    report = done.stdout.decode(errors="replace")
    assert done.returncode == 0, report
    assert "skipped" not in report


def test_as_plain_python():
    assert_pass_with(
        {"NUMBA_DISABLE_JIT": "1", "SENBATSU_EXAMPLES": "4"},
        f"{HERE}::test_greedy_plays_as_it_does_in_the_usual_mode",
        "tests/simulator/test_hash.py",
        "tests/simulator/test_illegal_answers.py",
        "tests/simulator/test_agreement.py::test_packs_whose_cards_interfere_with_each_other",
    )


def test_with_bounds_checked():
    assert_pass_with(
        {"NUMBA_BOUNDSCHECK": "1"},
        f"{HERE}::test_an_index_out_of_bounds_is_caught",
        f"{HERE}::test_greedy_plays_as_it_does_in_the_usual_mode",
        "tests/simulator/test_limits.py",
        "tests/simulator/test_invariants.py",
        "tests/simulator/test_illegal_answers.py",
        "tests/simulator/test_agreement.py::test_a_game_may_reach_a_limit_but_not_pass_it",
        "-k",
        "not sheet",
    )


@pytest.mark.skipif(GREEDYS_GAMES not in os.environ, reason="The tests above run it.")
def test_greedy_plays_as_it_does_in_the_usual_mode():
    assert greedys_games() == os.environ[GREEDYS_GAMES]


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
