"""Both READMEs: their examples run, and their links reach every page and notebook."""

import json
import re
import shlex
from pathlib import Path

import pytest
from matplotlib import pyplot

from cards.akb.effects.parsing import parse_effect
from cards.translation import speaking
from senbatsu.cli import COMMANDS, run

ROOT = Path(__file__).parents[2]
READMES = {"en": "README.md", "zh": "README.zh.md"}
NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
VERDICTS = (0, 1, 3)


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def run_briefly(name, *arguments):
    plays_many = any("--games" in option.opts for option in COMMANDS.commands[name].params)
    return run([name, *arguments, *(["--games", "20"] if plays_many else [])])


@pytest.mark.parametrize("lang", READMES)
def test_the_examples_run(lang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^```(\w+)\n(.*?)^```", text_of(READMES[lang]), re.M | re.S)
    for kind, code in examples:
        if kind == "python":
            exec(code, {})
            continue
        for line in code.splitlines():
            program, name, *arguments = shlex.split(line, comments=True)
            if program == "senbatsu":
                with speaking(lang):
                    status = run_briefly(name, *arguments)
                assert status in (VERDICTS if name == "check" else [0]), line
            elif program == "make":
                assert f"\n{name}:" in text_of("Makefile")
            else:
                assert line == "pip install ."  # which .ci/run tries
    pyplot.close("all")
    assert {".xlsx", ".png", ".html"} <= {file.suffix for file in tmp_path.iterdir()}


def test_the_example_effects_mean_what_the_cards_say():
    typed = re.findall(r"。 \| `(.+)` \|$", text_of("README.zh.md"), re.M)
    meant = ["draw 2 jobs", "everyone popularity +1", "random 1 graduates; influence -2"]
    assert list(map(parse_effect, typed)) == list(map(parse_effect, meant))


@pytest.mark.parametrize("readme", READMES.values())
def test_the_links_reach_every_page_and_nothing_else(readme):
    linked = {ROOT / link for link in re.findall(r'(?:\]\(|src=")([^)#"]+)', text_of(readme))}
    others = [ROOT / other for other in READMES.values() if other != readme]
    assert {*ROOT.glob("docs/*.md"), *NOTEBOOKS, *others} - linked == set()
    assert [path for path in linked if not path.exists()] == []


@pytest.mark.parametrize("readme", READMES.values())
def test_every_command_is_named(readme):
    assert set(COMMANDS.commands) <= set(re.findall(r"(?:`|senbatsu )(\w+)", text_of(readme)))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_kept_small_with_its_charts_and_uses_only_what_is_public(path):
    cells = [cell for cell in json.loads(text_of(path))["cells"] if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    assert any("image/png" in each.get("data", {}) for cell in cells for each in cell["outputs"])
    assert path.stat().st_size < 400_000
    code = "\n".join("".join(cell["source"]) for cell in cells)
    imported = set(re.findall(r"^(?:import|from) ([\w.]+)", code, re.M))
    assert imported <= {"senbatsu", "numpy", "pandas", "matplotlib"}
