"""Text on charts: which font draws it, how wide it is, and where its lines break."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from typing import Any

from rich.cells import cell_len

from reports.shell import harmless

_LATIN_FONT = "DejaVu Sans"  # comes with matplotlib
_CHINESE_FONTS = (
    *("Microsoft YaHei", "DengXian", "SimHei", "SimSun", "Microsoft JhengHei"),
    *("PingFang SC", "Hiragino Sans GB", "Heiti SC", "Heiti TC", "Arial Unicode MS"),
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN"),
    *("Noto Sans CJK JP", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Droid Sans Fallback"),
)
_CHINESE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
# A line may break after a word or a Chinese character, but never strands a bracket or a stop.
_PIECES = re.compile(f"[（“]*(?:[{_CHINESE}]|[^ {_CHINESE}]+)[，。、：；？！）”]* *| +")
_for_browser: ContextVar[bool] = ContextVar("for_browser", default=False)
_undrawn: ContextVar[list[str]] = ContextVar("undrawn")


@contextmanager
def left_to_browser() -> Iterator[None]:
    """Within the block any text will do, since the reader's fonts draw it and not ours."""
    token = _for_browser.set(True)
    try:
        yield
    finally:
        _for_browser.reset(token)


@contextmanager
def noting_undrawn() -> Iterator[list[str]]:
    """The texts that `drawable` had to replace within the block."""
    undrawn: list[str] = []
    token = _undrawn.set(undrawn)
    try:
        yield undrawn
    finally:
        _undrawn.reset(token)


def drawable(text: str, instead: str = "") -> str:
    """Never an empty box: the text, else `instead`, else a question mark for what is lacking."""
    text = "\n".join(map(harmless, text.split("\n")))
    if can_draw(text):
        return text
    _undrawn.get([]).append(text)
    return drawable(instead) if instead else "".join(c if can_draw(c) else "?" for c in text)


def can_draw(text: str) -> bool:
    if _for_browser.get() or text.isascii():
        return True
    faces = [_face(name) for name in fonts()]
    return all(c == "\n" or any(face.get_char_index(ord(c)) for face in faces) for c in text)


def fonts() -> list[str]:
    return list(filter(None, (_LATIN_FONT, chinese_font())))


@cache
def chinese_font() -> str | None:
    return _listed_chinese_font() or _newly_installed_chinese_font()


def width_of(text: str, size: float) -> float:
    """Of its longest line, in points."""
    return size * max(sum(map(_ems, line)) for line in text.split("\n"))


def wrapped(text: str, room: float, size: float) -> str:
    """With line breaks, so that it is at most `room` points wide, and its lines are about even."""
    return "\n".join(line for part in text.split("\n") for line in _even_lines(part, room, size))


def _even_lines(paragraph: str, room: float, size: float) -> list[str]:
    """The narrowest that need no more lines, so that no character is left alone on the last."""
    words = _PIECES.findall(paragraph)
    pieces = [
        c for word in words for c in ([word] if width_of(word.rstrip(), size) <= room else word)
    ]
    lines = _filled(pieces, room, size)
    for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
        if len(narrower := _filled(pieces, share * room, size)) == len(lines):
            return narrower
    return lines


def _filled(pieces: list[str], room: float, size: float) -> list[str]:
    lines = [""]
    for piece in pieces:
        if lines[-1] and width_of((lines[-1] + piece).rstrip(), size) > room:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]


@cache
def _ems(character: str) -> float:
    if cell_len(character) == 2:
        return 1.0
    face = _face(_LATIN_FONT)
    if not (glyph := face.get_char_index(ord(character))):
        return 1.0
    face.set_size(100, 72)
    return float(face.load_glyph(glyph).horiAdvance / 64 / 100)


def _listed_chinese_font() -> str | None:
    from matplotlib import font_manager

    names = set(font_manager.fontManager.get_font_names())
    return next((name for name in _CHINESE_FONTS if name in names), None)


def _newly_installed_chinese_font() -> str | None:
    """matplotlib lists the system's fonts once, and does not notice later ones."""
    from matplotlib import font_manager

    listed = {font.fname for font in font_manager.fontManager.ttflist}
    for file in sorted(set(font_manager.findSystemFonts()) - listed):
        with suppress(OSError, RuntimeError, ValueError):
            font_manager.fontManager.addfont(file)
    return _listed_chinese_font()


def _face(name: str) -> Any:
    from matplotlib import font_manager

    return font_manager.get_font(font_manager.findfont(name))
