"""`senbatsu simulate`"""

from typing import Any

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "simulate",
    phrase("Play many games, and tell how often and when they are won."),
    options.PACK,
    options.number_option(
        "--games", phrase("How many to play (10000), or with --precision the most to play.")
    ),
    options.number_option(
        "--precision",
        phrase("Play until the win rate is known to within this much, such as 0.005."),
        "X",
    ),
    options.STRATEGY,
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.OUT,
)
def command(**given: Any) -> None:
    answer(senbatsu.simulate, given)
