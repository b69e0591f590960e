"""Heat maps in the charts' style: the darker, the more."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.image import AxesImage
from matplotlib.patches import Patch
from numpy.typing import NDArray

from reports.figures import BLUE, INK, SKY, plot_room
from reports.lettering import width_of

_SHADES = LinearSegmentedColormap.from_list("shades", ["#E6F0F7", SKY, BLUE, "#06395B"])
_CELL_TEXT = 8  # points


def paint(ax: Axes, values: NDArray[Any], least: float, most: float) -> AxesImage:
    """A cell that is not a number stays blank."""
    ax.grid(visible=False)
    ax.spines[:].set_visible(False)
    return ax.imshow(values, _SHADES, vmin=least, vmax=most, aspect="auto", interpolation="none")


def write_cells(ax: Axes, image: AxesImage, texts: Sequence[Sequence[str]]) -> bool:
    """Unless the cells are too narrow for their texts. Returns whether they were written."""
    widest = max(width_of(text, _CELL_TEXT) for row in texts for text in row)
    if (widest + 3) * len(texts[0]) > plot_room(ax):
        return False
    least, most = image.get_clim()
    is_dark = np.asarray(image.get_array()) > least + 0.55 * (most - least)
    for (row, column), dark in np.ndenumerate(is_dark):
        if text := texts[row][column]:
            place: dict[str, Any] = {"ha": "center", "va": "center_baseline", "in_layout": False}
            ax.text(column, row, text, size=_CELL_TEXT, color="white" if dark else INK, **place)
    return True


def scale_of(image: AxesImage, form: str) -> list[tuple[Artist, str]]:
    """Entries for a key, which tell what the shades mean."""
    least, most = image.get_clim()
    return [
        (Patch(color=_SHADES(part)), form.format(least + part * (most - least)))
        for part in (0.0, 0.25, 0.5, 0.75, 1.0)
    ]
