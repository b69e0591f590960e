import json
import shutil

import pandas as pd
import pytest

import senbatsu
from cards.errors import InputError
from cards.loading import load_pack
from reports.studies.simulate.tally import Ledger
from simulator.akb.match import Match
from simulator.runner import BLOCK, ChunkSizer
from simulator.runs import game_table
from simulator.runs.manifest import sealed
from tests.small_packs import STORY

SECOND_PART = "games/part-000000001000.parquet"


@pytest.fixture(autouse=True)
def a_part_for_each_block(monkeypatch):
    monkeypatch.setattr(game_table, "SAVE_SECONDS", 0)
    monkeypatch.setattr(ChunkSizer, "chunk_size", lambda sizer, request: BLOCK)


def save(folder, **options):
    options = {"games": 2_100, "strategy": "random", "seed": 5} | options
    return senbatsu.simulate(STORY, save=folder, set="jobs.radio.reward=4", **options)


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def rewrite(file, **changes):
    file.write_text(json.dumps(sealed(json.loads(file.read_bytes()) | changes)), encoding="utf-8")


@pytest.mark.parametrize("options", [{}, {"precision": 0.1}, {"games": 1}])
def test_a_run_comes_back_whole(tmp_path, options):
    result, loaded = save(tmp_path, **options), senbatsu.load(tmp_path)
    assert loaded.to_dict() == result.to_dict()
    assert loaded.pack == load_pack(STORY, ["jobs.radio.reward=4"])
    pd.testing.assert_frame_equal(loaded.table, result.table)


def test_pandas_opens_the_parts(tmp_path):
    result, games = save(tmp_path), pd.read_parquet(tmp_path / "games")
    assert games.game.tolist() == list(range(2_100))
    assert games.won.sum() == result.wins
    assert games.influence_16.tolist() == result.table.final_influence.tolist()
    assert games.stand_in.all()
    assert {file.suffix for file in contents(tmp_path)} - {""} == {".json", ".parquet"}


def test_the_manifest_says_what_was_played(tmp_path):
    save(tmp_path)
    manifest = json.loads((tmp_path / "manifest.json").read_bytes())
    assert (manifest["format"], manifest["kind"], manifest["seed"]) == (2, "simulate", 5)
    assert manifest["pack"]["stand_in"]
    assert manifest["strategies"][0]["name"] == "random"
    assert manifest["strategies"][0]["fingerprints"]["team"]
    assert manifest["versions"]["senbatsu"] == senbatsu.__version__


def test_nothing_is_overwritten_or_joined(tmp_path):
    save(tmp_path / "run", games=5)
    (tmp_path / "notes.txt").write_bytes(b"mine")
    before = contents(tmp_path)
    for place in (tmp_path / "notes.txt", tmp_path):
        with pytest.raises(InputError, match="already here"):
            save(place, seed=6)
    for file in ("run/manifest.json", "run/games/more.parquet"):
        with pytest.raises(InputError, match="belongs to"):
            senbatsu.simulate(STORY, out=tmp_path / file)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["manifest.json", "finished.json", SECOND_PART])
def test_damage_is_refused_with_the_files_name(tmp_path, name):
    save(tmp_path / "run")
    save(tmp_path / "other", seed=6)
    file = tmp_path / "run" / name
    data = file.read_bytes()
    altered = data.replace(b"5", b"6", 1)
    foreign = (tmp_path / "other" / name).read_bytes()
    for spoilt in (b"", b"[]", b'{"format": "one"}', b"\xff", data[:-9], altered, foreign):
        file.write_bytes(spoilt)
        with pytest.raises(InputError, match=r"\.(json|parquet): .*damaged"):
            senbatsu.load(tmp_path / "run")
    file.unlink()
    with pytest.raises(InputError):
        senbatsu.load(tmp_path / "run")


@pytest.mark.parametrize("change", [{"format": 3}, {"kind": "prophecy"}])
def test_a_newer_run_asks_for_an_upgrade(tmp_path, change):
    save(tmp_path, games=1)
    rewrite(tmp_path / "manifest.json", **change)
    with pytest.raises(InputError, match="Upgrade"):
        senbatsu.load(tmp_path)


def test_a_stopped_run_keeps_its_parts_but_is_not_taken_for_whole(tmp_path, monkeypatch):
    add = Ledger.add

    def interrupted(ledger, outcomes):
        if ledger.tally.games == 2_000:
            raise KeyboardInterrupt
        add(ledger, outcomes)

    monkeypatch.setattr(Ledger, "add", interrupted)
    with pytest.raises(KeyboardInterrupt):
        save(tmp_path)
    games = pd.read_parquet(tmp_path / "games")
    assert len(games) == 2_100
    assert senbatsu.replay(tmp_path, game=1_999).final_influence == games.final_influence[1_999]
    with pytest.raises(InputError, match="stopped before its end"):
        senbatsu.load(tmp_path)


def test_a_run_that_fails_at_once_leaves_the_folder_free(tmp_path):
    endless = "events.*.effect=repeat 999 { influence -999 * 999 }"
    with pytest.raises(InputError, match="game 0"):
        senbatsu.simulate(STORY, save=tmp_path, set=[endless, "rules.influence_floor=none"])
    assert save(tmp_path, games=1).games == 1


def test_any_game_of_a_run_can_be_replayed(tmp_path):
    table = save(tmp_path).table
    for number in (0, 1_000, 2_099):
        game = senbatsu.replay(tmp_path, game=number)
        assert (game.strategy, game.seed) == ("random", 5)
        assert (game.turns, game.final_influence) == tuple(table.iloc[number, 1:3])
    assert senbatsu.replay(tmp_path, game=0, strategy="idle").strategy == "idle"


def test_a_game_that_now_goes_otherwise_is_not_passed_off_as_the_saved_one(tmp_path, monkeypatch):
    save(tmp_path, games=1)
    play = Match.play
    monkeypatch.setattr(Match, "play", lambda match, seed, *rest: play(match, seed + 1, *rest))
    with pytest.raises(InputError, match="no longer goes as it did"):
        senbatsu.replay(tmp_path)
    assert senbatsu.replay(tmp_path, seed=5).log


@pytest.fixture
def stopped(tmp_path):
    """A run that has yet to play its second part, and a folder beside it that is not its own."""
    save(tmp_path / "run")
    for name in ("finished.json", SECOND_PART):
        (tmp_path / "run" / name).unlink()
    (tmp_path / "mine").mkdir()
    for name in ("notes.txt", "part-000000000000.parquet", ".part-000000000000.parquet.tmp"):
        (tmp_path / "mine" / name).write_bytes(b"mine")
    return tmp_path / "run", tmp_path / "mine"


def link(place, target, how):
    shutil.rmtree(place) if place.is_dir() else place.unlink(missing_ok=True)
    try:
        getattr(place, how)(target)
    except OSError:
        pytest.skip("This user may not make links.")


@pytest.mark.parametrize(
    ("name", "target", "how"),
    [
        ("games", "", "symlink_to"),
        ("progress", "", "symlink_to"),
        (".lock", "notes.txt", "symlink_to"),
        (".lock", "missing.txt", "symlink_to"),
        (".lock", "notes.txt", "hardlink_to"),
    ],
)
def test_a_link_that_would_be_written_through_is_refused(stopped, name, target, how):
    run, mine = stopped
    link(run / name, mine / target, how)
    before = contents(mine)
    with pytest.raises(InputError, match=f"{name}: This is a link"):
        save(run)
    assert contents(mine) == before


@pytest.mark.parametrize("how", ["symlink_to", "hardlink_to"])
def test_links_in_place_of_its_files_are_replaced_and_not_followed(stopped, how):
    run, mine = stopped
    for file in (run / "finished.json", run / SECOND_PART):
        link(file, mine / "notes.txt", how)
        link(file.with_name(f".{file.name}.tmp"), mine / "notes.txt", how)
    before = contents(mine)
    assert save(run).digest == senbatsu.load(run).digest == save(None).digest
    assert contents(mine) == before


def test_the_runs_folder_may_itself_be_a_link(stopped, tmp_path):
    link(tmp_path / "alias", stopped[0], "symlink_to")
    assert save(tmp_path / "alias").digest == senbatsu.load(stopped[0]).digest
