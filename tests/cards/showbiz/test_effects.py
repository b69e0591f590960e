import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.effects.errors import EffectError
from cards.showbiz.effects import vocabulary
from cards.showbiz.effects.explaining import explain_effect
from cards.showbiz.effects.guide import guide
from cards.showbiz.effects.parsing import parse_event, parse_news
from cards.showbiz.effects.writing import write_effect
from cards.translation import speaking
from tests.generated.showbiz_effects import effects

PAGE = (Path(__file__).parents[3] / "docs/showbiz.md").read_text(encoding="utf-8")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@seeded
@given(st.data(), st.booleans())
def test_what_is_written_is_read_again(data, in_event):
    tree = data.draw(effects(("diva", "歌神", "two words"), in_event))
    for language in ("en", "zh"):
        assert (parse_event if in_event else parse_news)(write_effect(tree, language)) == tree
        with speaking(language):
            assert explain_effect(tree, {}, {})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("目標明星的魅力減２點", "target charm -2"),
        ("the target loses 2 energy", "target energy -2"),
        ("協助者各抽一張牌。其他玩家棄掉1張手牌", "helpers draws 1; others discards 1"),
        ("self draws a card", "self draws 1"),
        ("目标人气翻倍", "target popularity *2"),
        ("隊伍中魅力最高者被雪藏", "top by charm among team is benched"),
        ("if target is titled { nothing }", "if any target [titled] { nothing }"),
        ("如果目标不在队中{无}", "if any target [not in team] { nothing }"),
        ("如果目标没有称号{无}", "if any target [not titled] { nothing }"),
        ("if no helpers { nothing }", "if not any helpers { nothing }"),
        ("if active charm > task charm { nothing }", "if charm of active > task charm { nothing }"),
        (
            "全体[称号≠歌神，不是回合玩家]活力+1",
            'everyone [not title="歌神", not active] energy +1',
        ),
    ],
)
def test_other_wordings(typed, meant):
    assert write_effect(parse_event(typed), "en") == meant


@pytest.mark.parametrize(
    ("parse", "text", "column", "words"),
    [
        (parse_event, "charm -2", 1, "to whom"),
        (parse_event, "target charm 2", 14, "a sign"),
        (parse_event, "target chram -2", 8, 'Did you mean "charm"?'),
        (parse_event, "target score +1", 1, "only news"),
        (parse_event, "target hand -1", 1, "can be changed"),
        (parse_event, "task score +1", 1, "A task's needs"),
        (parse_event, "if charm > 2 { nothing }", 4, "whose value"),
        (parse_event, "if team charm > 2 { nothing }", 4, "each person"),
        (parse_event, "top 1 by score is benched", 5, "no number"),
        (parse_event, "roll d6 { 1-5: nothing }", 1, "roll of 6"),
        (parse_event, "influence +1", 1, "a step"),
        (parse_event, "cancel", 1, "a step"),
        (parse_event, "team [any team [any team [any team]]] draws 1", 31, "3 deep"),
        (parse_news, "target draws 1", 1, "News has no"),
        (parse_news, "everyone [in team] draws 1", 11, "News has no"),
        (parse_news, "everyone score *2", 1, "can only be given"),
    ],
)
def test_refusals(parse, text, column, words):
    with pytest.raises(EffectError) as refusal:
        parse(text)
    assert (refusal.value.column, words in str(refusal.value)) == (column, True)


WORDS = [
    spelling
    for lexicon in vars(vocabulary).values()
    for spelling, _, _ in getattr(lexicon, "spellings", ())
] + ["if", "roll", "any", "not", "of", "by", "d6", "$x", *"1+-=>[]{}();,的中"]


@seeded
@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_any_text_is_read_or_refused_at_a_column(text):
    try:
        tree = parse_event(text)
    except EffectError as error:
        assert 1 <= error.column <= len(text) + 1
    else:
        assert parse_event(write_effect(tree, "zh")) == tree


def test_the_manuals_examples_come_in_pairs_that_agree():
    blocks = re.findall(r"^```(event|news)\n(.*?)^```", PAGE, re.M | re.S)
    assert {kind for kind, _ in blocks} == {"event", "news"}
    for kind, block in blocks:
        for pair in block.strip().split("\n\n"):
            english, chinese = map(parse_event if kind == "event" else parse_news, pair.split("\n"))
            assert english == chinese


def test_the_guide_is_in_both_languages():
    assert all(not example.isascii() for _, example, _ in guide("zh"))
    assert len(guide("en")) == len(guide("zh")) > 10
