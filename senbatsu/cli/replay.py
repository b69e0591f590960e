"""`senbatsu replay`"""

from typing import Any

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "replay",
    phrase("Tell one game, turn by turn."),
    options.PACK,
    options.number_option("--game", phrase("Which game, counting from 0 (the default)."), "I"),
    options.STRATEGY,
    options.PLAYERS,
    options.OUT,
)
def command(**given: Any) -> None:
    answer(senbatsu.replay, given)
