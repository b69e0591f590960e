"""`senbatsu rulings`"""

from typing import Any

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "rulings",
    phrase("Rank the rulebook's open points by how much their reading matters."),
    options.PACK,
    options.number_option("--games", phrase("How many to play with each reading (50000).")),
    options.STRATEGY,
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.OUT,
)
def command(**given: Any) -> None:
    answer(senbatsu.rulings, given)
