"""What all charts share: one style, and a title, key and footnote that let each stand alone.

A chart is laid out for the width of its figure, so the same code draws it for a phone.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from statistics import fmean
from typing import TYPE_CHECKING, Any, Literal
from weakref import WeakKeyDictionary

from cards.pack import AnyPack
from cards.storing import pack_hash
from cards.tables.text import shortened
from cards.translation import language, say, speaking
from reports.render.lettering import can_draw, drawable, fonts, noting_undrawn, width_of, wrapped
from reports.wording import pack_title, stand_in_notice

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.text import Text
    from matplotlib.transforms import Transform

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, PINK = "#0072B2", "#D55E00", "#009E73", "#CC79A7"
AMBER, SKY, YELLOW = "#E69F00", "#56B4E9", "#F0E442"
INK, GREY, PALE = "#1F2430", "#5A6070", "#C9CDD6"
WIDE, NARROW, _GAP = 8.0, 4.0, 0.25  # inches
SMALL, LABEL = 9, 10  # points
_TITLE, _FOOTNOTE, _LEADING = 13, 8, 1.35
_KEY_LIFT = 8  # points above the plot
_EDGE = 8  # points between the figure's side and its title, key and footnote
_PLOT_HEIGHT, _LEAST_PLOT_HEIGHT, _ROW_GAP, _PADS = 200, 80, 4, 30  # points
_LONGEST_ROW_NAME, _ROW_NAMES_SHARE = 56, 0.42
_plot_heights: WeakKeyDictionary[Axes, float] = WeakKeyDictionary()  # of charts with named rows


def blank_figure(width: float = WIDE) -> Figure:
    """One that needs no screen. A chart makes it as tall as it needs."""
    from matplotlib.figure import Figure

    return Figure((width, 1))


@contextmanager
def chart(ax: Axes | None, pack: AnyPack, about: Callable[[], str]) -> Iterator[Axes]:
    """Axes to draw on, which are then framed. With no Chinese font, the chart is in English."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.figure(figsize=(WIDE, 1)).add_subplot()
    _style(ax)
    lacks_font = language() == "zh" and not can_draw("卡")
    with speaking("en" if lacks_font else None), noting_undrawn() as undrawn:
        yield ax
        for text in _texts(ax):
            text.set_text(drawable(text.get_text()))
        source = drawable(pack_title(pack), pack_hash(pack))
        notes = [stand_in_notice(pack), shortened(source, 70), drawable(about())]
        if (lacks_font or undrawn) and not can_draw("卡"):
            notes.append(say("To see Chinese here, install a font such as Noto Sans CJK SC."))
    _frame(ax, "\n".join(filter(None, notes)))


def room(ax: Axes) -> float:
    """The points across that a chart has, for its plot and its labels."""
    share = 1 if _is_alone(ax) else 1.15 * ax.get_position().width
    return float(share * ax.figure.bbox.width * 72 / ax.figure.dpi - 2 * _EDGE)


def plot_room(ax: Axes) -> float:
    """Roughly what is left of `room` beside the labels on the left."""
    names = (width_of(label.get_text(), SMALL) for label in ax.get_yticklabels())
    return room(ax) - max(names, default=0) - (26 if ax.get_ylabel() else 10)


def name_rows(ax: Axes, names: Sequence[str], least_height: float = 0) -> None:
    """Make a row of each name, from the top down. A row is at least so many points high."""
    width = _ROW_NAMES_SHARE * room(ax)
    labels = [
        wrapped("\n".join(shortened(line, _LONGEST_ROW_NAME) for line in lines), width, SMALL)
        for lines in (drawable(name).split("\n") for name in names)
    ]
    ax.set_yticks(range(len(labels)), labels)
    ax.set_ylim(max(len(labels), 1) - 0.5, -0.5)
    ax.tick_params(axis="y", length=0, labelcolor=INK)
    ax.spines["left"].set_visible(False)
    ax.grid(visible=False, axis="y")
    heights = [_height(label, SMALL) for label in labels]
    apart = max(map(fmean, pairwise(heights)), default=sum(heights))
    _plot_heights[ax] = max(len(labels) * max(apart + _ROW_GAP, least_height), _LEAST_PLOT_HEIGHT)


def add_key(ax: Axes, entries: Sequence[tuple[Artist, str]]) -> None:
    """A legend under the title, where it can hide nothing."""
    if not entries:
        return
    handle = 3.6 * SMALL  # with the gaps beside it
    labels = [wrapped(drawable(label), room(ax) - handle, SMALL) for _, label in entries]
    widths = [width_of(label, SMALL) + handle for label in labels]
    columns = len(labels) if sum(widths) <= room(ax) + SMALL else int(room(ax) // max(widths))
    key = ax.legend(
        [artist for artist, _ in entries],
        labels,  # given outright, or one that starts with an underscore is left out
        loc="lower left",
        ncols=max(1, columns),
        fontsize=SMALL,
        frameon=False,
        borderpad=0,
        columnspacing=1.3,
        handlelength=1.8,
        handletextpad=0.5,
        labelspacing=0.35,
    )
    key.set_bbox_to_anchor((0, 1), _from_left_edge(ax, -SMALL / 2, _KEY_LIFT))
    key.set_in_layout(False)  # the title above it makes the room


def write(ax: Axes, text: str, at: tuple[float, float], shift: tuple[int, int], **how: Any) -> None:
    """A small label, `shift` points from a place in the plot."""
    style: dict[str, Any] = {"size": SMALL, "color": INK, "va": "center"} | how
    ax.annotate(text, at, shift, textcoords="offset points", **style)


def show_percentages(axis: Any) -> None:
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):g}%")


def swatch(colour: Any, **style: Any) -> Artist:
    """A patch of colour for a key."""
    from matplotlib.patches import Patch

    return Patch(color=colour, **style)


def round_ticks(most: int | Literal["auto"] = "auto", *, integer: bool = True, **how: Any) -> Any:
    """A locator of at most so many steps."""
    from matplotlib.ticker import MaxNLocator

    return MaxNLocator(most, integer=integer, steps=[1, 2, 5, 10], **how)


def _style(ax: Axes) -> None:
    figure = _whole_figure(ax)
    if figure.get_layout_engine() is None:  # or the footnote would fall off it
        figure.set_layout_engine("constrained", w_pad=_EDGE / 72, h_pad=_EDGE / 72)
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(PALE)
    ax.tick_params(which="both", color=PALE, labelcolor=GREY, labelsize=SMALL)
    ax.xaxis.set_major_locator(round_ticks())
    ax.grid(color=PALE, alpha=0.5, linewidth=0.6)
    ax.grid(axis="x", visible=False)
    ax.set_axisbelow(True)


def _frame(ax: Axes, note: str) -> None:
    """Fit the texts round the plot, and make room for them. A title's second line is smaller."""
    heading, _, below = ax.get_title().partition("\n")
    title, subtitle = wrapped(heading, room(ax), _TITLE), wrapped(below, room(ax), LABEL)
    across = wrapped(ax.get_xlabel(), plot_room(ax), LABEL)
    upright = wrapped(ax.get_ylabel(), _PLOT_HEIGHT, LABEL)
    ax.set_xlabel(across, size=LABEL, color=GREY)
    ax.set_ylabel(upright, size=LABEL, color=GREY)
    footnote = _add_footnote(ax, wrapped(note, room(ax), _FOOTNOTE))
    # Set on each text, not in rcParams, so that it holds whenever the figure is saved.
    plain: dict[str, Any] = {"fontfamily": fonts(), "parse_math": False, "usetex": False}
    for text in (*_texts(ax), footnote):
        text.set(**plain)

    key = ax.get_legend()
    lift = 10 + (_KEY_LIFT + key.get_window_extent().height * 72 / ax.figure.dpi if key else 0)
    if subtitle:
        place = {"transform": _from_left_edge(ax, 0, lift), "va": "bottom", "in_layout": False}
        ax.text(0, 1, subtitle, size=LABEL, color=GREY, **plain).set(**place)
        lift += _height(subtitle, LABEL) + 2
    ax.set_title(title, x=0, y=1, size=_TITLE, color=INK, **plain)
    ax.title.set(ha="left", va="bottom", transform=_from_left_edge(ax, 0, lift))
    ticks = max((_height(label.get_text(), SMALL) for label in ax.get_xticklabels()), default=0)
    texts = (
        _height(title, _TITLE) + _height(across, LABEL) + _height(footnote.get_text(), _FOOTNOTE)
    )
    needed = (_plot_heights.pop(ax, _PLOT_HEIGHT) + lift + ticks + texts + _PADS) / 72
    if _is_alone(ax) and ax.figure is (figure := _whole_figure(ax)):
        figure.set_figheight(max(figure.get_figheight(), needed))


def _add_footnote(ax: Axes, note: str) -> Text:
    style: dict[str, Any] = {"size": _FOOTNOTE, "color": GREY, "ha": "left"}
    if _is_alone(ax):
        return ax.figure.supxlabel(note, x=_EDGE / (room(ax) + 2 * _EDGE), **style)
    under = ("axes fraction", ax.xaxis.label)
    return ax.annotate(note, (0, 0), (0, -6), under, "offset points", va="top", **style)


def _texts(ax: Axes) -> list[Text]:
    key = ax.get_legend()
    labels = [ax.title, ax.xaxis.label, ax.yaxis.label, *ax.texts, *(key.texts if key else ())]
    return [*labels, *ax.get_xticklabels(), *ax.get_yticklabels()]


def _from_left_edge(ax: Axes, right: float, up: float) -> Transform:
    """(0, 1) is level with the top of the plot, and so many points from the chart's left edge."""
    from matplotlib.transforms import ScaledTranslation, blended_transform_factory

    alone = _is_alone(ax)
    corner = blended_transform_factory(
        ax.figure.transSubfigure if alone else ax.transAxes, ax.transAxes
    )
    inches = (right + _EDGE * alone) / 72, up / 72
    return corner + ScaledTranslation(*inches, ax.figure.dpi_scale_trans)


def _height(text: str, size: float) -> float:
    return _LEADING * size * (text.count("\n") + 1)


def _is_alone(ax: Axes) -> bool:
    place = ax.get_subplotspec()
    return place is not None and place.get_geometry()[:2] == (1, 1)


def _whole_figure(ax: Axes) -> Figure:
    return ax.figure.figure  # a subfigure's is the outermost


def stack(figure: Figure, plots: Sequence[Callable[[Axes], Axes]]) -> None:
    """One chart above the other, each as tall as it would be alone."""
    if len(plots) == 1:
        plots[0](figure.subplots())
        return
    heights = [_whole_figure(plot(blank_figure().subplots())).get_figheight() for plot in plots]
    figure.set_figheight(sum(heights) + _GAP * len(plots))
    # Subfigures, so that one chart's long labels do not narrow the others.
    gap = _GAP * len(plots) / figure.get_figheight()
    parts = figure.subfigures(len(plots), height_ratios=heights, hspace=gap, squeeze=False)
    for plot, part in zip(plots, parts.flat, strict=True):
        plot(part.subplots())
