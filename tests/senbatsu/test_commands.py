"""The commands, run in this process."""

import inspect
import json
import shutil

import pytest
from matplotlib.figure import Figure

import senbatsu
from senbatsu.cli import COMMANDS, run
from tests.small_packs import STORY


@pytest.fixture(autouse=True)
def in_a_folder_with_a_pack(tmp_path, monkeypatch):
    shutil.copytree(STORY, tmp_path / "story")
    (tmp_path / "folder.png").mkdir()
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def call(capsys):
    return lambda line: (run(line.split()), *capsys.readouterr())


@pytest.mark.parametrize("name", COMMANDS.commands)
def test_each_command_is_a_function_with_its_options(name):
    options = {parameter.name for parameter in COMMANDS.commands[name].params}
    assert name in senbatsu.__all__
    assert options >= {"set", "seed", "threads", "json", "lang", "encoding"}
    assert options - {"json"} == set(inspect.signature(getattr(senbatsu, name)).parameters)


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        (
            "simulate story --games 1e2 --strategy idle --players 1",
            "games wins win_rate win_turns final_influence decisions games_per_second digest pack",
        ),
        ("replay story --game 4 --strategy idle", "won turns final_influence log pack"),
        ("validate story", "counts errors warnings pack"),
        ("new copy.xlsx story", "path pack"),
    ],
)
def test_json_is_one_object(call, line, keys):
    status, out, _ = call(f"{line} --json --seed 1 --threads 2 --set rules.target=9")
    assert status == 0
    assert set(json.loads(out)) >= set(keys.split())
    assert json.loads(out)["pack"]["stand_in"] is True


BAD_INPUT = {
    "simulate storry": 'Did you mean "story"?',
    "simulate --games 0": '--games: found "0"',
    "simulate --games 1.5": "whole number",
    "simulate --games many": '--games: found "many"',
    "simulate --games nan": "--games",
    "simulate --games 99999999999999999999": "--games",
    "simulate --precision 0": "--precision",
    "simulate --precision 1": "0.01 is one percentage point",
    "simulate --precision nan": "--precision",
    "simulate --seed -1": "--seed",
    "simulate --seed 99999999999999999999": "--seed",
    "simulate --threads 0": "--threads",
    "simulate --players 3": "one or two players",
    "simulate --strategy gredy": 'Did you mean "greedy"?',
    "simulate --strategy idle --strategy random": "2 strategies",
    "simulate --set rules.targt=9": "target",
    "simulate story --encoding nonsense": "encoding",
    "simulate --lang fr": "--lang",
    "simulate --gams 5": 'Did you mean "--games"?',
    "simulate my cards.xlsx": "quotation marks",
    "simulate --games": "--games",
    "simulate --games 1e9 --out result.doc": ".csv",
    "simulate --games 1e9 --out folder.png": "cannot be written",
    "simulate --games 1e9 --out story/jobs.csv/chart.png": "cannot be written",
    "simulate --games 1e9 --out " + "long" * 99 + ".png": "cannot be written",
    "simulate story --games 1e9 --out story/jobs.csv": "belongs to a pack",
    "simulate --games 1e9 --save run --out run/manifest.json": "saved run",
    "simulate --games 1e9 --save story": "already here",
    "simulate --games 1e9 --save story/jobs.csv/run": "cannot be written",
    "simulate --save=": "--save",
    "replay --game -1": "--game",
    "new story": "never overwritten",
    "new": "DEST",
    "simulat": 'Did you mean "simulate"?',
}


@pytest.mark.parametrize("line", BAD_INPUT, ids=lambda line: line[:60])
def test_bad_input_exits_2_with_its_reason(call, line):
    status, out, err = call(line)
    assert (status, out) == (2, "")
    assert BAD_INPUT[line] in err
    status, out, err = call(f"{line} --json")
    assert status == 2
    assert [error["message"] for error in json.loads(out)["errors"]] == err.splitlines()


def test_every_command_refuses_a_faulty_pack_in_the_same_words(call):
    faulty = "story --set jobs.radio.reward=lots"
    status, out, _ = call(f"validate {faulty} --json")
    (error,) = json.loads(out)["errors"]
    assert status == 2
    for command in ("simulate", "replay", "new copy"):
        assert call(f"{command} {faulty}") == (2, "", error["message"] + "\n")


def test_a_new_pack_plays_the_same_games(call):
    assert call("new 卡.xlsx story --lang zh")[0] == 0
    digests = {
        senbatsu.simulate(p, games=50, strategy="random").digest for p in ("story", "卡.xlsx")
    }
    assert len(digests) == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate story --games 5 --strategy idle", "胜率"),
        ("simulate --gams 5", "没有这个选项"),
        ("simulate --help", "随机种子"),
        ("validate story", "卡包可以使用"),
    ],
)
def test_chinese(call, line, words):
    assert words in "".join(call(f"{line} --lang zh")[1:])
    assert words not in "".join(call(line)[1:])


def test_a_result_keeps_its_language():
    assert "卡包可以使用" in repr(senbatsu.validate("story", lang="zh"))


def test_a_validation_plots_its_counts():
    validation = senbatsu.validate("story")
    ax = validation.plot(Figure().subplots())
    assert [bar.get_width() for bar in ax.patches] == list(validation.counts.values())
    with pytest.raises(senbatsu.InputError, match="out of range"):
        senbatsu.validate("story", set="rules.turns=0").plot()


def test_control_characters_are_spelt_out(call):
    assert call("simulate [b]\x1b[2J\x07")[2].startswith(r"[b]\x1b[2J\x07: ")


def test_with_no_command_there_is_help(call):
    status, out, _ = call("")
    assert status == 0
    assert all(name in out for name in COMMANDS.commands)


@pytest.mark.parametrize("options", [{"pack": None}, {"games": True}, {"games": "9"}, {"out": 5}])
def test_functions_refuse_arguments_of_the_wrong_kind(options):
    with pytest.raises(senbatsu.InputError):
        senbatsu.simulate(**options)


@pytest.mark.parametrize(
    "line", ["--help --lang zh", "--lang zh", "--lang=zh -h", "new -h --lang zh"]
)
def test_help_takes_a_language_anywhere(line, capsys):
    assert run(line.split()) == 0
    assert "用法" in capsys.readouterr().out


@pytest.mark.parametrize("pack", ["akb", "showbiz"])
@pytest.mark.parametrize("typed", ["高手", "expert（高手）", "Skilled"])
def test_a_strategy_goes_by_the_name_that_pages_show(pack, typed):
    assert senbatsu.simulate(pack, games=1, strategy=typed).strategy == "expert"


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_a_targets_file_must_be_in_utf_8(encoding, tmp_path):
    file = tmp_path / "targets.toml"
    file.write_text('[greedy]\n"胜率" = [0, 1]\n', encoding=encoding)
    with pytest.raises(senbatsu.InputError, match="This file is not in UTF-8"):
        senbatsu.check(targets=file)
