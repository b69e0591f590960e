"""Monte Carlo balance analysis for board games.

Each command is a function here, with its options as keyword arguments:

    result = senbatsu.simulate("my-cards.xlsx", games=100_000)
    result.win_rate, result.table, result.plot()
"""

from typing import TYPE_CHECKING, Any

from senbatsu.clashes import claim_package_names

if TYPE_CHECKING:  # for editors to complete
    from cards.errors import InputError as InputError
    from reports import __version__ as __version__
    from reports.akb.play import play as play
    from reports.akb.review import review as review
    from reports.studies.check import check as check
    from reports.studies.compare import compare as compare
    from reports.studies.diagnose import diagnose as diagnose
    from reports.studies.diff import diff as diff
    from reports.studies.impact import impact as impact
    from reports.studies.luck import luck as luck
    from reports.studies.new import new as new
    from reports.studies.price import price as price
    from reports.studies.replay import replay as replay
    from reports.studies.report import report as report
    from reports.studies.rulings import rulings as rulings
    from reports.studies.simulate import simulate as simulate
    from reports.studies.sweep import sweep as sweep
    from reports.studies.train import train as train
    from reports.studies.tune import tune as tune
    from reports.studies.validate import validate as validate
    from senbatsu.loading import load as load
    from strategies.akb.custom.strategy import Strategy as Strategy
    from strategies.akb.custom.view import View as View
    from strategies.showbiz.custom.strategy import ShowbizStrategy as ShowbizStrategy
    from strategies.showbiz.custom.view import ShowbizView as ShowbizView


def __getattr__(name: str) -> Any:
    """Import on first use, so that `--help` does not wait for the engine."""
    if name in ("__all__", "__version__") or not name.startswith("_"):
        claim_package_names()
        from reports import __version__
        from senbatsu.public import PUBLIC

        if name == "__version__":
            return __version__
        if name == "__all__":
            return sorted(PUBLIC)
        if name in PUBLIC:
            return PUBLIC[name]()
    raise AttributeError(f"module 'senbatsu' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__getattr__("__all__"), "__version__"]
