"""The server: it listens to this computer alone, and answers only the page that has its token."""

import errno
import logging
import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from typing import Any, Self

from flask import Blueprint, Flask, Response, abort, request
from waitress.server import create_server
from waitress.wasyncore import close_all

from cards.errors import Fault, InputError
from cards.translation import say
from reports.render.blocks import Block, Command, Finding, Note
from reports.render.terminal import as_text
from reports.shell import Status

HOST = "127.0.0.1"
REQUEST_BYTES = 16_384
_THREADS = 6
_OWN_FILES_ONLY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"


def listen(port: int) -> socket.socket:
    """On any free port, if `port` is 0."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = say("It cannot be opened: {reason}.", reason=error.strerror)
        if error.errno == errno.EADDRINUSE:
            cause = say("Another program is using this port.")
        advice = say("Give another, or leave this option out to take any that is free.")
        raise InputError(Fault("--port", cause, advice, found=str(port))) from None


def guarded(routes: Blueprint, port: int, token: str) -> Flask:
    """`Host` stops a site whose name leads here, and `Origin` one that posts here."""
    app = Flask(__name__, static_folder=None)
    app.register_blueprint(routes, url_prefix=f"/{token}")
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    @app.before_request
    def admit() -> None:
        host, given = request.headers.get("Host"), request.path.removeprefix("/").split("/")[0]
        is_ours = host in hosts and request.origin in (None, f"http://{host}")
        if not (is_ours and secrets.compare_digest(given.encode(), token.encode())):
            advice = say("Open the address that senbatsu play printed. It changes at each start.")
            abort(Response(advice, 403, mimetype="text/plain"))

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", _OWN_FILES_ONLY)
        response.headers["X-Frame-Options"] = "DENY"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Cache-Control"] = "no-store"
        return response

    return app


class Server:
    """It serves from other threads, until it is closed or the program ends."""

    exit_status = Status.DONE

    def __init__(
        self, routes: Blueprint, listener: socket.socket, folder: str, on_close: Callable[[], None]
    ) -> None:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(16)
        self.url, self.folder = f"http://{HOST}:{port}/{token}/", folder
        self.closed, self._on_close = threading.Event(), on_close
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short wait is no news
        self._channels: dict[int, Any] = {}
        self._waking = threading.Lock()
        self._server: Any = create_server(
            guarded(routes, port, token),
            self._channels,
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=REQUEST_BYTES,
            max_request_header_size=4 * REQUEST_BYTES,  # with the cookies of other local programs
        )
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def wait(self) -> None:
        """Until Ctrl-C."""
        while not self.closed.wait(0.5):  # Windows cannot interrupt a wait that has no end
            pass

    def close(self) -> None:
        if not self.closed.is_set():
            self.closed.set()
            self._on_close()
            self._server.task_dispatcher.shutdown()
            with self._waking:
                self._server.trigger.pull_trigger(self._close_channels)
            self._thread.join()

    def _close_channels(self) -> None:
        with self._waking:  # a loop that is awake already must not close the trigger mid-pull
            close_all(self._channels)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def until_stopped(self) -> Iterator[Self]:
        """For the command line, which prints what this yields."""
        yield self
        self.wait()

    def to_dict(self) -> dict[str, Any]:
        return {"url": self.url, "folder": self.folder}

    def blocks(self) -> list[Block]:
        saving = say("Every move is saved in {folder}. Ctrl-C stops.", folder=self.folder)
        return [Finding(say("The table is laid at this address:")), Command(self.url), Note(saving)]

    def __repr__(self) -> str:
        return as_text(self.blocks())
