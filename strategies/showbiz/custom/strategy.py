"""`senbatsu.ShowbizStrategy`, and how its functions are connected to the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from cards.translation import say
from simulator.player import ThreadMemory
from simulator.showbiz.state import Decision
from strategies.custom.interface import Interface
from strategies.custom.strategy import CustomStrategy
from strategies.showbiz.agent_state import Link
from strategies.showbiz.custom.asking import ANSWER_QUERY, ASK_USER
from strategies.showbiz.custom.observation import ObservationBuffer
from strategies.showbiz.custom.view import ShowbizView, view_of


def _compiled_view_of() -> Any:
    from strategies.showbiz.custom import compiled_view

    return compiled_view.view_of


_INTERFACE = Interface(
    {decision.name.lower(): decision for decision in Decision},
    picking_several=(),
    buffer_type=ObservationBuffer,
    asker=ASK_USER,
    links={Link.BUFFER: ThreadMemory(ObservationBuffer), Link.QUERIES: ANSWER_QUERY},
    first_callback=Link.CALLBACKS,
    first_base=Link.BASES,
    view_of=view_of,
    compiled_view_of=_compiled_view_of,
)

PicksOne = Callable[[ShowbizView], int | None]


@dataclass(frozen=True, kw_only=True)
class ShowbizStrategy(CustomStrategy):
    """A way of playing 你頂我搞 that takes some decisions itself, and leaves the rest to `base`.

    Each decision is a function of a `ShowbizView`. It answers with the `number` of one of
    `options`, or with None to leave this one answer to `base`. With `compiled`, numba compiles
    the functions, which are then many times faster but must keep to the Python that numba knows.
    """

    game: ClassVar[str] = "showbiz"
    _interface: ClassVar[Interface] = _INTERFACE

    wear: PicksOne | None = None  # 0 stops
    put_under: PicksOne | None = None
    task: PicksOne | None = None  # 0 passes
    offer: PicksOne | None = None  # 0 stops
    invitation: PicksOne | None = None  # 0 refuses, 1 accepts
    boost: PicksOne | None = None  # for a raise; 0 refuses
    event: PicksOne | None = None  # 0 passes
    call_off: PicksOne | None = None  # 0 goes on, 1 calls it off
    discard: PicksOne | None = None

    def __init_subclass__(cls) -> None:
        # A subclass's methods would be hidden by the fields above, and silently ignored.
        raise TypeError(say("Do not subclass ShowbizStrategy. Give it your functions by name."))
