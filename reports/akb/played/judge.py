"""Which master judges a played game."""

from collections.abc import Iterable

from simulator.player import Player
from strategies.loading import load_strategy, with_parameters


def judge_among(bots: Iterable[Player], players: int) -> Player:
    """The first master that the user named, if it can play at that table. It makes no mistakes."""
    for bot in bots:
        is_master = bot.base == "master" and not bot.is_custom
        if is_master and (bot.learnt is None or bot.learnt.players == players):
            return with_parameters(bot, {"mistakes": 0}) if bot.parameters["mistakes"] else bot
    return load_strategy("master")
