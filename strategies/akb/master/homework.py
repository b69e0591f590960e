"""Gives the master what it has learnt: from its file, from the cache, or by training it now."""

import json
import os
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, cast

from cards.akb.pack import Pack
from cards.errors import Fault, InputError
from cards.storing import pack_hash
from cards.translation import say, say_plural
from simulator.akb.match import Match
from simulator.identity import digest_of, source_digest
from simulator.jit import cache
from simulator.player import Addressable, Player, SharedMemory
from simulator.runner import usable_cores
from strategies import learning
from strategies.akb.agent_state import Link
from strategies.akb.master.learnt import Learnt
from strategies.akb.sense.homework import CardReading
from strategies.learning import Course

_training = threading.Lock()


@dataclass(frozen=True)
class Recalling:
    reading: CardReading
    pupils: Callable[[], tuple[Player, Player]]  # the plain master, and the expert it starts as

    def links(self, player: Player, match: Match) -> Mapping[int, Addressable]:
        brain = SharedMemory(
            learnt_by(player, match.pack, len(match.players)).brain_for(match.layout)
        )
        return {**self.reading.links(player, match), Link.BRAIN: brain}

    def counted_tables(self, player: Player, pack: Pack) -> frozenset[str]:
        return frozenset()  # it counts them all in any pack

    def taught(self, player: Player, pack: Pack, seats: int, course: Course | None) -> Player:
        learnt = trained(pack, seats, course, self) if course else learnt_by(player, pack, seats)
        return replace(player, learnt=learnt, home=None)

    def read(self, document: Any) -> Learnt:
        return Learnt.read(document)


def learnt_by(player: Player, pack: Pack, seats: int) -> Learnt:
    """What this master knows when it plays `pack`. The first call may take minutes."""
    learnt: Learnt | None = player.learnt
    retrains = player.parameters["retrain"]
    if learnt is None or (retrains and learnt.pack != pack_hash(pack)):
        home = pack if player.home is None or retrains else player.home
        course = Course(player.parameters["training"])
        learnt = trained(home, seats, course, cast(Recalling, player.homework))
    if learnt.players != seats:
        cause = say_plural(
            "It was trained for {count} player.",
            "It was trained for {count} players.",
            learnt.players,
            count=learnt.players,
        )
        advice = say("Train it again with --players {count}.", count=seats)
        raise InputError(Fault("--strategy", cause, advice, found=player.name))
    if learnt.pack != pack_hash(pack):
        learning.listener().has_lent = True
    return learnt


def trained(pack: Pack, seats: int, course: Course, homework: Recalling) -> Learnt:
    """Two processes that want the same training do it once."""
    file = cache.cache_folder() / "master" / digest_of([pack, seats, *course, source_digest()])
    if content := cache.read(file):
        return _parsed(content)
    from filelock import FileLock  # slow to load

    lock = FileLock(file.with_suffix(".lock"))
    with _training:
        with suppress(OSError):  # a cache that cannot be written never stops a run
            lock.acquire()
        try:
            content = _unsaved.get(file.name) or cache.read(file)
            if content is None:
                learnt = _train(pack, seats, course, *homework.pupils())
                content = json.dumps(learnt.document).encode()
                cache.write(file, content)
                if not os.path.isfile(file):  # noqa: PTH113 (never raises)
                    _unsaved[file.name] = content
        finally:
            lock.release()
    return _parsed(content)


_unsaved: dict[str, bytes] = {}


@lru_cache(16)
def _parsed(content: bytes) -> Learnt:
    return Learnt.read(json.loads(content))


def _train(pack: Pack, seats: int, course: Course, master: Player, expert: Player) -> Learnt:
    from strategies.akb.master.training import train

    listener = learning.listener()
    listener.begin(master)
    try:
        threads = listener.threads or usable_cores()
        with learning.listening(learning.Listener()):
            return train(Match(pack, [master] * seats), expert, course, threads, listener.advance)
    finally:
        listener.end()
