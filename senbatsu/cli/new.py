"""`senbatsu new`"""

from typing import Any

import click

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import answer


@options.command(
    "new",
    phrase("Write an editable copy of a pack: a workbook if DEST ends in .xlsx, else a folder."),
    click.argument("dest"),
    options.PACK,
)
def command(**given: Any) -> None:
    answer(senbatsu.new, given)
