"""A chart as inline SVG, whose text stays text for the browser to draw."""

import io
import re
import threading
import warnings
from typing import Any
from xml.etree import ElementTree

from markupsafe import Markup
from matplotlib.backends.backend_svg import FigureCanvasSVG, RendererSVG

from reports.render.blocks import Chart
from reports.render.charts import NARROW, WIDE, blank_figure
from reports.render.lettering import left_to_browser

_FONTS = (
    'system-ui, -apple-system, "Segoe UI", Roboto, "PingFang SC", "Microsoft YaHei", '
    '"Noto Sans CJK SC", sans-serif'
)
_REFERENCE = re.compile(r"(?<=#)\w+")
_one_at_a_time = threading.Lock()  # the filters of `warnings` are shared by all threads


class _TextAsText(RendererSVG):
    """What the setting `svg.fonttype` does. Settings are global, and are the user's."""

    def draw_text(self, gc: Any, *place_and_text: Any, **how: Any) -> None:
        self._draw_text_as_text(gc, *place_and_text, **how)


def drawings(chart: Chart) -> list[Markup]:
    """One for a desk and one for a phone, since a chart that is merely shrunk cannot be read."""
    return [_drawing(chart, "wide", WIDE), _drawing(chart, "narrow", NARROW)]


def _drawing(chart: Chart, kind: str, width: float) -> Markup:
    figure, file = blank_figure(width), io.StringIO()
    with _one_at_a_time, left_to_browser(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        title = chart.plot(figure.subplots()).get_title()
        FigureCanvasSVG(figure)  # which measures the text for the layout
        figure.set_dpi(72)
        renderer = _TextAsText(figure.bbox.width, figure.bbox.height, file)
        figure.draw(renderer)
        renderer.finalize()
    root = ElementTree.fromstring(file.getvalue())
    _tidy(root)
    _number_ids(root, f"{chart.name}-{kind}")
    root.attrib |= {"class": kind, "role": "img", "aria-label": " ".join(title.split())}
    root.set("style", f"font-family: {_FONTS}; stroke-linejoin: round")
    return Markup(ElementTree.tostring(root, "unicode"))


def _tidy(root: ElementTree.Element) -> None:
    """For a place within HTML: no namespaces, no ids that others share, and no rule for all."""
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
        if element.tag == "g":
            element.attrib.pop("id", None)
        if element.tag == "text":
            rules = element.get("style", "").split("; ")
            element.set("style", "; ".join(r for r in rules if not r.startswith("font-family")))
        else:
            element.text = None
        element.tail = None
        if path := element.get("d"):
            element.set("d", " ".join(path.split()))
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag not in ("metadata", "style")]


def _number_ids(root: ElementTree.Element, prefix: str) -> None:
    """matplotlib's are random. These are unique on a page, and the same from run to run."""
    old_ids = (element.attrib["id"] for element in root.iter() if "id" in element.attrib)
    ids = {old: f"{prefix}-{number}" for number, old in enumerate(old_ids)}
    for element in root.iter():
        for name, value in element.items():
            if name == "id":
                element.set(name, ids[value])
            elif name == "clip-path" or (name == "href" and value.startswith("#")):
                element.set(name, _REFERENCE.sub(lambda old: ids[old[0]], value))
