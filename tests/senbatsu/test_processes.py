"""What only a process of its own can show: consoles, signals, imports and name clashes."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from senbatsu.clashes import PACKAGES
from tests.small_packs import STORY

SENBATSU = [sys.executable, "-m", "senbatsu"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def python(code, folder=None):
    command = [sys.executable, "-X", "utf8", "-c", code]
    return subprocess.run(command, cwd=folder, encoding="utf-8", **PIPES)


def imported_by(*lines, folder=None):
    """The modules that a fresh process has loaded once these commands have succeeded."""
    running = f"assert not any(senbatsu.cli.run(line.split()) for line in {lines})"
    done = python(f"import sys, senbatsu.cli; {running}; print(*sys.modules)", folder)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()[-1].split())


def test_help_loads_no_large_library():
    assert not imported_by("--help", "simulate --help") & {"numpy", "numba", "pydantic", "rich"}


def test_reading_and_writing_packs_loads_no_compiler(tmp_path):
    lines = ["validate", "validate showbiz", "new cards.xlsx", "new cards showbiz"]
    assert not imported_by(*lines, folder=tmp_path) & {"numba", "llvmlite"}


@pytest.mark.parametrize(("game", "other"), [("akb", "showbiz"), ("showbiz", "akb")])
def test_simulating_loads_no_tables_no_charts_and_no_other_game(game, other):
    usual, duel = (f"simulate {game} --games 1 {more}" for more in ("", "--players 2"))
    loaded = imported_by(usual, duel)
    assert {"numba", f"simulator.{game}"} <= loaded
    assert not loaded & {"pandas", "pyarrow", "matplotlib", "openpyxl", "scipy.stats"}
    assert not loaded & {f"{package}.{other}" for package in ("simulator", "strategies", "reports")}


@pytest.mark.parametrize(("encoding", "words"), [("gbk", "胜率"), ("ascii", "Win rate")])
def test_output_survives_a_narrow_console(encoding, words):
    line = ["simulate", STORY, "--games=9", "--strategy=idle", "--set=rules.name=卡🎴"]
    settings = os.environ | {"PYTHONIOENCODING": encoding, "LC_ALL": "zh_CN.UTF-8"}
    done = subprocess.run([*SENBATSU, *line], env=settings, **PIPES)
    assert done.returncode == 0, done.stderr
    assert words in done.stdout.decode(encoding)


@pytest.mark.skipif(os.name == "nt", reason="Windows signals a whole console, not one process.")
def test_ctrl_c_exits_130(tmp_path):
    line = ["simulate", STORY, "--games=1e9", "--strategy=idle", "--save", tmp_path]
    listening = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", f"{listening}; import senbatsu.cli; senbatsu.cli.main()"]
    with subprocess.Popen([*command, *line], **PIPES) as process:
        try:
            while process.poll() is None and not list(tmp_path.glob("games/*.parquet")):
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    farewell = [b"Stopped.", b"The same command goes on from what was saved."]
    assert (process.returncode, out, err.splitlines()[-2:]) == (130, b"", farewell)


@pytest.mark.parametrize("options", [[], ["--json"], ["--help"]])
def test_a_closed_pipe_is_quiet(options):
    with subprocess.Popen([*SENBATSU, "validate", "showbiz", *options], **PIPES) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.fixture
def crowded(tmp_path):
    """A folder in which the user has taken every one of our packages' names."""
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/__init__.py").touch()
    (tmp_path / "reports").mkdir()
    for name in set(PACKAGES) - {"cards", "reports"}:
        (tmp_path / f"{name}.py").write_bytes(b"mine = 1")
    return tmp_path


def test_the_command_works_among_clashing_names(crowded):
    done = subprocess.run([*SENBATSU, "validate", "showbiz", "--json"], cwd=crowded, **PIPES)
    assert json.loads(done.stdout)["errors"] == []


def test_python_works_among_them_until_one_is_imported(crowded):
    simulate = "import senbatsu; print(senbatsu.simulate(games=3, strategy='idle').games)"
    ours_first = python(f"{simulate}; from strategies import mine", crowded)
    theirs_first = python(f"import strategies; {simulate}", crowded)
    assert ours_first.stdout == "3\n"
    for done in (ours_first, theirs_first):
        assert "strategies.py clashes with Senbatsu's own" in done.stderr
