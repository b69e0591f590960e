"""The chapters of the report that only 因为有你在 has."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rich.text import Text

from cards.messages import say
from reports.akb.census import JobCensus
from reports.akb.census_text import FEW_OFFERS
from reports.akb.obstacles import obstacle_in_words
from reports.pages.parts import Point, Story
from reports.replay import Replay
from reports.report.outline import charts_of, in_full
from reports.simulate import Simulation
from reports.studies.impact.result import Impact
from reports.wording import digits_of, mean_in_words, rate_in_words, some_of


def influence(result: Simulation) -> list[Any]:
    rules, charts = result.pack.rules, charts_of(result)
    turn = (rules.turns + 1) // 2
    halfway = result.influence_by_turn.iloc[turn - 1]
    low, high = int(halfway["p10"]), int(halfway["p90"])
    sentence = say(
        "With {strategy}, eight games in ten stand at {range} influence after turn {turn}. "
        "The mean at the end is {final}, against a target of {target}.",
        strategy=result.strategy,
        range=low if low == high else say("{low} to {high}", low=low, high=high),
        turn=turn,
        final=mean_in_words(result.final_influence),
        target=rules.target,
    )
    finish = [charts["finishing-turn"]] if result.wins else []
    return [Point(sentence), charts["influence-by-turn"], *finish, in_full(result.blocks()[1:])]


def jobs(impact: Impact) -> list[Any]:
    census = impact.census
    if not isinstance(census, JobCensus):
        return []
    if not any(job.offered for job in census.jobs):
        return [Point(say("No job was offered in {games} games.", games=f"{census.games:,}"))]
    charts = charts_of(census)
    return [
        *map(Point, _feasibility(census)),
        charts["jobs-by-year"],
        *map(Point, _commonest_obstacle(census)),
        charts["why-jobs-fail"],
        in_full(census.body()),
    ]


def typical_game(game: Replay) -> list[Any]:
    choice = say(
        "Of all the games, ranked by finishing turn and then by influence, game {game} is the "
        "middle one.",
        game=game.game,
    )
    told = Text.assemble(choice, "\n", (game.log[-1], "bold"))
    return [told, *game.charts(), Story(game.log)]


def _feasibility(census: JobCensus) -> Iterator[str]:
    """A job that was seldom offered is not judged."""
    shares = [
        (job, job.feasible) for job in census.jobs if job.feasible and job.offered >= FEW_OFFERS
    ]
    shares.sort(key=lambda each: each[1].estimate)
    if never := [(job, share) for job, share in shares if not share.estimate]:
        loosest = max((share for _, share in never), key=lambda share: share.high)
        yield say(
            "Never feasible when offered, so at most {share} of the time: {jobs}.",
            share=digits_of(loosest, 100, "%")[2],
            jobs=some_of([job.name for job, _ in never]),
        )
    elif not shares:
        yield say("Jobs were offered too seldom to tell which can be done. Try more --games.")
    elif shares[0][1].estimate == 1:
        yield say("Every job that was offered often enough to tell could always be done.")
    else:
        yield say(
            "Every job that was offered often enough to tell could sometimes be done. The hardest "
            "is {job}, feasible {share} of the time.",
            job=shares[0][0].name,
            share=rate_in_words(shares[0][1]),
        )


def _commonest_obstacle(census: JobCensus) -> Iterator[str]:
    judged = [job for job in census.jobs if job.offered >= FEW_OFFERS]
    needs = Counter(job.main_obstacle for job in judged if job.main_obstacle)
    for need, count in needs.most_common(1):
        worst = max(
            (job for job in judged if job.main_obstacle == need),
            key=lambda job: job.blocked_by[need].estimate,
        )
        yield say(
            "The commonest lack is {need}: it is the main one for {count} of {jobs} jobs, and "
            "blocks {job} {share} of the time.",
            need=obstacle_in_words(need),
            count=count,
            jobs=len(judged),
            job=worst.name,
            share=rate_in_words(worst.blocked_by[need]),
        )
