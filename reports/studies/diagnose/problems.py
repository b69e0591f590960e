"""A problem, its evidence, and what a detector hands in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from reports.design import Edits
from reports.game import GameSpec
from reports.scenario import Scenario
from reports.statistics import Estimate, Z, z_for
from reports.studies.common.summaries import Change, Summary

_RISK = 0.005  # that one kind of problem is reported of a pack that lies just on its limit


class Symptom(NamedTuple):
    """One way in which a kind of problem shows, and how to tell of it."""

    kind: str
    measure: str
    unit: Literal["share", "points", "turns"]
    # A phrase, which may use {who}, {value}, {limit}, {usual}, {cards} and {subject}.
    sentence: str
    noun: str = ""  # a phrase for the measure, if it is measured again after an edit
    subject_in_words: Callable[[GameSpec, Problem], str] = lambda spec, problem: problem.subject


class Evidence(NamedTuple):
    value: Estimate
    limit: float  # that a sound pack does not pass
    games: int
    strategy: str
    usual: float = 0.0  # what a sound pack would show, and an edit aims at


@dataclass(frozen=True)
class Remedy:
    """An edit, and what it did on fresh deals."""

    edits: Edits
    summary: Summary
    change: Change
    evidence: Estimate | None  # the problem's own measure, with the edit


@dataclass(frozen=True)
class Problem:
    kind: str
    measure: str
    evidence: Evidence
    cards: list[str]
    subject: str = ""  # the seat, turn, level, move or option that it is about
    remedy: Remedy | None = None


Gauge = Callable[[Scenario, int], Estimate]  # measures a version of the pack on so many deals


class Case(NamedTuple):
    """A problem, and the edits that may mend it, the smallest first."""

    problem: Problem
    candidates: Iterable[Edits] = ()
    gauge: Gauge | None = None  # without one, the first candidate that can be played is taken
    can_overshoot: bool = True  # whether an edit that goes past `usual` is the worse for it
    last_resort: Sequence[str] = ()  # edits that take the thing out, so that it needs no gauge


def problem_of(
    symptom: Symptom, evidence: Evidence, cards: Sequence[str] = (), subject: object = ""
) -> Problem:
    return Problem(symptom.kind, symptom.measure, evidence, list(cards), str(subject))


def surely_above(value: Estimate, limit: float, among: int = 1) -> bool:
    """By a stricter test than its interval, and stricter still where so many are looked at."""
    reach = (value.estimate - value.low) * z_for(2 * _RISK / max(among, 1)) / Z
    return value.estimate - reach > limit


def surely_below(value: Estimate, limit: float, among: int = 1) -> bool:
    return surely_above(-value, -limit, among)
