"""The verdict on each card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from reports.statistics import Estimate, discoveries, wilson
from reports.studies.impact.sampling import CardTally


@dataclass(frozen=True)
class Worth:
    """With a card minus without it, to one strategy, or to whichever of several gets it."""

    win_rate_change: Estimate
    significant: bool
    mean_turn_change: Estimate
    mean_turn_significant: bool
    flipped: int
    seen: int
    biased_win_rate_when_seen: Estimate | None

    @property
    def sign(self) -> int:
        return self.win_rate_change.sign * self.significant

    @property
    def turn_sign(self) -> int:
        return self.mean_turn_change.sign * self.mean_turn_significant

    def to_dict(self) -> dict[str, Any]:
        return {
            name: value.to_dict() if isinstance(value, Estimate) else value
            for name, value in vars(self).items()
            if name in Worth.__annotations__
        }


@dataclass(frozen=True)
class CardImpact(Worth):
    """Its attributes are named as the keys of its JSON."""

    card: str
    name: str
    games: int
    seen_rate: Estimate
    rival: Worth | None
    skill_gap: Estimate | None  # the change for the rival, minus that for the first strategy
    depends_on_skill: bool | None
    received: int  # games in which someone got it; for one player, all
    first_seat_advantage_change: Estimate | None  # only with several players

    def to_dict(self) -> dict[str, Any]:
        advantage, seats = self.first_seat_advantage_change, {}
        if advantage:
            seats = {"received": self.received, "first_seat_advantage_change": advantage.to_dict()}
        return {
            "card": self.card,
            "name": self.name,
            "games": self.games,
            **super().to_dict(),
            "seen_rate": self.seen_rate.to_dict(),
            "rival": self.rival and self.rival.to_dict(),
            "skill_gap": self.skill_gap and self.skill_gap.to_dict(),
            "depends_on_skill": self.depends_on_skill,
            **seats,
        }


def impacts_of(tallies: Sequence[CardTally], has_rival: bool, several: bool) -> list[CardImpact]:
    """The most helpful first."""
    rivals = _worths(tallies, 1) if has_rival else [None] * len(tallies)
    by_skill = discoveries([tally.skill_gap.p_value() for tally in tallies])
    impacts = [
        CardImpact(
            **vars(worth),
            card=tally.card.key,
            name=tally.card.name,
            games=tally.games,
            seen_rate=wilson(worth.seen, tally.games),
            rival=rival,
            skill_gap=tally.skill_gap.mean() if has_rival else None,
            depends_on_skill=depends if has_rival else None,
            received=tally.evidence[0].benefit.size,
            first_seat_advantage_change=tally.evidence[0].change.advantage if several else None,
        )
        for tally, worth, rival, depends in zip(
            tallies, _worths(tallies, 0), rivals, by_skill, strict=True
        )
    ]
    return sorted(impacts, key=_rank)


def _worths(tallies: Sequence[CardTally], strategy: int) -> list[Worth]:
    evidence = [tally.evidence[strategy] for tally in tallies]
    by_wins = discoveries([each.benefit.p_value() for each in evidence])
    by_turns = discoveries([each.change.turns.p_value() for each in evidence])
    return [
        Worth(
            each.benefit.mean(),
            moves_wins,
            each.change.mean_turn,
            moves_turns,
            each.change.flipped,
            each.seen,
            wilson(each.when_seen.total, each.when_seen.size) if each.when_seen.size else None,
        )
        for each, moves_wins, moves_turns in zip(evidence, by_wins, by_turns, strict=True)
    ]


def _rank(card: CardImpact) -> tuple[float, float]:
    return -card.win_rate_change.estimate, card.mean_turn_change.estimate
