"""`senbatsu validate`"""

from typing import Any

import senbatsu
from cards.messages import phrase
from senbatsu.cli import options
from senbatsu.cli.output import Status, answer


@options.command(
    "validate",
    phrase("List every fault in a pack, and show how it was read."),
    options.PACK,
    options.number_option("--players", phrase("Also check that there are cards for this many.")),
)
def command(**given: Any) -> Status:
    return Status.BAD_INPUT if answer(senbatsu.validate, given).errors else Status.DONE
