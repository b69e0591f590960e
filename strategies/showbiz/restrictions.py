"""Restricted play: the same player, which must always decline one kind of decision."""

from dataclasses import replace

from simulator.player import Player
from simulator.showbiz.state import Decision
from strategies.showbiz.catalogue import BUILT_IN

RESTRICTIONS = {
    "invite_others": (Decision.OFFER,),
    "help_others": (Decision.INVITATION,),
    "play_events": (Decision.EVENT, Decision.BOOST, Decision.REACTION),
    "call_off": (Decision.CALL_OFF,),
}


def restricted(player: Player, restriction: str) -> Player:
    declining = dict.fromkeys(RESTRICTIONS[restriction], BUILT_IN["idle"].program)
    return replace(player, policies={**player.policies, **declining})
