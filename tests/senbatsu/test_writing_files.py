"""`--out` and standard output: places that cannot be written, threads, and files to be spared."""

import errno
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import matplotlib
import pytest

import senbatsu
from senbatsu.cli import output, run
from senbatsu.cli.output import Status
from strategies.trained import Trained
from tests.small_packs import STORY

QUICK = {"games": 5, "strategy": "idle"}
TUNING = {"vary": "rules.target=5..6", "target": "win_rate=0..1", **QUICK}


@pytest.fixture
def trained(tmp_path):
    file = tmp_path / "bot.json"
    file.write_text(Trained("greedy", {"injury": 2}, {}).to_text(), encoding="utf-8")
    return file


def test_a_folder_that_refuses_is_asked_once(tmp_path, monkeypatch):
    attempts, really_open = [], os.open

    def refuse(path, *arguments, **options):
        if not Path(path).is_relative_to(tmp_path):
            return really_open(path, *arguments, **options)
        attempts.append(path)
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "open", refuse)
    monkeypatch.delattr(tempfile, "TemporaryFile")  # on Windows it would try again and again
    with pytest.raises(senbatsu.InputError, match="Permission denied"):
        senbatsu.simulate(STORY, out=tmp_path / "games.csv", **QUICK)
    with pytest.raises(senbatsu.InputError, match="Permission denied"):
        senbatsu.tune(STORY, out=tmp_path / "tuned.xlsx", **TUNING)
    assert len(attempts) == 2


@pytest.mark.parametrize(
    ("function", "options", "name"), [("simulate", QUICK, "a.csv"), ("tune", TUNING, "a.xlsx")]
)
def test_a_missing_drive_is_refused(function, options, name, tmp_path, monkeypatch):
    exists = Path.exists
    pack, out = senbatsu.validate(STORY).pack, tmp_path / "drive" / name
    monkeypatch.setattr(Path, "exists", lambda path: path not in out.parents and exists(path))
    with pytest.raises(senbatsu.InputError, match="no such drive"):
        getattr(senbatsu, function)(pack, out=out, **options)


def test_threads_keep_their_own_files_and_matplotlibs_settings(tmp_path):
    results = [senbatsu.simulate(STORY, seed=seed, **QUICK) for seed in range(4)]
    settings, seen = dict(matplotlib.rcParams), set()

    def write(seed):
        for _ in range(20):
            results[seed].write(tmp_path / f"{seed}.json")
        if seed < 2:
            results[seed].write(tmp_path / f"{seed}.html")

    with ThreadPoolExecutor(4) as pool:
        writing = [pool.submit(write, seed) for seed in range(4)]
        while not all(each.done() for each in writing):
            seen.add(matplotlib.rcParams["svg.fonttype"])
            os.listdir(tmp_path)  # noqa: PTH208 (lets the other threads run)
        assert [each.result() for each in writing] == [None] * 4
    seeds = [json.loads((tmp_path / f"{n}.json").read_bytes())["seed"] for n in range(4)]
    assert seeds == [0, 1, 2, 3]
    assert len(list(tmp_path.iterdir())) == 6
    assert seen == {settings["svg.fonttype"]}
    assert dict(matplotlib.rcParams) == settings


@pytest.mark.parametrize("command", ["simulate --games 5", "replay", "compare --games 5"])
def test_out_spares_a_trained_strategy(command, trained, capsys):
    before = trained.read_bytes()
    assert run([*command.split(), str(STORY), f"--strategy={trained}", f"--out={trained}"]) == 2
    assert "is a trained strategy" in capsys.readouterr().err
    assert trained.read_bytes() == before


def test_a_result_is_not_written_over_a_trained_strategy(trained):
    with pytest.raises(senbatsu.InputError, match="is a trained strategy"):
        senbatsu.simulate(STORY, **QUICK).write(trained)


def test_training_spares_the_opponents_file(trained):
    with pytest.raises(senbatsu.InputError, match="is a trained strategy"):
        senbatsu.train(players=2, strategy=["greedy", trained], games=100, out=trained)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full.")
@pytest.mark.parametrize("line", ["--help", "validate --json"])
def test_a_full_output_is_no_verdict(line):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "senbatsu", *line.split()]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    message = "The output: It cannot be written: No space left on device.\n"
    assert (done.returncode, done.stderr) == (2, message)


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_is_quiet_as_either_system_reports_it(number, capsys):
    assert output.give_up(OSError(number, os.strerror(number))) == Status.CLOSED_PIPE
    assert capsys.readouterr() == ("", "")
