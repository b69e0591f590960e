"""Chinese as it is printed on cards: the cookbook, and what must not be misread."""

from functools import partial

import pytest

from cards.akb.effects.explaining import explain_effect, explain_skill
from cards.akb.effects.parsing import parse_effect, parse_house_rule, parse_skill, parse_triggers
from cards.akb.effects.terms import Carrier
from cards.akb.effects.writing import write_effect, write_skill
from cards.translation import speaking
from tests.cards.akb.effects.inventions import INVENTIONS
from tests.cards.cookbooks import assert_splices_are_sound, refusal, sections_of

SECTIONS = sections_of("cookbook")
TWO_READINGS = SECTIONS.pop("有两种读法的")
PARSERS = {
    "技能": parse_skill,
    "村规": parse_house_rule,
    "外务": partial(parse_triggers, carrier=Carrier.JOB),
}
RECIPES = [
    (PARSERS.get(title, parse_effect), *row) for title, rows in SECTIONS.items() for row in rows
]


@pytest.mark.parametrize(("parse", "printed", "chinese", "english"), RECIPES)
def test_a_printed_text_is_its_effect_in_both_languages(parse, printed, chinese, english):
    assert repr(parse(printed)) == repr(parse(chinese)) == repr(parse(english))


@pytest.mark.parametrize(("printed", "one", "other"), TWO_READINGS)
def test_both_readings_are_shown_and_can_be_pasted_in(printed, one, other):
    assert refusal(parse_effect, printed).cause.endswith(f"(1) {one} (2) {other}")
    assert parse_effect(one) != parse_effect(other)


@pytest.mark.parametrize(
    ("printed", "effect"),
    [
        ("选定随机1人；她人气+1，疲劳+1", "pick random 1; she popularity +1; she fatigue +1"),
        (
            "如果回合数>9{全体[金色]各获得$bonus级人气}",
            "if turn>9 {everyone [gold] popularity +$bonus}",
        ),
        ("二选一：影响力+2，抽1张外务", "choose { influence +2 | draw 1 job }"),
        ("二选一：\n1. 影响力+2\n2. 抽1张外务", "choose { influence +2 | draw 1 job }"),
        ("影响力+2或抽1张外务。影响力-1", "choose { influence +2 | draw 1 job }; influence -1"),
        ("影响力＋１ 抽二十一张外务", "influence +1; draw 21 jobs"),
        ("本回合，全体唱+1，影响力+1", "this turn { everyone sing +1 }; influence +1"),
        ("本回合所有成员获得1级人气", "everyone popularity +1"),
        ("所有金色成员升级，她们人气+1", "pick everyone [gold]; they upgrade; they popularity +1"),
        (
            "选择一名成员，她毕业，除非她受伤",
            "pick chosen 1; if not she is injured { she graduates }",
        ),
        (
            "若回合数>9，影响力+1；抽1张外务；否则影响力-1",
            "if turn > 9 { influence +1; draw 1 job } else { influence -1 }",
        ),
    ],
)
def test_other_wordings(printed, effect):
    assert repr(parse_effect(printed)) == repr(parse_effect(effect))


@pytest.mark.parametrize(
    ("parse", "marked", "cause"),
    [
        (parse_effect, "扣除2点影响力，^交换两名成员的位置。", "cannot be read"),
        (parse_effect, "^移除一名成员", "cannot be read"),
        (parse_effect, "^若有成员毕业，影响力-1", "cannot be read"),
        (parse_effect, "^若所有成员人气≥2，影响力+3", "cannot be read"),
        (parse_effect, "^影响力增加一倍", "cannot be read"),
        (parse_effect, "选择一名成员，^唱或舞+1", "cannot be read"),
        (parse_effect, "如果回合数>9{扣除1点影响力；^看牌}", "cannot be read"),
        (parse_effect, "获得两^三点影响力", "influence"),
        (parse_effect, "^所有属性+1", "to whom"),
        (parse_effect, "^她人气+1，疲劳+1", "picked"),
        (parse_effect, "抽一张成员卡，^她获得2级人气", "whom"),
        (parse_effect, "^所有成员获得等同于其唱的人气", "whom"),
        (parse_effect, "^一名人气最低的成员获得2级人气", "two readings"),
        (parse_effect, "^获得X点影响力", "what X is"),
        (parse_effect, "^每回合结束时，获得1点影响力", "how long"),
        (parse_effect, "^二选一：影响力+2；抽1张外务；全体疲劳+1", "each option"),
        (parse_effect, "掷骰：1-4：影响力+1；^4-6：影响力-1", "earlier row"),
        (parse_effect, "抽1张外务，随机一名成员毕业，^除非支付3点影响力", "belong to"),
        (parse_effect, "影响力+1，^重复3次，抽1张外务", "belong to"),
        (parse_effect, "影响力+1，^若回合数>9。抽1张外务", "belong to"),
        (parse_effect, "^本回合额外抽1张外务，全体唱+1", "two readings"),
        (parse_skill, "^每当有成员加入时，她获得1级人气", "two readings"),
        (parse_skill, "^她参与外务时，人气+1", "two readings"),
        (parse_skill, "^年终时，影响力+1。每有一名研究生，她的唱+1。", "two readings"),
        (parse_effect, "抽1张外务。影响力+1。若是冬季，^改为抽3张外务。", "belong to"),
        (parse_effect, "抽2张外务。抽1张外务。^其中每成功一张，影响力+1。", "whom"),
        (parse_effect, "^指派恰好2人。影响力+1。", "belong to"),
        (parse_effect, "抽2张外务，^抽1名", "belong to"),
        (parse_skill, "她被指派时，^唱+2", "how long"),
        (parse_skill, "^所有研究生唱、舞各+1", "its owner is in"),
        (parse_skill, "回合结束时，^若本回合单曲成功，影响力+1", "never happen"),
        (parse_skill, "回合开始时，抽一张成员卡，^她获得2级人气", "more than one way"),
    ],
)
def test_what_could_be_misread_is_refused_at_its_place(parse, marked, cause):
    error = refusal(parse, marked.replace("^", ""))
    assert cause in error.cause
    assert error.column == marked.index("^") + 1


@pytest.mark.parametrize("name", INVENTIONS)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_an_invented_card_is_written_and_read_back(name, language):
    card = INVENTIONS[name]
    is_event, tree = card.carrier is Carrier.EVENT, card.parsed(card.effect)
    assert card.parsed((write_effect if is_event else write_skill)(tree, language)) == tree
    with speaking(language):
        meaning = (explain_effect if is_event else explain_skill)(tree, {})
    assert "{" not in meaning and (language == "en") == meaning.isascii()


def test_a_long_list_is_refused_before_the_stack_runs_out():
    assert "nest" in refusal(parse_effect, "唱舞演综颜" * 55 + "+1").cause


def test_spliced_texts_are_refused_cleanly_or_can_be_written_and_read_again():
    readers = [
        (parse_effect, write_effect, lambda tree: explain_effect(tree, {})),
        (parse_skill, write_skill, lambda tree: explain_skill(tree, {})),
    ]
    assert_splices_are_sound([text for _, text, *_ in RECIPES], readers, 250)
