"""How often jobs are feasible, attempted and done, as `impact` reports it."""

import numpy as np
import pytest

import senbatsu
from reports.statistics import clustered_share
from tests.small_packs.builders import event, job, member, pack_of
from tests.small_packs.solved import covers

PACK = pack_of(
    member("singer", sing=5),
    member("dancer", dance=5),
    event("draw 1 job", copies=2),
    job("easy", sing=5, reward=0),
    job("drama", act=1),
    job("duet", sing=5, dance=5, limit=1, enters=6),
    job("never", copies=0),
    turns=7,
    first_turn_events=1,
    events_per_turn=1,
    fatigue_per_assignment=0,
)


def census_of(strategy):
    return senbatsu.impact(PACK, card="jobs", strategy=strategy, games=400).census


def shares(offers):
    return [share.estimate for share in (offers.feasible, offers.attempted, offers.done)]


def test_each_job_is_told_apart():
    census = census_of("everyone")
    jobs = {each.name: each for each in census.jobs}
    assert (shares(jobs["easy"]), jobs["easy"].blocked_by) == ([1, 1, 1], {})
    assert (shares(jobs["drama"]), list(jobs["drama"].blocked_by)) == ([0, 1, 0], ["act"])
    assert (jobs["duet"].main_obstacle, list(jobs["duet"].years)) == ("combination", [2])
    assert (jobs["never"].offered, jobs["never"].feasible) == (0, None)
    assert census.turns_by_year == [range(1, 2), range(2, 6), range(6, 8)]
    assert census.table.groupby("year")["offered"].sum().tolist() == [400, 4 * 400, 2 * 400]


def test_a_job_that_is_passed_up_is_still_feasible():
    easy = next(each for each in census_of("idle").jobs if each.name == "easy")
    assert shares(easy) == [1, 0, 0]


def test_the_charts_name_the_jobs_and_the_needs():
    census = census_of("everyone")
    names = [label.get_text() for label in census.plot().get_yticklabels()]
    assert names == ["drama", "easy", "duet", "never"]
    legend = [text.get_text() for text in census.plot_failures().get_legend().texts]
    assert legend == ["done", "act", "all needs at once"]


@pytest.mark.parametrize("share", [0.02, 0.5])
def test_intervals_cover_though_a_game_decides_all_its_offers(share):
    chance, covered = np.random.default_rng(0), []
    for _ in range(400):
        offers = chance.poisson(6, (40, 20))  # by block and game
        feasible = offers * (chance.random(offers.shape) < share)
        covered.append(covers(clustered_share(feasible.sum(1), offers.sum(1), 800), share))
    assert 0.92 <= np.mean(covered) <= 0.98
