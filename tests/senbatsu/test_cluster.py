"""`--scheduler`, against a real scheduler and real workers that are started on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import distributed
import pytest

import senbatsu
from cards.errors import InputError
from reports.progress import ProgressBar
from senbatsu.cli import run
from simulator.cluster import connection
from tests.senbatsu.long_commands import CASES, findings, play
from tests.senbatsu.promises import result_of
from tests.small_packs import STORY

ROOT = Path(__file__).parents[2]
PATIENCE = 120  # seconds; only a broken cluster is waited for this long
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Cluster:
    def __init__(self, folder):
        self._folder, self._processes = folder, []
        file = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", str(file))
        wait_until(lambda: file.exists() and file.read_bytes().endswith(b"}"))
        self.address = json.loads(file.read_bytes())["address"]
        self.client = distributed.Client(self.address, set_as_default=False)

    def add_workers(self, count=1, **environment):
        wanted = len(self.client.nthreads()) + count
        options = [self.address, "--no-nanny", "--nthreads", "1", "--local-directory", "."]
        workers = [self._start("worker", *options, **environment) for _ in range(count)]
        wait_until(lambda: len(self._running()) == wanted)
        return workers

    def kill(self, worker):
        left = len(self.client.nthreads()) - 1
        worker.kill()
        wait_until(lambda: len(self.client.nthreads()) == left)

    def close(self):
        self.client.close(timeout=PATIENCE)
        for process in self._processes:
            process.kill()
            process.wait()

    def _running(self):
        return self.client.sync(self.client.scheduler.ncores_running)

    def _start(self, role, *options, **environment):
        with (self._folder / f"{len(self._processes)}.log").open("wb") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", role, *options, *LOOPBACK],
                cwd=self._folder,
                env=os.environ | environment,
                stdout=log,
                stderr=log,
            )
        self._processes.append(process)
        return process


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        cluster.add_workers(2)
        yield cluster
    finally:
        cluster.close()


@pytest.mark.parametrize(
    "case", [case for case in CASES if "-" not in case] + ["report-duel", "simulate-showbiz"]
)
def test_every_command_gives_what_it_gives_here(case, cluster):
    here = result_of(case)  # first, so that the workers find the code compiled
    assert findings(play(case, scheduler=cluster.client)) == findings(here)


def test_the_command_line_takes_an_address_and_plays_nothing_here(cluster, capsys, monkeypatch):
    expected = senbatsu.simulate(STORY, games=2_500).digest
    monkeypatch.setattr("simulator.runner._Threads", None)
    command = ["simulate", str(STORY), "--games", "2500", "--scheduler", cluster.address, "--json"]
    assert run(command) == 0
    assert json.loads(capsys.readouterr().out)["digest"] == expected


BOT = """
import senbatsu
import my_limits

def is_fresh(person):
    return person.fatigue < LIMIT

def pick_team(view):
    return [person.number for person in view.people if person.available and is_fresh(person)][:1]

LIMIT = my_limits.FATIGUE
plain = senbatsu.Strategy(pick_team=lambda view: pick_team(view)[: my_limits.most()])
compiled = senbatsu.Strategy(pick_team=pick_team, compiled=True)
"""


@pytest.mark.parametrize("name", ["plain", "compiled"])
def test_a_users_file_need_not_be_on_the_workers(name, cluster, tmp_path):
    (tmp_path / "bot.py").write_text(BOT, encoding="utf-8")
    (tmp_path / "my_limits.py").write_text("FATIGUE = 2\ndef most(): return 1", encoding="utf-8")
    options = {"strategy": f"{tmp_path / 'bot.py'}:{name}", "games": 10}
    there = play("sweep", scheduler=cluster.client, **options)
    assert findings(there) == findings(play("sweep", **options))


def test_a_notebooks_strategy_is_sent_as_it_now_stands(cluster):
    notebook = {"__name__": "__main__"}
    exec("def pick_team(view): return view.suggestion()[:MOST]", notebook)
    options = {"strategy": senbatsu.Strategy(pick_team=notebook["pick_team"]), "games": 20}
    digests = set()
    for notebook["MOST"] in (0, 3):
        digests.add(digest := play("simulate", scheduler=cluster.client, **options).digest)
        assert digest == play("simulate", **options).digest
    assert len(digests) == 2


def test_a_strategys_error_is_told_as_it_is_here(cluster):
    bot = senbatsu.Strategy(pick_team=lambda view: [1 // (view.luck < 0.99)][:0])
    errors = []
    for scheduler in (None, cluster.client):
        with pytest.raises(InputError, match="ZeroDivisionError") as error:
            play("simulate", strategy=bot, scheduler=scheduler, lang="zh")
        errors.append(str(error.value))
    assert errors[0] == errors[1]


def test_a_strategy_that_exits_ends_neither_the_worker_nor_the_caller(cluster):
    workers = cluster.client.nthreads()
    bot = senbatsu.Strategy(pick_team=lambda view: sys.exit(0))
    with pytest.raises(InputError, match="SystemExit"):
        play("simulate", strategy=bot, scheduler=cluster.client)
    assert cluster.client.nthreads() == workers


def test_an_adaptive_cluster_is_given_a_reason_to_start_a_worker(tmp_path):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path}
    options["worker_dashboard_address"] = "127.0.0.1:0"
    with (
        distributed.LocalCluster(
            n_workers=0, processes=False, protocol="tcp://", **options
        ) as adaptive,
        distributed.Client(adaptive, set_as_default=False) as client,
    ):
        adaptive.adapt(minimum=0, maximum=1, interval="100ms")
        assert play("simulate", scheduler=client).digest == play("simulate").digest


def test_a_strategy_that_cannot_travel_is_refused(cluster):
    lock = threading.Lock()
    bot = senbatsu.Strategy(pick_team=lambda view: [] if lock else None)
    with pytest.raises(InputError, match="cannot be sent"):
        play("simulate", strategy=bot, scheduler=cluster.client)


def when_told_of(games, action, monkeypatch):
    told = [0]

    def advance(bar, more):
        told[0] += more
        if told[0] - more < games <= told[0]:
            action()

    monkeypatch.setattr(ProgressBar, "advance", advance)
    return told


def test_a_run_begun_here_goes_on_there(cluster, tmp_path, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    when_told_of(300, interrupt, monkeypatch)
    with pytest.raises(KeyboardInterrupt):
        play("impact", save=tmp_path)
    assert findings(play("impact", save=tmp_path, scheduler=cluster.client)) == findings(
        play("impact")
    )


def test_a_killed_worker_loses_nothing_and_no_game_counts_twice(cluster, tmp_path, monkeypatch):
    """It dies in the middle of a game, so Dask has to begin those games again."""
    (doomed,) = cluster.add_workers(DOOMED="yes")
    bot = senbatsu.Strategy(pick_team=lambda view: os._exit(9) if "DOOMED" in os.environ else None)
    told = when_told_of(0, None, monkeypatch)
    result = play("simulate", strategy=bot, scheduler=cluster.client, games=100)
    assert (doomed.wait(PATIENCE), told) == (9, [100])
    assert result.digest == play("simulate", strategy=bot, games=100).digest


def test_a_worker_with_other_code_is_refused_but_line_endings_may_differ(cluster, tmp_path):
    for name in ("cards", "simulator", "strategies"):
        shutil.copytree(ROOT / name, tmp_path / name)
    file = tmp_path / "simulator" / "chance.py"
    for ending, is_refused in ((b"", False), (b"# edited\r\n", True)):
        file.write_bytes(
            (ROOT / "simulator/chance.py").read_bytes().replace(b"\n", b"\r\n") + ending
        )
        known = set(cluster.client.nthreads())
        (worker,) = cluster.add_workers(PYTHONPATH=str(tmp_path))
        (address,) = set(cluster.client.nthreads()) - known
        try:
            if is_refused:
                with pytest.raises(InputError, match=f"{address}: .*another version"):
                    play("simulate", scheduler=cluster.client)
            else:
                connection.Connection(cluster.client, print).check_workers()
        finally:
            cluster.kill(worker)


def test_no_wait_is_endless(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(connection, "WORKER_SECONDS", 0.2)
    cluster = Cluster(tmp_path)
    command = ["simulate", str(STORY), "--games", "1e9", "--scheduler", cluster.address]
    try:
        assert run(command) == 2
        assert (
            f"no workers. Start one with: dask worker {cluster.address}" in capsys.readouterr().err
        )

        (worker,) = cluster.add_workers()
        when_told_of(1, worker.kill, monkeypatch)
        assert run(command) == 2
        assert "no workers" in capsys.readouterr().err

        cluster.add_workers()
        cluster.client.close()
        when_told_of(1, cluster.scheduler.kill, monkeypatch)
        assert run(command) == 2
        assert "No scheduler answers" in capsys.readouterr().err
    finally:
        cluster.close()


@pytest.mark.parametrize("listens", [False, True])
def test_an_address_without_a_scheduler_is_refused(listens, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "SCHEDULER_SECONDS", 0.3)
    with socket.socket() as mute:
        mute.bind(("127.0.0.1", 0))
        if listens:
            mute.listen()
        with pytest.raises(InputError, match="No scheduler answers"):
            play("simulate", scheduler=f"tcp://127.0.0.1:{mute.getsockname()[1]}", save=tmp_path)
    assert play("luck", save=tmp_path).games == 60  # the folder was left free


@pytest.mark.parametrize("scheduler", ["", 8786, True, "nonsense://127.0.0.1:1", "127.0.0.1:port"])
def test_what_is_no_address_is_refused(scheduler):
    with pytest.raises(InputError, match=r"--scheduler: .*cannot be used"):
        play("simulate", scheduler=scheduler)


def test_threads_are_for_the_workers_to_say(cluster):
    with pytest.raises(InputError, match="--threads"):
        play("simulate", scheduler=cluster.client, threads=2)


def test_without_dask_it_says_what_to_install(cluster, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"\[cluster\]"):
        play("simulate", scheduler=cluster.address)
