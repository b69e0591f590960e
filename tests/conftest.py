"""What all tests share: English, no screen, and an engine that is compiled once."""

import os

import pytest

from cards.translation import language, speaking

os.environ["MPLBACKEND"] = "Agg"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # in each process its threads would only spin
if language() != "en":
    os.environ["LC_ALL"] = "C.UTF-8"  # reaches threads and child processes too


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """Fill the cache before parallel workers start, or each would compile for itself."""
    config = session.config
    if getattr(config.option, "numprocesses", None) and not hasattr(config, "workerinput"):
        from tests.strategies.akb import entrants, spying, trials

        for name, (wanted, _) in entrants.ENTRANTS.items():
            if not wanted.endswith(":compiled"):  # a user's compiled code is never cached
                entrants.match_of(name, entrants.EVERY_QUESTION).prepare()
        for program in (spying.ASK_SPY, spying.RELAY, trials.TRY_EVERY_TEAM):
            program.compiled()


@pytest.fixture(autouse=True)
def in_english():
    with speaking("en"):
        yield
