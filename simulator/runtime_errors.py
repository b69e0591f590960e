"""The messages for a strategy that stops a game."""

import traceback
from pathlib import Path

from cards.errors import Fault, InputError
from cards.translation import say

_OUR_FOLDERS = [Path(__file__).parents[1] / name for name in ("simulator", "strategies")]


class StrategyError(InputError):
    """A strategy gave an illegal answer, or failed."""


def place_in_run(player: str, seat: int | None, game: int, turn: int) -> str:
    if seat is not None:
        player = say("{strategy} in seat {seat}", strategy=player, seat=seat + 1)
    return say(
        "strategy {strategy}, game {game}, turn {turn}", strategy=player, game=game, turn=turn
    )


def strategy_failed(error: BaseException, place: str) -> BaseException:
    cause = f"{say('It stopped with an error:')}\n{users_traceback(error)}"
    failure = StrategyError(Fault(place, cause))
    failure.__cause__ = error
    return failure


def users_traceback(error: BaseException) -> str:
    """The traceback, without the frames of Senbatsu's own code."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame
        for frame in report.stack
        if not any(map(Path(frame.filename).is_relative_to, _OUR_FOLDERS))
    ]
    return "".join(report.format(chain=False)).rstrip()
