"""因为有你在 as `diagnose` sees it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_args

import numpy as np

from cards.akb.effects import tree
from cards.akb.effects.explaining import explain_options
from cards.akb.effects.terms import Command, Moment
from cards.akb.pack import Job, Member, Pack, Rarity
from cards.effects.tree import Operator, walk
from cards.translation import phrase, say
from reports.akb.appraisal import values_in
from reports.design import (
    WEAKER,
    Appraiser,
    Arrival,
    Design,
    Edits,
    Level,
    Loophole,
    Use,
    edit,
    scaled,
    times_by_game,
)
from simulator.akb.box import FIRST_RULE, FIRST_SKILL
from simulator.akb.journal import Entry
from simulator.akb.layout import Layout
from simulator.akb.match import Match
from simulator.journal import Lines
from simulator.outcomes import Outcomes, Sighting
from simulator.player import Player
from strategies.akb.restrictions import restricted

LEVEL_TITLES = {
    "tokyo": phrase("famous in Tokyo {level}"),
    "national": phrase("national group {level}"),
}
_ENTERING = ("events", "jobs", "singles")
_FARMING = phrase("sending someone to a job that is bound to fail, just for her popularity")


@dataclass(frozen=True)
class AkbDesign(Design):
    GOAL, CALENDAR = "target", "turns"
    CHOICE, NOTHING = tree.Choose, (tree.Do(Command.NOTHING),)
    SILENT = (
        *(Entry.QUESTION, Entry.PLANNED, Entry.EVENT, Entry.ROLLED, Entry.CHOSE),
        *(Entry.LASTING, Entry.LASTING_ENDED, Entry.TRIGGERED, Entry.TRIGGER_DONE),
    )

    pack: Pack

    def arrivals(self) -> list[Arrival]:
        """An era's members are shuffled in as its turn ends."""
        waiting: dict[tuple[int, str], list[str]] = defaultdict(list)
        for table, card in self._entering():
            if isinstance(card.enters, int):
                path = f"{table}[enters={card.enters}].enters"
                waiting[card.enters, path].append(f"{table}.{card.id}")
        for member in self.pack.members:
            if member.copies and member.era != "first":
                setting = f"{member.era}_era_turn"
                turn = getattr(self.pack.rules, setting)
                waiting[turn, f"rules.{setting}"].append(f"members.{member.id}")
        return [Arrival(*when, cards) for when, cards in sorted(waiting.items())]

    def levels(self) -> list[Level]:
        levels = []
        for name, title in LEVEL_TITLES.items():
            if (height := getattr(self.pack.rules, f"level_{name}")) is None:
                continue
            cards = [f"{table}.{one.id}" for table, one in self._entering() if one.enters == name]
            milder, richer = f"jobs[enters={name}, penalty>0].penalty-=1", f"jobs[enters={name}]"
            remedies = [[milder], [f"{richer}.reward+=1"], [milder, f"{richer}.reward+=1"]]
            levels.append(Level(f"level_{name}", say(title, level=height), height, cards, remedies))
        return levels

    def loopholes(self, player: Player) -> list[Loophole]:
        """In a draft no team is asked for, so the seat is denied the popularity instead."""
        if not self.pack.rules.popularity_on_failure:
            return []
        honest = (
            restricted(player, "farm_popularity")
            if self.seats == 1
            else replace(player, settings={"popularity_on_failure": False})
        )
        return [Loophole("farm_popularity", _FARMING, honest, ["rules.popularity_on_failure=no"])]

    def uses(self, match: Match, outcomes: Outcomes) -> dict[str, Use]:
        lines, layout, uses = Lines.of(outcomes.journal), match.layout, {}
        for table, cards, entries in (
            ("jobs", layout.pack.jobs, (Entry.JOB_DRAWN, Entry.JOB_DONE)),
            ("singles", layout.singles, (Entry.SINGLE, Entry.SINGLE_DONE)),
        ):
            offered, done = (
                times_by_game(lines, places, lines.about[places], len(cards))
                for places in map(lines.where, entries)
            )
            for place, card in enumerate(cards):
                uses[f"{table}.{card.id}"] = Use("done", offered[place], done[place])
        ends = lines.where(Entry.TRIGGER_DONE)
        acted = ends[lines.first[ends] != 0]
        sources, rows = lines.about[acted], lines.row[acted]
        assert outcomes.sightings is not None
        for key, source in _waiting_for_triggers(layout):
            in_force = outcomes.sightings[:, layout.cards.index(key)] >= Sighting.SEEN
            times = np.bincount(rows[sources == source], minlength=len(in_force))
            uses[key] = Use("triggered", in_force, times)
        return uses

    def easier(self, card: str) -> list[Edits]:
        work = self.card(card)
        return scaled(card, work.needs._asdict() | {"popularity": work.popularity}, (*WEAKER, 0))

    def repriced(self, card: str, factors: Sequence[float]) -> list[Edits]:
        priced = self.card(card)
        if isinstance(priced, Member):
            return scaled(card, priced.attributes._asdict(), factors)
        rewards = scaled(card, {"reward": priced.reward or int(factors[0] > 1)}, factors)
        if isinstance(priced, Job) and factors[0] > 1:
            return [*scaled(card, {"penalty": priced.penalty}, WEAKER), *rewards]
        return rewards

    def earlier(self, card: str) -> Edits:
        waiting = self.card(card)
        if isinstance(waiting, Member):
            return [edit(card, "era", "first")] * (waiting.era != "first")
        return [edit(card, "enters", "none")] * (getattr(waiting, "enters", None) is not None)

    def grade(self, card: str) -> int | None:
        graded = self.card(card)
        return get_args(Rarity).index(graded.rarity) if isinstance(graded, Member) else None

    def pay_rate(self, card: str) -> float | None:
        work = self.card(card)
        if isinstance(work, Member):
            return None
        return float(work.reward / max(sum(work.needs) + work.popularity, 1))

    def appraiser(self, effort: float) -> Appraiser:
        return partial(values_in, self.pack, effort)

    def _entering(self) -> Iterator[tuple[str, Any]]:
        for table in _ENTERING:
            for card in getattr(self.pack, table):
                is_used = getattr(card, "players", None) in (None, self.seats)
                if is_used and getattr(card, "copies", 1) > 0:
                    yield table, card

    def _gifts(self, choice: tree.Choose) -> list[tuple[Any, ...]]:
        return [(tree.ChangeInfluence(Operator.ADD, amount),) for amount in (1, 2, 3, 5, 8)]

    def _is_own(self, script: Any, choice: tree.Choose) -> bool:
        theirs = (node for node in walk(script) if isinstance(node, tree.Opponent))
        return not any(choice in walk(node) for node in theirs)

    def _option_text(self, card: Any, script: Any, choice: tree.Choose, place: int) -> str:
        return explain_options(script, dict(card.numbers))[choice][place].rstrip(".。")


def _waiting_for_triggers(layout: Layout) -> Iterator[tuple[str, int]]:
    """The cards that do nothing until a trigger acts, each with its number in the journal.

    The journal does not tell of the counting of a team, and a choice may be declined.
    """
    texts: list[tuple[str, int, Any]] = [
        (f"hall_of_fame.{fame.id}", FIRST_SKILL + person, fame.skill)
        for person, member in enumerate(layout.pack.members)
        if (fame := layout.fame_cards.get(member.id))
    ]
    texts += [
        (f"house_rules.{rule.id}", FIRST_RULE + place, rule.rule)
        for place, rule in enumerate(layout.house_rules)
    ]
    texts += [
        (f"events.{event.id}", place, event.effect)
        for place, event in enumerate(layout.pack.events)
        if all(isinstance(step, tree.Lasting | tree.Until) for step in event.effect)
    ]
    for key, source, text in texts:
        if text and not any(
            isinstance(node, tree.Choose)
            or (isinstance(node, tree.Trigger) and node.moment is Moment.TEAM_IS_COUNTED)
            for node in walk(text)
        ):
            yield key, source
