"""`tune`"""

from dataclasses import replace
from itertools import product

import pytest

import senbatsu
from benchmarks.calibration import chance_of_winning
from cards.loading import load_pack
from reports.studies.tune import search
from tests.small_packs import CLOCKWORK, LOTTERY, STORY

COPIES = ["events.blank.copies=10..20", "events.prize.copies=0..3"]


def tune(pack=LOTTERY, vary=COPIES, *, games=8_000, **options):
    return senbatsu.tune(pack, vary=vary, games=games, strategy="idle", **options)


@pytest.mark.parametrize("band", [(0.2, 0.3), (0.32, 0.45), (0.39, 0.55), (0.625, 0.75)])
def test_the_edits_are_the_fewest_and_smallest_that_arithmetic_finds(band):
    costs = {
        (blanks, prizes): ((blanks != 15) + (prizes != 1), abs(blanks - 15) + abs(prizes - 1))
        for blanks, prizes in product(range(10, 21), range(4))
        if band[0] < chance_of_winning(blanks, prizes) < band[1]
    }
    result = tune(target={"win_rate": band}, games=32_000)
    blank, prize = result.tuned_pack.events
    assert result.verdict == "reached"
    assert costs[blank.copies, prize.copies] == min(costs.values())
    assert len(result.edits) == min(costs.values())[0]


def test_the_answer_is_confirmed_on_another_seed():
    result = tune(target="胜率=39%..50%", seed=5)
    assert result.edits == ["events.prize.copies=2"]
    assert result.fresh_seed != 5
    asked = {"games": result.games, "seed": result.fresh_seed, "strategy": "idle"}
    assert senbatsu.simulate(LOTTERY, set=result.edits, **asked).win_rate == result.win_rate


def test_before_and_after_are_played_on_the_same_deals():
    result = tune(target="win_rate=39%..50%")
    before = senbatsu.simulate(LOTTERY, games=result.games, seed=result.fresh_seed, strategy="idle")
    assert result.edits
    assert result.targets[0]["before"] == before.win_rate.to_dict()


def test_an_edit_that_does_no_better_on_the_fresh_deals_is_not_advised():
    middle = chance_of_winning(15, 1)
    band = {"win_rate": (middle - 0.01, middle + 0.01)}  # too narrow for so few games
    results = [
        tune(vary="events.blank.copies=14,16", target=band, games=200, seed=seed)
        for seed in range(20)
    ]
    assert any(result.edits for result in results)
    for result in filter(lambda result: result.edits, results):
        before, after = (result.targets[0][when]["estimate"] for when in ("before", "after"))
        assert abs(after - middle) < abs(before - middle)


def test_what_cannot_be_reached_is_said_and_no_copy_is_written(tmp_path):
    result = tune(target="win_rate=0.9..1", out=tmp_path / "tuned.xlsx")
    assert (result.verdict, result.edits, result.tuned_pack) == ("unreached", [], LOTTERY)
    assert result.closest["edits"] == ["events.blank.copies=10", "events.prize.copies=3"]
    assert result.search == {"tried": 44, "possible": 44, "complete": True}
    assert "No edit within these ranges" in str(result)
    assert not list(tmp_path.iterdir())


def test_the_edge_of_a_band_is_not_called_reached():
    result = tune(
        vary="events.prize.copies=0,2", target={"win_rate": (chance_of_winning(15, 2), 1)}
    )
    assert (result.verdict, result.edits) == ("inconclusive", ["events.prize.copies=2"])


def test_an_edit_that_may_be_needless_is_called_so():
    options = {"vary": "events.prize.copies=2", "lang": "en"}
    doubtful = tune(target={"win_rate": (chance_of_winning(15, 1), 0.6)}, **options)
    needed = tune(target={"win_rate": (0.35, 0.6)}, **options)
    assert doubtful.edits == needed.edits == ["events.prize.copies=2"]
    assert "may already meet" in str(doubtful)
    assert "may already meet" not in str(needed)


def test_a_space_too_large_to_try_is_searched_by_promise(monkeypatch):
    """Only the target 90 with a start of 6 or more, or the like, wins on turn 28."""
    monkeypatch.setattr(search, "_MOST_PLANS", 30)
    vary = ["rules.target=90..99", "rules.starting_influence=0..8", "rules.injury_turns=1..9"]
    result = tune(CLOCKWORK, vary, target="mean_turn=27.5..28.5", games=500)
    rules = result.tuned_pack.rules
    assert (result.verdict, len(result.edits)) == ("reached", 2)
    assert rules.target - rules.starting_influence == 84
    assert result.search["tried"] < 60
    assert "a smaller edit may exist" in str(result)


def test_a_targets_file_holds_every_strategy_to_its_band(tmp_path):
    file = tmp_path / "targets.toml"
    file.write_text("[idle]\nwin_rate=[0.35,1]\n[everyone]\nmean_turn=[1,1.5]", encoding="utf-8")
    result = senbatsu.tune(LOTTERY, vary="events.prize.copies=1..5", targets=file, games=4_000)
    assert result.edits == ["events.prize.copies=3"]


@pytest.mark.parametrize("name", ["tuned.xlsx", "tuned"])
def test_an_edited_copy_is_written_and_never_overwritten(name, tmp_path):
    tune(target="win_rate=0.39..0.5", out=[tmp_path / name, tmp_path / "tuned.json"])
    blank, prize = LOTTERY.events
    assert load_pack(tmp_path / name).events == (blank, replace(prize, copies=2))
    with pytest.raises(senbatsu.InputError, match="never overwritten"):
        tune(target="win_rate=0.9..1", out=tmp_path / name)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "--target"),
        ({"target": "win_rate=45..55"}, "0.45 or 45%"),
        ({"target": "win_rate=45..55%"}, "45%..55%"),
        ({"target": "first_seat_advantage=-1..1%", "players": 2}, "Only one end"),
        ({"target": "first_seat_advantage=-1..1", "players": 2}, "-2%..2%"),
        ({"target": ["0.1..0.2", "win_rate=0.3..0.4"]}, "twice"),
        ({"target": "0.1..0.2", "vary": "strategy.nerve=1..2"}, "Only whole numbers"),
        ({"target": "0.1..0.2", "vary": "rules.popularity_cap=none,3"}, "Only whole numbers"),
        ({"target": "0.1..0.2", "vary": "rules.target=1..500"}, "the most is 400"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(senbatsu.InputError, match=cause):
        tune(**options)


def test_the_edited_copy_has_a_name_of_its_own(tmp_path):
    asked = {"vary": "rules.target=1..3", "target": "mean_turn=0.5..1.5", "games": 200}
    edits, copy = ["rules.name=Mine", "events.*.effect=influence +9"], tmp_path / "copy"
    result = senbatsu.tune(STORY, set=[*edits, "rules.target=900"], out=copy, **asked)
    assert result.edits
    assert senbatsu.validate(copy).pack.name == result.tuned_pack.name == "Mine (tuned)"
