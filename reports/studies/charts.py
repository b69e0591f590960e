"""For a study with more charts than its main one."""

from collections.abc import Callable

from matplotlib.axes import Axes

from cards.messages import speaking
from reports.figures import chart
from reports.studies.study import Study


def charted(study: Study, ax: Axes | None, sketch: Callable[[Axes], None]) -> Axes:
    """A further chart, with the style and the footnote of the main one."""
    with speaking(study.language), chart(ax, study.pack, study.about) as ax:
        sketch(ax)
    return ax
