"""The vocabulary, the read-back and the guide."""

import re

import pytest

import senbatsu
from cards.akb.effects import card_words, terms, time_words, vocabulary
from cards.akb.effects.explaining import explain_effect, explain_skill
from cards.akb.effects.grammar import keywords
from cards.akb.effects.guide import guide
from cards.akb.effects.parsing import parse_effect, parse_skill
from cards.effects import vocabulary as common
from cards.effects.characters import plain
from cards.effects.lexicon import Lexicon
from cards.translation import in_chinese, speaking

LEXICONS = {
    name: value
    for module in (vocabulary, time_words, card_words, common, keywords)
    for name, value in vars(module).items()
    if isinstance(value, Lexicon)
}


@pytest.mark.parametrize(
    ("kind", "tables"),
    [
        (terms.Verb, "VERBS"),
        (terms.Command, "COMMANDS"),
        (terms.Trait, "TRAITS FLAGS"),
        (terms.Figure, "FIGURES"),
        (terms.Gauge, "GAUGES"),
        (terms.Pool, "POOLS"),
        (terms.Pool, "WHOLE_POOLS"),
        (terms.Moment, "MOMENTS PERSONAL_MOMENTS"),
        (terms.NAMED_NUMBERS, "NAMES"),
    ],
)
def test_every_term_has_words(kind, tables):
    assert [term for name in tables.split() for term in LEXICONS[name].terms] == list(kind)


def test_every_spelling_can_be_typed_and_has_one_meaning():
    for lexicon in LEXICONS.values():
        meanings = {}
        for spelling, _, meaning in lexicon.spellings:
            assert plain(spelling) == spelling
            assert meanings.setdefault(spelling, meaning) == meaning
        read_backs = filter(None, (term.read_back for term in lexicon.terms.values()))
        assert all(in_chinese(text) != text for text in read_backs)


def test_every_verb_says_where_it_has_no_effect():
    assert list(vocabulary.NO_EFFECT_ON) == list(terms.Verb)


@pytest.mark.parametrize(
    ("count", "words"), [("1", "1 time:"), ("2", "2 times:"), ("d3", "die) times:")]
)
def test_a_count_is_read_back_in_the_singular_or_plural(count, words):
    assert words in explain_effect(parse_effect(f"repeat {count} {{ influence +1 }}"), {})


def test_an_effect_is_read_back_with_its_columns():
    block = parse_effect("pick random 1 [gold]; she graduates; may { influence +$bonus * 2 }")
    with speaking("en"):
        assert explain_effect(block, {"bonus": 3}) == (
            "Pick 1 at random from all members (counting a person only if her rarity is gold). "
            "Make the one picked graduate. Choose one of: "
            '[raise your influence by (3 (column "bonus") times 2)] / [do nothing].'
        )
    with speaking("zh"):
        assert explain_effect(block, {"bonus": 3}) == (
            "选定随机1名金色成员。她毕业。可以选择：获得等同于（3乘以2）的影响力。"
        )


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("influence +$奖金", "获得3（“奖金”列）点影响力。"),
        ("everyone [next, sing>3] fatigue -1", "所有唱大于3的次世代成员各移除1层疲劳。"),
        (
            "choose { draw 1 job | chosen 1 act +1 }",
            "选择一项：①抽1张外务卡；②自选的1名成员的演永久+1。",
        ),
        (
            "if no trainee { draw 1 trainee } else { nothing }",
            "如果没有研究生，则抽1张研究生卡；否则无事发生。",
        ),
        (
            "pick chosen 1; random 1 graduates; she graduates",
            "自选1名成员。随机1名成员毕业。选定的人毕业。",
        ),
    ],
)
def test_an_effect_is_read_back_in_everyday_chinese(effect, words):
    with speaking("zh"):
        assert explain_effect(parse_effect(effect), {"奖金": 3}) == words


@pytest.mark.parametrize("game", ["akb", "showbiz"])
def test_no_english_is_left_in_a_chinese_read_back(game):
    meanings = [effect.meaning for effect in senbatsu.validate(game, lang="zh").effects]
    assert meanings
    assert not re.findall("[a-z]+", "".join(meanings))


def test_a_skill_is_read_back_with_who_she_is():
    skill = parse_skill(
        "when turn ends { she heals }; once a year when anyone joins { she sing +1 }"
    )
    with speaking("en"):
        assert explain_skill(skill, {}) == (
            "When a turn ends: [take any injury or recovered marker from this skill's owner]. "
            "When any person joins (at most 1 time a year): "
            "[raise the sing of that person by 1]."
        )
        assert explain_skill((), {}) == "No skill."


def test_the_guide_gives_the_same_examples_in_both_languages():
    skills = guide("en")[-1][0]
    for english, translated in zip(guide("en"), guide("zh"), strict=True):
        parse = parse_skill if english[0] == skills else parse_effect
        assert parse(english[1]) == parse(translated[1])
        assert not any(cell.isascii() for cell in translated)


def test_several_people_picked_are_not_read_back_as_one():
    block = parse_effect("pick random 2; if she is injured { they sing +sing of her }")
    with speaking("en"):
        text = explain_effect(block, {})
    assert "there is anyone among those picked" in text
    assert "the sing of each of those picked by the summed sing of those picked" in text


def test_the_opponents_steps_are_read_back_as_hers():
    block = parse_effect(
        "opponent { influence -opponent's influence; chosen 1 heals; opponent { influence +1 } }"
    )
    with speaking("en"):
        assert explain_effect(block, {}) == (
            "The opponent does this, with her own people: "
            "[lower the opponent's influence by your influence; take any injury or recovered "
            "marker from 1 of the opponent's choice from all members; "
            "you do this, with your own people: [raise your influence by 1]]."
        )
    with speaking("zh"):
        assert "失去等同于你的影响力的影响力" in explain_effect(block, {})


def test_no_word_for_you_is_left_in_the_opponents_steps():
    steps = "may { pay 1 influence; up to 1 heals; draw 2 members keep 1; influence +influence }"
    for language, you in (("en", "you"), ("zh", "你")):
        with speaking(language):
            assert you in explain_effect(parse_effect(steps), {})
            assert you not in explain_effect(parse_effect(f"opponent {{ {steps} }}"), {})
