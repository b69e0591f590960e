"""The manual's examples run, and its tables name what the product has."""

import re
import shlex
from pathlib import Path

import pytest
from matplotlib import pyplot

import senbatsu
from cards.akb.effects.parsing import parse_effect
from senbatsu.cli import COMMANDS, run
from tests.small_packs import STORY

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["first-steps", "commands", "saved-runs"])
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.M | re.S)
    assert examples
    for kind, code in examples:
        if kind == "python":
            exec(code, {})
        else:
            for program, *arguments in map(shlex.split, code.splitlines()):
                assert (program, run(arguments)) == ("senbatsu", 0), arguments
    pyplot.close("all")


def test_the_example_effects_are_the_same_in_both_languages():
    pairs = re.findall(r"\| `(.+)` \| `(.+)` \|$", page("first-steps"), re.M)
    assert pairs
    assert all(parse_effect(english) == parse_effect(chinese) for english, chinese in pairs)


def test_every_option_is_described():
    options = [option for command in COMMANDS.commands.values() for option in command.params]
    flags = {flag for option in options for flag in option.opts if flag.startswith("--")}
    assert set(re.findall(r"^\| `(--\w+)", page("commands"), re.M)) == flags


@pytest.mark.parametrize("name", re.findall(r"^### `(\w+)`", page("commands"), re.M))
def test_every_json_key_is_described_and_is_an_attribute(name, tmp_path):
    """The studies have pages of their own, which their own tests read."""
    result = getattr(senbatsu, name)(tmp_path / "copy" if name == "new" else STORY)
    section = page("commands").split(f"### `{name}`")[1].split("\n#")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.M))
    assert {"pack", *re.findall(r"`(\w+)`", first_cells)} == set(result.to_dict())
    assert all(hasattr(result, key) for key in result.to_dict())
