"""The studies are as sure as they say: the benchmark's trials in short, and their statistics."""

import math

import numpy as np
import pytest
from scipy import stats

from benchmarks import calibration, verdicts
from reports.statistics import ConfidenceSequence, Counts, Moments


@pytest.mark.parametrize(
    "trial",
    [
        lambda: calibration.intervals(40),
        lambda: calibration.precision(40),
        lambda: calibration.false_discoveries(15),
        lambda: calibration.checks(12, most=5_000),
        lambda: calibration.tunings(12),
    ],
    ids=["intervals", "precision", "false discoveries", "check", "tune"],
)
def test_on_packs_with_exact_answers(trial):
    figures = list(trial())
    assert figures
    assert [figure for figure in figures if not figure.holds] == []


@pytest.mark.parametrize("trial", verdicts.TRIALS, ids=lambda trial: trial.__name__)
def test_verdicts_on_packs_with_exact_answers(trial):
    assert [figure for figure in trial(4) if not figure.holds] == []


def flips(gained, lost, games):
    return Moments(-1, 1, games, gained - lost, gained + lost)


@pytest.mark.parametrize(
    ("gain", "loss"), [(0.001, 0), (0.005, 0), (0.011, 0), (0.004, 0.02), (0.05, 0.05)]
)
def test_a_paired_interval_covers_however_few_games_flip(gain, loss):
    games, covered = 1_000, 0
    for gained in range(90):
        lost = np.arange(90)
        chances = stats.binom.pmf(gained, games, gain) * stats.binom.pmf(
            lost, games - gained, loss / (1 - gain)
        )
        found = (flips(gained, int(count), games).mean() for count in lost)
        covered += chances @ [low <= gain - loss <= high for _, low, high in found]
    assert covered >= 0.945


@pytest.mark.parametrize(("gained", "lost"), [(0, 0), (5, 0), (8, 0), (60, 40), (61, 39), (3, 30)])
def test_a_p_value_agrees_with_its_interval_and_is_not_too_small(gained, lost):
    moments = flips(gained, lost, 10_000)
    assert (moments.p_value() < 0.05) == bool(moments.mean().sign)
    rarer = stats.binom(gained + lost, 0.5)
    mid_p = rarer.cdf(min(gained, lost)) + rarer.cdf(min(gained, lost) - 1)  # of the sign test
    assert moments.p_value() >= mid_p


def test_a_confidence_sequence_holds_at_every_look_though_a_rare_value_is_huge():
    values, chances = np.array([-1, 0, 50]), np.array([0.2, 0.798, 0.002])
    truth, chance, missed = values @ chances, np.random.default_rng(0), 0
    for _ in range(100):
        watched, looks = ConfidenceSequence(-53, 53, 0.05), []
        for _ in range(8):
            watched.add(chance.choice(values, 200, p=chances))
            looks.append(watched.mean())
        missed += any(not low <= truth <= high for _, low, high in looks)
    assert missed <= 5


def test_a_confidence_sequence_is_under_twice_as_wide_as_a_single_look():
    watched = ConfidenceSequence(0, 1, 0.05)
    watched.add(np.arange(40_000) % 2)
    assert 1.3 < watched.mean().half_width / (1.96 * math.sqrt(0.25 / 40_000)) < 2


def test_a_quantile_has_the_interval_of_its_ranks():
    sample = np.arange(1, 101)
    exact = stats.quantile_test(sample, p=0.25).confidence_interval()
    assert Counts.of(sample).quantile_range(0.25, 0, 200) == (exact.low, exact.high)
    assert Counts.of(sample[:2]).quantile_range(0.5, 0, 200) == (0, 200)
