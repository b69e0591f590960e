"""Trains the master on one pack, by TD(lambda) from its own games.

Games are played in rounds with the weights held still. Each round is cut into the same parts on any
number of threads, and their gradients are added in order, so a seed always gives the same weights.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np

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
from strategies.akb.master.calibration import calibration_from
from strategies.akb.master.descent import Descent
from strategies.akb.master.learnt import (
    SHARED,
    Learnt,
    flat,
    row_names,
)
from strategies.akb.master.lessons import LESSONS, Lesson
from strategies.akb.master.thoughts import Brain, Thoughts
from strategies.akb.sense.trials import Trials
from strategies.learning import Course

DECISIONS = 25_000_000  # that a whole training takes, unless MOST_GAMES come first
MOST_GAMES = 200_000
DECISIONS_IN_ROUND, MOST_IN_ROUND, PARTS = 3_000, 64, 4
STEP, TRACE, EXPLORATION = 0.003, 0.7, 0.15  # the first and the last fall to nothing
WEANING = 1 / 3  # the share of its games after which it trusts the network alone
TRUSTS, FEWEST_TO_TELL = (0.0, 0.35, 0.7, 1.0), 24  # the levels that are tried, on so many deals
WORTH_THREADS = 800  # the decisions in a round, below which handing it out costs more
IN_EXAM = 256  # games between two reports of progress
PILOT_GAMES = 100
TRYING, CALIBRATING = 0.08, 0.06  # shares of the games, played last with the final weights
FIRST_GAME = 1 << 50  # far beyond the games that any study reports
DECISIONS_IN_A_TURN_TRIED = 2  # as work

Progress = Callable[[int, int], None]  # the games played, and all that will be


class Pilot(NamedTuple):
    scales: dict[str, float]
    work: float  # in a game, as decisions


class Desk:
    """One part of each round: its games, and the gradient that they leave."""

    def __init__(self, match: Match, *brains: Brain) -> None:
        """There is one brain for all seats, or one for each."""
        self._match, self._rows = match, len(row_names(match.layout))
        self._games = match.seat_players([blank(Game) for _ in match.players])
        self.thoughts, self._trials = [blank(Thoughts) for _ in match.players], blank(Trials)
        self._brains = brains * (len(match.players) // len(brains))
        seats = zip(self._games, self.thoughts, match.players, self._brains, strict=True)
        for game, thoughts, player, brain in seats:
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
        results, finals = np.zeros(rows, np.int64), np.zeros(rows)
        lesson = Lesson(np.array(numbers, np.int64), seeds, values, results, finals)
        with self._match.explaining(self._games):
            LESSONS(address_of(self._games[0]), lesson)
        return lesson


def train(match: Match, expert: Player, course: Course, threads: int, progress: Progress) -> Learnt:
    """The master sits in every seat of `match`."""
    scales, work = _pilot(replace(match, players=[expert] * len(match.players)), course.seed)
    usual = min(DECISIONS / work, MOST_GAMES)
    games = course.games or max(round(course.share * usual), 1)
    names = row_names(match.layout)
    first = _first_weights(names, course.seed)
    learnt = Learnt(
        pack_hash(match.pack), len(match.players), scales, names, first, first[:0], 0.0, games
    )
    match = replace(match, players=[replace(one, learnt=learnt) for one in match.players])
    in_round = min(DECISIONS_IN_ROUND * math.sqrt(min(games / usual, 1)) / work, MOST_IN_ROUND)
    # Large steps leave a long training to luck, but a short one needs them.
    step = STEP * math.sqrt(min(usual / games, 10))
    with ThreadPoolExecutor(min(threads, PARTS)) as pool:
        each = pool.map if threads > 1 and in_round * work >= WORTH_THREADS else map
        school = _School(match, course.seed, each, lambda played: progress(played, games))
        learnt = school.learn(learnt, games * (1 - TRYING - CALIBRATING), in_round, step)
        learnt = replace(learnt, trust=school.best_trust(learnt, games * TRYING))
        lessons = school.examine([learnt], school.deals(games * CALIBRATING))
    return replace(learnt, calibration=calibration_from(lessons))


class _School:
    """The three stages of a training, each on deals of its own."""

    def __init__(
        self,
        match: Match,
        seed: int,
        each: Callable[..., Iterable[Lesson]],
        progress: Callable[[int], None],
    ) -> None:
        self._match, self._seed, self._each, self._progress = match, seed, each, progress
        self._next_deal, self._played = FIRST_GAME + PILOT_GAMES, 0

    def deals(self, count: float) -> range:
        first = self._next_deal
        self._next_deal += max(round(count / PARTS), 1) * PARTS
        return range(first, self._next_deal)

    def _play(self, desks: Sequence[Desk], deals: range) -> list[Lesson]:
        parts = [deals[number::PARTS] for number in range(PARTS)]
        lessons = [*self._each(Desk.play, desks, [self._seed] * PARTS, parts)]
        self._played += len(deals)
        self._progress(self._played)
        return lessons

    def learn(self, learnt: Learnt, games: float, in_round: float, step: float) -> Learnt:
        """It begins as the expert, so that even its first games are worth learning from."""
        brain = learnt.brain_for(self._match.layout)
        desks = [Desk(self._match, brain) for _ in range(PARTS)]
        weights = flat(brain.weights, len(learnt.cards))
        descent = Descent(weights)
        while (left := 1 - self._played / games) > 0:
            brain.trust = min((1 - left) / WEANING, 1)
            for thoughts in (one for desk in desks for one in desk.thoughts):
                thoughts.learns, thoughts.trace = True, TRACE
                thoughts.exploration = EXPLORATION * left
            self._play(desks, self.deals(in_round))
            descent.step([one for desk in desks for one in desk.gradients], step * left)
        return replace(learnt, weights=weights.copy())

    def examine(self, by_seat: Sequence[Learnt], deals: range) -> list[Lesson]:
        brains = [one.brain_for(self._match.layout) for one in by_seat]
        desks = [Desk(self._match, *brains) for _ in range(PARTS)]
        rounds = (deals[first : first + IN_EXAM] for first in range(0, len(deals), IN_EXAM))
        return [lesson for some in rounds for lesson in self._play(desks, some)]

    def best_trust(self, learnt: Learnt, games: float) -> float:
        """Each level plays the same deals. A parabola through the results evens out their luck."""
        deals, seats, means = self.deals(games / len(TRUSTS)), learnt.players, []
        if len(deals) < FEWEST_TO_TELL:
            return 0.0
        for trust in TRUSTS:
            table = [replace(learnt, trust=trust), replace(learnt, trust=0.5)][:seats]
            finals = [lesson.finals[::seats] for lesson in self.examine(table, deals)]
            means.append(np.concatenate(finals).mean())
        levels = np.linspace(0, 1, 21).round(2)
        return float(levels[np.polyval(np.polyfit(TRUSTS, means, 2), levels).argmax()])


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
