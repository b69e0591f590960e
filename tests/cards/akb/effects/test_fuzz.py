"""Whatever is typed is either refused cleanly, or can be written, explained and read again."""

import random

import pytest

from cards.akb.effects.explaining import explain_effect, explain_skill
from cards.akb.effects.parsing import parse_effect, parse_skill
from cards.akb.effects.writing import write_effect, write_skill
from cards.effects.characters import WORD
from cards.effects.errors import EffectError
from cards.translation import speaking
from tests.cards.akb.effects.card_texts import CARD_TEXTS

ROUNDS = 600
TEXTS = [WORD.findall(text) for pair in CARD_TEXTS.values() for text in pair]
ODD = [*"{}[]()|;:,.$\"'“”「」\n\t\0\u200b\ud800²①٣İß😀%\\", "9" * 30, "0", "-1", "d0", "1.5"]
WORDS = [word for text in TEXTS for word in text] + ODD * 8
READERS = [(parse_effect, write_effect, explain_effect), (parse_skill, write_skill, explain_skill)]


def mangled(chance):
    words = list(chance.choice(TEXTS))
    for _ in range(chance.choice([1, 1, 2, 5])):
        at = chance.randrange(len(words) + 1)
        spliced = chance.choice(TEXTS)[chance.randrange(8) :]
        words[at : at + chance.choice([0, 1, 1, 3])] = chance.choice(
            [[], [chance.choice(WORDS)], spliced]
        )
    return chance.choice([" ", " ", ""]).join(words)


def is_accepted(text, language, parse, write, explain):
    try:
        parsed = parse(text)
    except EffectError as error:
        assert 1 <= error.column <= len(text) + 1, text
        assert error.cause, text
        return False
    assert parse(write(parsed, language)) == parsed, text
    assert explain(parsed, {}), text
    return True


@pytest.mark.parametrize("language", ["en", "zh"])
def test_mangled_cards_give_nothing_but_clean_refusals(language):
    chance = random.Random(language)
    texts = [mangled(chance) for _ in range(ROUNDS)]
    with speaking(language):
        accepted = [is_accepted(text, language, *reader) for text in texts for reader in READERS]
    assert any(accepted)
    assert not all(accepted)
