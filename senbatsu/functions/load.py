"""`senbatsu.load`"""

from typing import Any

from cards.messages import Language
from senbatsu.functions import arguments
from senbatsu.functions.arguments import PathLike
from senbatsu.functions.saving import result_in
from simulator.runs.reading import SavedRun


def load(folder: PathLike, *, lang: Language | None = None) -> Any:
    """Give back the result that `save` kept, of whichever command. No game is played again."""
    with arguments.common(lang, None, None):
        return result_in(SavedRun(arguments.path_of("load", folder)), lang)
