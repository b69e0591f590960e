"""`senbatsu train`"""

from typing import Any

import click

import senbatsu
from cards.faults import Fault, InputError
from cards.messages import phrase, say
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "train",
    phrase("Fit a strategy to a pack, and save it as a file that --strategy takes."),
    options.PACK,
    options.out_option(
        phrase("Where to save it, such as trained.json. Repeat it for a .png chart or .csv table.")
    ),
    options.number_option(
        "--games", phrase("The most to play in all. The default takes about two minutes.")
    ),
    click.option(
        "--strategy",
        multiple=True,
        metavar="NAME",
        help=phrase("Where to start: expert (the default), greedy, a style or a trained file."),
    ),
    options.PLAYERS,
    options.SAVE,
    options.SCHEDULER,
)
def command(**given: Any) -> None:
    if not given["out"]:
        advice = say("Name a file for the strategy, as in --out trained.json.")
        raise InputError(Fault("--out", say("This must be given."), advice))
    answer(senbatsu.train, given)
