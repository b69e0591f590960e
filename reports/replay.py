"""What happened in one game?"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from rich.console import RenderableType
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from cards.akb.pack import Pack
from cards.faults import Fault, InputError
from cards.messages import phrase, say
from reports.pages.parts import Chart, Story
from reports.result import Finding, pack_title, stand_in_blocks
from reports.studies.contest import Contest
from reports.tally import alike
from simulator.outcomes import Outcomes
from simulator.runner import Playable, Runner
from simulator.runs.manifest import about_pack
from simulator.runs.reading import SavedRun

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class Replay(Finding):
    TITLE: ClassVar[str] = phrase("One game, turn by turn")

    strategy: str
    seed: int
    game: int
    won: bool
    turns: int
    final_influence: int
    log: list[str]
    _influence: list[int]

    @property
    def table(self) -> pd.DataFrame:
        """Influence as each turn ends."""
        import pandas as pd

        turns = pd.RangeIndex(1, self.turns + 1, name="turn")
        table = pd.DataFrame({"influence": self._influence[: self.turns]}, turns)
        table.attrs["pack"] = about_pack(self.pack)
        return table

    def to_dict(self) -> dict[str, Any]:
        names = ("strategy", "seed", "game", "won", "turns", "final_influence", "log")
        return {"pack": about_pack(self.pack)} | {name: getattr(self, name) for name in names}

    def blocks(self) -> list[RenderableType]:
        """Lines are left whole, so that they can be searched and compared."""
        lines = [pack_title(self.pack), self.played(), *self.log]
        bold = Style(bold=True)
        told = [Segment(f"{line}\n", None if line.startswith(" ") else bold) for line in lines]
        return [Segments(told), *stand_in_blocks(self.pack)]

    def parts(self) -> list[Any]:
        heading = Text(f"{pack_title(self.pack)}\n{self.played()}")
        return [heading, Text(self.log[-1], "bold"), Story(self.log), *stand_in_blocks(self.pack)]

    def plot(self, ax: Axes | None = None) -> Axes:
        from reports.akb.milestones import mark_milestones
        from reports.figures import BLUE, chart

        assert isinstance(self.pack, Pack)  # the only game for one player
        with self.speaking(), chart(ax, self.pack, self.played) as ax:
            ax.plot(self.table["influence"], ".-", color=BLUE)
            mark_milestones(ax, self.pack.rules)
            ax.set_title(say("Influence in one game"))
        return ax

    def charts(self) -> list[Chart]:
        return [Chart("influence-in-one-game", self.plot, say("Influence as each turn ends."))]

    def about(self) -> str:
        return say(
            "Game {game}. Strategy: {strategy}. Seed: {seed}.",
            game=self.game,
            strategy=self.strategy,
            seed=self.seed,
        )


def played_again(match: Playable, seed: int, number: int, saved: SavedRun | None) -> Outcomes:
    """With `saved`, the game must come out as it did in that run."""
    (played,) = Runner(threads=1).play(match, seed, np.array([number]))
    if saved and (kept := saved.game(number)) and not alike(played, kept).all():
        cause = say(
            "Game {game} no longer goes as it did: the rules' code or the strategy has changed.",
            game=number,
        )
        advice = say("Add --seed {seed} to see how it goes now.", seed=seed)
        raise InputError(Fault(str(saved.folder), cause, advice))
    return played


def replay_game(contest: Contest, number: int, saved: SavedRun | None = None) -> Replay:
    played = played_again(contest.match, contest.seed, number, saved)
    outcome = played.games[0]
    return Replay(
        pack=contest.pack,
        strategy=contest.strategy,
        seed=contest.seed,
        game=number,
        won=bool(outcome["won"]),
        turns=int(outcome["turns"]),
        final_influence=int(outcome["final_influence"]),
        log=contest.story(number),
        _influence=played.influence[0].tolist(),
    )
