"""One game of several seats."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cards.messages import say
from reports.replay import Replay, played_again
from reports.studies.contest import Calendar, Contest
from reports.studies.fairness import seat_name
from simulator.outcomes import of_seat
from simulator.runs.manifest import about_pack
from simulator.runs.reading import SavedRun

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class SeatedReplay(Replay):
    """`won` and `final_influence` are the first seat's."""

    winners: list[int]  # seats, from 1
    seats: list[dict[str, Any]]
    _scores: list[list[int]]  # by turn and seat
    _calendar: Calendar | None

    @property
    def table(self) -> pd.DataFrame:
        """Each seat's influence as each turn ends."""
        import pandas as pd

        columns = [of_seat(seat, "influence") for seat in range(self.players)]
        table = pd.DataFrame(self._scores, pd.RangeIndex(1, self.turns + 1, name="turn"), columns)
        table.attrs["pack"] = about_pack(self.pack)
        return table

    def to_dict(self) -> dict[str, Any]:
        names = ("players", "winners", "seats")
        return super().to_dict() | {name: getattr(self, name) for name in names}

    def plot(self, ax: Axes | None = None) -> Axes:
        from reports.figures import add_key, chart
        from reports.studies.win_curves import line_styles
        from reports.turn_axis import mark_turns

        with self.speaking(), chart(ax, self.pack, self.played) as ax:
            curves = zip(self.table.items(), line_styles(), strict=False)
            lines = [ax.plot(scores, marker=".", **style)[0] for (_, scores), style in curves]
            add_key(ax, [(line, seat_name(seat)) for seat, line in enumerate(lines, 1)])
            ax.set(title=say("Influence in one game"), ylabel=say("Influence"))
            mark_turns(ax, self.turns, self._calendar)
        return ax


def replay_seats(contest: Contest, number: int, saved: SavedRun | None = None) -> SeatedReplay:
    played = played_again(contest.match, contest.seed, number, saved)
    turns, shares = int(played.games["turns"][0]), contest.measure(played).by_seat
    assert shares is not None
    scores = played.influence[0]
    return SeatedReplay(
        pack=contest.pack,
        strategy=contest.strategy,
        seed=contest.seed,
        game=number,
        won=bool(shares[0, 0]),
        turns=turns,
        final_influence=int(scores[-1, 0]),
        log=contest.story(number),
        _influence=scores[:, 0].tolist(),
        winners=[seat for seat, share in enumerate(shares[0], 1) if share],
        seats=[
            {"seat": seat + 1, "strategy": player.name, "final_influence": int(scores[-1, seat])}
            for seat, player in enumerate(contest.players)
        ],
        _scores=scores[:turns].tolist(),
        _calendar=contest.calendar,
        terms=contest.terms,
    )
