import numpy as np
import pytest
from scipy import stats

from reports.statistics import Counts, CountsByColumn, Estimate, trials_needed, wilson
from reports.wording import digits_of, percent
from simulator.runner import BLOCK


@pytest.mark.parametrize("trials", [1, 2, 17, 1_000, 10_000_000])
def test_wilson_agrees_with_scipy(trials):
    for wins in {0, 1, trials // 3, trials}:
        expected = stats.binomtest(wins, trials).proportion_ci(method="wilson")
        assert wilson(wins, trials) == pytest.approx((wins / trials, *expected), abs=1e-12)


@pytest.mark.parametrize("share", [0, 0.01, 0.3, 0.5, 1])
@pytest.mark.parametrize("reach", [0.001, 0.02, 0.25])
def test_the_trials_needed_are_just_enough(share, reach):
    trials = trials_needed(reach, share)
    assert wilson(share * trials, trials).half_width <= reach
    assert wilson(share * (trials - 1), trials - 1).half_width > reach


@pytest.mark.parametrize("share", [0.002, 0.01, 0.05, 0.25, 0.5])
@pytest.mark.parametrize("reach", [0.005, 0.02])
def test_stopping_at_a_precision_keeps_the_coverage(share, reach):
    chance, covered, runs = np.random.default_rng(0), 0, 2_000
    for _ in range(runs):
        wins = games = 0
        while not games or wilson(wins, games).half_width > reach:
            wins, games = wins + int(chance.binomial(BLOCK, share)), games + BLOCK
        _, low, high = wilson(wins, games)
        covered += low <= share <= high
    assert covered / runs > 0.93


@pytest.mark.parametrize("size", [1, 2, 10, 100, 2_000])
@pytest.mark.parametrize("odds", [(0.998, 0, 0.002), (0.96, 0, 0.04), (0.1, 0.6, 0.3)])
def test_a_means_interval_covers_it_even_in_small_or_lopsided_samples(size, odds):
    values, covered, runs = np.array([1, 40, 54]), 0, 1_000
    for times in np.random.default_rng(0).multinomial(size, odds, runs):
        _, low, high = Counts(values[times > 0], times[times > 0]).mean(1, 54)
        covered += low <= values @ odds <= high
    assert covered / runs > 0.93


def test_in_a_large_sample_it_is_the_usual_interval():
    sample = np.random.default_rng(0).integers(20, 55, 100_000)
    usual = stats.t.interval(0.95, len(sample) - 1, sample.mean(), stats.sem(sample))
    assert Counts.of(sample).mean(1, 54) == pytest.approx((sample.mean(), *usual), abs=1e-4)


def test_agreeing_values_still_leave_doubt():
    few, many = (Counts.of(np.full(size, 33)).mean(1, 54) for size in (1, 1_000))
    assert few.low < 10 < 32.8 < many.low < 33 < many.high < 33.2 < 45 < few.high


@pytest.mark.parametrize("span", [3, 1_000_000])
def test_counts_by_column_agree_with_numpy(span):
    table = np.random.default_rng(0).integers(-span, span, (700, 5), np.int32)
    gathered = CountsByColumn(5)
    for part in np.split(table, [1, 300]):
        gathered.add(part)
    for counts, column in zip(gathered.counts(), table.T, strict=True):
        assert counts.total == column.sum()
        for share in (0, 0.1, 0.5, 0.999, 1):
            assert counts.quantile(share) == np.quantile(column, share, method="inverted_cdf")


def test_rounding_never_hides_doubt():
    assert digits_of(wilson(0, 1_000_000), 100, "%") == ("0.0000%", "0.0000%", "0.0004%")
    assert digits_of(Estimate(5.0, 3.96, 6.04)) == ("5.0", "3.9", "6.1")
    assert [percent(share) for share in (0, 1e-6, 1 - 1e-6)] == ["0.0%", "<0.1%", ">99.9%"]
