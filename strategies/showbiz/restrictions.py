"""Restricted play: the same player, who must always decline one kind of question."""

from dataclasses import replace

from simulator.player import Player
from simulator.showbiz.state import Topic
from strategies.showbiz.catalogue import BUILT_IN

RESTRICTIONS = {
    "invite_others": (Topic.OFFER,),
    "help_others": (Topic.INVITATION,),
    "play_events": (Topic.EVENT, Topic.BOOST),
    "call_off": (Topic.CALL_OFF,),
}


def restricted(player: Player, restriction: str) -> Player:
    declining = dict.fromkeys(RESTRICTIONS[restriction], BUILT_IN["idle"].program)
    return replace(player, answerers={**player.answerers, **declining})
