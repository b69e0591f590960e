"""The kinds of cell that belong to the effect language: effects, skills and tags."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cards import limits
from cards.effects.characters import normal_tag
from cards.effects.errors import EffectError
from cards.effects.tree import ColumnValue, walk
from cards.tables.kinds import Kind, UnreadableError, means_none
from cards.translation import Language, say

_TAG = re.compile(r'["“]([^"“”]*)["”]|([^\s,;、|/#\[\]【】"“”]+)')
_CACHED = 4 * limits.CARDS_IN_TABLE  # sweeps read the same effects again and again


@dataclass(frozen=True)
class Script(Kind):
    """A cell in the effect language. Its value is the parsed tree."""

    parse: Callable[[str], Any]
    unparse: Callable[[Any, Language], str]
    tag_nodes: tuple[type, ...] = ()  # the nodes that ask about a tag

    def read(self, text: str) -> Any:
        try:
            return _parsed(self, "nothing" if means_none(text) else text)
        except EffectError as error:
            cause = say("At character {column}: {cause}", column=error.column, cause=error.cause)
            raise UnreadableError(cause, error.suggestion) from None

    def write(self, value: Any, language: Language) -> str:
        if not value:
            return "无" if language == "zh" else "nothing"
        return _written(self, value, language)


@lru_cache(maxsize=_CACHED)
def _parsed(script: Script, text: str) -> Any:
    return script.parse(text)


@lru_cache(maxsize=2 * _CACHED)
def _written(script: Script, tree: Any, language: Language) -> str:
    return script.unparse(tree, language)


@lru_cache(maxsize=_CACHED)
def numbers_named(tree: Any) -> tuple[str, ...]:
    """The columns that a tree reads with `$`, sorted."""
    return tuple(sorted({node.name for node in walk(tree) if isinstance(node, ColumnValue)}))


@lru_cache(maxsize=_CACHED)
def tags_asked(script: Script, tree: Any) -> frozenset[str]:
    return frozenset(vars(node)["tag"] for node in walk(tree) if isinstance(node, script.tag_nodes))


def _bare_tag(word: str) -> str:
    """A full stop ends a tag in an effect, so it is no part of one here."""
    word = word.rstrip(".。")
    return "" if means_none(word) else word


class Tags(Kind):
    """Words separated by commas or spaces. A tag of several words stands in quotation marks."""

    def read(self, text: str) -> tuple[str, ...]:
        found = _TAG.findall(normal_tag(text))
        tags = (quoted.strip() or _bare_tag(bare) for quoted, bare in found)
        return tuple(sorted(set(filter(None, tags))))

    def write(self, value: tuple[str, ...], language: Language) -> str:
        return ", ".join(tag if self.read(tag) == (tag,) else f'"{tag}"' for tag in value)


TAGS = Tags()
