"""`senbatsu play`: 因为有你在 at a table in the browser."""

import secrets
import webbrowser
from contextlib import ExitStack
from pathlib import Path

from cards.akb.pack import Pack
from cards.loading import Source
from cards.translation import language
from reports.akb.play.coach import Coach
from reports.akb.play.room import Room
from reports.akb.play.routes import Routes
from reports.akb.play.serving import Server, listen
from reports.akb.played.file import Opponent, PlayedGame, check_is_playable
from reports.akb.played.sitting import Sitting
from reports.arguments import several, switch, whole
from reports.progress import explaining_compilation
from reports.scenario import seats_of
from reports.session import Session, command
from strategies.learning import learns
from strategies.loading import load_strategy

FOLDER = Path("played-games")
_SEEDS = 10**9  # short enough to type after --seed


@command(without=("out", "scheduler"), strategy=None, seed=None)
def play(
    session: Session, pack: Source = "akb", *, port: int = 0, no_browser: bool = False
) -> Server:
    """Serve the game at `url` until `close()`, and open it in a browser. A script then `wait()`s.

    `strategy` adds bots to play against, and `save` is the folder of the games. Without `seed`,
    the deals are new at each start.
    """
    port, no_browser = whole("--port", port, 0, 65_535), switch("--no-browser", no_browser)

    def read_pack() -> Pack:
        return check_is_playable(session.pack(pack))

    cards = read_pack()
    guests = [load_strategy(each) for each in several(session.strategy)]
    players = 1 + bool(guests) if session.players is None else seats_of(cards, session.players)
    opponent = (guests or [load_strategy("greedy")])[0] if players == 2 else None
    seed = secrets.randbelow(_SEEDS) if session.seed is None else session.seed
    with ExitStack() as on_error, explaining_compilation():
        listener = on_error.enter_context(listen(port))
        # A trial deal, so that the first move does not wait for the compiler.
        rival = load_strategy("expert") if opponent and learns(opponent) else opponent
        Sitting(PlayedGame(cards, seed, 0, Opponent.of(rival))).begin(rival)
        coach = Coach(guests, session.threads)
        room = Room((session.folder or FOLDER).absolute(), read_pack, seed, coach)
        routes = Routes(room, coach, language(), opponent.name if opponent else None)
        server = Server(routes.blueprint(), listener, str(room.folder), coach.close)
        on_error.pop_all()
    if not no_browser:
        webbrowser.open(server.url)
    return server
