"""For a study with more charts than its main one."""

from collections.abc import Callable, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cards.messages import speaking
from reports.figures import blank_figure, chart
from reports.studies.study import Study


def charted(study: Study, ax: Axes | None, sketch: Callable[[Axes], None]) -> Axes:
    """A further chart, with the style and the footnote of the main one."""
    with speaking(study.language), chart(ax, study.pack, study.about) as ax:
        sketch(ax)
    return ax


def stack(figure: Figure, plots: Sequence[Callable[[Axes], Axes]]) -> None:
    """One above the other, each as tall as it would be alone."""
    heights = [_height(plot) for plot in plots]
    figure.set_figheight(sum(heights))
    # Subfigures, so that one chart's long labels do not narrow the others.
    parts = figure.subfigures(len(plots), height_ratios=heights, squeeze=False)
    for plot, part in zip(plots, parts.flat, strict=True):
        plot(part.subplots())


def _height(plot: Callable[[Axes], Axes]) -> float:
    alone = blank_figure()
    plot(alone.subplots())
    return alone.get_figheight()
