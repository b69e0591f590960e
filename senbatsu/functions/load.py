"""`senbatsu.load`"""

from cards.faults import Fault, InputError
from cards.messages import Language, say
from reports.simulate import Simulation, load_simulation
from senbatsu.functions import arguments
from senbatsu.functions.arguments import PathLike
from simulator.saved.reading import SavedRun

_LOADERS = {"simulate": load_simulation}


def load(folder: PathLike, *, lang: Language | None = None) -> Simulation:
    """Give back the result that `save` kept. No game is played again."""
    with arguments.common(lang, None, None):
        saved = SavedRun(arguments.path_of("load", folder))
        kind = saved.manifest.kind
        if kind not in _LOADERS:
            cause = say('This version cannot open a run of "{kind}".', kind=kind)
            raise InputError(Fault(str(folder), cause, say("Upgrade Senbatsu.")))
        return _LOADERS[kind](saved)
