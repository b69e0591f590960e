"""The message catalogue: every sentence for the user, in English or Chinese.

Code holds the English text. The TOML files in `zh/` map each English text to its Chinese.
"""

import locale
import os
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Literal

Language = Literal["en", "zh"]

_chosen: ContextVar[Language | None] = ContextVar("language", default=None)
_glossaries: ContextVar[tuple[Mapping[str, str], ...]] = ContextVar("glossaries", default=())


def say(english: str, /, **values: object) -> str:
    """Translate `english`, then fill its `{placeholders}`. Values stay as they are."""
    for glossary in _glossaries.get():
        english = glossary.get(english, english)
    template = chinese().get(english, english) if language() == "zh" else english
    return template.format(**values)


def phrase(english: str) -> str:
    """Mark a text in a table of constants for the catalogue; `say` translates it when used."""
    return english


def language() -> Language:
    return _chosen.get() or _language_of_locale()


@contextmanager
def speaking(chosen: Language | None) -> Iterator[None]:
    """Use one language within a block. `None` keeps the present one."""
    token = _chosen.set(chosen or _chosen.get())
    try:
        yield
    finally:
        _chosen.reset(token)


@contextmanager
def rewording(*glossaries: Mapping[str, str]) -> Iterator[None]:
    """Within a block, say other phrases for some sentences. Each glossary is applied in turn."""
    token = _glossaries.set(glossaries)
    try:
        yield
    finally:
        _glossaries.reset(token)


@cache
def chinese() -> dict[str, str]:
    catalogue: dict[str, str] = {}
    for part in (files(__name__) / "zh").iterdir():
        if part.name.endswith(".toml"):
            catalogue |= tomllib.loads(part.read_text(encoding="utf-8"))
    return catalogue


def _language_of_locale() -> Language:
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    # Windows says "Chinese (Simplified)_China" where others say "zh_CN".
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
