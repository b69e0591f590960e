"""`senbatsu luck`"""

from typing import Any

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "luck",
    phrase("Tell what decides games: each deck, the dice, the opening and an early lead."),
    options.PACK,
    options.number_option("--games", phrase("How many deals (50000). Each is played 7 times.")),
    options.STRATEGY,
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.OUT,
)
def command(**given: Any) -> None:
    answer(senbatsu.luck, given)
