"""The master beside the table. It trains and reviews in the background, so play never waits."""

import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cards.akb.pack import Pack
from cards.storing import pack_hash
from cards.translation import language, say
from reports.akb.play.errands import Errand
from reports.akb.play.hints import warm_up
from reports.akb.played.file import PlayedGame
from reports.akb.played.judge import judge_among
from reports.akb.played.sitting import Sitting
from reports.akb.review.game import GAMES, Reviewing, usual_bots
from reports.progress import ProgressBar
from reports.render.html import page_as_html
from reports.shell import command_line
from simulator.identity import cached_by_identity
from simulator.player import Player
from simulator.runner import Runner
from strategies.learning import learns

_ERRANDS_KEPT = 16
_hash_of = cached_by_identity(pack_hash)  # every move against a master asks for it


class Coach:
    def __init__(self, guests: Sequence[Player], threads: int | None) -> None:
        """`guests` are the bots that the user named."""
        self.guests, self._threads = guests, threads
        self._errands: dict[Hashable, Errand[Any]] = {}
        self._lock = threading.Lock()

    def prepare(self, game: PlayedGame) -> None:
        """Begin to learn its cards, in case a hint is wanted."""
        self._lesson(judge_among(self.guests, game.players), game.pack, game.players)

    def judge(self, game: PlayedGame) -> Player:
        return self.ready(judge_among(self.guests, game.players), game.pack, game.players)

    def ready(self, bot: Player, pack: Pack, players: int) -> Player:
        """With all that it has to learn. Raises WaitingError until then."""
        if not learns(bot):
            return bot
        return self._lesson(bot, pack, players).result(say("master is getting ready."))

    def review_page(self, game: PlayedGame, opponent: Player | None, file: str) -> str:
        """Raises WaitingError until it is written."""
        bots = {bot.name: bot for bot in [*usual_bots(self.judge(game)), *self.guests]}
        able = [
            bot for bot in bots.values() if not bot.learnt or bot.learnt.players == game.players
        ]

        def write() -> str:
            reviewing = Reviewing(Sitting(game, file), able, opponent, GAMES)
            page = reviewing(Runner(self._threads), ProgressBar(0)).page()
            return page_as_html(replace(page, command=command_line(["review", file])))

        key = file, language(), _hash_of(game.pack), game.seed, game.number, *game.answers
        page: str = self._errand(key, write).result(say("master is going through the game."))
        return page

    def close(self) -> None:
        with self._lock:
            for errand in self._errands.values():
                errand.drop()

    def _lesson(self, bot: Player, pack: Pack, players: int) -> Errand[Player]:
        key = bot.name, *bot.parameters.values(), _hash_of(pack), players
        return self._errand(key, partial(_learn, bot, pack, players))

    def _errand(self, key: Hashable, work: Callable[[], Any]) -> Errand[Any]:
        with self._lock:
            if key not in self._errands:
                self._make_room()
                self._errands[key] = Errand(work, self._threads)
            return self._errands[key]

    def _make_room(self) -> None:
        """One who edits the cards and deals again should not wait for the old ones to be learnt."""
        for key, errand in list(self._errands.items()):
            is_old = len(self._errands) >= _ERRANDS_KEPT
            if is_old if errand.is_done else not errand.is_asked_for:
                self._errands.pop(key).drop()


def _learn(bot: Player, pack: Pack, players: int) -> Player:
    taught = bot.taught(pack, players)
    warm_up()
    return taught
