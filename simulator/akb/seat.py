"""How a player, or a watcher, takes a place at this game's table."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from cards.akb.pack import Pack
from simulator.akb.state import Game, Topic
from simulator.player import Player as Player


def sit_down(player: Player, game: Game) -> None:
    """Code for the draft is compiled only when there is one."""
    for topic in Topic:
        if topic is not Topic.PLACEMENT or game.public.players == 2:
            game.answerers[topic] = player.answerers[topic].address
    game.mind.team_answerer = game.answerers[Topic.TEAM]
    for setting, value in player.settings.items():
        setattr(game.public.box.rules, setting, value)
    player.furnish(game.mind)


class Watcher(Protocol):
    """Is shown every job once its team is sent, and keeps counts. It changes no game."""

    def start(self, games: Sequence[Game], pack: Pack) -> NDArray[np.int64]:
        """Take up its post, and give the counts that the games will add to."""
