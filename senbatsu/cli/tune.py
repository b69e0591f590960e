"""`senbatsu tune`"""

from typing import Any

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "tune",
    phrase("Find the fewest and smallest edits that bring the game to its targets."),
    options.PACK,
    options.VARY,
    options.TARGET,
    options.TARGETS,
    options.number_option(
        "--games",
        phrase("How many fresh games confirm the edits (20000, or more for a narrow band)."),
    ),
    options.STRATEGY,
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.out_option(
        phrase(
            "Also write an edited copy (.xlsx, or a folder), or a .html, .csv, .json or .png file."
        )
    ),
)
def command(**given: Any) -> None:
    answer(senbatsu.tune, given)
