"""`--mode`, `--vary mode=…` and the report's chapter on modes."""

from dataclasses import replace

import pytest

import senbatsu
from cards.errors import InputError
from cards.loading import load_pack
from cards.pack import ModeEdit

EASY, HARD = "rules.target=20", "rules.target+=10"
PACK = replace(
    load_pack("akb", ["rules.turns=12", "rules.target=25"]),
    modes=(ModeEdit("easy", EASY), ModeEdit("hard", HARD)),
)


def test_a_saved_run_keeps_its_mode(tmp_path):
    result = senbatsu.simulate(PACK, mode="hard", games=50, save=tmp_path / "run")
    assert result.win_rate == senbatsu.simulate(PACK, set=HARD, games=50).win_rate
    assert "mode hard" in str(result)
    assert senbatsu.load(tmp_path / "run").to_dict()["pack"]["mode"] == "hard"
    assert senbatsu.simulate(tmp_path / "run", mode="hard", games=1).pack == result.pack


def test_a_sweep_applies_each_mode_before_the_edits():
    late = "rules.target-=4"
    result = senbatsu.sweep(PACK, vary="mode=easy,none,hard", set=late, games=200)
    rates = [score.win_rate for score in result.scores.values()]
    assert len(set(rates)) == 3
    for rate, edits in zip(rates, ([EASY], [], [HARD]), strict=True):
        assert rate == senbatsu.simulate(PACK, set=[*edits, late], games=200).win_rate


def test_a_sweep_blames_its_own_option():
    with pytest.raises(InputError, match=r"--vary.*no such mode"):
        senbatsu.sweep(PACK, vary="mode=easy,medium", games=1)


def test_the_report_compares_the_modes(tmp_path):
    report = senbatsu.report(PACK, mode="easy", games=4, save=tmp_path / "run")
    assert list(report.studies["modes"].scores) == [("none",), ("easy",), ("hard",)]
    assert sum(line["section"] == "modes" for line in report.summary) == 3
    assert "--mode easy" in report.command
    assert senbatsu.load(tmp_path / "run").summary == report.summary
