"""A study's progress log gives back exactly what was saved, or nothing."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from cards.errors import InputError
from simulator.outcomes import Outcomes, as_records, joined
from simulator.runner import BreakdownError, Runner
from simulator.runs import progress
from simulator.runs.folder import claiming
from simulator.runs.manifest import read_manifest
from simulator.runs.progress import ProgressLog

ROOT = Path(__file__).parents[3]
FORMAT_1 = ROOT / "tests/senbatsu/saved_format_1/luck"
GAMES, CHUNK = 60, 10
PLAYED = []


class Dice:
    """A match whose scores depend on the seed and the game, and hardly compress."""

    def prepare(self):
        pass

    def play(self, seeds, numbers, stop):
        PLAYED.extend(numbers.tolist())
        scores = np.array(
            [np.random.default_rng([seeds, n]).integers(9**9, size=30) for n in numbers]
        )
        games, seats = as_records(turns=numbers + seeds), as_records(score=scores[:, -1:])
        return Outcomes(numbers, games, seats, scores.astype(np.int32)[:, :, None])

    def __reduce__(self):
        return "dice"


def play(store, games=GAMES, seed=0):
    """All that the games came to, and the numbers of those that were really played."""
    PLAYED.clear()
    outcomes = joined(list(Runner(1, chunk=CHUNK, store=store).play(Dice(), seed, range(games))))
    return [each.tobytes() for each in vars(outcomes).values() if each is not None], sorted(PLAYED)


def resume(folder, games=GAMES, seed=0):
    log = ProgressLog(folder)
    try:
        return play(log, games, seed)
    finally:
        log.close()


UNBROKEN, ALL = play(None)


def test_only_the_missing_games_are_played(tmp_path):
    resume(tmp_path, 25)
    assert resume(tmp_path) == (UNBROKEN, ALL[25:])
    assert resume(tmp_path) == (UNBROKEN, [])


def test_each_stream_gets_its_own_games_and_the_time_that_they_took(tmp_path):
    first = ProgressLog(tmp_path)
    told = [play(first, seed=seed)[0] for seed in (0, 1, 0)]
    first.close()
    again = ProgressLog(tmp_path)
    assert [play(again, seed=seed) for seed in (0, 1, 0)] == [(each, []) for each in told]
    again.close()
    assert first.seconds_loaded == 0 < again.seconds_loaded


def test_games_of_another_seed_are_not_taken(tmp_path):
    resume(tmp_path, seed=1)
    assert resume(tmp_path) == (UNBROKEN, ALL)


def test_a_log_that_saved_nothing_leaves_no_file(tmp_path):
    ProgressLog(tmp_path).close()
    assert list(tmp_path.iterdir()) == []


def test_a_process_that_dies_keeps_what_it_committed(tmp_path):
    code = f"""
import os, pathlib
from tests.simulator.runs.test_progress import ProgressLog, play, progress
progress.SAVE_SECONDS = 0
log = ProgressLog(pathlib.Path({str(tmp_path)!r}))
play(log, 40)
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
    assert resume(tmp_path) == (UNBROKEN, ALL[40:])


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 0x10]) + data[place + 1 :]


def test_a_damaged_chunk_is_played_again_and_no_other(tmp_path):
    resume(tmp_path)
    log = ProgressLog(tmp_path)
    ((body,),) = log.select("SELECT body FROM chunks WHERE start = 20")
    log.close()
    data = log.file.read_bytes()
    log.file.write_bytes(flipped(data, data.index(body[-40:])))
    assert resume(tmp_path) == (UNBROKEN, ALL[20:30])
    assert resume(tmp_path) == (UNBROKEN, [])


def test_no_damage_changes_a_result(tmp_path):
    resume(tmp_path)
    file = ProgressLog(tmp_path).file
    data = file.read_bytes()
    used = [place for place, byte in enumerate(data) if byte]
    damaged = [b"", b"not a database" * 99, data[:-5], data[: len(data) // 2], data[::-1]]
    for each in damaged + [flipped(data, place) for place in used[:: len(used) // 25]]:
        file.write_bytes(each)
        assert resume(tmp_path)[0] == UNBROKEN


def test_a_full_disk_stops_the_run_and_spoils_nothing(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(progress, "_SET_UP", progress._SET_UP + "PRAGMA max_page_count = 4;")
        patch.setattr(progress, "SAVE_SECONDS", 0)
        with pytest.raises(BreakdownError, match=r"No space left.*same command goes on"):
            resume(tmp_path)
    outcomes, played = resume(tmp_path)
    assert outcomes == UNBROKEN
    assert 0 < len(played) < GAMES


@pytest.fixture
def unfinished(tmp_path):
    """A study as the first release left it when stopped."""
    run = tmp_path / "run"
    (run / "progress").mkdir(parents=True)
    (run / "progress/000000-1.chunks").write_bytes(b"\xf5SENBA\x00\x01")
    shutil.copy(FORMAT_1 / "manifest.json", run)
    return run


def test_an_unfinished_run_of_another_version_is_left_whole_and_says_why(unfinished):
    before = {file: file.read_bytes() for file in unfinished.rglob("*.*")}
    saved = read_manifest(unfinished)
    now = replace(saved, versions=saved.versions | {"source": "new", "strategies": "new"})
    words = r"differs: the version of Senbatsu\. Only the version that saved it"
    with pytest.raises(InputError, match=words), claiming(unfinished, now):
        pass
    assert {file: file.read_bytes() for file in unfinished.rglob("*.*")} == before


@pytest.mark.parametrize("how", ["symlink_to", "hardlink_to"])
@pytest.mark.parametrize("name", ["chunks.sqlite", "chunks.sqlite-wal"])
def test_the_log_is_never_written_through_a_link(unfinished, tmp_path, name, how):
    manifest, mine = read_manifest(unfinished), tmp_path / "mine.txt"
    (unfinished / "manifest.json").write_text(json.dumps(manifest.document), encoding="utf-8")
    mine.write_bytes(b"mine")
    try:
        getattr(unfinished / "progress" / name, how)(mine)
    except OSError:
        pytest.skip("This user may not make links.")
    with pytest.raises(InputError, match=f"{name}: This is a link"), claiming(unfinished, manifest):
        pass
    assert mine.read_bytes() == b"mine"
