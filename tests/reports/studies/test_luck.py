"""`luck`, on packs whose answers are known."""

import json
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

import senbatsu
from cards.loading import load_pack
from reports.akb.spec import Akb
from reports.scenario import scenario_of
from senbatsu.cli import run
from simulator.chance import RandomSource
from tests.small_packs import CLOCKWORK, LOTTERY, STORY, solved
from tests.small_packs.builders import event, job, member, pack_of


def shares(result):
    return {row.source: row.share.estimate for row in result.sources}


@pytest.fixture(scope="module")
def four_lucks():
    return senbatsu.luck(solved.FOUR_LUCKS, strategy="everyone", games=30_000, lang="en")


def test_shares_are_the_exact_ones(four_lucks):
    assert four_lucks.outcome == "won"
    assert shares(four_lucks) == pytest.approx(solved.true_shares(), abs=0.025)
    assert sum(shares(four_lucks).values()) == pytest.approx(1)
    assert "largest single source of luck: Member" in str(four_lucks)


def test_redoing_one_source_changes_as_many_games_as_it_should(four_lucks):
    for axis, row in enumerate(four_lucks.sources[:-1]):
        chance = solved.four_lucks_won().mean(axis=axis)
        assert row.changes.estimate == pytest.approx(np.mean(2 * chance * (1 - chance)), abs=0.01)


def test_the_opening_has_its_exact_odds(four_lucks):
    odds = solved.four_lucks_won().mean(axis=(1, 2, 3))
    assert [row.card for row in four_lucks.openers] == ["members.m5", "members.m2", "members.m0"]
    assert [row.win_rate.estimate for row in four_lucks.openers] == pytest.approx(
        odds[::-1], abs=0.015
    )
    by_stars = {row.stars: row.win_rate.estimate for row in four_lucks.opening_stars}
    assert by_stars == pytest.approx({0: odds[:2].mean(), 1: odds[2]}, abs=0.015)
    assert four_lucks.openers[0].significant


def test_members_who_are_alike_are_not_told_apart():
    pack = replace(LOTTERY, members=tuple(member(f"m{number}") for number in range(9)))
    assert not any(row.significant for row in senbatsu.luck(pack, games=2_000).openers)


def test_intervals_cover():
    coverage = solved.calibrate_luck(range(60), games=1_000).coverage
    assert 0.91 <= np.mean(list(coverage.values())) <= 0.99


def test_a_lone_source_gets_it_all():
    result = senbatsu.luck(LOTTERY, strategy="idle", games=1_000)
    assert shares(result) == {"members": 0, "events": 1, "jobs": 0, "dice": 0, "interaction": 0}


def decided_by(effect, *cards):
    """The one event that matters comes on any of seven turns, with no year end between."""
    return pack_of(
        event(effect, "fate"),
        event("nothing", "calm", copies=6),
        *cards,
        **{"turns": 7, "turns_per_year": 8, "first_year_end": False},
        **{"events_per_turn": 1, "first_turn_events": 1, "target": 5},
    )


def test_a_deck_decides_the_game_whenever_its_top_card_is_drawn():
    cards = member("a", sing=3), job("good", 5, sing=1), job("bad", 0, sing=1)
    result = senbatsu.luck(decided_by("draw 1 job", *cards), strategy="everyone", games=500)
    assert shares(result) == {"members": 0, "events": 0, "jobs": 1, "dice": 0, "interaction": 0}


def test_a_die_decides_the_game_whenever_it_is_rolled():
    result = senbatsu.luck(decided_by("influence +d8"), strategy="idle", games=500)
    assert shares(result)["dice"] == 1


@pytest.mark.parametrize("players", [1, 2])
def test_the_games_that_it_mixes_have_the_odds_of_the_real_ones(players):
    scenario = scenario_of(load_pack(STORY, ["rules.target=999"]), "greedy", players, 0)
    real, steady = (
        match.play(0, np.arange(3_000)).seats["score"][:, 0]
        for match in (scenario.match, scenario.spec.steady_match(scenario.players))
    )
    assert (real != steady).any()
    assert stats.ks_2samp(real, steady).pvalue > 0.001


def test_a_strategy_with_chance_of_its_own_is_a_source():
    pack = pack_of(member("only", sing=1), event("draw 1 job"), job(sing=1), turns=1, target=1)
    assert shares(senbatsu.luck(pack, strategy="random", games=300))["strategy"] == 1


def test_every_source_of_chance_is_counted_once():
    sources = Akb(LOTTERY, 1).random_sources.sources
    assert sorted(seed for source in sources for seed in source.seeds) == list(RandomSource)


@pytest.mark.parametrize(("target", "outcome"), [(12, "finishing_turn"), (900, "final_influence")])
def test_when_all_games_are_won_or_lost_something_finer_is_explained(target, outcome):
    pack = pack_of(event("influence +d6"), turns=20, target=target)
    result = senbatsu.luck(pack, strategy="idle", games=300)
    assert (result.outcome, shares(result)["dice"]) == (outcome, 1)


def test_a_game_with_no_luck_says_so(tmp_path):
    result = senbatsu.luck(CLOCKWORK, games=50, out=[tmp_path / "a.svg", tmp_path / "a.json"])
    assert result.outcome is None
    assert "they show no luck" in str(result)
    assert [row[:4] for row in result.standings] == [(9, 27, 27, 50), (17, 51, 51, 50)]


def test_a_handful_of_games_claims_nothing():
    result = senbatsu.luck(solved.FOUR_LUCKS, strategy="everyone", games=20)
    assert {row.share[1:] for row in result.sources} == {(0, 1)}
    assert "Can't tell" in str(result)


def test_standings_have_their_exact_odds():
    pack = pack_of(event("influence +d4", copies=2), turns=2, first_turn_events=1, target=6)
    result = senbatsu.luck(pack, strategy="idle", games=8_000, set="rules.events_per_turn=1")
    assert [row[:3] for row in result.standings] == [(1, pips, pips) for pips in (1, 2, 3, 4)]
    odds = [row.win_rate.estimate for row in result.standings]
    assert odds == pytest.approx([0, 1 / 4, 2 / 4, 3 / 4], abs=0.03)


def test_the_examples_are_the_games_that_simulate_and_replay_know():
    options = {"games": 1_201, "seed": 4}
    result, played = senbatsu.luck(STORY, **options), senbatsu.simulate(STORY, **options)
    assert result.win_rate == played.win_rate
    ranked = played.table.sort_values(["won", "turns", "final_influence"], ascending=[0, 1, 0])
    for example, place in zip(result.examples, (600, 0, -1), strict=True):
        told = senbatsu.replay(STORY, game=example.game, seed=4)
        expected = tuple(ranked.iloc[place][["won", "turns", "final_influence"]])
        assert (told.won, told.turns, told.final_influence) == example[2:] == expected


def test_the_command_prints_json_or_chinese_and_writes_files(capsys, tmp_path):
    line = ["luck", str(STORY), "--games", "100"]
    assert run([*line, "--json", "--threads", "1", "--out", str(tmp_path / "luck.csv")]) == 0
    assert json.loads(capsys.readouterr().out) == senbatsu.luck(STORY, games=100).to_dict()
    assert "source,share,share_low" in (tmp_path / "luck.csv").read_text(encoding="utf-8-sig")
    assert run([*line, "--lang", "zh"]) == 0
    assert "事件牌堆" in capsys.readouterr().out
