"""Talks to a table's server as its page does."""

import json
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from reports.akb.played.file import Opponent, PlayedGame
from reports.akb.played.sitting import Sitting
from strategies.loading import load_strategy
from tests.small_packs.builders import event, job, member, pack_of, single

# Every release must open it. It is never made again.
SAMPLE = Path(__file__).parent / "game_format_1.json"
WAITING = 202
QUICK_MASTER = "master:training=0.002"
# Its first question is the team for the radio, with the rulebook's two members.
RADIO = pack_of(
    member("yuki", rarity="gold", sing=6, variety=5, looks=2),
    member("mika", sing=3, variety=2, looks=1),
    job("radio", sing=8, variety=8, spotlight="sing", penalty=1),
    single(sing=5),
    event("draw 1 job"),
    first_turn_events=1,
    turns=3,
)


class Client:
    def __init__(self, url):
        address = urlsplit(url)
        self.root, self.port = address.path, address.port
        self.connection = HTTPConnection(address.hostname, address.port, timeout=300)

    def send(self, path, body=None, headers=None, is_patient=True):
        """The status and the bytes. A path that starts with / goes without the token."""
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        path = path if path.startswith("/") else self.root + path
        while True:
            self.connection.request("GET" if body is None else "POST", path, data, headers or {})
            response = self.connection.getresponse()
            content = response.read()
            if response.status != WAITING or not is_patient:
                return response.status, content
            time.sleep(0.05)

    def ask(self, path, body=None, status=200):
        found, data = self.send(path, body, is_patient=status != WAITING)
        assert found == status, data
        return json.loads(data)

    def deal(self, opponent=None, seat=1):
        self.name = self.ask("games", {"opponent": opponent, "seat": seat})["name"]
        return self.look()

    def look(self):
        self.scene = self.ask(f"games/{self.name}")
        return self.scene

    def consult(self, kind, status=200, **body):
        path = f"games/{self.name}/{kind}?since={self.scene['turn']}"
        return self.ask(path, {"revision": self.scene["revision"]} | body, status)

    def move(self, kind, **body):
        self.scene = self.consult(kind, **body)
        return self.scene

    def answer(self, *picks):
        return self.move("answer", picks=picks)

    def refusal(self, *picks):
        return self.consult("answer", 422, picks=picks)["error"]


def played_by(bot, pack, seed=0, number=0, opponent=None, seat=0):
    """A whole game, as if a person had given the bot's answers."""
    rival = opponent and load_strategy(opponent)
    sitting = Sitting(PlayedGame(pack, seed, number, Opponent.of(rival), seat))
    sitting.begin(rival)
    if not sitting.is_over:
        sitting.play_on(load_strategy(bot), "game", rival)
    answers = sitting.game.answers
    answers[:] = [one._replace(by="") if one.seat == seat else one for one in answers]
    return sitting
