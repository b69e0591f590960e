import pytest

from cards.translation import speaking
from reports.metrics import Metrics
from reports.statistics import Estimate
from reports.wording import mean_in_words, size_in_points


@pytest.mark.parametrize(
    ("mean", "words"),
    [
        (Estimate(3.64, 3.61, 4.1), "3.64 (3.61 to 4.10)"),
        (Estimate(4.08, 3.6, 4.09), "4.08 (3.60 to 4.09)"),
        (Estimate(3.6, 3.6, 4.1), "3.6 (3.6 to 4.1)"),  # it does lie on that end
        (Estimate(49.14, 48.93, 49.35), "49.1 (48.9 to 49.4)"),
    ],
)
def test_an_estimate_is_not_rounded_onto_an_end(mean, words):
    assert mean_in_words(mean) == words


def test_a_size_has_no_sign():
    assert size_in_points(Estimate(-0.03, -0.04, -0.02)) == "3.0 points (2.0 to 4.0)"
    with speaking("zh"):
        assert Metrics.of(1, 53).length.size(Estimate(-2.9, -3.3, -2.5)) == "2.9 回合（2.5 至 3.3）"
