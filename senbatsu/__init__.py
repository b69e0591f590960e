"""Monte Carlo balance analysis for board games.

Each command is a function here, with its options as keyword arguments:

    result = senbatsu.simulate("my-cards.xlsx", games=100_000)
    result.win_rate, result.table, result.plot()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from senbatsu.clashes import claim_package_names

if TYPE_CHECKING:
    from cards.faults import InputError
    from senbatsu.functions.check import check
    from senbatsu.functions.compare import compare
    from senbatsu.functions.diff import diff
    from senbatsu.functions.impact import impact
    from senbatsu.functions.load import load
    from senbatsu.functions.luck import luck
    from senbatsu.functions.new import new
    from senbatsu.functions.replay import replay
    from senbatsu.functions.report import report
    from senbatsu.functions.rulings import rulings
    from senbatsu.functions.simulate import simulate
    from senbatsu.functions.sweep import sweep
    from senbatsu.functions.train import train
    from senbatsu.functions.tune import tune
    from senbatsu.functions.validate import validate
    from strategies.akb.custom.strategy import Strategy
    from strategies.akb.custom.view import View
    from strategies.showbiz.custom.strategy import ShowbizStrategy
    from strategies.showbiz.custom.view import ShowbizView

__all__ = [
    "InputError",
    "ShowbizStrategy",
    "ShowbizView",
    "Strategy",
    "View",
    "check",
    "compare",
    "diff",
    "impact",
    "load",
    "luck",
    "new",
    "replay",
    "report",
    "rulings",
    "simulate",
    "sweep",
    "train",
    "tune",
    "validate",
]
__version__ = "0.1.0"

# The rest are in senbatsu/functions/.
_ELSEWHERE = {
    "InputError": "cards.faults",
    "ShowbizStrategy": "strategies.showbiz.custom.strategy",
    "ShowbizView": "strategies.showbiz.custom.view",
    "Strategy": "strategies.akb.custom.strategy",
    "View": "strategies.akb.custom.view",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `--help` does not wait for the engine."""
    if name not in __all__:
        raise AttributeError(f"module 'senbatsu' has no attribute {name!r}")
    claim_package_names()
    return getattr(import_module(_ELSEWHERE.get(name, f"senbatsu.functions.{name}")), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
