"""The pages that set printed texts beside their effects, as cases."""

import random
import re
from pathlib import Path

import pytest

from cards.effects.errors import EffectError
from cards.translation import speaking

JOINTS = [*"，，，。；：、{}（）", "", "或", "否则", "然后", "除非", "可以"]


def sections_of(name):
    page = (Path(__file__).parents[2] / f"docs/zh/{name}.md").read_text(encoding="utf-8")
    sections = {
        part.partition("\n")[0]: [
            [cell.replace("\\|", "|") for cell in row]
            for row in re.findall(r"^\| (\S+) \| `(.+?)` \| `(.+)` \|$", part, re.M)
        ]
        for part in page.split("\n## ")[1:]
    }
    assert sum(map(len, sections.values())) == page.count("` |\n")
    return sections


def refusal(parse, text):
    with speaking("en"), pytest.raises(EffectError) as caught:
        parse(text)
    return caught.value


def assert_splices_are_sound(texts, readers, count, seed=0):
    """Pieces of them, joined at random, are refused cleanly or can be written and read again."""
    chance, accepted = random.Random(seed), 0
    parts = [part for text in texts for part in re.split("[，。；：]", text) if part]
    for _ in range(count):
        pieces = range(chance.randint(1, 4))
        text = "".join(chance.choice(parts) + chance.choice(JOINTS) for _ in pieces)
        for parse, write, explain in readers:
            try:
                tree = parse(text)
            except EffectError as error:
                assert 1 <= error.column <= len(text) + 1, text
                continue
            accepted += 1
            with speaking("zh"):
                assert explain(tree)
            assert parse(write(tree, "zh")) == tree, text
    assert accepted
