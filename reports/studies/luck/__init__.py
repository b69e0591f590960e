"""What decides games? Play each deal again, with only a part of its luck kept."""

from __future__ import annotations

from functools import partial

from cards.loading import Source
from reports.arguments import games_if_given
from reports.metrics import standings_of
from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.session import Session, command
from reports.studies.common.summaries import Summary
from reports.studies.luck.odds import Examples, OddsByStanding, Openings
from reports.studies.luck.result import Luck
from reports.studies.luck.shares import OUTCOMES, Variance, mixed_seeds, telling
from simulator.runner import Runner, Variant

USUAL_GAMES = 50_000


@command()
def luck(session: Session, pack: Source = "akb", *, games: int | None = None) -> Luck:
    """Tell what decides games: each deck, the dice, the opening hand and an early lead.

    Each of `games` deals, 50,000 by default, is played up to eight times with different parts of
    its luck dealt afresh. The result also names a typical, a best and a worst game to `replay`.
    """
    deals, scenario = games_if_given(games) or USUAL_GAMES, session.scenario(pack)
    return session.run(partial(measure_luck, scenario, deals), [scenario], games=deals)


def measure_luck(scenario: Scenario, games: int, runner: Runner, bar: ProgressBar) -> Luck:
    watched, (sources, hand, checkpoints) = scenario.with_sightings, scenario.spec.random_sources
    steady = scenario.spec.steady_match(scenario.players)
    variants = [Variant(match, scenario.seed) for match in (watched, steady) if match]
    mixes = mixed_seeds(scenario.seed, sources)
    variants += [Variant(steady or scenario.match, mix) for mix in mixes]
    win_rate, length, _, final_score = metrics = scenario.metrics
    variances = [Variance(sources) for _ in OUTCOMES]
    summary, openings = Summary.of(scenario), Openings(hand, watched.cards)
    standings, examples = OddsByStanding(checkpoints), Examples(is_race=scenario.seats == 1)
    bar.expect(games * len(variants))
    for block in runner.play_paired(variants, range(games)):
        for variance, metric in zip(variances, (win_rate, length, final_score), strict=True):
            variance.add(*map(metric.read, [block[0], *block[-1 - len(mixes) :]]))
        measures, standing = metrics.measure(block[0]), standings_of(block[0].scores)
        summary.add(measures)
        openings.add(measures, block[0])
        standings.add(measures, standing)
        examples.add(measures, block[0], standing)
    explained = telling(variances)
    return Luck(
        **scenario.described(games),
        outcome=None if explained is None else OUTCOMES[explained],
        sources=variances[explained or 0].shares(),
        openers=openings.by_card(games, summary.wins),
        opening_stars=openings.by_stars(),
        standings=standings.bands(),
        examples=examples.chosen(),
        _present=summary,
    )
