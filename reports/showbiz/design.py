"""你頂我搞 as `diagnose` sees it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.showbiz.effects import tree
from cards.showbiz.effects.terms import Group
from cards.showbiz.pack import Event, Pack, Task
from cards.translation import phrase
from reports.design import WEAKER, Design, Edits, Loophole, Use, edit, scaled, times_by_game
from simulator.journal import Lines
from simulator.outcomes import Outcomes
from simulator.player import Player
from simulator.showbiz.journal import Entry
from simulator.showbiz.match import Match
from strategies.showbiz.restrictions import restricted

_CALLING_OFF = phrase("calling off a show that would succeed")


@dataclass(frozen=True)
class ShowbizDesign(Design):
    GOAL = "points_per_player"
    CHOICE, NOTHING = tree.Choose, (tree.DoNothing(),)
    SILENT = (Entry.QUESTION, Entry.ROLLED, Entry.CHOSE, Entry.LASTS, Entry.TRIGGERED)

    pack: Pack

    def loopholes(self, player: Player) -> list[Loophole]:
        honest = restricted(player, "call_off")
        loophole = Loophole("call_off", _CALLING_OFF, honest, ["rules.call_off=no"])
        return [loophole] * self.pack.rules.call_off

    def uses(self, match: Match, outcomes: Outcomes) -> dict[str, Use]:
        lines, layout = Lines.of(outcomes.journal), match.layout
        attempts = lines.latest(lines.where(Entry.DONE), Entry.ATTEMPT)
        offered, used = (
            times_by_game(lines, places, layout.rows_of(lines.first[places]), len(layout.rows))
            for places in (
                lines.where(Entry.TURNED_UP, Entry.DREW),
                np.append(attempts, lines.where(Entry.BOOST, Entry.SABOTAGE)),
            )
        )
        return {
            key: Use("done" if isinstance(card, Task) else "played", offered[row], used[row])
            for row, (key, (_, card)) in enumerate(zip(layout.cards, layout.rows, strict=True))
            if isinstance(card, Task | Event)
        }

    def easier(self, card: str) -> list[Edits]:
        task = self.card(card)
        needs = scaled(card, task.needs._asdict(), (*WEAKER, 0))
        return [[edit(card, "titles", "none")]] * bool(task.titles) + needs

    def repriced(self, card: str, factors: Sequence[float]) -> list[Edits]:
        priced = self.card(card)
        values = {"points": priced.points} if isinstance(priced, Task) else priced.stats._asdict()
        return scaled(card, values, factors)

    def pay_rate(self, card: str) -> float | None:
        task = self.card(card)
        return task.points / max(sum(task.needs), 1) if isinstance(task, Task) else None

    def against_stalls(self) -> list[Edits]:
        """Every task's needs, lowered together."""
        tasks = [(f"tasks.{task.id}", task.needs._asdict()) for task in self.pack.tasks]
        return [
            [text for key, needs in tasks for edits in scaled(key, needs, [by]) for text in edits]
            for by in WEAKER
        ]

    def standings(self, outcomes: Outcomes) -> NDArray[np.float64]:
        """A lead counts for more as the pool runs out."""
        paid = np.pad(outcomes.scores[:, :-1].sum(axis=2), ((0, 0), (1, 0)))
        left = np.maximum(self.seats * self.goal - paid, 1)
        return np.asarray(super().standings(outcomes) / np.sqrt(left)[:, :, None])

    def _gifts(self, choice: tree.Choose) -> list[tuple[Any, ...]]:
        return [(tree.Draw(choice.chooser, cards),) for cards in (1, 2, 3)]

    def _is_own(self, script: Any, choice: tree.Choose) -> bool:
        return choice.stars.group in (Group.SELF, Group.ACTIVE)
