"""The `house_rules` table as it is read and reviewed, with what effects keep count of."""

import pytest

import senbatsu
from cards import limits
from cards.akb.effects.parsing import parse_house_rule
from cards.errors import InputError
from cards.loading import load_pack


def with_rules(folder, *rules):
    senbatsu.new(folder / "pack", "akb", lang="en")
    rows = [f'rule{number},,"{rule}"' for number, rule in enumerate(rules)]
    text = "\n".join(["编号,启用,规则内容", *rows])
    (folder / "pack" / "村规.csv").write_text(text, encoding="utf-8")
    (folder / "pack" / "house_rules.csv").unlink(missing_ok=True)
    return folder / "pack"


def test_a_printed_rule_is_read_and_read_back(tmp_path):
    folder = with_rules(tmp_path, "首次达到驰名东京时，抽一名成员。")
    (rule,) = load_pack(folder).house_rules
    assert rule.active and rule.rule == parse_house_rule("when tokyo is reached { draw 1 member }")
    assert "famous in Tokyo: [draw 1 from the member deck]" in str(
        senbatsu.validate(folder).to_dict()
    )


def test_a_mistake_is_refused_at_its_cell(tmp_path):
    with pytest.raises(InputError, match="self") as caught:
        load_pack(with_rules(tmp_path, "when turn starts { self sing +1 }"))
    assert "C2" in caught.value.faults[0].place


@pytest.mark.parametrize("excess", [0, 1])
def test_a_pack_has_only_so_many_counters(tmp_path, excess):
    rules = [f"when turn ends {{ counter c{n} +1 }}" for n in range(limits.COUNTERS + excess)]
    folder = with_rules(tmp_path, *rules)
    if excess:
        with pytest.raises(InputError, match="64 different things"):
            load_pack(folder)
    else:
        assert len(load_pack(folder).house_rules) == limits.COUNTERS


@pytest.mark.parametrize(
    ("rule", "warning"),
    [
        ("when turn ends { counter funds +1; influence +counter fund }", "funds"),
        ("when turn ends { counter x +1; everyone [counter x > 1] heals }", "stays 0"),
        ("when turn ends { put jobs in the discards [tag=nosuch] on top }", "No card in jobs"),
        ("when national is reached { influence +1 }", "never reached"),
    ],
)
def test_a_rule_that_could_do_nothing_is_warned_of(tmp_path, rule, warning):
    edits = ["jobs.*.enters=1", "events.*.enters=1", "rules.level_national=none"]
    found = senbatsu.validate(with_rules(tmp_path, rule), set=edits).to_dict()["warnings"]
    assert any(warning in str(one) and "村规" in str(one) for one in found)
