"""What happened in one game?"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from cards.errors import Fault, InputError
from cards.loading import Source
from cards.translation import phrase, say
from reports.arguments import LARGEST_NUMBER, whole
from reports.metrics import alike
from reports.progress import explaining_compilation
from reports.render.blocks import Block, Chart, Finding, Story
from reports.render.charts import add_key
from reports.render.turns import line_styles, mark_milestones, mark_turns
from reports.result import Study
from reports.scenario import Scenario
from reports.session import Session, command, saved_run_at
from reports.shell import tell
from reports.wording import seat_name
from simulator.cut_short import CutShort, cut_short_in
from simulator.outcomes import of_seat
from simulator.player import Player
from simulator.runner import Runner
from simulator.runs.manifest import Manifest, SavedPlayer
from simulator.runs.reading import SavedRun
from strategies.loading import load_saved

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@command(without=("save", "scheduler"), strategy=None, seed=None)
def replay(session: Session, pack: Source = "akb", *, game: int = 0) -> Replay:
    """Tell one game, turn by turn: the one that `simulate` plays under that number.

    `strategy` defaults to "greedy" and `seed` to 0. A saved run given as `pack` supplies both, and
    `players` too.
    """
    number, saved = whole("--game", game, 0, LARGEST_NUMBER), saved_run_at(pack)
    as_saved = session.seed is None and not session.edits and session.mode is None
    session.follow(saved)
    scenario = session.scenario(pack)
    scenario = scenario.as_saved(saved.manifest) if saved else scenario
    session.check_files(session.files)
    if saved and as_saved and not _is_seated_as_in(saved.manifest, scenario.players):
        as_saved = False
        tell(say("The saved run had other players, so this is not one of its games."))
    with explaining_compilation():
        result = replay_game(scenario, number, saved if as_saved else None)
    for file in session.files:
        result.write(file)
    return result


class Replay(Study, tag="replay"):
    """`won` and `final_influence` are the first seat's."""

    TITLE: ClassVar[str] = phrase("One game, turn by turn")

    games: int = 1
    game: int
    winners: list[int]  # seats, from 1
    log: list[str]
    _strategies: list[str]  # by seat
    _scores: list[list[int]]  # by turn and seat

    @property
    def won(self) -> bool:
        return 1 in self.winners

    @property
    def turns(self) -> int:
        return len(self._scores)

    @property
    def final_influence(self) -> int:
        return self._scores[-1][0]

    @property
    def seats(self) -> list[dict[str, Any]]:
        return [
            {"seat": seat, "strategy": name, "final_influence": score}
            for seat, (name, score) in enumerate(
                zip(self._strategies, self._scores[-1], strict=True), 1
            )
        ]

    @property
    def table(self) -> pd.DataFrame:
        """Each seat's influence as each turn ends."""
        import pandas as pd

        by_seat = [of_seat(seat, "influence") for seat in range(self.players)]
        turns = pd.RangeIndex(1, self.turns + 1, name="turn")
        return self._marked(
            pd.DataFrame(self._scores, turns, by_seat if self.players > 1 else ["influence"])
        )

    def findings(self) -> dict[str, Any]:
        seats = ("winners", "seats") if self.players > 1 else ()
        return self._attributes("game", "won", "turns", "final_influence", "log", *seats)

    def to_dict(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_dict().items() if key != "games"}

    def about(self) -> str:
        return say(
            "Game {game}. Strategy: {strategy}. Seed: {seed}.",
            game=self.game,
            strategy=self.strategy,
            seed=self.seed,
        )

    def body(self) -> list[Block]:
        return [Finding(self.log[-1]), Story(self.log)]

    def blocks(self) -> list[Block]:
        """In the terminal the story's own last line is in view, so the ending is told once."""
        return [block for block in super().blocks() if not isinstance(block, Finding)]

    def parts(self) -> list[Block]:
        return super().blocks()

    def sketch(self, ax: Axes) -> None:
        spec = self.spec
        curves = zip(self.table.items(), line_styles(), strict=False)
        drawn = [ax.plot(scores, marker=".", **style)[0] for (_, scores), style in curves]
        score = say(spec.WORDS.score)
        ax.set(title=say("{score} in one game", score=score), ylabel=score)
        if self.players == 1 and spec.milestones:
            mark_milestones(ax, spec.milestones, spec.timeline)
        else:
            add_key(ax, [(line, seat_name(seat)) for seat, line in enumerate(drawn, 1)])
            mark_turns(ax, spec.timeline._replace(last_turn=self.turns))

    def charts(self) -> list[Chart]:
        return [Chart("influence-in-one-game", self.plot)]


def replay_game(scenario: Scenario, number: int, saved: SavedRun | None = None) -> Replay:
    """With `saved`, the game must come out as it did in that run."""
    (played,) = Runner(threads=1).play(scenario.match, scenario.seed, np.array([number]))
    if saved and (kept := saved.game(number)) and not alike(played, kept).all():
        cause = say(
            "Game {game} no longer goes as it did: the rules' code or the strategy has changed.",
            game=number,
        )
        advice = say("Add --seed {seed} to see how it goes now.", seed=scenario.seed)
        raise InputError(Fault(str(saved.folder), cause, advice))
    shares = scenario.metrics.measure(played).by_seat[0]
    return Replay(
        **scenario.described(1),
        game=number,
        winners=[seat for seat, share in enumerate(shares, 1) if share],
        log=scenario.story(number),
        _strategies=[player.name for player in scenario.players],
        _scores=played.scores[0, : played.games["turns"][0]].tolist(),
        _cut_short=CutShort(*cut_short_in(played), 1),
    )


def _is_seated_as_in(run: Manifest, players: Sequence[Player]) -> bool:
    seats = run.strategies
    return len(players) == len(seats) and all(map(_could_be, players, seats))


def _could_be(player: Player, seat: SavedPlayer) -> bool:
    """A user's own goes by its file's name, since the file may have been moved or edited."""
    if not player.is_custom:
        is_same = player.base == seat.built_in
        return is_same and player.parameters == load_saved(seat, player.game).parameters
    given, kept = (re.split(r"[/\\]", name)[-1].split(":") for name in (player.name, seat.name))
    return not seat.built_in and all(map(str.__eq__, given, kept))  # bot.py is bot.py:name too
