"""`senbatsu.load`"""

from cards.faults import Fault, InputError
from cards.messages import Language, say
from reports.seats.result import SeatedSimulation, load_seats
from reports.simulate import Simulation, load_simulation
from reports.studies.rivalry import Rivalry
from senbatsu.functions import arguments
from senbatsu.functions.arguments import PathLike
from senbatsu.functions.contests import contest_in
from simulator.saved.reading import SavedRun


def load(folder: PathLike, *, lang: Language | None = None) -> Simulation | SeatedSimulation:
    """Give back the result that `save` kept. No game is played again."""
    with arguments.common(lang, None, None):
        saved = SavedRun(arguments.path_of("load", folder))
        kind = saved.manifest.kind
        if kind != "simulate":
            cause = say('This version cannot open a run of "{kind}".', kind=kind)
            raise InputError(Fault(str(folder), cause, say("Upgrade Senbatsu.")))
        contest = contest_in(saved.manifest)
        if isinstance(contest, Rivalry):
            return load_seats(contest, saved)
        return load_simulation(contest, saved)
