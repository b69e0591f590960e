"""`senbatsu report`"""

from typing import Any

import click

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "report",
    phrase("Run every study, and write what they found as one page."),
    options.PACK,
    click.option(
        "--out",
        multiple=True,
        metavar="FILE",
        help=phrase("The page, ending in .html. The default is report.html. Repeatable."),
    ),
    options.number_option(
        "--games", phrase("How many deals for each version. The default takes about two minutes.")
    ),
    click.option("--deep", is_flag=True, help=phrase("Play 100 times as many games, overnight.")),
    options.STRATEGY,
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
)
def command(**given: Any) -> None:
    if not given["out"] and not given["json"]:
        given["out"] = "report.html"
    answer(senbatsu.report, given)
