"""The names that `import senbatsu` offers. Each is imported when it is first asked for."""

from collections.abc import Callable
from typing import Any

from cards.errors import InputError
from senbatsu.commands import ENTRIES


def _load() -> Any:
    from senbatsu.loading import load

    return load


def _strategy() -> Any:
    from strategies.akb.custom.strategy import Strategy

    return Strategy


def _view() -> Any:
    from strategies.akb.custom.view import View

    return View


def _showbiz_strategy() -> Any:
    from strategies.showbiz.custom.strategy import ShowbizStrategy

    return ShowbizStrategy


def _showbiz_view() -> Any:
    from strategies.showbiz.custom.view import ShowbizView

    return ShowbizView


PUBLIC: dict[str, Callable[[], Any]] = {
    **{name: entry.function for name, entry in ENTRIES.items()},
    "load": _load,
    "InputError": lambda: InputError,
    "Strategy": _strategy,
    "View": _view,
    "ShowbizStrategy": _showbiz_strategy,
    "ShowbizView": _showbiz_view,
}
