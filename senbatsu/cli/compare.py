"""`senbatsu compare`"""

from typing import Any

import click

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "compare",
    phrase("Play strategies on the same deals, and tell which decisions matter."),
    options.PACK,
    click.option(
        "--strategy",
        multiple=True,
        metavar="NAME",
        help=phrase("Who plays, the baseline first. Repeatable. The default is random to expert."),
    ),
    click.option(
        "--restrict",
        multiple=True,
        metavar="NAME",
        help=phrase(
            "A decision to take away, such as order_events, block_jobs (two players) or "
            "help_others (showbiz); or all or none. Repeatable."
        ),
    ),
    options.number_option(
        "--games", phrase("How many each plays. The default takes about a minute in all.")
    ),
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.OUT,
)
def command(**given: Any) -> None:
    answer(senbatsu.compare, given)
