"""`senbatsu sweep`"""

from typing import Any

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "sweep",
    phrase("Try a range of values, and tell how the game changes with them."),
    options.PACK,
    options.VARY,
    options.TARGET,
    options.number_option(
        "--games", phrase("How many to play at each point (20000, or fewer on a large grid).")
    ),
    options.STRATEGY,
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.OUT,
)
def command(**given: Any) -> None:
    answer(senbatsu.sweep, given)
