import threading
import time
from contextlib import ExitStack

import pytest

import senbatsu
from reports.akb.play.coach import Coach
from strategies import learning
from strategies.akb.master import homework
from tests.reports.akb.play.client import Client


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def serve(folder, monkeypatch):
    """Starts a server, and gives its client. The master trains only if it is asked for a hint."""
    monkeypatch.setattr(Coach, "prepare", lambda *_: None)
    with ExitStack() as closing:

        def start(pack, **options):
            options = {"save": folder, "seed": 0, "no_browser": True} | options
            server = closing.enter_context(senbatsu.play(pack, **options))
            client = Client(server.url)
            client.server = server
            closing.callback(client.connection.close)
            return client

        yield start


@pytest.fixture
def endless_training(monkeypatch):
    """The master stays a quarter trained. Gives an event that is set when it is stopped."""
    stopped = threading.Event()

    def without_end(*_):
        learning.listener().begin(None)
        try:
            while True:
                learning.listener().advance(1, 4)
                time.sleep(0.01)
        finally:
            stopped.set()

    monkeypatch.setattr(homework, "trained", without_end)
    return stopped
