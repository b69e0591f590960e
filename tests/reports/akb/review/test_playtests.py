"""Which strategies fit real games."""

import json

import numpy as np
import pytest

import senbatsu
from cards.akb.playtests import Playtest
from cards.loading import load_pack
from reports.akb.played.file import as_bytes
from reports.akb.review.fit import Scale, fit, games_to_tell
from senbatsu.cli import run
from tests.reports.akb.play.client import played_by
from tests.small_packs import CLOCKWORK, STORY

FEW = {"games": 500, "strategy": ["greedy", "random", "idle"]}


def sheet_of(tmp_path, strategy, games, **options):
    file = tmp_path / "playtests.csv"
    senbatsu.simulate(STORY, strategy=strategy, games=games, seed=11, out=file, **options)
    return file


def fitting(result):
    return [one.strategy for one in result.strategies if one.fits]


def test_games_are_ordered_from_the_worst_loss_to_the_quickest_win():
    games = [(False, 30, 90), (False, 53, -5), (False, 53, 98), (True, 53, 120), (True, 40, 99)]
    games = [Playtest(*game) for game in games]
    assert (np.diff(Scale.for_games(games).of_playtests(games)) > 0).all()
    games[0] = Playtest(False, 53, None)
    assert len(set(Scale.for_games(games).of_playtests(games)[:3])) == 1


@pytest.mark.parametrize(("size", "losses"), [(3, 0.5), (20, 0.95), (100, 0.0)])
def test_a_strategy_is_rejected_on_its_own_games_at_most_one_time_in_twenty(size, losses):
    random = np.random.default_rng(1)

    def games(count):
        return random.binomial(12, 0.5, count) * (random.random(count) >= losses)

    rejected = sum(not fit(games(size), games(300)).holds for _ in range(400))
    assert rejected <= 31  # the 99th percentile, at one in twenty


def test_the_games_that_it_asks_for_tell_two_apart_about_four_times_in_five():
    random = np.random.default_rng(2)
    true, other = (random.binomial(12, chance, 20_000) for chance in (0.5, 0.44))
    needed = games_to_tell(true, other)
    told = sum(not fit(random.choice(true, needed), other).holds for _ in range(150))
    assert 0.68 < told / 150 < 0.92
    assert games_to_tell(true, random.binomial(12, 0.5, 20_000)) is None


def test_the_right_middle_with_the_wrong_spread_does_not_fit():
    simulated = np.arange(1000) % 21
    assert not fit(np.tile([1, 19], 10), simulated).holds


def test_a_bots_own_games_give_a_strategy_that_any_command_takes(tmp_path, capsys):
    sheet = sheet_of(tmp_path, "greedy:mistakes=0.4", 400)
    result = senbatsu.review(sheet, STORY, **FEW)
    assert "greedy:mistakes=0.4" in fitting(result)
    assert not {"greedy", "random", "idle"} & set(fitting(result))
    assert f'--strategy "{result.best}"' in repr(result)
    assert run(["simulate", str(STORY), "--strategy", result.best, "--games", "10"]) == 0


def test_with_few_games_many_fit_and_more_are_asked_for(tmp_path):
    result = senbatsu.review(sheet_of(tmp_path, "greedy:mistakes=0.4", 4), STORY, **FEW)
    assert len(fitting(result)) > 4
    assert result.more_games > 10
    assert "many strategies fit" in repr(result)
    assert f"About {result.more_games:,} more games" in repr(result)


def test_games_of_other_rules_fit_nobody(tmp_path):
    sheet = sheet_of(tmp_path, "greedy", 30, set="rules.starting_influence=35")
    result = senbatsu.review(sheet, STORY, **FEW)
    assert (fitting(result), result.best, result.more_games) == ([], None, None)
    assert "The cards or a ruling may differ" in repr(result)
    assert "--strategy" not in repr(result)


def test_a_game_without_chance_fits_only_its_one_result(tmp_path):
    for turns, fits in ((33, True), (32, False)):
        (tmp_path / "a.csv").write_text(f"won,turns\nyes,{turns}\n", "utf-8")
        assert bool(senbatsu.review(tmp_path / "a.csv", CLOCKWORK, strategy="idle").best) == fits


def test_a_folder_counts_only_what_people_finished_at_one_table(tmp_path):
    pack = load_pack(STORY)
    games = [played_by("greedy", pack, 3, number, "idle", 1).game for number in range(12)]
    games[0].undos = 2
    del games[1].answers[9:]
    games[2].answers[:] = [one._replace(by="expert") for one in games[2].answers]
    games += [games[3], played_by("greedy", pack, 3, 12).game]
    for number, game in enumerate(games):
        (tmp_path / f"game-{number:03}.json").write_bytes(as_bytes(game))
    (tmp_path / "other.json").write_text("{}", "utf-8")
    result = senbatsu.review(tmp_path, games=200, strategy=["greedy:mistakes=0", "idle"])
    assert (result.playtests, result.players, fitting(result)) == (10, 2, ["greedy:mistakes=0"])
    said = "\n".join(result.warnings)
    for words in ("other.json", "game-001", "game-002", "game-012", "game-013", "player: 1."):
        assert words in said
    with pytest.raises(senbatsu.InputError, match="no finished game"):
        senbatsu.review(tmp_path, "akb")


def test_it_is_saved_and_written_but_never_over_the_sheet(tmp_path):
    sheet, options = sheet_of(tmp_path, "greedy", 20), {"strategy": "random", "games": 50}
    files = [tmp_path / name for name in ("a.html", "a.csv", "a.json")]
    result = senbatsu.review(sheet, STORY, save=tmp_path / "run", out=files, lang="zh", **options)
    assert senbatsu.load(tmp_path / "run").to_dict() == json.loads(files[2].read_bytes())
    assert result.strategy in files[0].read_text("utf-8")
    with pytest.raises(senbatsu.InputError, match="written over"):
        senbatsu.review(sheet, STORY, out=sheet, **options)
