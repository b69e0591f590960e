"""`senbatsu.ShowbizView`"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cards.showbiz.columns import TABLES
from cards.translation import say
from strategies.custom.interface import (
    Rows,
    buffer_of,
    card_number,
    rows_of,
    whole_number,
    write_numbers,
)
from strategies.showbiz.custom.asking import ANSWER_QUERY, NO_SUCH, THE_TASK
from strategies.showbiz.custom.observation import ObservationBuffer


class ShowbizView(NamedTuple):
    """All that a strategy sees when it is asked. It is a copy: changing it changes no game.

    Tables are NumPy record arrays, so `view.stars[0].score` and `view.stars.score` both work.
    docs/own-strategies.md lists their columns.
    """

    seat: int  # of the player asked, from 0
    active: int
    round: int
    pool: int
    spare: int  # the task's cards that no helper is promised
    share: int  # offered to the player asked; otherwise -1
    stat: int  # that the raise on offer asks for; otherwise -1
    missing: int  # the team's shortfall
    suggested: int  # the base's answer
    luck: float  # from 0 to 1, for a random answer that is the same in every replay
    task: Any  # the one being attempted
    stars: Rows
    hand: Rows
    worn: Rows  # by every star
    tasks: Rows  # showing
    options: Rows
    handle: int  # for `shortfall`; not for use

    def shortfall(self, team: Iterable[int], task: int = THE_TASK) -> int:
        """0 if these `stars` would qualify for `task`, and more the further they are from that.

        To ask about one of `tasks` instead, give its number.
        """
        buffer, number = buffer_of(self.handle, ObservationBuffer), whole_number(task)
        write_numbers(buffer.query, team)
        if (missing := int(ANSWER_QUERY(buffer, number))) == NO_SUCH:
            raise IndexError(no_such_task())
        return missing

    @staticmethod
    def card(name: str) -> int:
        """What the `card` column holds for a card such as "titles.song_god", in any pack."""
        return card_number(name, [table.name for table in TABLES], "titles.song_god")


def no_such_task() -> str:
    return say("There is no such star or task. Give numbers from view.stars and view.tasks.")


def view_of(buffer: ObservationBuffer, handle: int) -> ShowbizView:
    return ShowbizView(
        int(buffer.seat),
        int(buffer.active),
        int(buffer.round),
        int(buffer.pool),
        int(buffer.spare),
        int(buffer.share),
        int(buffer.stat),
        int(buffer.missing),
        int(buffer.suggested),
        float(buffer.luck),
        rows_of(buffer.task)[0],
        rows_of(buffer.stars[: buffer.star_count]),
        rows_of(buffer.hand[: buffer.hand_count]),
        rows_of(buffer.worn[: buffer.worn_count]),
        rows_of(buffer.tasks[: buffer.task_count]),
        rows_of(buffer.options[: buffer.option_count]),
        handle,
    )
