"""Judges each decision of a played game, and has the bots play the same deal."""

from collections.abc import Sequence

import numpy as np

from reports.akb.played.counting import gist
from reports.akb.played.judge import judge_among
from reports.akb.played.sitting import Ending, Sitting
from reports.akb.played.words import OF_AN_EFFECT, answer_in_words, names_of, question_in_words
from reports.akb.review.game_result import LEAST_COST, BotsGame, GameReview, Judged, Mistake
from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.statistics import wilson
from reports.wording import noted
from simulator.player import Player
from simulator.runner import Runner
from strategies.akb.tape import Picks
from strategies.loading import load_strategy

GAMES = 500
BOTS = ("random", "greedy", "expert")  # and the judge
SAMPLES = 128
# The largest gains and costs are flattered by their samples, so they are measured again.
MEASURED_AGAIN, MORE_SAMPLES = 25, 1_000
MISTAKES = 10


def usual_bots(judge: Player) -> list[Player]:
    return [*map(load_strategy, BOTS), judge]


class Reviewing:
    def __init__(
        self, sitting: Sitting, named: Sequence[Player], opponent: Player | None, games: int
    ) -> None:
        """`named` are the bots that play the same deal, if the user has named any."""
        game = sitting.game
        self._sitting, self._game, self._games = sitting, game, games
        self._judge = judge_among(named, game.players)
        table = Scenario(game.pack, (opponent or self._judge,) * game.players, game.seed)
        # The judge's comes first.
        self.scenarios = [
            table.with_players(
                bot if seat == game.seat else other for seat, other in enumerate(table.players)
            )
            for bot in [self._judge, *(named or usual_bots(self._judge))]
        ]
        self._numbers = [n for n, one in enumerate(game.answers) if one.seat == game.seat]
        self._masters: dict[int, Picks] = {}  # by decision

    def __call__(self, runner: Runner, bar: ProgressBar) -> GameReview:
        game, sitting = self._game, self._sitting
        self._judge = self._judge.taught(game.pack, game.players)
        ending, standing = sitting.ending, sitting.standing
        judged = self._judge_all()
        result = ending.share if ending else self._chance_now(judged)
        costly = sorted((one for one in judged if one.cost >= LEAST_COST), key=lambda x: -x.cost)
        bar.expect(self._games * len(self.scenarios[1:]))
        return GameReview(
            **self.scenarios[0].described(self._games, strategy=self._judge.name),
            **standing._asdict(),
            game=game.number,
            seat=game.seat + 1,
            opponent=game.opponent.name if game.opponent else None,
            finished=ending is not None,
            start=judged[0].before if judged else result,
            result=result,
            win_chance=judged,
            mistakes=[self._in_words(one) for one in costly[:MISTAKES]],
            bots=[self._bots_game(scenario, runner) for scenario in self.scenarios[1:]],
        )

    def _judge_all(self) -> list[Judged]:
        judged = [self._judged(n, SAMPLES) for n in range(1, len(self._numbers) + 1)]
        for one in sorted(judged, key=lambda one: -abs(one.cost))[:MEASURED_AGAIN]:
            if one.cost:
                judged[one.decision - 1] = self._judged(one.decision, MORE_SAMPLES)
        return judged

    def _judged(self, decision: int, samples: int) -> Judged:
        number = self._numbers[decision - 1]
        given = self._game.answers[number]
        if decision not in self._masters:
            best, asked = self._sitting.answer_of(self._judge, number), self._sitting.asked
            is_alike = gist(asked, best) == gist(asked, given.picks)
            self._masters[decision] = given.picks if is_alike else best
        choices = [self._masters[decision], given.picks]
        before, after = self._sitting.chances(self._judge, number, choices, samples)
        return Judged(decision, given.turn, given.decision.name.lower(), before, after, given.by)

    def _chance_now(self, judged: list[Judged]) -> float:
        """A file that was cut short may end at the opponent's question."""
        sitting, number = self._sitting, len(self._game.answers)
        sitting.stand_at(number)
        if not sitting.asks_opponent:
            best = sitting.answer_of(self._judge, number)
            return sitting.chances(self._judge, number, [best], MORE_SAMPLES)[0]
        return judged[-1].after if judged else 0.5

    def _in_words(self, one: Judged) -> Mistake:
        game, number = self._game, self._numbers[one.decision - 1]
        self._sitting.stand_at(number)
        asked, names = self._sitting.asked, names_of(game.pack, game.players)
        moves = game.answers[number].picks, self._masters[one.decision]
        played, better = (answer_in_words(asked, picks, names) for picks in moves)
        question = question_in_words(asked, names)
        if asked.public.question.decision in OF_AN_EFFECT:
            question = noted(question, names.source(int(asked.scratch.source)))
        return Mistake(one.decision, one.turn, one.cost, question, played, better, one.by)

    def _bots_game(self, scenario: Scenario, runner: Runner) -> BotsGame:
        seat, number = self._game.seat, self._game.number
        (same,) = runner.play(*scenario.variant, np.array([number]))
        first = number + 1 if number < self._games else 0
        others = runner.play(*scenario.variant, range(first, first + self._games))
        wins = sum(int((block.games["winners"] >> seat & 1).sum()) for block in others)
        name = scenario.players[seat].name
        return BotsGame(name, *Ending.of(same, seat), wilson(wins, self._games))
