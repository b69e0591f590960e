"""Known values of the hash. If one changes, so does every game of every saved run."""

import numpy as np
import pytest

from simulator.chance import LARGEST_KEY, die, fold, identity
from simulator.jit import Program

FOLDS = {
    (0, 0): 1517046713075839355,
    (0, 1): 7960286522194355700,
    (1, 0): 3055647633038352039,
    (20051208, 48): 3704773910374900823,
    (1 << 62, 1 << 32): 4992999953611080566,
    (LARGEST_KEY, 0): 6776323481212575940,
    (LARGEST_KEY, LARGEST_KEY): 6514504133438201533,
}
DICE = {
    (0, 6): 1,
    (LARGEST_KEY, 6): 6,
    ((1 << 62) - 1, 6): 3,
    (1 << 62, 6): 4,
    (LARGEST_KEY, 1): 1,
    (LARGEST_KEY, 1_000): 1_000,
}


@pytest.mark.parametrize(("function", "known"), [(fold, FOLDS), (die, DICE)], ids=["fold", "die"])
def test_known_values_compiled_and_as_plain_python(function, known):
    for form in (function, Program(function)):
        assert {arguments: form(*arguments) for arguments in known} == known


def test_numpys_integers_neither_wrap_nor_turn_into_floats():
    for (key, value), folded in list(FOLDS.items())[:-1]:
        assert fold(np.int64(key), np.int64(value)) == folded
    assert die(np.int64(LARGEST_KEY), np.int32(1_000)) == 1_000


def test_known_identities():
    assert identity("jobs", "radio") == 1800763186727830856
    assert identity("jobs", "radio", 1) == 1643983109272170818
    assert identity("events", "文春") == 1473562681823491660
