"""`senbatsu.ShowbizView`"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cards.messages import say
from cards.showbiz.columns import TABLES
from strategies.custom.answers import whole_number, write_numbers
from strategies.custom.views import Rows, card_number, notepad_of, rows_of
from strategies.showbiz.custom.asking import NO_SUCH, SERVE, THE_TASK
from strategies.showbiz.custom.notepad import Notepad


class ShowbizView(NamedTuple):
    """All that a strategy sees when it is asked. It is a copy: changing it changes no game.

    Tables are NumPy record arrays, so `view.stars[0].score` and `view.stars.score` both work.
    docs/showbiz-strategies.md lists their columns.
    """

    seat: int  # of the player asked, from 0
    active: int
    round: int
    pool: int
    spare: int  # the task's cards that no helper is promised
    share: int  # offered to her; otherwise -1
    stat: int  # that the raise offered to her asks for; otherwise -1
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
        pad, number = notepad_of(self.handle, Notepad), whole_number(task)
        write_numbers(pad.query, team)
        if (missing := int(SERVE(pad, number))) == NO_SUCH:
            raise IndexError(no_such_task())
        return missing

    @staticmethod
    def card(name: str) -> int:
        """What the `card` column holds for a card such as "titles.song_god", in any pack."""
        return card_number(name, [table.name for table in TABLES], "titles.song_god")


def no_such_task() -> str:
    return say("There is no such star or task. Give numbers from view.stars and view.tasks.")


def view_of(pad: Notepad, handle: int) -> ShowbizView:
    return ShowbizView(
        int(pad.seat),
        int(pad.active),
        int(pad.round),
        int(pad.pool),
        int(pad.spare),
        int(pad.share),
        int(pad.stat),
        int(pad.missing),
        int(pad.suggested),
        float(pad.luck),
        rows_of(pad.task)[0],
        rows_of(pad.stars[: pad.star_count]),
        rows_of(pad.hand[: pad.hand_count]),
        rows_of(pad.worn[: pad.worn_count]),
        rows_of(pad.tasks[: pad.task_count]),
        rows_of(pad.options[: pad.option_count]),
        handle,
    )
