"""Finds the strategy that the user names."""

from cards.faults import Fault, InputError, suggest
from cards.messages import say
from simulator.akb.seat import Player
from simulator.akb.state import Topic
from simulator.compiling import Program
from strategies.akb import greedy, plain

_BUILT_IN = {
    "greedy": Program(greedy.greedy),
    "random": Program(plain.at_random),
    "everyone": Program(plain.everyone),
    "idle": Program(plain.idle),
}
_WEIGHTS = (3.0, 0.5, 0.6, 0.05, 2.0, 0.3)


def load_strategy(name: str) -> Player:
    if name not in _BUILT_IN:
        cause = say("There is no such strategy.")
        raise InputError(Fault("--strategy", cause, suggest(name, _BUILT_IN), found=name))
    return Player(name, dict.fromkeys(Topic, _BUILT_IN[name]), _WEIGHTS)
