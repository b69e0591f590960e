"""`--rival`: a second strategy plays a study's rows, so that no conclusion is one bot's alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from cards.errors import Fault, InputError
from cards.tables.text import plain
from cards.translation import say
from reports.metrics import Metric
from reports.progress import ProgressBar
from reports.render.blocks import Block, Finding, Table, lines
from reports.result import Study
from reports.scenario import Scenario, scenario_of
from reports.statistics import Estimate, discoveries
from reports.studies.common.agreement import Effect, Opinion, opinions_of
from reports.studies.common.summaries import Change, Summary
from reports.studies.common.variants import against_first, how_many, merged
from reports.wording import noted
from simulator.runner import Runner

_TIME_SHARE = 0.75  # of the first strategy's, so that a study takes under twice as long
_MOST_TOLD = 8  # disagreements in words. The tables have them all
_FEWEST_DEALS = 250  # with fewer, it is better to check only the leading rows


@dataclass(frozen=True)
class Rival:
    scenario: Scenario  # the pack as it is, with the rival in every seat
    is_named: bool  # then it checks every row, whatever that costs

    def at(self, variant: Scenario) -> Scenario:
        return variant.with_players(self.scenario.players[:1] * variant.seats)

    def share_of(self, first: Scenario, rows: int, deals: int, played: int) -> tuple[int, int]:
        """How many rows it checks, and on how many deals, if the first strategy `played` games."""
        games = _TIME_SHARE * played * first.cost / self.scenario.cost
        deals = min(deals, max(int(games / (rows + 1)), _FEWEST_DEALS))
        return rows if self.is_named else min(rows, max(int(games / deals) - 1, 1)), deals


def rival_of(scenario: Scenario, wanted: object) -> Rival | None:
    """By default it is the skilled strategy, or the novice if a skilled one plays already."""
    known = scenario.spec.strategies
    if isinstance(wanted, str) and plain(wanted).strip().lower() in ("none", "无"):
        return None
    if wanted is None and not known.skilled:
        return None
    is_skilled = any(player.base in known.skilled for player in scenario.players)
    usual = known.novice if is_skilled else next(iter(known.skilled), None)
    try:
        seated = scenario_of(
            scenario.pack, [usual if wanted is None else wanted], scenario.seats, scenario.seed
        )
    except InputError as error:
        raise error.blaming("--strategy", "--rival") from None
    return Rival(seated, wanted is not None)


def with_rival(scenarios: Sequence[Scenario], rival: Rival | None) -> dict[str, Any]:
    """The arguments of `Session.run` that say who plays."""
    if rival is None:
        return {"scenarios": scenarios, "rival": "none"}
    named = rival.scenario.strategy if rival.is_named else None
    return {"scenarios": [*scenarios, rival.scenario], "rival": named}


@dataclass(frozen=True)
class RivalRow:
    """What one row of a study does to the rival."""

    summary: Summary
    change: Change
    significant: bool
    mean_turn_significant: bool
    opinion: Opinion

    def to_dict(self) -> dict[str, Any]:
        clear = {
            "significant": self.significant,
            "mean_turn_significant": self.mean_turn_significant,
        }
        return {
            "games": self.summary.games,
            **self.change.to_dict(),
            **clear,
            **self.summary.to_dict(),
        }


@dataclass(frozen=True)
class SecondOpinion:
    strategy: str
    present: Summary
    rows: list[RivalRow | None]  # in the study's order; None if it was not played


class Edit(NamedTuple):
    """A row to check: a variant, and what it did to the first strategy."""

    variant: Scenario
    change: Change


def second_opinion(
    rival: Rival,
    base: Scenario,
    present: Summary,
    edits: Sequence[Edit | None],
    played: int,
    runner: Runner,
    bar: ProgressBar,
    *,
    first_leads: bool = False,
) -> SecondOpinion:
    """Each edit is of `base`. Where not all can be checked, the weightiest are.

    With `first_leads`, the first is the study's main question, and is always checked.
    """
    rows = {place: edit for place, edit in enumerate(edits) if edit}
    count, deals = rival.share_of(base, len(rows), present.games, played)
    chosen = sorted(rows, key=lambda place: (first_leads and place > 0, rows[place].change.rank))[
        :count
    ]
    scenarios = merged(
        rival.at(each) for each in (base, *(rows[place].variant for place in chosen))
    )
    bar.expect(how_many(scenarios) * deals)
    with blaming_rival():
        (own, *summaries), (_, *changes) = against_first(scenarios, range(deals), runner)
    pairs = [
        (_effect(rows[place].change, present), _effect(change, own))
        for place, change in zip(chosen, changes, strict=True)
    ]
    by_wins = discoveries([change.judged.p_value() for change in changes])
    by_turns = discoveries([change.turns.p_value() for change in changes])
    found = map(
        RivalRow, summaries, changes, by_wins, by_turns, opinions_of(pairs, base.seats == 1)
    )
    by_place = dict(zip(chosen, found, strict=True))
    return SecondOpinion(
        rival.scenario.strategy, own, [by_place.get(place) for place in range(len(edits))]
    )


@contextmanager
def blaming_rival() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        cause = say("This happened in a game of the rival, who gives the second opinion.")
        raise InputError(
            *error.faults, Fault("--rival", cause, say("Give another, or none."))
        ) from None


def _effect(change: Change, old: Summary) -> Effect:
    return Effect(change.judged.mean(), change.mean_turn, old.win_rate.estimate)


class Checked(NamedTuple):
    """A row that the rival played, for putting into words."""

    label: str
    opinion: Opinion
    wins: tuple[Estimate, Estimate]  # for the first strategy, and for the rival
    turns: tuple[Estimate, Estimate]


class RivalledStudy(Study):
    """A study whose rows may have a second opinion."""

    _second: SecondOpinion | None = None

    @property
    def rival(self) -> str | None:
        return self._second.strategy if self._second else None

    @property
    def rival_win_rate(self) -> Estimate | None:
        return self._second.present.win_rate if self._second else None

    def _rival_row(self, place: int) -> RivalRow | None:
        return self._second.rows[place] if self._second else None

    def _rival_keys(self, place: int) -> dict[str, Any]:
        row = self._rival_row(place)
        return {
            "rival": row and row.to_dict(),
            "agreement": (row.opinion if row else Opinion()).agreement,
        }

    def _checked(self, rows: Iterable[tuple[str, Change | None]]) -> list[Checked]:
        """`rows` are the labels and the first strategy's changes, in the study's order."""
        return [
            Checked(
                label,
                row.opinion,
                (change.judged.mean(), row.change.judged.mean()),
                (change.mean_turn, row.change.mean_turn),
            )
            for place, (label, change) in enumerate(rows)
            if change and (row := self._rival_row(place))
        ]


def disagreements(study: Study, rival: str, rows: Sequence[Checked], judged: Metric) -> list[str]:
    """A sentence for each, the widest first."""
    names = {"first": _who(study, study.strategy), "rival": _who(study, rival)}
    sentences = []
    for label, (_, conflict), wins, turns in sorted(
        rows, key=lambda row: -abs(row.wins[0][0] - row.wins[1][0])
    ):
        if conflict is None:
            continue
        metric, changes = (
            (judged, wins) if conflict.metric == "wins" else (study.metrics.length, turns)
        )
        verdict = say("{row} works opposite ways for {first} and for {rival}.", row=label, **names)
        if conflict.matters_to != "both":
            is_nil = not changes[conflict.matters_to == "first"].sign
            verdict = say(
                "{row} matters only to {who}." if is_nil else "{row} matters far more to {who}.",
                row=label,
                who=names[conflict.matters_to],
            )
        sentences.append(
            say(
                "{verdict} It changes {what} by {one} for {first}, and by {other} for {rival}.",
                verdict=verdict,
                what=metric.noun(),
                first=study.strategy,
                rival=rival,
                one=metric.change(changes[0]),
                other=metric.change(changes[1]),
            )
        )
    return sentences


def opinion_blocks(
    study: Study, rival: str | None, rows: Sequence[Checked], judged: Metric, of: int
) -> list[Block]:
    """`of` is how many rows the study has."""
    if rival is None or not rows:
        return []
    counts = Counter(row.opinion.agreement for row in rows)
    tally = say(
        "Second opinion, from {rival}. Agrees: {agree}. Disagrees: {disagree}. Unchecked: "
        "{unchecked}.",
        rival=rival,
        agree=counts["agree"],
        disagree=counts["disagree"],
        unchecked=of - counts["agree"] - counts["disagree"],
    )
    sentences = disagreements(study, rival, rows, judged)[:_MOST_TOLD]
    if counts["agree"] + counts["disagree"] < of:
        sentences.append(
            say("A row is unchecked if the rival had too few games to confirm or deny it.")
        )
    return [Finding(tally, lines(*sentences))]


def rival_table(
    study: Study, rival: str | None, title: str, rows: Sequence[Checked]
) -> list[Block]:
    if rival is None or not rows:
        return []
    judged, length = study.metrics.judged, study.metrics.length
    words = {"agree": say("agrees"), "disagree": say("disagrees"), "unchecked": say("unchecked")}
    table = Table([noted(title, rival), judged.change_heading(), length.change_heading(), ""])
    for label, opinion, wins, turns in rows:
        table.add(
            label, judged.figures(wins[1]), length.figures(turns[1]), words[opinion.agreement]
        )
    return [table]


def _who(study: Study, strategy: str) -> str:
    known = study.spec.strategies
    if strategy == known.novice:
        return say("beginners")
    return say("skilled players") if strategy in known.skilled else strategy
