"""`senbatsu.Strategy`"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar

from cards.messages import say
from strategies.akb.custom.view import View
from strategies.custom.strategy import OwnStrategy

PicksSeveral = Callable[[View], Iterable[int] | None]
PicksOne = Callable[[View], int | None]


@dataclass(frozen=True, kw_only=True)
class Strategy(OwnStrategy):
    """A way of playing that takes some decisions itself, and leaves the rest to `base`.

    Each decision is a function of a `View`. It answers with the `number` of what it picks, or a
    list of them, or with None to leave this one answer to `base`. With `compiled`, numba compiles
    the functions, which are then many times faster but must keep to the Python that numba knows.
    """

    game: ClassVar[str] = "akb"

    order_events: PicksSeveral | None = None  # all of `events`; the first `events_now` resolve now
    pick_team: PicksSeveral | None = None  # of `people`, for `job`; none of them to decline it
    order_single: PicksSeveral | None = None  # `candidates`, until the needs of `job` are met
    place_person: PicksSeveral | None = None  # in a draft: one of `jobs` and of `people`; or `[]`
    next_job: PicksOne | None = None  # of `jobs`
    keep_job: PicksOne | None = None  # of `jobs`
    pick_spotlight: PicksOne | None = None  # of `candidates`, who tie for it
    pick_promotion: PicksOne | None = None  # of `candidates`, who tie for it
    keep_person: PicksOne | None = None  # of `candidates`, who have just been drawn
    pick_person: PicksOne | None = None  # of `candidates`, for an effect; -1 if `may_stop`
    pick_option: PicksOne | None = None  # of an effect's `options`

    def __init_subclass__(cls) -> None:
        # Its methods would be hidden by the fields above, and the base would play in silence.
        raise TypeError(say("Do not subclass Strategy. Write Strategy(pick_team=my_function)."))
