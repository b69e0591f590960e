"""A folder of played games, and the bots that can sit down to them.

A game's file is the truth. Each request reads it, so that any number of tabs and servers agree.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock

from cards.akb.pack import Pack
from cards.errors import Fault, InputError, suggest
from cards.storing import pack_hash
from cards.translation import say
from reports.akb.play.coach import Coach
from reports.akb.played.file import Opponent, PlayedGame, as_bytes, contents_of, game_in, games_in
from reports.akb.played.sitting import Sitting
from reports.akb.played.words import ending_in_words
from simulator.player import Player
from simulator.runs.files import put, unwritable
from strategies.loading import built_in_names, load_strategy

_SITTINGS_KEPT = 8
Summary = tuple[tuple[int, int], dict[str, Any]]  # the deal, which is secret, and what is shown


class StaleError(InputError):
    """The game has moved on since the page last saw it."""


class NoSuchGameError(InputError):
    pass


class Room:
    def __init__(
        self, folder: Path, read_pack: Callable[[], Pack], seed: int, coach: Coach
    ) -> None:
        """`read_pack` gives the cards as they now are."""
        self.folder, self.read_pack, self._seed = folder, read_pack, seed
        self._coach, self._bots = coach, {bot.name: bot for bot in coach.guests}
        self.bot_names = list(dict.fromkeys([*self._bots, *built_in_names(Pack.game)]))
        self._sittings: dict[str, tuple[bytes, Sitting]] = {}  # with the file that each was from
        self._in_this_process = threading.RLock()
        self._among_processes = FileLock(folder / ".lock")
        with self._writing():
            folder.mkdir(parents=True, exist_ok=True)
            with self._among_processes:
                pass

    def bot(self, name: str) -> Player:
        """Only by a listed name: a page never names a file."""
        if name not in self.bot_names:
            cause = say("There is no such strategy.")
            raise InputError(Fault(name, cause, suggest(name, self.bot_names)))
        if name not in self._bots:
            self._bots[name] = load_strategy(name)
        return self._bots[name]

    def opponent(self, game: PlayedGame) -> Player | None:
        """Raises WaitingError while it learns the cards."""
        if game.opponent is None:
            return None
        bot = game.opponent.among(self._bots.values())
        if all(bot is not other for other in self._bots.values()):
            self._bots[repr(game.opponent)] = bot  # under no name that a page can give
        return self._coach.ready(bot, game.pack, game.players)

    def listing(self) -> list[dict[str, Any]]:
        """The latest first."""
        listed: list[dict[str, Any]] = []
        for file in reversed(games_in(self.folder)):
            try:
                _, about = _summary_of(file)
            except (InputError, OSError) as error:
                listed.append({"name": file.stem, "fault": str(error)})
                continue
            ending = about["ending"]
            words = ending and {"won": ending.won, "text": ending_in_words(ending)}
            listed.append(about | {"ending": words})
        return listed

    def _next_number(self) -> int:
        used = set()
        for file in games_in(self.folder):
            with suppress(InputError, OSError):
                used.add(_summary_of(file)[0])
        return next(number for number in count() if (self._seed, number) not in used)

    def deal(self, opponent: str | None, seat: int) -> str:
        """Begin a game on the next deal. Returns its name."""
        pack, bot = self.read_pack(), self.bot(opponent) if opponent else None
        with self._held():
            number, saved = self._next_number(), Opponent.of(bot)
            return self._begin(PlayedGame(pack, self._seed, number, saved, seat if bot else 0))

    def deal_again(self, name: str) -> str:
        """Begin a game with the cards, the opponent and the deal of another, which is kept."""
        with self.visit(name) as sitting:
            return self._begin(replace(sitting.game, answers=[], revision=0, hints=0, undos=0))

    def _begin(self, game: PlayedGame) -> str:
        names = (f"game-{number:03}" for number in count(len(games_in(self.folder)) + 1))
        name = next(name for name in names if not self.file(name).exists())
        sitting = Sitting(game, name)
        sitting.begin(self.opponent(game))
        self._save(name, sitting)
        return name

    def file(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    @contextmanager
    def visit(self, name: str, revision: int | None = None) -> Iterator[Sitting]:
        """The game as its file has it. With `revision`, it must not have changed since."""
        with self._held():
            if self.file(name) not in games_in(self.folder):
                raise NoSuchGameError(Fault(name, say("There is no such game.")))
            contents, place = contents_of(self.file(name)), str(self.file(name))
            if self._sittings.get(name, (b"",))[0] != contents or not contents:
                self._keep(name, contents, Sitting(game_in(contents, place), place))
            sitting = self._sittings[name][1]
            if revision not in (None, sitting.game.revision):
                cause = say("The game has moved on, perhaps in another tab. This is how it stands.")
                raise StaleError(Fault(say("Not allowed"), cause))
            yield sitting

    @contextmanager
    def change(self, name: str, revision: int) -> Iterator[Sitting]:
        """As `visit`, and the game is saved afterwards. If anything fails, the file stands."""
        with self.visit(name, revision) as sitting:
            del self._sittings[name]
            yield sitting
            self._save(name, sitting)

    def _save(self, name: str, sitting: Sitting) -> None:
        contents = as_bytes(sitting.game)
        with self._writing():
            put(self.file(name), contents)
        self._keep(name, contents, sitting)

    def _keep(self, name: str, contents: bytes, sitting: Sitting) -> None:
        self._sittings[name] = contents, sitting
        if len(self._sittings) > _SITTINGS_KEPT:
            del self._sittings[next(iter(self._sittings))]

    @contextmanager
    def _held(self) -> Iterator[None]:
        with self._in_this_process, self._writing(), self._among_processes:
            yield

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(Fault(str(self.folder), unwritable(error))) from None


def _summary_of(file: Path) -> Summary:
    status = file.stat()
    return _summary_as_of(file, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)
def _summary_as_of(file: Path, *_stamp: int) -> Summary:
    sitting = Sitting(game_in(contents_of(file), str(file)), str(file))
    game = sitting.game
    return (game.seed, game.number), {
        "name": file.stem,
        "pack": pack_hash(game.pack),
        "opponent": game.opponent and game.opponent.name,
        "turn": sitting.turn,
        "influence": int(sitting.seats[game.seat].public.agency.influence),
        "ending": sitting.ending,
    }
