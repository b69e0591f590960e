"""`diff`"""

from dataclasses import replace

import pytest

import senbatsu
from cards.differences import differences, partly_changed
from cards.loading import apply_edits, load_pack
from tests.small_packs import CLOCKWORK, LOTTERY, STORY


def diff(old, new=None, *, games=50, strategy="idle", **options):
    return senbatsu.diff(old, new, games=games, strategy=strategy, **options)


def test_the_changed_cells_are_listed_with_their_places():
    result = diff(STORY, set=["jobs.radio.reward=3", "jobs.gala.name=Ball", "rules.injury_dice=1"])
    assert [tuple(change.values()) for change in result.changes] == [
        ("rules.injury_dice", "2", "1", True, None),
        ("jobs.gala.name", "Gala", "Ball", False, "jobs.csv!B5"),
        ("jobs.radio.reward", "2", "3", True, "jobs.csv!M2"),
    ]
    assert {cause["path"] for cause in result.causes} == {"rules.injury_dice", "jobs.radio.reward"}


def test_all_the_differences_lead_from_one_pack_to_another():
    old, new = load_pack(STORY), load_pack("akb")
    assert partly_changed(old, new, differences(old, new)) == new
    assert partly_changed(new, old, differences(new, old)) == old
    assert partly_changed(old, new, []) == old


def test_equal_packs_change_nothing():
    result = diff(STORY, STORY)
    assert (result.changes, result.flipped, result.example) == ([], 0, None)
    assert result.win_rate_change.estimate == 0
    assert "Every game ended as before" in str(result)


def test_the_guilty_edit_is_found_and_flips_are_counted():
    edits = ["events.prize.copies=2", "rules.injury_dice=1", "events.blank.tags=calm"]
    result = diff(LOTTERY, set=edits, games=2_000)
    guilty, *innocent = result.causes
    assert (guilty["path"], guilty["significant"]) == ("events.prize.copies", True)
    assert not any(cause["significant"] or cause["alone"]["flipped"] for cause in innocent)
    old, new = (
        senbatsu.simulate(pack, games=2_000, strategy="idle").table["won"]
        for pack in (LOTTERY, result.pack)
    )
    assert (result.gained, result.lost) == ((new & ~old).sum(), (old & ~new).sum())
    assert result.example["game"] == (new & ~old).idxmax()
    assert result.win_rate_change.low < 1 - 1365 / 2380 - 1 / 4 < result.win_rate_change.high


def test_edits_that_matter_only_together_are_both_blamed():
    result = diff(CLOCKWORK, set=["rules.target=120", "singles.single.reward=2"])
    for cause in result.causes:
        assert cause["alone"]["win_rate_change"]["estimate"] == 0
        assert cause["with_others"]["win_rate_change"]["estimate"] == -1
        assert cause["significant"]


def test_an_edit_that_needs_another_is_not_played_alone():
    result = diff(LOTTERY, set=["rules.level_tokyo=3", "events.prize.enters=tokyo"], games=200)
    first = result.causes[0]
    assert (first["path"], first["alone"], first["significant"]) == (
        "events.prize.enters",
        None,
        True,
    )
    assert "cannot be played" in str(result)


def test_a_removed_card_is_one_edit():
    result = diff(LOTTERY, replace(LOTTERY, events=LOTTERY.events[:1]))
    assert [(c["path"], c["old"], c["new"]) for c in result.changes] == [
        ("events.prize", "prize", None)
    ]


def test_many_cells_are_blamed_card_by_card():
    edits = [f"members.*.{name}+=1" for name in ("sing", "dance", "act", "variety", "looks")]
    result = diff(STORY, set=edits, games=1)
    assert len(result.changes) == 40
    assert [(cause["cells"], cause["path"][-2:]) for cause in result.causes] == [(5, ".*")] * 8


def test_versions_part_where_something_else_happens_not_where_a_card_reads_differently():
    edits = ["singles.single.reward=1", "singles.single.name=Hit", "members.only.dance=4"]
    example = diff(CLOCKWORK, set=edits).example
    assert example["before"][0].startswith("Turn 1,")
    assert [example[side][0].strip() for side in ("old", "new")] == [
        "Influence +3, now 3.",
        "Influence +1, now 1.",
    ]
    assert example["old_ending"].startswith("Won on turn 33")
    assert example["new_ending"].startswith("Lost")


@pytest.mark.parametrize("order", [1, -1])
def test_a_stand_in_on_either_side_is_declared(order):
    packs = [LOTTERY, apply_edits(LOTTERY, ["rules.stand_in=yes"])][::order]
    assert "invented stand-in" in str(diff(*packs))
