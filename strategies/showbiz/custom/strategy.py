"""`senbatsu.ShowbizStrategy`"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from cards.messages import say
from strategies.custom.strategy import OwnStrategy
from strategies.showbiz.custom.view import ShowbizView

Decision = Callable[[ShowbizView], int | None]


@dataclass(frozen=True, kw_only=True)
class ShowbizStrategy(OwnStrategy):
    """A way of playing 你頂我搞 that takes some decisions itself, and leaves the rest to `base`.

    Each decision is a function of a `ShowbizView`. It answers with the `number` of one of
    `options`, or with None to leave this one answer to `base`. With `compiled`, numba compiles
    the functions, which are then many times faster but must keep to the Python that numba knows.
    """

    game: ClassVar[str] = "showbiz"

    wear: Decision | None = None  # 0 stops
    put_under: Decision | None = None
    task: Decision | None = None  # 0 passes
    offer: Decision | None = None  # 0 stops
    invitation: Decision | None = None  # 0 refuses, 1 accepts
    boost: Decision | None = None  # for a raise; 0 refuses
    event: Decision | None = None  # 0 passes
    call_off: Decision | None = None  # 0 goes on, 1 calls it off
    discard: Decision | None = None

    def __init_subclass__(cls) -> None:
        # Its methods would be hidden by the fields above, and the base would play in silence.
        raise TypeError(say("Do not subclass ShowbizStrategy. Give it your functions by name."))
