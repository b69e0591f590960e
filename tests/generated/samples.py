"""Fixed samples of generated values, for tests that try several things on the same ones."""

import os

from hypothesis import HealthCheck, Phase, given, settings


def sample(values, count):
    """The same each time. SENBATSU_EXAMPLES replaces `count`."""
    found = []

    @settings(
        max_examples=int(os.environ.get("SENBATSU_EXAMPLES", count)),
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(values)
    def keep(value):
        found.append(value)

    keep()
    return found
