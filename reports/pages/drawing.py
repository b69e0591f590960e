"""A chart as inline SVG, whose text stays text for the browser to draw."""

import io
import warnings
from typing import Any
from xml.etree import ElementTree

import matplotlib
from markupsafe import Markup

from reports.figures import NARROW, WIDE, blank_figure
from reports.lettering import left_to_browser
from reports.pages.parts import Chart

_FONTS = (
    'system-ui, -apple-system, "Segoe UI", Roboto, "PingFang SC", "Microsoft YaHei", '
    '"Noto Sans CJK SC", sans-serif'
)


def drawings(chart: Chart) -> list[Markup]:
    """One for a desk and one for a phone, since a chart that is merely shrunk cannot be read."""
    return [_drawing(chart, "wide", WIDE), _drawing(chart, "narrow", NARROW)]


def _drawing(chart: Chart, kind: str, width: float) -> Markup:
    figure, file = blank_figure(width), io.StringIO()
    # The salt keeps each drawing's ids its own, and the same from one run to the next.
    settings: Any = {"svg.fonttype": "none", "svg.hashsalt": f"{chart.name} {kind}"}
    with left_to_browser(), matplotlib.rc_context(settings), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        title = chart.plot(figure.subplots()).get_title()
        figure.savefig(file, format="svg")
    root = ElementTree.fromstring(file.getvalue())
    _tidy(root)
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
