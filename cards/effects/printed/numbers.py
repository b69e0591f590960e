"""Wordings for numbers, comparisons and quoted names."""

import re
from collections.abc import Iterator

from cards.effects.characters import QUOTES, normal_tag
from cards.effects.patterns import Found, Patterns, Text
from cards.effects.tree import Node, Relation

Comparison = tuple[Relation, Node]
AND = "(、|和|与|及|以及)"
IF = "(如果|若是?|假如|如)"
HEADS = "(名|位|个)"
OPEN_QUOTE, CLOSE_QUOTE = '["「『]', '["」』]'

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_NUMERAL = re.compile("([一二两三四五六七八九]?十)?([一二两三四五六七八九])?")
_MEASURE = "[点级层个枚名位人张件次]?"
_RELATIONS = {
    "=|等于|为|是|恰好为?|正好为?": Relation.EQUAL,
    "≠|!=|不等于|不为|不是": Relation.UNEQUAL,
    "<|[尚还仍]?(小于|低于|少于|不足|不满|不到|未达到?|未满)": Relation.BELOW,
    "≤|<=|小于或?等于|不(大于|高于|多于|超过)|(至多|最多)为?": Relation.AT_MOST,
    ">|(已经?)?(大于|高于|多于|超过)": Relation.ABOVE,
    "≥|>=|大于或?等于|不(小于|低于|少于)|至少为?|(已经?)?达到?|达到或超过": Relation.AT_LEAST,
}


def add_numbers(patterns: Patterns) -> None:
    """The kinds `integer`, `number`, `tag`, `relation`, `or_beyond` and `comparison`."""
    patterns.finders["integer"].append(_numbers)
    patterns.finders["tag"].append(_tags)
    patterns.includes("number", "<integer>")
    patterns.words("relation", _RELATIONS)
    patterns.words("or_beyond", {"[或及]?以上|或更[多高]": Relation.AT_LEAST})
    patterns.words("or_beyond", {"[或及]?以[下内]|或更[少低]": Relation.AT_MOST})
    patterns.reads("comparison", f"<relation><number>{_MEASURE}")(lambda *parts: parts)
    patterns.reads("comparison", f"(在|为|是|有|达到?)?<number>{_MEASURE}<or_beyond>")(
        lambda number, relation: (relation, number)
    )


def _numbers(text: Text, at: int) -> Iterator[Found]:
    """Always the whole of a number. A space ends one."""
    if digits := re.compile(r"[0-9]{1,7}(?![0-9]|\.[0-9]|d[0-9])").match(text.plain, at):
        if text.after_space.isdisjoint(range(at + 1, digits.end())):
            yield int(digits[0]), digits.end()
    elif text.plain.startswith("零", at):
        yield 0, at + 1
    elif (numeral := _NUMERAL.match(text.plain, at)) and numeral[0]:
        tens = _DIGITS.get(numeral[1][0], 1) if numeral[1] else 0
        yield 10 * tens + _DIGITS.get(numeral[2], 0), numeral.end()


def _tags(text: Text, at: int) -> Iterator[Found]:
    closer = (QUOTES | {"[": "]"}).get(text.plain[at : at + 1])
    if closer and (end := text.plain.find(closer, at + 1)) > at + 1:
        yield normal_tag(text.typed[text.columns[at] : text.columns[end] - 1]), end + 1
