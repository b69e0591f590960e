"""The kinds of cell that belong to the effect language: effects, skills and tags."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cards import limits
from cards.effects.errors import EffectError
from cards.effects.parsing import parse_effect, parse_skill
from cards.effects.tree import Column, Tagged, TagTest
from cards.effects.walking import normal_tag, walk
from cards.effects.writing import write_effect, write_skill
from cards.messages import Language, say
from cards.tables.kinds import Kind, UnreadableError, means_none

_TAG = re.compile(r'["“]([^"“”]*)["”]|([^\s,;、|/#\[\]【】"“”]+)')
_CACHED = 4 * limits.CARDS_IN_TABLE  # sweeps read the same effects again and again


@dataclass(frozen=True)
class Script(Kind):
    """A cell in the effect language. Its value is the parsed tree."""

    parse: Callable[[str], Any]
    unparse: Callable[[Any, Language], str]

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
    return tuple(sorted({node.name for node in walk(tree) if isinstance(node, Column)}))


@lru_cache(maxsize=_CACHED)
def tags_asked(tree: Any) -> frozenset[str]:
    return frozenset(node.tag for node in walk(tree) if isinstance(node, TagTest | Tagged))


def _bare_tag(word: str) -> str:
    """A full stop ends a tag in an effect, so it is no part of one here."""
    word = word.rstrip(".。")
    return "" if means_none(word) else word


class Tags(Kind):
    """Words parted by commas or spaces. A tag of several words stands in quotation marks."""

    def read(self, text: str) -> tuple[str, ...]:
        found = _TAG.findall(normal_tag(text))
        tags = (quoted.strip() or _bare_tag(bare) for quoted, bare in found)
        return tuple(sorted(set(filter(None, tags))))

    def write(self, value: tuple[str, ...], language: Language) -> str:
        return ", ".join(tag if self.read(tag) == (tag,) else f'"{tag}"' for tag in value)


EFFECT = Script(parse_effect, write_effect)
SKILL = Script(parse_skill, write_skill)
TAGS = Tags()
