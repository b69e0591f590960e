"""What all tests share: English, no screen, and an engine that is compiled once."""

import os

import pytest

from cards.messages import language, speaking

os.environ["MPLBACKEND"] = "Agg"
if language() != "en":
    os.environ["LC_ALL"] = "C.UTF-8"  # reaches threads and child processes too


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """Fill the cache before parallel workers start, or each would compile for itself."""
    config = session.config
    if getattr(config.option, "numprocesses", None) and not hasattr(config, "workerinput"):
        from cards.loading import load_pack
        from simulator.akb.solo import Match
        from strategies.loading import load_strategy

        for name in ("greedy", "random", "everyone", "idle"):
            Match(load_pack(), load_strategy(name)).prepare()


@pytest.fixture(autouse=True)
def in_english():
    with speaking("en"):
        yield
