import pytest
from hypothesis import given, settings

from cards.akb.effects.checking import check_effect, check_skill
from cards.akb.effects.explaining import explain_effect, explain_skill
from cards.akb.effects.parsing import parse_effect, parse_house_rule, parse_skill
from cards.akb.effects.writing import write_effect, write_skill
from cards.translation import speaking
from tests.cards.akb.effects.card_texts import (
    CARD_TEXTS,
    DUEL_CARD_TEXTS,
    HOUSE_RULE_TEXTS,
    STATEFUL_TEXTS,
)
from tests.generated.effects import effects, house_rules, skills

TEXTS = CARD_TEXTS | DUEL_CARD_TEXTS | STATEFUL_TEXTS
seeded = settings(max_examples=300, derandomize=True, database=None, deadline=None)


@seeded
@given(effects() | effects(players=2))
def test_an_effect_is_read_as_it_was_written(block):
    check_effect(block)
    for language in ("en", "zh"):
        # Terms of different kinds can be equal as numbers, but not in their repr.
        assert repr(parse_effect(write_effect(block, language))) == repr(block)
        with speaking(language):
            assert explain_effect(block, {"bonus": 2}).endswith((".", "。"))


@seeded
@given(skills() | skills(players=2))
def test_a_skill_is_read_as_it_was_written(triggers):
    check_skill(triggers)
    for language in ("en", "zh"):
        assert repr(parse_skill(write_skill(triggers, language))) == repr(triggers)
        with speaking(language):
            assert explain_skill(triggers, {"bonus": 2}).endswith((".", "。"))


@pytest.mark.parametrize("card", TEXTS)
def test_a_typical_card_is_the_same_in_both_languages(card):
    parse, write = (parse_effect, write_effect) if card[0] == "E" else (parse_skill, write_skill)
    english, chinese = map(parse, TEXTS[card])
    assert english == chinese == parse(write(english, "en")) == parse(write(english, "zh"))


@settings(seeded, max_examples=50)
@given(house_rules(players=2))
def test_a_house_rule_is_read_as_it_was_written(triggers):
    for language in ("en", "zh"):
        assert repr(parse_house_rule(write_skill(triggers, language))) == repr(triggers)


@pytest.mark.parametrize("rule", HOUSE_RULE_TEXTS)
def test_a_typical_house_rule_is_the_same_in_both_languages(rule):
    english, chinese = map(parse_house_rule, HOUSE_RULE_TEXTS[rule])
    assert repr(english) == repr(chinese)
