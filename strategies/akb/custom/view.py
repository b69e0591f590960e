"""`senbatsu.View`"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.messages import say
from strategies.akb.custom.asking import SERVE, THE_JOB, Query
from strategies.akb.custom.notepad import Notepad
from strategies.custom.answers import whole_number, write_numbers
from strategies.custom.views import Rows, card_number, notepad_of, rows_of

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
    opponent_passed: bool  # in this draft, on her latest turn
    opponent_people: Rows
    opponent_events: Rows  # in hand, as drawn
    placements: Rows  # made in this draft
    openings: Rows  # the placements that she may make now
    handle: int  # for the two methods; not for use

    def qualifies(self, team: Iterable[int], job: int = THE_JOB) -> bool:
        """Whether these `people` would meet the needs of `job`, wild looks and skills included.

        To ask about one of `jobs` instead, give its number.
        """
        pad, number = notepad_of(self.handle, Notepad), whole_number(job)
        write_numbers(pad.query, team)
        if not (pad.has_job if number == THE_JOB else 0 <= number < pad.job_count):
            raise IndexError(no_such_job())
        pad.queried_job = number
        return bool(SERVE(pad, Query.QUALIFIES.value))

    def suggestion(self) -> NDArray[np.int64]:
        """The numbers that the base would answer with: just one, if one is to be picked."""
        pad = notepad_of(self.handle, Notepad)
        SERVE(pad, Query.SUGGESTION.value)
        return np.array(pad.query.numbers[: pad.query.count])

    @staticmethod
    def card(name: str) -> int:
        """What the `card` column holds for a card such as "jobs.radio", in any pack."""
        return card_number(name, _TABLES, "jobs.radio")


def no_such_job() -> str:
    return say("There is no such job to ask about. Give the number of one of view.jobs.")


def view_of(pad: Notepad, handle: int) -> View:
    return View(
        int(pad.turn),
        int(pad.last_turn),
        int(pad.influence),
        int(pad.target),
        bool(pad.election),
        int(pad.events_now),
        bool(pad.may_stop),
        float(pad.luck),
        rows_of(pad.job)[0],
        rows_of(pad.people[: pad.people_count]),
        rows_of(pad.candidates[: pad.candidate_count]),
        rows_of(pad.jobs[: pad.job_count]),
        rows_of(pad.events[: pad.event_count]),
        rows_of(pad.options[: pad.option_count]),
        int(pad.seat),
        int(pad.players),
        int(pad.opponent_influence),
        bool(pad.opponent_passed),
        rows_of(pad.rivals[: pad.rival_count]),
        rows_of(pad.rival_events[: pad.rival_event_count]),
        rows_of(pad.placements[: pad.placement_count]),
        rows_of(pad.openings[: pad.opening_count]),
        handle,
    )
