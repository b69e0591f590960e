"""A server closes cleanly, whatever its loop is doing."""

import os
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest


@pytest.mark.skipif(os.name != "posix", reason="The trigger is a pipe only there.")
def test_it_closes_while_its_loop_is_already_awake(serve, monkeypatch):
    server = serve("akb").server
    trigger = server._server.trigger
    pull = trigger._physical_pull

    def after_another_threads_pull():
        pull()
        time.sleep(0.2)
        pull()

    monkeypatch.setattr(trigger, "_physical_pull", after_another_threads_pull)
    server.close()
    with pytest.raises(ConnectionRefusedError):
        HTTPConnection(urlsplit(server.url).netloc).connect()
