"""What all charts share: one style, and text that is drawn as it was typed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from cards.akb.pack import Pack
from cards.messages import language, say, speaking
from cards.storing import pack_hash
from cards.tables.text import shortened
from reports.result import pack_title, stand_in_notice

# From Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREY = "#0072B2", "#D55E00", "#555555"

_SIZE = (8, 4.4)
_LATIN_FONT = "DejaVu Sans"  # comes with matplotlib
_CHINESE_FONTS = (
    *("Microsoft YaHei", "DengXian", "SimHei", "SimSun", "Microsoft JhengHei"),
    *("PingFang SC", "Hiragino Sans GB", "Heiti SC", "Heiti TC", "Arial Unicode MS"),
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN"),
    *("Noto Sans CJK JP", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Droid Sans Fallback"),
)


def blank_figure() -> Figure:
    """One that needs no screen."""
    return Figure(_SIZE, layout="constrained")


@contextmanager
def chart(ax: Axes | None, pack: Pack, about: Callable[[], str]) -> Iterator[Axes]:
    """Axes to draw on, which then get a footnote. With no Chinese font, the chart is in English."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.figure(figsize=_SIZE, layout="constrained").add_subplot()
    ax.spines[["top", "right"]].set_visible(False)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.grid(axis="y", alpha=0.25)
    ax.set_axisbelow(True)
    lacks_font = chinese_font() is None and (language() == "zh" or not can_draw(pack.name))
    with speaking("en" if lacks_font else None):
        yield ax
        title = pack_title(pack) if can_draw(pack.name) else pack_hash(pack)
        advice = say("To see Chinese here, install a font such as Noto Sans CJK SC.")
        notes = (shortened(title, 70), about(), stand_in_notice(pack), advice if lacks_font else "")
        _add_footnote(ax, "\n".join(filter(None, notes)))
    _make_plain(ax)


def _add_footnote(ax: Axes, note: str) -> None:
    place: dict[str, Any] = {"xycoords": ("axes fraction", ax.xaxis.label), "va": "top"}
    ax.annotate(note, (0, 0), (0, -6), textcoords="offset points", size=8, color=GREY, **place)


def _make_plain(ax: Axes) -> None:
    """Set on each text, not in rcParams, so that it holds whenever the figure is saved."""
    legend = ax.get_legend()
    texts = [ax.title, ax.xaxis.label, ax.yaxis.label, *ax.texts, *(legend.texts if legend else ())]
    for text in (*texts, *ax.get_xticklabels(), *ax.get_yticklabels()):
        drawable = (character if can_draw(character) else "?" for character in text.get_text())
        text.set(text="".join(drawable), fontfamily=_fonts(), parse_math=False, usetex=False)


def _fonts() -> list[str]:
    return list(filter(None, (_LATIN_FONT, chinese_font())))


def can_draw(text: str) -> bool:
    faces = [font_manager.get_font(font_manager.findfont(name)) for name in _fonts()]
    return all(c == "\n" or any(face.get_char_index(ord(c)) for face in faces) for c in text)


@cache
def chinese_font() -> str | None:
    return _listed_chinese_font() or _newly_installed_chinese_font()


def _listed_chinese_font() -> str | None:
    names = set(font_manager.fontManager.get_font_names())
    return next((name for name in _CHINESE_FONTS if name in names), None)


def _newly_installed_chinese_font() -> str | None:
    """matplotlib lists the system's fonts once, and does not notice later ones."""
    listed = {font.fname for font in font_manager.fontManager.ttflist}
    for file in sorted(set(font_manager.findSystemFonts()) - listed):
        with suppress(OSError, RuntimeError, ValueError):
            font_manager.fontManager.addfont(file)
    return _listed_chinese_font()
