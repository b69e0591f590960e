"""`senbatsu impact`"""

from typing import Any

import click

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "impact",
    phrase("Measure what each card does to the win rate, by playing without it."),
    options.PACK,
    click.option(
        "--card",
        multiple=True,
        metavar="CARD",
        help=phrase("Only this table or card, such as jobs or events.scoop. Repeatable."),
    ),
    click.option(
        "--blank",
        is_flag=True,
        help=phrase("Leave each event or hall-of-fame card in, and blank its effect or skill."),
    ),
    options.number_option(
        "--precision", phrase("Measure each card to within this much. The default is 0.01."), "X"
    ),
    options.number_option(
        "--games", phrase("Play this many for each card, or with --precision at most this many.")
    ),
    click.option(
        "--strategy",
        multiple=True,
        metavar="NAME",
        help=phrase("Who plays (greedy). Give a second to see which cards depend on skill."),
    ),
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
    options.OUT,
)
def command(**given: Any) -> None:
    answer(senbatsu.impact, given)
