"""What the studies need of a game beside its `Contest`."""

from collections.abc import Sequence
from typing import NamedTuple

from reports.studies.compare.field import Field
from reports.studies.impact.box import Box
from reports.studies.luck.chances import Chances


class Kit(NamedTuple):
    field: Field  # its strategies, for `compare` and `train`
    box: Box  # its cards, for `impact`
    chances: Chances  # for `luck`
    table_sizes: Sequence[int] = ()  # the player counts that `report` sets side by side
