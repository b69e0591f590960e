"""Makes a player of a user's `Strategy`: its own decisions, over its base's."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from types import FunctionType
from typing import Any

import numba
from numba.extending import is_jitted

from cards.faults import Fault, InputError
from cards.messages import say
from simulator.akb.state import Topic
from simulator.compiling.fingerprints import describe
from simulator.seat import Linked, Memory, Player
from strategies.akb.links import Link
from strategies.akb.own.asking import ASK_USER, SERVE
from strategies.akb.own.in_python import PythonDecision
from strategies.akb.own.notepad import Notepad
from strategies.akb.own.strategy import Strategy

DECISIONS = {
    "order_events": Topic.EVENT_ORDER,
    "pick_team": Topic.TEAM,
    "order_single": Topic.SINGLE,
    "next_job": Topic.NEXT_JOB,
    "keep_job": Topic.KEEP_JOB,
    "pick_spotlight": Topic.SPOTLIGHT,
    "pick_promotion": Topic.PROMOTION,
    "keep_person": Topic.KEEP_PERSON,
    "pick_person": Topic.PERSON,
    "pick_option": Topic.OPTION,
}


@dataclass(frozen=True)
class _Asker:
    """Answers a topic by asking the user's function."""

    function: Any

    @property
    def address(self) -> int:
        return ASK_USER.address

    @property
    def fingerprint(self) -> str:
        code = getattr(self.function, "__code__", None)
        return sha256(f"{ASK_USER.fingerprint} {describe(code)}".encode()).hexdigest()[:20]


def seat_own(strategy: Strategy, base: Player, name: str) -> Player:
    answerers = dict(base.answerers)
    links: dict[int, Linked] = {**base.links, Link.NOTEPAD: Memory(Notepad), Link.SERVICE: SERVE}
    seated: dict[tuple[int, bool], Linked] = {}  # a function is compiled once for all its decisions
    for decision, topic in DECISIONS.items():
        if (function := getattr(strategy, decision)) is not None:
            place, picks_several = f"{name}, {decision}", topic <= Topic.TEAM
            links[Link.DECISIONS + topic] = seated.setdefault(
                (id(function), picks_several),
                _seated(function, picks_several, strategy.compiled, place),
            )
            links[Link.BASES + topic] = base.answerers[topic]
            answerers[topic] = _Asker(function)
    return replace(
        base,
        name=name,
        answerers=answerers,
        links=links,
        is_own=True,
        is_plain_python=any(isinstance(link, PythonDecision) for link in links.values()),
    )


def _seated(
    function: Callable[..., Any], picks_several: bool, compiled: bool, place: str
) -> Linked:
    can_compile = isinstance(function, FunctionType) or is_jitted(function)
    if not callable(function) or (compiled and not can_compile):
        advice = say("Give a function that takes the view.")
        raise InputError(Fault(place, say("This cannot be used."), advice))
    if numba.config.DISABLE_JIT or not (compiled or is_jitted(function)):
        return PythonDecision(function, picks_several)
    from strategies.akb.own.in_numba import CompiledDecision

    return CompiledDecision(function, picks_several, place)
