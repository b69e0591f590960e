"""Text on titles, items and tasks, reactions and house rules, as they are read and written."""

import re
from pathlib import Path
from random import Random

import pytest

import senbatsu
from cards.effects.errors import EffectError
from cards.errors import InputError
from cards.loading import load_pack
from cards.showbiz.columns import TABLES
from cards.showbiz.effects import parsing
from cards.showbiz.effects.parsing import parse_equipment, parse_event, parse_house_rule, parse_task
from cards.showbiz.effects.writing import write_effect
from cards.showbiz.pack import text_of
from cards.showbiz.review import meaning_of
from cards.storing import pack_from_tables, pack_hash, pack_to_tables
from cards.translation import speaking
from tests.generated.showbiz_texts import pack_with_text
from tests.small_packs.showbiz import TEXTS, texts

PAGE = (Path(__file__).parents[3] / "docs/showbiz-card-text.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_what_is_written_is_read_again(language):
    for pack in [texts(), *(pack_with_text(Random(seed)) for seed in range(40))]:
        for table in TABLES:
            kind = table.script.kind
            for card in getattr(pack, table.name):
                assert kind.read(kind.write(text_of(card), language)) == text_of(card)
                with speaking(language):
                    meaning = meaning_of(card, pack)
                assert meaning.isascii() == (language == "en")


def test_the_manuals_examples_agree_in_both_languages():
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S)
    assert len(blocks) == 5
    for kind, block in blocks:
        for example in block.strip().split("\n\n"):
            english, chinese = map(getattr(parsing, f"parse_{kind}"), example.split("\n")[1:])
            assert english == chinese


@pytest.mark.parametrize(
    ("parse", "typed", "meant"),
    [
        (
            parse_equipment,
            "when turn starts { draw 1 }",
            "when self starts a turn { self draws 1 }",
        ),
        (parse_equipment, "當前玩家演出失敗時{支付1點成就}", "when active fails { self score -1 }"),
        (parse_equipment, "task charm -1", "when self is in the team { task charm -1 }"),
        (parse_task, "when show fails { draw 1 }", "when anyone fails { self draws 1 }"),
        (parse_house_rule, "task charm +1", "when self [active] is in the team { task charm +1 }"),
        (parse_house_rule, "當遊戲開始時{抽兩張}", "when game starts { self draws 2 }"),
        (parse_event, "target may { pay 1 item }", "target may { target discards 1 item }"),
        (parse_event, "取消本回合的一張“頂”事件", "cancel 1 boost"),
        (parse_event, "each helpers { draw 1 }", "each helpers { she draws 1 }"),
        (parse_event, "如果未参与者的人数>1{无}", "if count of outsiders > 1 { nothing }"),
        (parse_event, "目标不会被雪藏", "this turn { when target would be benched { cancel } }"),
        (
            parse_event,
            "when event would resolve { cancel }",
            "when anyone plays an event { cancel }",
        ),
    ],
)
def test_who_is_meant_where_nobody_is_named(parse, typed, meant):
    assert write_effect(parse(typed), "en") == meant


@pytest.mark.parametrize(
    ("parse", "text", "column", "words"),
    [
        (parse_equipment, "self draws 1", 1, "when this happens"),
        (parse_equipment, "when show fials { draw 1 }", 6, 'Did you mean "show fails"?'),
        (parse_equipment, "when show fails { cancel }", 19, "Nothing is about to happen"),
        (parse_equipment, "when show fails { she draws 1 }", 19, "Nobody has been picked"),
        (parse_equipment, "when show fails { target draws 1 }", 19, "has a target"),
        (parse_equipment, "when show succeeds { task points +1 }", 22, "is over"),
        (parse_equipment, "when turn starts { team draws 1 }", 20, "No task"),
        (parse_equipment, "when turn starts { amount +1 }", 20, "at stake"),
        (parse_equipment, "when game starts { draw 1 }", 1, "Only a house rule"),
        (parse_equipment, "self charm +d6", 1, "No dice"),
        (parse_equipment, "if self is titled { self hand limit +1 }", 21, "as a filter"),
        (parse_task, "when turn ends { draw 1 }", 1, "only while it is attempted"),
        (parse_task, "when show fails { discard this card }", 19, "Only a star card"),
        (parse_event, "target charm +1; when show fails { draw 1 }", 18, "how long"),
        (parse_event, "self takes 1 card from target", 6, "whether she sees"),
        (parse_event, "self takes 1 item from deck", 1, "look through"),
        (parse_event, "target discards title", 17, "how many"),
        (parse_event, "self draws 1 item", 14, "any kind"),
        (parse_event, "self swaps hands with others", 23, "one star"),
        (parse_event, "self takes the revealed card", 1, "No card has been revealed"),
        (parse_event, "self reveals 2 items", 1, "One card"),
        (parse_event, "self takes 1 item from the top of the deck", 1, "any kind"),
        (parse_event, "others picks 1 among team", 1, "one star"),
        (parse_equipment, "when self negotiates { draw 1 }", 1, "never end"),
        (parse_equipment, "when others takes off this card { draw 1 }", 1, "by its wearer"),
        (parse_equipment, "when self is targeted { if event is cancelled { draw 1 } }", 28, "over"),
        (parse_event, "require pool > 3", 1, "standing modifier"),
    ],
)
def test_refusals(parse, text, column, words):
    with pytest.raises(EffectError) as refusal:
        parse(text)
    assert (refusal.value.column, words in str(refusal.value)) == (column, True)


def test_a_mistake_is_placed_in_its_cell():
    with pytest.raises(InputError, match=r"(?s)house_rules\.underdog\.rule.*character 6"):
        texts("house_rules.underdog.rule=when gmae starts { draw 1 }")
    with pytest.raises(InputError, match='Did you mean "dance_king"'):
        texts("items.ring.effect=self [title=dance_kin] charm +1")


def test_only_text_that_is_there_is_part_of_the_hash():
    assert pack_hash(load_pack("showbiz")) == "b88172e3d77a"
    edits = [
        "items.suit.effect=self charm +1",
        "house_rules.mulligan.active=yes",
        "村规.underdog.bonus=2",
    ]
    assert len({pack_hash(texts()), *(pack_hash(texts(edit)) for edit in edits)}) == 4
    assert pack_from_tables(pack_to_tables(texts())) == texts()


def warnings_with(*edits):
    warned = [senbatsu.validate(TEXTS, set=list(some)).warnings for some in ((), edits)]
    return [str(warning) for warning in warned[1] if warning not in warned[0]]


def test_a_house_rule_that_each_player_would_repeat_is_warned_of():
    rule = "house_rules.mulligan.rule="
    (warning,) = warnings_with(rule + "when game starts { everyone draws 1 }")
    assert "several times over" in warning
    assert not warnings_with(rule + "when game starts { self draws 1 }; task charm +1")


def test_printed_text_with_no_effect_is_only_warned_of():
    """Older packs may have a column of flavour text there."""
    (warning,) = warnings_with("items.suit.text=Sharp")
    assert "would do nothing" in warning
