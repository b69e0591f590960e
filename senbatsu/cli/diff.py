"""`senbatsu diff`"""

from typing import Any

import click

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "diff",
    phrase("Tell what the edits from OLD to NEW do to the game. --set edits NEW alone."),
    click.argument("old"),
    click.argument("new", required=False),
    options.number_option(
        "--games", phrase("How many deals to play (100000, or fewer with many edits).")
    ),
    options.STRATEGY,
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.OUT,
)
def command(**given: Any) -> None:
    answer(senbatsu.diff, given)
