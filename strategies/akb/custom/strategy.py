"""`senbatsu.Strategy`, and how its functions are connected to the game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from cards.translation import say
from simulator.akb.state import Decision
from simulator.jit import Program
from simulator.player import ThreadMemory
from strategies.akb.agent_state import Link
from strategies.akb.custom.asking import ANSWER_QUERY, ASK_USER
from strategies.akb.custom.observation import ObservationBuffer
from strategies.akb.custom.view import View, view_of
from strategies.akb.drafting import places_own_teams
from strategies.custom.interface import Interface
from strategies.custom.strategy import CustomStrategy

PicksSeveral = Callable[[View], Iterable[int] | None]
PicksOne = Callable[[View], int | None]

DECISIONS = {
    "order_events": Decision.EVENT_ORDER,
    "pick_team": Decision.TEAM,
    "order_single": Decision.SINGLE,
    "place_person": Decision.PLACEMENT,
    "next_job": Decision.NEXT_JOB,
    "keep_job": Decision.KEEP_JOB,
    "pick_spotlight": Decision.SPOTLIGHT,
    "pick_promotion": Decision.PROMOTION,
    "keep_person": Decision.KEEP_PERSON,
    "pick_person": Decision.PERSON,
    "pick_option": Decision.OPTION,
}


def _compiled_view_of() -> Any:
    from strategies.akb.custom import compiled_view

    return compiled_view.view_of


_INTERFACE = Interface(
    DECISIONS,
    picking_several=[decision for decision in Decision if decision <= Decision.TEAM],
    buffer_type=ObservationBuffer,
    asker=ASK_USER,
    links={Link.BUFFER: ThreadMemory(ObservationBuffer), Link.QUERIES: ANSWER_QUERY},
    first_callback=Link.CALLBACKS,
    first_base=Link.BASES,
    # Not every base asks for a team in a draft, and a user's teams must not be ignored.
    replaced_policies={Decision.TEAM: {Decision.PLACEMENT: Program(places_own_teams)}},
    view_of=view_of,
    compiled_view_of=_compiled_view_of,
)


@dataclass(frozen=True, kw_only=True)
class Strategy(CustomStrategy):
    """A way of playing that takes some decisions itself, and leaves the rest to `base`.

    Each decision is a function of a `View`. It answers with the `number` of what it picks, or a
    list of them, or with None to leave this one answer to `base`. With `compiled`, numba compiles
    the functions, which are then many times faster but must keep to the Python that numba knows.
    """

    game: ClassVar[str] = "akb"
    _interface: ClassVar[Interface] = _INTERFACE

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
        # A subclass's methods would be hidden by the fields above, and silently ignored.
        raise TypeError(say("Do not subclass Strategy. Write Strategy(pick_team=my_function)."))
