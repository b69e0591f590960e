"""Every sentence for the user, in English or Chinese.

Code holds the English, and the gettext catalogue zh.po the Chinese. `make messages` adds new
sentences to it and compiles it to zh.mo, which is committed so that no install has a build step.
"""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Literal

Language = Literal["en", "zh"]

_chosen: ContextVar[Language | None] = ContextVar("language", default=None)


def say(english: str, /, **values: object) -> str:
    """Translate `english`, then fill its `{placeholders}`. Values stay as they are."""
    return (in_chinese(english) if language() == "zh" else english).format(**values)


def say_plural(singular: str, plural: str, number: int, /, **values: object) -> str:
    """`say`, for a sentence whose English depends on a number."""
    catalogue = _chinese() if language() == "zh" else NullTranslations()
    return catalogue.ngettext(singular, plural, number).format(**values)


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


def in_chinese(english: str) -> str:
    """The translation, whatever the present language, with its placeholders unfilled."""
    return english and _chinese().gettext(english)  # gettext keeps its header under ""


@cache
def _chinese() -> GNUTranslations:
    with Path(__file__).with_name("zh.mo").open("rb") as file:
        return GNUTranslations(file)


def _language_of_locale() -> Language:
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    # Windows says "Chinese (Simplified)_China" where others say "zh_CN".
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
