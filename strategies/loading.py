"""Finds the strategy that the user names."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from cards.errors import Fault, InputError, suggest
from cards.games import DEFAULT, game_module
from cards.pack import GAMES
from cards.tables.text import plain, shortened
from cards.translation import in_chinese, say
from simulator.player import Player, of_another_game
from simulator.runs.manifest import SavedPlayer
from strategies import parameters
from strategies.custom.strategy import CustomStrategy, as_player
from strategies.learning import learns
from strategies.parameters import Parameter
from strategies.trained import HoldsTrained, Trained, read_trained

FLAG = "--strategy"
# A Windows path holds a colon too, so a file is known by its ending.
_PYTHON_FILE = re.compile(r"(.*\.py)(?:[:：]([^:：=]*))?(?:[:：](.*))?", re.IGNORECASE | re.DOTALL)
_TRAINED_FILE = re.compile(r"(.*\.json)(?:[:：](.*))?", re.IGNORECASE | re.DOTALL)


def load_strategy(wanted: object, game: str = DEFAULT) -> Player:
    """A name, a trained file, `file.py:name` or a `Strategy`. Text may end in `:parameter=1,...`"""
    if isinstance(wanted, Player):
        wanted.check_plays(game)
        return wanted
    if isinstance(wanted, HoldsTrained):
        trained = wanted.as_trained()
        return _trained(trained, f"trained-{trained.strategy}", game)
    if not isinstance(wanted, str | PathLike):
        return _custom(wanted, None, game)
    text = str(fspath(wanted)).strip()
    if found := _PYTHON_FILE.fullmatch(text):
        from strategies.custom.files import read_strategy

        player, given = _custom(read_strategy(found[1], found[2]), text, game), found[3]
    elif found := _TRAINED_FILE.fullmatch(text):
        player, given = _trained(read_trained(found[1]), found[1], game), found[2]
    elif _is_file(text, game):
        player, given = _trained(read_trained(text), text, game), None
    else:
        name, colon, rest = plain(text).partition(":")
        player, given = _built_in(_name_for(name, game), game), rest if colon else None
    if given is None:
        return player
    return replace(with_parameters(player, parameters.parse(given, FLAG)), name=text)


def load_saved(seat: SavedPlayer, game: str = DEFAULT) -> Player:
    """The player of a saved run. A run is data, so it never has a user's code loaded."""
    if not seat.built_in:
        cause = say("This run was played by the user's own strategy {name}.", name=seat.name)
        raise InputError(Fault(FLAG, cause, say("Give that strategy with this option.")))
    player = _built_in(seat.built_in, game)
    stored = parameters.as_stored(seat.parameters, parameters_of(player))
    learnt = _learnt(player, seat.learnt, seat.name)
    return replace(with_parameters(player, stored), name=seat.name, learnt=learnt)


def as_it_played(player: Player, seat: SavedPlayer) -> Player:
    """A strategy that is named again for a saved run lacks whatever it has gained since.

    It also keeps what it had learnt then. A parameter that the user has typed stands.
    """
    named, _, typed = "".join(plain(player.name).split()).partition(":")
    is_same_built_in = _name_for(named, player.game) == seat.built_in
    if not (
        player.name == seat.name or is_same_built_in or (player.is_custom and not seat.built_in)
    ):
        return player
    gained = parameters.as_stored({}, parameters_of(player))
    lacked = {
        name: value
        for name, value in gained.items()
        if name not in seat.parameters and f"{name}=" not in typed
    }
    player = with_parameters(player, lacked)
    if seat.learnt and learns(player) and player.parameters == seat.parameters:
        learnt = _learnt(player, seat.learnt, seat.name)
        return replace(player, learnt=player.learnt or learnt)
    return player


def parameters_of(player: Player) -> Mapping[str, Parameter]:
    ranges: Mapping[str, Parameter] = _catalogue(player.game).BUILT_IN[player.base].parameters
    return ranges


def with_parameters(player: Player, given: Mapping[str, object], place: str = FLAG) -> Player:
    """The same player, under the same name, with some parameters changed."""
    values = {**player.parameters, **parameters.checked(given, parameters_of(player), place)}
    if player.learnt and values["training"] != player.parameters["training"]:
        cause = say("This strategy has been trained already, so its training cannot be set.")
        raise InputError(Fault(place, cause, say("Give master in place of the file.")))
    return replace(player, parameters=values, weights=_catalogue(player.game).weights_of(values))


def could_name_trained(text: str, game: str = DEFAULT) -> bool:
    """Whether a trained file of this name would be read as one."""
    return text not in built_in_names(game) and not _PYTHON_FILE.fullmatch(text)


def trained_file(player: Player) -> Path:
    """Where its file is, if it was loaded from one."""
    found = _TRAINED_FILE.fullmatch(player.name)
    return Path(os.path.expanduser(found[1] if found else player.name)).resolve()  # noqa: PTH111


def built_in_names(game: str) -> list[str]:
    return list(_catalogue(game).BUILT_IN)


def _catalogue(game: str) -> Any:
    """The module with a game's `BUILT_IN` and `weights_of`. It imports that game's engine."""
    return game_module("strategies", game, "catalogue")


def _is_file(text: str, game: str) -> bool:
    return text not in built_in_names(game) and os.path.isfile(text)  # noqa: PTH113 (never raises)


def _name_for(typed: str, game: str) -> str:
    """Pages show "expert (高手)", so either part names that strategy, and so does the whole."""
    typed = typed.strip().lower()
    if typed in built_in_names(game):
        return typed
    for name, nickname in _catalogue(game).NICKNAMES.items():
        for word in (nickname, in_chinese(nickname)):
            if typed in (word, f"{name} ({word})", f"{name}({word})"):
                return str(name)
    return typed


def _built_in(name: str, game: str) -> Player:
    if name in built_in_names(game):
        player: Player = _catalogue(game).BUILT_IN[name].player(name)
        return player
    names = built_in_names(game)
    if other := next((other for other in GAMES if name in built_in_names(other)), None):
        # It is not a typing error, so list the choices without guessing at one.
        raise InputError(replace(of_another_game(name, other, game), suggestion=suggest("", names)))
    cause = say("There is no such strategy.")
    raise InputError(Fault(FLAG, cause, suggest(name, names), found=shortened(name)))


def _trained(trained: Trained, file: str, game: str) -> Player:
    if trained.game != game:
        raise InputError(of_another_game(file, trained.game, game))
    if trained.strategy not in built_in_names(game):
        cause = say("It was trained from {name}, which this version lacks.", name=trained.strategy)
        raise InputError(Fault(file, cause, say("Upgrade Senbatsu.")))
    player = _built_in(trained.strategy, game)
    stored = parameters.as_stored(trained.parameters, parameters_of(player))
    learnt = _learnt(player, trained.learnt, file)
    return replace(with_parameters(player, stored, file), name=file, learnt=learnt)


def _learnt(player: Player, document: object, place: str) -> object:
    if document is None or player.homework is None:
        return None
    try:
        return player.homework.read(document)
    except (ValueError, LookupError, TypeError, OverflowError):
        cause = say("The weights that it has learnt are damaged.")
        raise InputError(Fault(place, cause, say("Make one with senbatsu train."))) from None


def _custom(strategy: object, name: str | None, game: str) -> Player:
    if not isinstance(strategy, CustomStrategy):
        advice = say("Give a strategy's name, or an object made by senbatsu.Strategy(...).")
        found = shortened(name or repr(strategy))
        raise InputError(Fault(FLAG, say("This is not a strategy."), advice, found=found))
    if strategy.game != game:
        raise InputError(of_another_game(name or strategy.name, strategy.game, game))
    base = load_strategy(strategy.base, game)
    if base.is_custom:
        cause = say("A strategy's base must be a built-in or a trained one.")
        raise InputError(Fault(FLAG, cause, found=shortened(base.name)))
    return as_player(strategy, base, name or strategy.name)
