"""What the tests that compare the engine with the plain readings share.

Set SENBATSU_EXAMPLES to try more packs of each kind than the usual few.
"""

import os
from contextlib import contextmanager

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

EXAMPLES = int(os.environ.get("SENBATSU_EXAMPLES", "80"))
SEEDS = st.integers(0, 2**32)
GAMES = st.integers(0, 10**7)
MOST = 0.9  # the share of generated games that must be compared

seeded = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

_games_compared = 0


def assert_same_story(found, expected):
    global _games_compared
    differences = {
        name: {"engine": found[name], "reference": expected[name]}
        for name in expected
        if found[name] != expected[name]
    }
    assert not differences, differences
    _games_compared += 1


@contextmanager
def comparing(games, share=1.0):
    """Fails a test that compares less than `share` of its `games` to their end.

    A game that passes a limit is refused by both sides, and so says nothing of the rules.
    """
    before = _games_compared
    yield
    compared = _games_compared - before
    assert compared >= max(share * games, 1), f"Only {compared} of {games} games were compared."
