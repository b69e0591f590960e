"""`senbatsu check`"""

from typing import Any

import click

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import Status, answer


@options.command(
    "check",
    phrase("Test that the game has not moved, or that it meets its targets."),
    options.PACK,
    click.option("--against", metavar="OLD", help=phrase("An older pack, or a saved run.")),
    options.TARGETS,
    click.option(
        "--margin",
        multiple=True,
        metavar="MEASURE=X",
        help=phrase("How far it may move. The defaults are win_rate=0.01 and mean_turn=0.5."),
    ),
    options.number_option("--games", phrase("The most to play before giving up (500000).")),
    options.STRATEGY,
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.out_option(
        phrase("Also write a .html, .md, .xml (JUnit), .csv, .json or .png file. Repeatable.")
    ),
)
def command(**given: Any) -> Status:
    statuses = {"pass": Status.DONE, "fail": Status.FAILED, "inconclusive": Status.INCONCLUSIVE}
    return statuses[answer(senbatsu.check, given).verdict]
