"""For a study with more charts than its main one."""

from collections.abc import Callable

from matplotlib.axes import Axes

from reports.figures import chart
from reports.studies.study import Study


def charted(study: Study, ax: Axes | None, sketch: Callable[[Axes], None]) -> Axes:
    """A further chart, with the style and the footnote of the main one."""
    with study.speaking(), chart(ax, study.pack, study.played) as ax:
        sketch(ax)
    return ax
