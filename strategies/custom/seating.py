"""Makes a player of a user's strategy: its own decisions, over its base's."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from importlib import import_module
from types import FunctionType
from typing import Any

import numba
from numba.extending import is_jitted

from cards.faults import Fault, InputError
from cards.messages import say
from simulator.jit import Program
from simulator.jit.fingerprints import describe
from simulator.player import Linked, Player
from strategies.custom.in_python import PythonDecision
from strategies.custom.interface import Interface
from strategies.custom.strategy import OwnStrategy


@dataclass(frozen=True)
class _Asker:
    """Answers a topic by asking the user's function."""

    asker: Program
    function: Any

    @property
    def address(self) -> int:
        return self.asker.address

    @property
    def fingerprint(self) -> str:
        code = getattr(self.function, "__code__", None)
        return sha256(f"{self.asker.fingerprint} {describe(code)}".encode()).hexdigest()[:20]


def seat_own(strategy: OwnStrategy, base: Player, name: str) -> Player:
    interface: Interface = import_module(f"strategies.{strategy.game}.own.seating").INTERFACE
    answerers = dict(base.answerers)
    for decision, topic in interface.decisions.items():
        if getattr(strategy, decision) is not None:
            answerers |= interface.relying_on.get(topic, {})
    links: dict[int, Linked] = {**base.links, **interface.links}
    seated: dict[tuple[int, bool], Linked] = {}  # a function is compiled once for all its decisions
    for decision, topic in interface.decisions.items():
        if (function := getattr(strategy, decision)) is not None:
            place, picks_several = f"{name}, {decision}", topic in interface.picking_several
            links[interface.first_decision + topic] = seated.setdefault(
                (id(function), picks_several),
                _seated(function, picks_several, strategy.compiled, interface, place),
            )
            links[interface.first_base + topic] = answerers[topic]
            answerers[topic] = _Asker(interface.asker, function)
    return replace(
        base,
        name=name,
        answerers=answerers,
        links=links,
        is_custom=True,
        is_plain_python=any(isinstance(link, PythonDecision) for link in links.values()),
    )


def _seated(
    function: Callable[..., Any],
    picks_several: bool,
    compiled: bool,
    interface: Interface,
    place: str,
) -> Linked:
    can_compile = isinstance(function, FunctionType) or is_jitted(function)
    if not callable(function) or (compiled and not can_compile):
        advice = say("Give a function that takes the view.")
        raise InputError(Fault(place, say("This cannot be used."), advice))
    if numba.config.DISABLE_JIT or not (compiled or is_jitted(function)):
        return PythonDecision(function, picks_several, interface)
    from strategies.custom.in_numba import CompiledDecision

    return CompiledDecision(function, picks_several, interface, place)
