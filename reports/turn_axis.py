"""An axis of turns, with the game's own dates under them."""

from itertools import count

from matplotlib.axes import Axes

from cards.messages import say
from reports.figures import SMALL, plot_room
from reports.lettering import width_of
from reports.studies.contest import Calendar


def mark_turns(ax: Axes, last: int, calendar: Calendar | None, share: float = 1) -> None:
    """Whole years are counted back from the last turn. The turns take `share` of the plot."""

    def label(turn: int) -> str:
        return f"{turn}\n{calendar.date(turn)}".replace(" ", "\n") if calendar else str(turn)

    fit = max(1, int(share * plot_room(ax) / (width_of(label(last), SMALL) + 10)))
    year = calendar.turns_per_year if calendar else 5
    step = 1 if last <= fit else next(step for step in count(year, year) if last / step <= fit)
    turns = range(last, 0, -step)[::-1]
    ax.set_xticks(turns, map(label, turns))
    ax.set_xlabel(say("Turn"))
