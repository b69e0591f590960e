"""The examples of docs/own-strategies.md run, and its tables name all that the interface has."""

import re
import shlex
from dataclasses import fields

import numpy as np
import pytest

from senbatsu import Strategy, View
from senbatsu.cli import run
from simulator.akb.match import Match
from strategies.akb.custom import observation
from strategies.loading import load_strategy
from tests.small_packs.rivals import RIVALS
from tests.strategies.akb.entrants import HERE

PAGE = (HERE.parents[2] / "docs/own-strategies.md").read_text(encoding="utf-8").split("## In 你")[0]


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notebook = {}
    for kind, code in re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S):
        if code.startswith("# my_bot.py"):
            (tmp_path / "my_bot.py").write_text(code, encoding="utf-8")
        if kind == "python":
            exec(code, notebook)
        else:
            for program, *arguments in map(shlex.split, code.splitlines()):
                assert (program, run(arguments)) == ("senbatsu", 0), arguments
    assert {"rested", "wary", "quick"} <= notebook.keys()
    duel = Match(RIVALS, (load_strategy(notebook["racer"]), load_strategy("idle")))
    racer, _ = duel.play(0, np.arange(20)).seats.T
    assert racer["jobs_done"].sum() > 5 * racer["jobs_failed"].sum()


METHODS = [name for name, part in vars(View).items() if callable(part) and name[0] != "_"]


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Strategy", [field.name for field in fields(Strategy)]),
        ("View", {*View._fields, *METHODS} - {"handle"}),
        ("people", observation.PersonRow.dtype.names),
        ("jobs", observation.JobRow.dtype.names),
        ("placements", observation.PlacementRow.dtype.names),
        ("events", observation.EventRow.dtype.names),
        ("options", observation.OptionRow.dtype.names),
    ],
)
def test_every_name_is_described(heading, names):
    section = PAGE.split(f"# `{heading}`")[1].split("\n#")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.M))
    assert set(re.findall(r"`(\w+)[(`]", first_cells)) == set(names)
