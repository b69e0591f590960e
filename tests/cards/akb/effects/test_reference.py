"""docs/effects.md: its examples and its tables of keywords."""

import re
from pathlib import Path

import pytest

from cards import limits
from cards.akb.effects.parsing import parse_effect, parse_house_rule, parse_skill
from cards.effects.errors import TREE_DEPTH, EffectError

PAGE = (Path(__file__).parents[4] / "docs" / "effects.md").read_text(encoding="utf-8")
IN_CHINESE = (Path(__file__).parents[4] / "docs/zh/effects.md").read_text(encoding="utf-8")
PLACEHOLDERS = {
    "WHO": "she",
    "AMOUNT": "3",
    "CONDITION": "turn=1",
    "A": "turn=1",
    "B": "turn=2",
    "a": "4",
    "b": "2",
}
# Where a fragment can stand, by the first heading of its table. `@` is the fragment.
IN_A_SKILL = "when anyone is assigned { remember 1; %s }"
SETTINGS = {
    "selection": [IN_A_SKILL % "@ heals"],
    "pool": [IN_A_SKILL % "pick random 1 @; nothing", IN_A_SKILL % "pick @ random 1; nothing"],
    "trait": [IN_A_SKILL % "she [@] heals", IN_A_SKILL % "she [@ > 1] heals"],
    "amount": [IN_A_SKILL % "influence = @", "when job ends { influence = @ }"],
    "condition": [IN_A_SKILL % "if @ { nothing }"],
    "step": ["when turn starts { may { @; nothing } }", "when turn starts { she @ }"],
    "moment": ["when @ { nothing }"],
    "short": ["@"],
    "cards": [
        "when event ends { put @ on top }",
        "when job fails { put @ on top }",
        "put @ on top",
    ],
    "place": ["when event ends { put top 1 event @ }"],
}
SETTINGS_IN_CHINESE = {
    "人": IN_A_SKILL % "pick @; nothing",
    "数": SETTINGS["amount"][0],
    "条件": SETTINGS["condition"][0],
    "步骤": SETTINGS["step"][0],
    "时机": SETTINGS["moment"][0],
}


def fenced(kind):
    return re.findall(rf"```{kind}\n(.*?)\n```", PAGE + IN_CHINESE, re.DOTALL)


def examples(kind):
    return [pair.splitlines() for block in fenced(kind) for pair in block.split("\n\n")]


def table_rows():
    for heading, body in re.findall(r"\| (\w+) \| 中文 \|.*\n.*\n((?:\|.*\n)+)", PAGE):
        for row in body.splitlines():
            english, chinese = (
                re.findall("`(.*?)`", cell) for cell in re.split(r"(?<!\\)\|", row)[1:3]
            )
            for pair in zip(english, chinese, strict=True):
                yield heading, *pair


def filled(fragment, inside):
    text = fragment.replace("\\|", "|").replace("…", inside)
    return re.sub("[A-Za-z]+", lambda word: PLACEHOLDERS.get(word[0], word[0]), text)


def reading(heading, fragment):
    """The tree of the fragment in the first setting that suits it."""
    attempts = [
        (parse_skill, setting.replace("@", filled(fragment, "nothing")))
        for setting in SETTINGS[heading]
    ]
    attempts += [(parse_effect, text) for _, text in attempts]
    attempts.append((parse_effect, filled(fragment, "job reward +1")))  # a lasting rule
    for parse, text in attempts:
        try:
            return parse(text)
        except EffectError:
            continue
    pytest.fail(f"{fragment} does not parse")


@pytest.mark.parametrize(
    ("kind", "parse"),
    [("effect", parse_effect), ("skill", parse_skill), ("rule", parse_house_rule)],
)
def test_each_example_is_the_same_in_both_languages(kind, parse):
    assert examples(kind)
    for english, chinese in examples(kind):
        assert parse(english) == parse(chinese)


def test_each_keyword_is_the_same_in_both_languages():
    rows = list(table_rows())
    assert {heading for heading, _, _ in rows} == set(SETTINGS)
    for heading, english, chinese in rows:
        assert reading(heading, english) == reading(heading, chinese), english


@pytest.mark.parametrize(("heading", "setting"), SETTINGS_IN_CHINESE.items())
def test_the_chinese_page_gives_each_keyword_in_both_languages(heading, setting):
    (body,) = re.findall(rf"\| {heading} \| 英文 \|.*\n.*\n((?:\|.*\n)+)", IN_CHINESE)
    for row in body.splitlines():
        cells = (re.findall("`(.*?)`", cell) for cell in re.split(r"(?<!\\)\|", row)[1:3])
        for pair in zip(*cells, strict=True):
            texts = (setting.replace("@", fragment.replace("\\|", "|")) for fragment in pair)
            chinese, english = map(parse_skill, texts)
            assert chinese == english, pair


@pytest.mark.parametrize("line", fenced("refused")[0].splitlines())
def test_what_is_said_to_be_refused_is(line):
    with pytest.raises(EffectError):
        parse_effect(line.partition("#")[0])


def test_the_stated_limits_are_the_real_ones():
    stated = [int(value.replace(",", "")) for value in re.findall(r"\| ([\d,]+) \|\n", PAGE)]
    assert stated == [
        limits.EFFECT_CHARACTERS,
        limits.EFFECT_NESTING,
        TREE_DEPTH,
        limits.OPTIONS,
        limits.DICE,
        limits.DIE_SIDES,
        limits.CARDS_DRAWN_AT_ONCE,
        limits.COUNTERS,
        limits.VALUE,
    ]
