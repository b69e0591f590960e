import pytest

from cards.akb.effects.parsing import parse_effect
from cards.loading import apply_edits, load_pack
from tests.cards.messy import CLEAN, SAMPLE, as_folder, only_fault, put, sample


@pytest.mark.parametrize(
    ("edit", "column", "values"),
    [
        ("jobs.radio.reward=2", "reward", [3, 4, 2, 2]),
        ("外务．电台．奖励＝２", "reward", [3, 4, 2, 2]),
        (' Jobs."RADIO".Reward = 2 ', "reward", [3, 4, 2, 2]),
        ("jobs.*.penalty+=1", "penalty", [3, 2, 1, 2]),
        ("jobs.gala.penalty=-3", "penalty", [2, 3, 0, 1]),
        ("jobs.*.reward*=2", "reward", [6, 8, 4, 2]),
        ("jobs.gala.reward*=1.5", "reward", [3, 6, 2, 1]),
        ("jobs.*.limit-=1", "limit", [1, None, 2, None]),
        ("jobs.drama.limit=none", "limit", [None, None, 3, None]),
        ("jobs.*.enters+=2", "enters", ["tokyo", 17, "national", None]),
        ("jobs[enters=national].reward+=1", "reward", [3, 4, 3, 1]),
        ("外务【登场时机=驰名东京】.数量=0", "copies", [0, 2, 1, 3]),
        ("jobs[enters=start].qty=9", "copies", [1, 2, 1, 9]),
        ("jobs[tag=TV, reward≥4].reward=0", "reward", [3, 0, 2, 1]),
        ("jobs[tv][spotlight!=act].reward=0", "reward", [3, 0, 2, 1]),
        ("jobs.*[tag!=tv].reward=0", "reward", [3, 4, 0, 0]),
        ('jobs.radio.tags=b, "Big Show"', "tags", [("tv",), ("tv",), (), ("b", "big show")]),
    ],
)
def test_edits_of_jobs(edit, column, values):
    edited = apply_edits(CLEAN, [edit])
    assert [getattr(job, column) for job in edited.jobs] == values
    assert edited.events == CLEAN.events
    assert load_pack(SAMPLE, [edit]) == edited


def test_edits_of_settings_apply_in_order():
    edits = ["rules.target=90", "规则.目标影响力-=5", "rules.starting_members+=1"]
    rules = apply_edits(
        CLEAN, [*edits, "rules.influence_floor=-3", "rules.win_check=回合结束"]
    ).rules
    assert (rules.target, rules.starting_members) == (85, 5)
    assert (rules.influence_floor, rules.win_check) == (-3, "turn_end")


def test_numbers_inside_effects():
    assert apply_edits(CLEAN, ["events.*.bonus+=3"]).events[3].numbers == (("bonus", 5),)
    text = "draw $n jobs; everyone [rarity=gold] fatigue =0"
    offer = apply_edits(CLEAN, ["events.offer.n=3", f"events.offer.effect={text}"]).events[2]
    assert (offer.effect, offer.numbers) == (parse_effect(text), (("n", 3),))


def test_an_edit_can_complete_a_pack(tmp_path):
    folder = as_folder(put(sample(), "rules", "level_tokyo", "value", ""), tmp_path)
    assert load_pack(folder, ["rules.level_tokyo=8"]) == CLEAN


def test_an_id_may_hold_a_dot():
    renamed = apply_edits(CLEAN, ["jobs.radio.id=v1.5"])
    assert apply_edits(renamed, ["jobs.v1.5.reward=7"]).jobs[-1].reward == 7


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ("target=90", "not an edit"),
        ("rules.traget=90", '"target"'),
        ("rules.target=0", "out of range"),
        ("rules.target=", "missing"),
        ("rules.popularity_cap+=1", "no number"),
        ("rules.level_tokyo=none", "level_tokyo"),
        ("jbos.radio.reward=1", '"jobs"'),
        ("jobs.raido.reward=1", '"radio"'),
        ("jobs.radio.rewrad=1", '"reward"'),
        ("jobs.reward=1", "jobs.*.reward"),
        ("jobs.*.reward=lots", "whole number"),
        ("jobs.*.penalty-=1", "jobs.photo.penalty -1"),
        ("jobs.radio.reward*=1.5", "1.5"),
        ("jobs.radio.spotlight+=1", "no number"),
        ("jobs[reward>9].reward=1", "No card"),
        ("jobs[enters=osaka].reward=1", "entry time"),
        ("jobs[spotlight>1].reward=1", "Only numbers"),
        ("jobs.radio.id=gala", "same id"),
        ("events.offer.bonus=1", "no column"),
        ("events.scoop.bonsu+=1", '"bonus"'),
        ("events.offer.effect=draw $n jobs", "$n"),
        ("members.m1.rarity=white", "gold"),
    ],
)
def test_bad_edits(edit, said):
    assert said in str(only_fault(CLEAN, [edit]))
