"""Chinese as it is printed on cards: the cookbook, and what must not be misread."""

import pytest

from cards.showbiz.effects.explaining import explain_effect
from cards.showbiz.effects.parsing import (
    parse_equipment,
    parse_event,
    parse_house_rule,
    parse_news,
    parse_task,
)
from cards.showbiz.effects.writing import write_effect
from tests.cards.cookbooks import assert_splices_are_sound, refusal, sections_of

SECTIONS = sections_of("showbiz")
TWO_READINGS = SECTIONS.pop("有两种读法的")
FORMAL_ONLY = SECTIONS.pop("只能用效果语言写的")
PARSERS = {
    "事件": parse_event,
    "突发新闻": parse_news,
    "称号与道具": parse_equipment,
    "任务": parse_task,
    "村规": parse_house_rule,
}
RECIPES = [(PARSERS[title], *row) for title, rows in SECTIONS.items() for row in rows]
READERS = [
    (parse, write_effect, lambda text: explain_effect(text, {}, {})) for parse in PARSERS.values()
]


@pytest.mark.parametrize(("parse", "printed", "chinese", "english"), RECIPES)
def test_a_printed_text_is_its_effect_in_both_languages(parse, printed, chinese, english):
    assert repr(parse(printed)) == repr(parse(chinese)) == repr(parse(english))


@pytest.mark.parametrize(("purpose", "chinese", "english"), FORMAL_ONLY)
def test_the_other_forms_agree_in_both_languages(purpose, chinese, english):
    parse = parse_equipment if "when" in english else parse_event
    assert parse(chinese) == parse(english)


@pytest.mark.parametrize(("printed", "one", "other"), TWO_READINGS)
def test_both_readings_are_shown_and_can_be_pasted_in(printed, one, other):
    assert refusal(parse_event, printed).cause.endswith(f"(1) {one} (2) {other}")
    assert parse_event(one) != parse_event(other)


@pytest.mark.parametrize(
    ("parse", "marked", "cause"),
    [
        (parse_event, "目标魅力-1，^并且名誉扫地。", "cannot be read"),
        (parse_event, "目标魅力-1。^其他参演明星活力+1。", "whom"),
        (parse_event, "^魅力、活力各+1。", "to whom"),
        (parse_event, "所有参演明星人气+1。^若他有称号，你抽一张牌。", "whom"),
        (parse_event, "目标魅力+1，活力+1。若是电影任务，^改为+3。", "belong to"),
        (parse_news, "^每位明星把一张手牌交给下家。", "whom"),
        (parse_equipment, "演出成功时，^魅力+1。", "how long"),
        (parse_equipment, "^当你完成任务时，抽一张牌。", "two readings"),
        (parse_task, "^失败时，弃一张手牌。", "two readings"),
        (parse_house_rule, "^每局限一次，当有玩家打出“搞”时，他抽一张牌。", "whom"),
    ],
)
def test_what_could_be_misread_is_refused_at_its_place(parse, marked, cause):
    error = refusal(parse, marked.replace("^", ""))
    assert (cause in error.cause, error.column) == (True, marked.index("^") + 1)


def test_spliced_texts_are_refused_cleanly_or_can_be_written_and_read_again():
    assert_splices_are_sound([text for _, text, *_ in RECIPES], READERS, 100)
