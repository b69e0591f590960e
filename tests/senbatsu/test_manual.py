"""The manual's examples run, its links lead somewhere, and it names what the product has."""

import json
import re
import shlex
from functools import reduce
from pathlib import Path

import pytest
from matplotlib import pyplot

import senbatsu
from cards.akb.effects.parsing import parse_effect
from reports import storing
from reports.studies.report import result as report
from senbatsu.cli import COMMANDS, run
from tests.reports.akb.play.client import QUICK_MASTER, SAMPLE
from tests.small_packs import STORY
from tests.small_packs.showbiz import STORY as SHOWBIZ_STORY

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
VERDICTS = (0, 1, 3)
COMMAND_PAGES = ("packs", "playing", "diagnosis", "studies", "changes", "table")


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def section(title, *pages):
    text = "".join(map(page, pages or COMMAND_PAGES))
    return re.split(r"\n##? ", text.split(f"\n## {title}\n")[1])[0]


def examples(name):
    return re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.M | re.S)


def flags_of(command):
    return {
        flag for each in COMMANDS.commands[command].params for flag in each.opts if "--" in flag
    }


def run_examples(name, games=None):
    assert examples(name)
    for kind, code in examples(name):
        if kind == "python":
            exec(code, {})
        elif kind == "toml":
            Path("targets.toml").write_text(code, encoding="utf-8")
        elif kind == "csv":
            folder = senbatsu.new("with-modes", lang="en").path
            (folder / "modes.csv").write_text(code, encoding="utf-8")
            assert senbatsu.validate(folder).to_dict()["modes"]
        elif kind == "json":
            Path("example.json").write_text(code, encoding="utf-8")
            assert run(["simulate", "--strategy", "example.json", "--games", "1"]) == 0
        elif kind == "sh":
            for program, command, *arguments in map(shlex.split, code.splitlines()):
                fewer = ["--games", str(games)] if games and "--games" in flags_of(command) else []
                expected = VERDICTS if games and command == "check" else [0]
                assert program == "senbatsu"
                assert run([command, *arguments, *fewer]) in expected, arguments
    pyplot.close("all")


@pytest.mark.parametrize(
    "name", ["first-steps", "commands", "packs", "saved-runs", "zh/first-steps", "zh/packs"]
)
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(name)


@pytest.mark.parametrize(
    ("name", "games"),
    [("playing", 20), ("diagnosis", 20), ("studies", 100), ("changes", 100), ("showbiz", 20)],
)
def test_the_long_examples_run_with_few_games(name, games, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    senbatsu.new("my-cards.xlsx", STORY, set="rules.target=30")
    run_examples(name, games)


@pytest.mark.parametrize("name", ["first-steps", "zh/first-steps"])
def test_the_example_effects_are_the_same_in_both_languages(name):
    pairs = re.findall(r"\| `(.+)` \| `(.+)` \|$", page(name), re.M)
    assert pairs
    assert all(parse_effect(english) == parse_effect(chinese) for english, chinese in pairs)


def test_every_option_is_described():
    common = set(re.findall(r"^\| `(--\w+)", section("Options", "commands"), re.M))
    assert common <= set().union(*map(flags_of, COMMANDS.commands))
    for command in COMMANDS.commands:
        assert flags_of(command) - common <= set(re.findall(r"`(--[\w-]+)", section(command))), (
            command
        )


def keys_within(value):
    """Without those that are data, such as turns and cards' paths."""
    if isinstance(value, list):
        return set().union(*map(keys_within, value))
    if not isinstance(value, dict):
        return set()
    free_form = {"parameters", "start_parameters", "counts", "studies"}
    if "players" in value:  # each game has its own counts
        free_form |= {"per_game", "seats"}
    inner = (each for key, each in value.items() if key not in free_form)
    return {key for key in value if key.isidentifier()}.union(*map(keys_within, inner))


def results_of(command, folder):
    """For one player, and for several."""
    if command in ("new", "validate"):
        return [getattr(senbatsu, command)(folder / "copy" if command == "new" else STORY)]
    if command == "play":
        with senbatsu.play(STORY, save=folder, no_browser=True) as server:
            return [server]
    if command == "review":
        (folder / "tests.csv").write_text("won,turns\nno,16\n", encoding="utf-8")
        files = {SAMPLE: QUICK_MASTER, folder / "tests.csv": "random"}
        return [senbatsu.review(file, STORY, strategy=files[file], games=20) for file in files]
    results = []
    for pack, path in ((STORY, "rules.target"), (SHOWBIZ_STORY, "rules.points_per_player")):
        options = {
            "compare": {"strategy": ["greedy", "random"]},
            "train": {"strategy": "greedy", "games": 100},
            "sweep": {"vary": f"{path}=4,5"},
            "diff": {"set": f"{path}=4"},
            "check": {"set": f"{path}=4", "against": pack},
            "tune": {"vary": f"{path}=4,5", "target": "win_rate=0.1..0.9"},
        }.get(command, {})
        few = {} if command == "replay" else {"games": 20}
        results.append(getattr(senbatsu, command)(pack, **few | options))
    return results


@pytest.mark.parametrize("command", COMMANDS.commands)
def test_the_keys_tables_and_plots_are_those_described(command, tmp_path):
    results, text = results_of(command, tmp_path), section(command)
    common = section("JSON", "commands") + section("The measures", "commands")
    borrowed = {"check": section("diff"), "tune": section("diff") + section("check")}
    named = re.findall(r"[`\"](\w+)[`\"]", text + common + borrowed.get(command, ""))
    for result in results:
        answer = json.loads(json.dumps(result.to_dict(), allow_nan=False))
        assert keys_within(answer) - set(named) == set()
        assert all(hasattr(result, key) for key in answer)

    tables = "".join(re.findall(r"^\| key \| holds \|\n(?:\|.*\n)+", text, re.M))
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", tables, re.M)))
    assert listed
    assert set(listed) <= {key for result in results for key in result.to_dict()}
    for name in re.findall(r"`([\w.]*(?:plot\w*|table|matrix))(?:\(\))?`", text):
        assert any(has(result, name) for result in results), name


def has(result, dotted):
    return reduce(lambda one, name: getattr(one, name, None), dotted.split("."), result) is not None


def test_every_section_of_the_report_is_described():
    chapters = (*report._FOR_ONE, *report._FOR_SEVERAL, *report._FOR_ALL)
    assert [each.title for each in chapters if f"| {each.title} |" not in section("report")] == []


@pytest.mark.parametrize(
    "file", sorted([*DOCS.rglob("*.md"), *ROOT.glob("README*.md")]), ids=lambda file: file.name
)
def test_every_link_leads_to_a_file_and_a_heading(file):
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#(.+?))?\)", file.read_text("utf-8")):
        text = (file.parent / name if name else file).read_text("utf-8")
        headings = re.findall(r"^#+ (.*)", text.lower(), re.M)
        anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
        assert not anchor or anchor in anchors, (name, anchor)


@pytest.mark.parametrize("name", ["architecture", "engine"])
def test_the_files_that_developers_are_sent_to_exist(name):
    paths = re.findall(r"`(\w+/[\w<>./]*)`", page(name))
    assert paths
    assert [path for path in paths if not (ROOT / path.replace("<game>", "showbiz")).exists()] == []


def test_the_example_study_is_played_saved_and_rendered(tmp_path, monkeypatch):
    monkeypatch.setattr(storing, "_BY_TAG", dict(storing._BY_TAG))
    module = {"__name__": __name__}
    exec(examples("architecture")[0][1], module)
    options = {"games": 20, "save": tmp_path / "run", "out": tmp_path / "page.html"}
    played, loaded = (module["quickest"](SHOWBIZ_STORY, **options) for _ in range(2))
    assert (
        loaded.turn == played.turn == senbatsu.simulate(SHOWBIZ_STORY, games=20).table.turns.min()
    )
    assert f"ended on turn {played.turn}." in options["out"].read_text(encoding="utf-8")
