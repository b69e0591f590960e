"""`senbatsu.View`"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.translation import say
from strategies.akb.custom.asking import ANSWER_QUERY, THE_JOB, Query
from strategies.akb.custom.observation import ObservationBuffer
from strategies.custom.interface import (
    Rows,
    buffer_of,
    card_number,
    rows_of,
    whole_number,
    write_numbers,
)

_TABLES = ("members", "trainees", "jobs", "events")


class View(NamedTuple):
    """All that a strategy sees when it is asked. It is a copy: changing it changes no game.

    Tables are NumPy record arrays, so `view.people[0].sing` and `view.people.sing` both work.
    docs/own-strategies.md lists their columns.
    """

    turn: int
    last_turn: int
    influence: int
    target: int
    election: bool  # whether this turn's single is one
    events_now: int  # how many of `events` will still resolve in this turn
    may_stop: bool
    luck: float  # from 0 to 1, for a random answer that is the same in every replay
    job: Any  # the job or single that is being settled
    people: Rows
    candidates: Rows
    jobs: Rows  # drawn, and waiting their turn; in a draft, all in the middle
    events: Rows  # in hand, in the order planned
    options: Rows
    seat: int  # 1 or 2
    players: int
    opponent_influence: int
    opponent_passed: bool  # in this draft, on the opponent's latest turn
    opponent_people: Rows
    opponent_events: Rows  # in hand, as drawn
    placements: Rows  # made in this draft
    openings: Rows  # the placements that may be made now
    handle: int  # for the two methods; not for use

    def qualifies(self, team: Iterable[int], job: int = THE_JOB) -> bool:
        """Whether these `people` would meet the needs of `job`, wild looks and skills included.

        To ask about one of `jobs` instead, give its number.
        """
        buffer, number = buffer_of(self.handle, ObservationBuffer), whole_number(job)
        write_numbers(buffer.query, team)
        if not (buffer.has_job if number == THE_JOB else 0 <= number < buffer.job_count):
            raise IndexError(no_such_job())
        buffer.queried_job = number
        return bool(ANSWER_QUERY(buffer, Query.QUALIFIES.value))

    def suggestion(self) -> NDArray[np.int64]:
        """The numbers that the base would answer with: just one, if one is to be picked."""
        buffer = buffer_of(self.handle, ObservationBuffer)
        ANSWER_QUERY(buffer, Query.SUGGESTION.value)
        return np.array(buffer.query.numbers[: buffer.query.count])

    @staticmethod
    def card(name: str) -> int:
        """What the `card` column holds for a card such as "jobs.radio", in any pack."""
        return card_number(name, _TABLES, "jobs.radio")


def no_such_job() -> str:
    return say("There is no such job to ask about. Give the number of one of view.jobs.")


def view_of(buffer: ObservationBuffer, handle: int) -> View:
    return View(
        int(buffer.turn),
        int(buffer.last_turn),
        int(buffer.influence),
        int(buffer.target),
        bool(buffer.election),
        int(buffer.events_now),
        bool(buffer.may_stop),
        float(buffer.luck),
        rows_of(buffer.job)[0],
        rows_of(buffer.people[: buffer.people_count]),
        rows_of(buffer.candidates[: buffer.candidate_count]),
        rows_of(buffer.jobs[: buffer.job_count]),
        rows_of(buffer.events[: buffer.event_count]),
        rows_of(buffer.options[: buffer.option_count]),
        int(buffer.seat),
        int(buffer.players),
        int(buffer.opponent_influence),
        bool(buffer.opponent_passed),
        rows_of(buffer.rivals[: buffer.rival_count]),
        rows_of(buffer.rival_events[: buffer.rival_event_count]),
        rows_of(buffer.placements[: buffer.placement_count]),
        rows_of(buffer.openings[: buffer.opening_count]),
        handle,
    )
