"""Finds the strategy that the user names."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike, fspath

from cards.faults import Fault, InputError, suggest
from cards.messages import say
from cards.tables.text import plain, shortened
from simulator.saved.manifest import Seat
from simulator.seat import Player
from strategies import parameters
from strategies.akb.catalogue import BUILT_IN, weights_of
from strategies.parameters import Parameter
from strategies.trained import HoldsTrained, Trained, read_trained

FLAG = "--strategy"
# A Windows path holds a colon too, so a file is known by its ending.
_OWN = re.compile(r"(.*\.py)(?:[:：]([^:：=]*))?(?:[:：](.*))?", re.IGNORECASE | re.DOTALL)
_TRAINED = re.compile(r"(.*\.json)(?:[:：](.*))?", re.IGNORECASE | re.DOTALL)


def load_strategy(wanted: object) -> Player:
    """A name, a trained file, `file.py:name` or a `Strategy`. Text may end in `:parameter=1,...`"""
    if isinstance(wanted, Player):
        return wanted
    if isinstance(wanted, HoldsTrained):
        trained = wanted.as_trained()
        return _trained(trained, f"trained-{trained.strategy}")
    if not isinstance(wanted, str | PathLike):
        return _own(wanted, None)
    text = str(fspath(wanted)).strip()
    if found := _OWN.fullmatch(text):
        from strategies.own_files import read_own

        player, given = _own(read_own(found[1], found[2]), text), found[3]
    elif found := _TRAINED.fullmatch(text):
        player, given = _trained(read_trained(found[1]), found[1]), found[2]
    elif _is_file(text):
        player, given = _trained(read_trained(text), text), None
    else:
        name, colon, rest = plain(text).partition(":")
        player, given = _built_in(name.strip().lower()), rest if colon else None
    if given is None:
        return player
    return replace(with_parameters(player, parameters.parse(given, FLAG)), name=text)


def load_saved(seat: Seat) -> Player:
    """The player of a saved run. A run is data, so it never has a user's code loaded."""
    if not seat.built_in:
        cause = say("This run was played by the user's own strategy {name}.", name=seat.name)
        raise InputError(Fault(FLAG, cause, say("Give that strategy with this option.")))
    return replace(with_parameters(_built_in(seat.built_in), seat.parameters), name=seat.name)


def parameters_of(player: Player) -> Mapping[str, Parameter]:
    return BUILT_IN[player.base].parameters


def with_parameters(player: Player, given: Mapping[str, object], place: str = FLAG) -> Player:
    """The same player, under the same name, with some parameters changed."""
    values = {**player.parameters, **parameters.checked(given, parameters_of(player), place)}
    return replace(player, parameters=values, weights=weights_of(values))


def could_name_trained(text: str) -> bool:
    """Whether a trained file of this name would be read as one."""
    return text not in BUILT_IN and not _OWN.fullmatch(text)


def _is_file(text: str) -> bool:
    return text not in BUILT_IN and os.path.isfile(text)  # noqa: PTH113 (Path's own can raise)


def _built_in(name: str) -> Player:
    if name not in BUILT_IN:
        cause = say("There is no such strategy.")
        raise InputError(Fault(FLAG, cause, suggest(name, BUILT_IN), found=shortened(name)))
    return BUILT_IN[name].player(name)


def _trained(trained: Trained, file: str) -> Player:
    if trained.strategy not in BUILT_IN:
        cause = say("It was trained from {name}, which this version lacks.", name=trained.strategy)
        raise InputError(Fault(file, cause, say("Upgrade Senbatsu.")))
    return replace(
        with_parameters(_built_in(trained.strategy), trained.parameters, file), name=file
    )


def _own(strategy: object, name: str | None) -> Player:
    from strategies.akb.own.seating import seat_own
    from strategies.akb.own.strategy import Strategy

    if not isinstance(strategy, Strategy):
        advice = say("Give a strategy's name, or an object made by senbatsu.Strategy(...).")
        found = shortened(name or repr(strategy))
        raise InputError(Fault(FLAG, say("This is not a strategy."), advice, found=found))
    base = load_strategy(strategy.base)
    if base.is_own:
        cause = say("A strategy's base must be a built-in or a trained one.")
        raise InputError(Fault(FLAG, cause, found=shortened(base.name)))
    return seat_own(strategy, base, name or strategy.name)
