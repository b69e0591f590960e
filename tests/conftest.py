"""What all tests share: English, no screen, and an engine that is compiled once."""

import os
import shutil
import signal

import pytest
from hypothesis.internal.conjecture import providers

from cards.translation import language, speaking

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")

os.environ["MPLBACKEND"] = "Agg"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # in each process its threads would only spin
if language() != "en":
    os.environ["LC_ALL"] = "C.UTF-8"  # reaches threads and child processes too
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's `&` would turn Ctrl-C off

# Hypothesis mixes in the literals of whichever modules are loaded, so a seed alone would not fix
# its examples. It has no setting for this.
providers._get_local_constants = lambda: providers._local_constants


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


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = filter(None, (os.environ.get("SENBATSU_BROWSER"), *BROWSERS))
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("No browser to open pages in: install Chromium, or set SENBATSU_BROWSER.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(autouse=True)
def in_english():
    with speaking("en"):
        yield
