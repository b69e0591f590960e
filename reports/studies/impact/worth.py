"""The verdict on each card."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from reports.statistics import Estimate, difference, discoveries, wilson
from reports.studies.common.agreement import Agreement, Conflict, Effect, Opinion, opinions_of
from reports.studies.impact.sampling import CardTally, Sample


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
    agreement: Agreement = "unchecked"
    conflict: Conflict | None = None

    @property
    def weight(self) -> float:
        """For rankings in words: its mean worth to the strategies that played it."""
        return fmean(each.win_rate_change.estimate for each in (self, self.rival) if each)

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
            "agreement": self.agreement,
            **seats,
        }


def impacts_of(sample: Sample, rival: Sample | None) -> list[CardImpact]:
    """The most helpful first. `rival` is the second strategy's side of some or all of the cards."""
    worths = _worths(sample)
    others = _worths(rival) if rival else {}
    effects = [
        (_effect(worths[key], sample), _effect(other, rival))
        for key, other in others.items()
        if rival
    ]
    several = sample.summaries[0].has_seats
    opinions = dict(zip(others, opinions_of(effects, not several), strict=True))
    impacts = []
    for tally in sample.tallies:
        key, evidence = tally.card.key, tally.evidence[0]
        worth, other, opinion = worths[key], others.get(key), opinions.get(key, Opinion())
        card = CardImpact(
            **vars(worth),
            card=key,
            name=tally.card.name,
            games=tally.games,
            seen_rate=wilson(worth.seen, tally.games),
            rival=other,
            skill_gap=_gap(tally, worth, other) if other else None,
            depends_on_skill=opinion.agreement == "disagree" if other else None,
            received=evidence.benefit.size,
            first_seat_advantage_change=evidence.change.advantage if several else None,
            agreement=opinion.agreement,
            conflict=opinion.conflict,
        )
        impacts.append(card)
    return sorted(impacts, key=_rank)


def _effect(worth: Worth, sample: Sample) -> Effect:
    without_it = sample.summaries[0].win_rate.estimate - worth.win_rate_change.estimate
    return Effect(worth.win_rate_change, worth.mean_turn_change, without_it)


def _gap(tally: CardTally, first: Worth, rival: Worth) -> Estimate:
    """Deal by deal, if both played the same deals."""
    if len(tally.evidence) > 1:
        return tally.skill_gap.mean()
    return difference(rival.win_rate_change, first.win_rate_change)


def _worths(sample: Sample) -> dict[str, Worth]:
    """Of its first strategy, by card."""
    evidence = {tally.card.key: tally.evidence[0] for tally in sample.tallies}
    by_wins = discoveries([each.benefit.p_value() for each in evidence.values()])
    by_turns = discoveries([each.change.turns.p_value() for each in evidence.values()])
    return {
        key: Worth(
            each.benefit.mean(),
            moves_wins,
            each.change.mean_turn,
            moves_turns,
            each.change.flipped,
            each.seen,
            wilson(each.when_seen.total, each.when_seen.size) if each.when_seen.size else None,
        )
        for (key, each), moves_wins, moves_turns in zip(
            evidence.items(), by_wins, by_turns, strict=True
        )
    }


def _rank(card: CardImpact) -> tuple[float, float]:
    return -card.win_rate_change.estimate, card.mean_turn_change.estimate
