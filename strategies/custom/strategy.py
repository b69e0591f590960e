"""What `senbatsu.Strategy` and `ShowbizStrategy` share, and how each becomes a `Player`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from types import FunctionType
from typing import Any, ClassVar

import numba
from numba.extending import is_jitted

from cards.errors import Fault, InputError
from cards.translation import say
from simulator.jit import Program
from simulator.jit.cache import describe
from simulator.player import Addressable, Player
from strategies.custom.in_python import PythonCallback
from strategies.custom.interface import Interface


@dataclass(frozen=True, kw_only=True)
class CustomStrategy:
    game: ClassVar[str]
    _interface: ClassVar[Interface]
    name: str = "own"
    base: Any = "greedy"
    compiled: bool = False


@dataclass(frozen=True)
class _CustomPolicy:
    """A policy that asks the user's function."""

    asker: Program
    function: Any

    @property
    def address(self) -> int:
        return self.asker.address

    @property
    def fingerprint(self) -> str:
        code = getattr(self.function, "__code__", None)
        return sha256(f"{self.asker.fingerprint} {describe(code)}".encode()).hexdigest()[:20]


def as_player(strategy: CustomStrategy, base: Player, name: str) -> Player:
    """The base, with the user's functions in place of its policies for their decisions."""
    interface = strategy._interface
    policies = dict(base.policies)
    for field, decision in interface.decisions.items():
        if getattr(strategy, field) is not None:
            policies |= interface.replaced_policies.get(decision, {})
    links: dict[int, Addressable] = {**base.links, **interface.links}
    # A function is compiled once for all its decisions.
    callbacks: dict[tuple[int, bool], Addressable] = {}
    for field, decision in interface.decisions.items():
        if (function := getattr(strategy, field)) is not None:
            place, picks_several = f"{name}, {field}", decision in interface.picking_several
            links[interface.first_callback + decision] = callbacks.setdefault(
                (id(function), picks_several),
                _callback_for(function, picks_several, strategy.compiled, interface, place),
            )
            links[interface.first_base + decision] = policies[decision]
            policies[decision] = _CustomPolicy(interface.asker, function)
    return replace(
        base,
        name=name,
        policies=policies,
        links=links,
        is_custom=True,
        is_plain_python=any(isinstance(link, PythonCallback) for link in links.values()),
    )


def _callback_for(
    function: Callable[..., Any],
    picks_several: bool,
    compiled: bool,
    interface: Interface,
    place: str,
) -> Addressable:
    can_compile = isinstance(function, FunctionType) or is_jitted(function)
    if not callable(function) or (compiled and not can_compile):
        advice = say("Give a function that takes the view.")
        raise InputError(Fault(place, say("This cannot be used."), advice))
    if numba.config.DISABLE_JIT or not (compiled or is_jitted(function)):
        return PythonCallback(function, picks_several, interface)
    from strategies.custom.in_numba import CompiledCallback

    return CompiledCallback(function, picks_several, interface, place)
