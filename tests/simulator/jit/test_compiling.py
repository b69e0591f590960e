"""Code is never stale, is compiled no oftener than it must be, and survives a bad cache."""

import importlib
import os
import pkgutil
import re
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from numpy.typing import NDArray

import simulator
from cards import limits
from simulator.akb.batch import BATCHES
from simulator.akb.branches import LEAD_INS
from simulator.akb.checkpoints import TAKE_CHECKPOINTS
from simulator.akb.determinize import determinize
from simulator.akb.match import Match
from simulator.akb.recording import RECORD_TURNS
from simulator.akb.snapshots import RESTORE, TAKE
from simulator.akb.state import AgentState, Decision, View
from simulator.akb.turn import RULES
from simulator.jit import Program, kernel
from simulator.jit.cache import fingerprint
from simulator.jit.control import is_lean
from simulator.jit.kernels import Kernel
from simulator.jit.programs import on_compile
from simulator.player import Player
from strategies.akb.expert import expert
from strategies.akb.tape import FROM_TAPE
from strategies.loading import load_strategy
from tests.small_packs import STORY
from tests.small_packs.builders import event, job, member, pack_of

TOY = {
    "toy_terms": """
from enum import IntEnum
from simulator.jit import record

BASE = 1000
RATE = 200

class Prize(IntEnum):
    GOLD = 30

@record
class Purse:
    spare: int
    coins: int

@record
class Table:
    purse: Purse
""",
    "toy_rules": """
import toy_terms
from simulator.jit import kernel
from toy_terms import BASE, Prize

@kernel
def bonus() -> int:
    return BASE + toy_terms.RATE + Prize.GOLD + 4
""",
    "toy_game": """
import toy_rules
from simulator.jit import Program, blank, kernel
from toy_terms import Table

@kernel
def score(table: Table, stake: int) -> int:
    return table.purse.coins * stake + toy_rules.bonus()

def play():
    table = blank(Table)
    table.purse.coins = 5
    return Program(score)(table, 10_000)
""",
}
SCORE = 51_234


@contextmanager
def compilations():
    noticed = []
    token = on_compile.set(lambda: noticed.append(True))
    try:
        yield noticed
    finally:
        on_compile.reset(token)


class Toy:
    """A program in three files, with a cache of its own."""

    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "cache"
        for name, source in TOY.items():
            (folder / f"{name}.py").write_text(source, encoding="utf-8")

    def programs(self):
        return list(self.cache.glob("*.program"))

    def kernels(self):
        return set(self.cache.glob("kernels/*"))

    def edit(self, name, old, new):
        assert old in TOY[name]
        (self.folder / f"{name}.py").write_text(TOY[name].replace(old, new), encoding="utf-8")

    def run(self):
        """Load it afresh, as a new process would. Gives its score, and whether it was compiled."""
        try:
            with compilations() as noticed:
                return importlib.import_module("toy_game").play(), bool(noticed)
        finally:
            for name in TOY:
                sys.modules.pop(name, None)


@pytest.fixture
def toy(tmp_path, monkeypatch):
    toy = Toy(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # Python's own cache goes by the second
    monkeypatch.setenv("SENBATSU_CACHE", str(toy.cache))
    return toy


# Never stale


@pytest.mark.parametrize(
    ("file", "old", "new", "score"),
    [
        ("toy_rules", "+ 4", "+ 9", 51_239),
        ("toy_rules", "+ 4", "- 4", 51_226),
        ("toy_terms", "BASE = 1000", "BASE = 9000", 59_234),
        ("toy_terms", "RATE = 200", "RATE = 900", 51_934),
        ("toy_terms", "GOLD = 30", "GOLD = 90", 51_294),
        ("toy_terms", "spare: int\n    coins: int", "coins: int\n    spare: int", SCORE),
    ],
    ids=["callee", "operator", "imported constant", "module's constant", "enum", "record"],
)
def test_an_edit_in_another_file_is_compiled(toy, file, old, new, score):
    assert toy.run() == (SCORE, True)
    toy.edit(file, old, new)
    assert toy.run() == (score, True)


@pytest.mark.parametrize(
    "holding",
    [
        lambda kind: tuple[kind, kind],
        lambda kind: NDArray[kind],
        lambda kind: NamedTuple("Share", [("part", kind)]),
    ],
    ids=["tuple", "array", "named tuple"],
)
def test_an_edit_inside_an_annotation_changes_the_fingerprint(holding):
    def taking(kind):
        @kernel
        def ignore(values: holding(kind)) -> None:
            pass

        return fingerprint(ignore)

    assert taking(np.int64) == taking(np.int64) != taking(np.float64)


def test_a_comment_compiles_nothing(toy):
    assert toy.run() == (SCORE, True)
    toy.edit("toy_rules", "@kernel", "# The bonus.\n@kernel")
    assert toy.run() == (SCORE, False)


def test_an_edit_takes_only_that_kernel_through_the_front_end(toy):
    toy.run()
    before = toy.kernels()
    toy.edit("toy_rules", "+ 4", "+ 9")
    assert toy.run() == (SCORE + 5, True)
    assert (len(before), len(toy.kernels() - before)) == (2, 1)


def test_a_caller_is_compiled_again_when_its_callee_gives_another_type(toy):
    toy.run()
    toy.edit("toy_rules", "-> int:\n    return BASE", "-> float:\n    return 0.5 + BASE")
    assert toy.run() == (SCORE, True)


def test_damaged_code_of_a_kernel_is_made_again(toy):
    toy.run()
    for file in (*toy.kernels(), *toy.programs()):
        file.write_bytes(with_a_bit_flipped(file.read_bytes()))
    assert toy.run() == (SCORE, True)


def test_a_lean_program_shares_its_kernels_and_not_its_answers(toy):
    @kernel
    def if_lean(first: int, second: int) -> int:
        return first if is_lean() else second

    assert [Program(if_lean, lean)(1, 2) for lean in (True, False)] == [1, 2]
    assert (len(toy.programs()), len(toy.kernels())) == (2, 1)


def kernels_by_file():
    """Those that the simulator itself uses. The rest are there for strategies."""
    files = Path(simulator.__file__).parent.rglob("*.py")
    mentions = Counter(
        word for file in files for word in re.findall(r"(\w+)\(", file.read_text(encoding="utf-8"))
    )
    for found in pkgutil.walk_packages(simulator.__path__, "simulator."):
        if found.name.startswith(("simulator.akb", "simulator.chance", "simulator.places")):
            used = [
                value
                for name, value in vars(importlib.import_module(found.name)).items()
                if isinstance(value, Kernel) and value.__module__ == found.name
                if mentions[name] > 1
            ]
            if used:
                yield pytest.param(used, id=found.name)


@pytest.mark.parametrize("kernels", list(kernels_by_file()))
def test_an_edit_to_any_rule_changes_the_engines_fingerprint(kernels, monkeypatch):
    programs = RULES, BATCHES, RECORD_TURNS, TAKE, RESTORE, Program(determinize), Program(expert)
    programs += LEAD_INS, TAKE_CHECKPOINTS, FROM_TAPE
    before = {program: program.fingerprint for program in programs}
    for edited in kernels:
        code = edited.function.__code__
        with monkeypatch.context() as patch:
            patch.setattr(edited.function, "__code__", code.replace(co_consts=(*code.co_consts, 1)))
            assert any(fingerprint(p.kernel) != old for p, old in before.items()), edited.name


def test_an_edit_to_a_limit_changes_the_engines_fingerprint(monkeypatch):
    before = fingerprint(RULES.kernel)
    monkeypatch.setattr(limits, "STEPS_IN_TURN", 7)
    assert fingerprint(RULES.kernel) != before


# No oftener than it must be


def test_other_cards_and_settings_compile_nothing_in_a_new_process():
    Match(pack_of(), [load_strategy("idle")]).prepare()
    edits = ["--set=rules.turns=7", "--set=events.offer.effect=everyone sing +d6"]
    command = [sys.executable, "-m", "senbatsu", "simulate", STORY, "--strategy=idle", *edits]
    done = subprocess.run([*command, "--games=5"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_new_strategy_compiles_only_itself(toy):
    @kernel
    def send_the_first(view: View, agent: AgentState) -> int:
        return 1

    Match(pack_of(), [load_strategy("idle")]).prepare()
    program = Program(send_the_first)
    pack = pack_of(member("a"), job(), event("draw 1 job"), turns=1)
    outcomes = Match(pack, [Player("new", dict.fromkeys(Decision, program))]).play(0, np.arange(1))
    assert outcomes.count("jobs_done")[0] == 1
    assert [file.name.partition("-")[0] for file in toy.programs()] == [program.fingerprint]


# A bad cache


def with_a_bit_flipped(data):
    """In the machine code, where the file would still unpickle and load."""
    place = len(data) // 8
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[: len(data) // 2], lambda _: b"", with_a_bit_flipped]
)
def test_a_damaged_cache_is_made_again(toy, spoil):
    toy.run()
    (file,) = toy.programs()
    file.write_bytes(spoil(file.read_bytes()))
    assert toy.run() == (SCORE, True)
    assert toy.run() == (SCORE, False)


def test_one_programs_file_does_not_pass_for_anothers(toy):
    toy.run()
    (first,) = toy.programs()
    toy.edit("toy_rules", "@kernel", "from simulator.jit import not_inlined\n@not_inlined")
    toy.run()
    (second,) = set(toy.programs()) - {first}
    second.write_bytes(first.read_bytes())
    assert toy.run() == (SCORE, True)


def test_a_cache_that_cannot_be_made_costs_only_time(toy):
    toy.cache.write_bytes(b"a file is in the way")
    assert toy.run()[0] == SCORE
    assert toy.cache.read_bytes() == b"a file is in the way"


def test_a_cache_that_cannot_be_written_costs_only_time(toy, monkeypatch):
    """Permissions would not stop an administrator, so the refusal is staged."""

    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "replace", refuse)
    assert toy.run() == (SCORE, True)
    assert not [file for file in toy.cache.rglob("*") if file.is_file()]


def test_two_first_runs_at_once(toy):
    # Each waits, with everything imported, until both can start.
    code = "import toy_game; print(flush=True); input(); print(toy_game.play())"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-B", "-c", code]
    settings = os.environ | {"PYTHONPATH": str(toy.folder)}
    runs = [subprocess.Popen(command, env=settings, **pipes) for _ in range(2)]
    for run in runs:
        run.stdout.readline()
    for run in runs:
        run.stdin.write(b"\n")
        run.stdin.flush()
    assert [int(run.communicate()[0]) for run in runs] == [SCORE, SCORE]
    assert toy.run() == (SCORE, False)
