"""Shows blocks as a self-contained page, or in a notebook."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from cards.translation import language, phrase, say
from reports.render.blocks import Block, Chart, Highlight, Page
from reports.shell import harmless

_LONG_TABLE = 20  # rows, beyond which it can be sorted and filtered
_WORDS = {
    "findings": phrase("What was found"),
    "intervals": phrase(
        "In brackets is the 95% interval: how far the luck of the deal may have moved a figure. "
        "It does not cover the gap between a bot and a person."
    ),
    "contents": phrase("Contents"),
    "see_figure": phrase("See the figure"),
    "see_section": phrase("See more"),
    "save_png": phrase("Save PNG"),
    "save_svg": phrase("Save SVG"),
    "search": phrase("Search this table"),
    "all": phrase("all"),
    "sort": phrase("Press a heading to sort."),
    "rows": phrase("Rows shown:"),
    "open_all": phrase("Open or close all"),
    "origin": phrase("How to make this page again"),
    "top": phrase("Back to the top"),
}


def page_as_html(page: Page) -> str:
    script = _asset("page.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    blocks = (block for section in page.sections for block in section.blocks)
    return _rendered(
        "page.html",
        page=page,
        highlights=[block for block in blocks if isinstance(block, Highlight)],
        style=_asset("blocks.css") + _asset("page.css"),
        script=script,
        script_digest=digest,
        is_page=True,
    )


def blocks_as_html(blocks: Iterable[Block]) -> str:
    """For a notebook, which runs no script and has a theme of its own."""
    return _rendered("fragment.html", blocks=blocks, style=_asset("blocks.css"), is_page=False)


def _rendered(template: str, **values: Any) -> str:
    words = {name: say(text) for name, text in _WORDS.items()}
    tag = {"en": "en", "zh": "zh-Hans"}[language()]
    return _environment().get_template(template).render(words=words, language=tag, **values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("reports.render"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "is_long": lambda table: bool(table.name) or len(table.rows) > _LONG_TABLE,
        "choices": lambda table, column: dict.fromkeys(row[column] for row in table.rows),
        "kind": lambda block: type(block).__name__,
        "drawings": _drawings,
        "episodes": _episodes,
    }
    return environment


def _shown(value: object) -> object:
    """Characters that would turn the text round, or that UTF-8 lacks, are spelled out."""
    return harmless(value) if type(value) is str else value


def _asset(name: str) -> Markup:
    return Markup((files("reports.render") / "templates" / name).read_text(encoding="utf-8"))


def _drawings(chart: Chart) -> list[Markup]:
    from reports.render.svg import drawings  # matplotlib is slow to load

    return drawings(chart)


def _episodes(lines: Sequence[str]) -> list[tuple[str, list[tuple[int, str]]]]:
    """Each heading, and its lines with their depths."""
    episodes: list[tuple[str, list[tuple[int, str]]]] = []
    for line in lines:
        text = line.lstrip(" ")
        if text == line or not episodes:
            episodes.append((text, []))
        else:
            episodes[-1][1].append(((len(line) - len(text)) // 2, text))
    return episodes
