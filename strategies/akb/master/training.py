"""Trains the master on one pack, by TD(lambda) from its own games.

Games are played in rounds with the weights held still. Each round is cut into the same parts on any
number of threads, and their gradients are added in order, so a seed always gives the same weights.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.akb.effects.terms import Trait
from cards.storing import pack_hash
from simulator.akb.match import Match
from simulator.akb.state import Game
from simulator.chance import RANDOM_SOURCES, die, fold
from simulator.jit import blank
from simulator.jit.control import address_of
from simulator.jit.records import ShortFloats
from simulator.player import Player
from strategies.akb.agent_state import Link
from strategies.akb.master import inputs, network
from strategies.akb.master.descent import Descent
from strategies.akb.master.learnt import KNOTS, SHARED, STAGES, Learnt, flat, row_names, stage_of
from strategies.akb.master.lessons import LESSONS, Lesson
from strategies.akb.master.thoughts import Brain, Thoughts
from strategies.akb.sense.trials import Trials

DECISIONS = 50_000_000  # that a whole training takes, unless MOST_GAMES come first
MOST_GAMES = 400_000
DECISIONS_IN_ROUND, PARTS = 3_000, 4
STEP, TRACE, EXPLORATION = 0.002, 0.8, 0.03  # the first and the last fall to nothing
PILOT_GAMES = 100
TRUST = lambda done: (min(3 * done, 1),) * 6
CALIBRATING = 0.06  # of the games, which are played last and with the final weights
FIRST_GAME = 1 << 50  # far beyond the games that any study reports
DECISIONS_IN_A_TURN_TRIED = 2  # as work

Progress = Callable[[int, int], None]  # the games played, and all that will be


class Pilot(NamedTuple):
    scales: dict[str, float]
    work: float  # in a game, as decisions


class Desk:
    """One part of each round: its games, and the gradient that they leave."""

    def __init__(self, match: Match, brain: Brain) -> None:
        self._match, self._rows = match, len(row_names(match.layout))
        self._games = match.seat_players([blank(Game) for _ in match.players])
        self.thoughts, self._trials = [blank(Thoughts) for _ in match.players], blank(Trials)
        for game, thoughts, player in zip(self._games, self.thoughts, match.players, strict=True):
            thoughts.kept, game.agent.rules_address = 1, match.rules.address
            for agent in [game.watcher_agent, game.agent][: 1 + (Link.THOUGHTS in player.links)]:
                agent.links[Link.BRAIN] = address_of(brain)
                agent.links[Link.THOUGHTS] = address_of(thoughts)
            if Link.TRIALS in player.links:  # this thread's own would be shared between desks
                game.agent.links[Link.TRIALS] = address_of(self._trials)
        self.gradients = [flat(one.gradient.weights, self._rows) for one in self.thoughts]

    def play(self, seed: int, numbers: Sequence[int]) -> Lesson:
        rows, turns = len(numbers) * len(self._games), self._match.pack.rules.turns
        seeds, values = np.full(RANDOM_SOURCES, seed, np.int64), np.full((rows, turns), np.nan)
        lesson = Lesson(np.array(numbers, np.int64), seeds, values, np.zeros(rows, np.int64))
        with self._match.explaining(self._games):
            LESSONS(address_of(self._games[0]), lesson)
        return lesson


def train(
    match: Match, expert: Player, share: float, seed: int, threads: int, progress: Progress
) -> Learnt:
    """The master sits in every seat of `match`. `share` scales the games."""
    scales, work = _pilot(replace(match, players=[expert] * len(match.players)), seed)
    names = row_names(match.layout)
    first, seats = _first_weights(names, seed), len(match.players)
    untrained = Learnt(pack_hash(match.pack), seats, scales, names, first, first[:0])
    match = replace(match, players=[replace(one, learnt=untrained) for one in match.players])
    brain = untrained.brain_for(match.layout)
    desks, weights = [Desk(match, brain) for _ in range(PARTS)], flat(brain.weights, len(names))
    each = max(round(min(DECISIONS_IN_ROUND * math.sqrt(min(share, 1)) / work, 64) / PARTS), 1)
    rounds = max(round(share * min(DECISIONS / work, MOST_GAMES) / (each * PARTS)), 2)
    learning, descent, lessons = int((1 - CALIBRATING) * rounds), Descent(weights), []
    with ThreadPoolExecutor(min(threads, PARTS)) as pool:
        for number in range(rounds):
            left = max(1 - number / learning, 0)
            brain.trust = TRUST(1 - left)
            for thoughts in (one for desk in desks for one in desk.thoughts):
                thoughts.learns, thoughts.trace = left > 0, TRACE
                thoughts.exploration = EXPLORATION * left
            start = FIRST_GAME + PILOT_GAMES + number * PARTS * each
            parts = [range(start + n * each, start + (n + 1) * each) for n in range(PARTS)]
            played = [*pool.map(Desk.play, desks, [seed] * PARTS, parts)]
            if left > 0:
                descent.step([one for desk in desks for one in desk.gradients], STEP * left)
            else:
                lessons += played
            progress((number + 1) * PARTS * each, rounds * PARTS * each)
    return replace(untrained, weights=weights.copy(), calibration=_calibration(lessons))


def _first_weights(names: Sequence[str], seed: int) -> ShortFloats:
    """Small and random, but for the lead, so that it starts as a player who wants influence."""
    weights, draws = blank(network.Weights), _evenly_spread(seed)
    for name, size in [("person", 0.3), ("context", 0.15), ("hidden", 0.15), ("output", 0.02)]:
        layer = getattr(weights, name)
        layer[:] = size * np.fromiter(draws, float, len(layer))
    weights.direct[inputs.LEAD] = 1
    return flat(weights, len(names)).copy()


def _evenly_spread(seed: int) -> Iterator[float]:
    """From -1 to 1. NumPy's own generators may change between its versions."""
    return (die(fold(seed, number), 2001) / 1000 - 1.001 for number in range(SHARED))


def _pilot(match: Match, seed: int) -> Pilot:
    """The scales of the pack's numbers, in games of the expert's."""
    games, rules = match.seat_players([blank(Game) for _ in match.players]), match.pack.rules
    figures = []
    for number in range(FIRST_GAME, FIRST_GAME + PILOT_GAMES):
        (outcome,) = match.play_at(games, seed, np.array([number])).games
        agency, turns = games[0].public.agency, int(outcome["turns"])
        members = [place for place in range(agency.size) if int(agency.members) >> place & 1]
        traits = agency.traits[:, members].tolist()
        stars = sorted(traits[Trait.POPULARITY])[-3:]
        tried = sum(int(game.agent.turns_tried) for game in games)
        figures.append(
            (
                min(int(agency.influence), rules.target)
                - (games[1].public.agency.influence if games[1:] else rules.target),
                turns,
                abs(int(agency.peak_influence) - rules.starting_influence),
                sum(map(sum, traits[: Trait.POPULARITY])),
                len(members),
                sum(stars),
                (outcome["decisions"] + 2 * turns + DECISIONS_IN_A_TURN_TRIED * tried)
                * (1 + agency.size // 16),
            )
        )
    leads, turns, gains, points, people, stars, work = np.array(figures, np.int64).T
    pace = max(gains.sum() / max(turns.sum(), 1), 0.1)
    if len(games) == 1:
        leads = leads + np.round(pace * (rules.turns - turns)).astype(np.int64)
    variance = (leads @ leads - leads.sum() ** 2 / len(leads)) / len(leads)
    scales = {
        "turns": rules.turns,
        "pace": pace,
        "spread": max(math.sqrt(max(variance, 0)), pace, abs(leads.sum()) / len(leads) / 4, 1),
        "strength": max(points.sum() / max(people.sum(), 1), 1),
        "popularity": max(stars.sum() / (4.5 * len(stars)), 1),
    }
    return Pilot({name: float(scale) for name, scale in scales.items()}, max(work.mean(), 1))


def _calibration(lessons: Sequence[Lesson]) -> ShortFloats:
    """For each stage: positions are put in bins by value, and each bin's share of wins is found."""
    values = np.concatenate([lesson.values for lesson in lessons])
    wins = np.concatenate([lesson.results for lesson in lessons]) / 2
    turns, table = values.shape[1], np.zeros((STAGES, 2, KNOTS), np.float32)
    stages = stage_of(turns - np.arange(turns), turns)
    reached = np.unique(stages[~np.isnan(values).all(axis=0)])
    for stage in range(STAGES):
        chosen = values[:, stages == reached[abs(reached - stage).argmin()]]
        is_played = ~np.isnan(chosen)
        table[stage] = _bins(chosen[is_played], wins[np.nonzero(is_played)[0]])
    return table.ravel()


def _bins(values: NDArray[Any], wins: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The bins are narrower at the ends, where chances are near 0 or 1."""
    from scipy.optimize import isotonic_regression

    shares = np.linspace(0, 1, KNOTS + 1)[1:-1]
    edges = np.quantile(values, shares * shares * (3 - 2 * shares))
    _, bins = np.unique(np.searchsorted(edges, values), return_inverse=True)
    counts = np.bincount(bins)
    chances = isotonic_regression(np.bincount(bins, wins) / counts, weights=counts).x
    rest = 0, KNOTS - len(counts)
    return np.pad(np.bincount(bins, values) / counts, rest, "edge"), np.pad(chances, rest, "edge")
