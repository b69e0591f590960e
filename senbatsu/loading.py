"""`senbatsu.load`"""

from typing import Any

from cards.errors import Fault, InputError
from cards.translation import Language, say, speaking
from reports.arguments import PathLike, check_language, path_of
from reports.running import open_run, result_in
from reports.studies.simulate import reopen
from senbatsu.commands import ENTRIES


def load(folder: PathLike, *, lang: Language | None = None) -> Any:
    """Give back the result that `save` kept, of whichever command. No game is played again."""
    check_language(lang)
    with speaking(lang):
        saved = open_run(path_of("load", folder))
        if (kind := saved.manifest.kind) not in ENTRIES:
            cause = say('This version cannot open a run of "{kind}".', kind=kind)
            raise InputError(Fault(str(saved.folder), cause, say("Upgrade Senbatsu.")))
        ENTRIES[kind].function()  # the study's module declares its results
        return result_in(saved, lang, reopen if kind == "simulate" else None)
