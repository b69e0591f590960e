"""Designers send runs to each other. Opening one runs nothing it names, and its text stays text."""

import base64
import gzip
import json
import pickle
import random
import shutil
import sys
from dataclasses import replace
from html import escape

import pytest

import senbatsu
from tests.senbatsu.crafting import crafted, document_of, places_in, replaced, with_document_changed
from tests.senbatsu.kept_runs import KEPT, kept_run

MARKUP = '</svg><img src="x" onerror="go()"> {0} {turn.__class__} $x^$ [b]'
DAMAGED = r"result\.json\.gz: This file of the saved run is missing, damaged"
FORMATS = (1, 2)


@pytest.fixture(autouse=True)
def spared(tmp_path, monkeypatch):
    """The designer's file must stay as it is, and a module beside it must not be imported."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "mine.txt").write_bytes(b"mine")
    (tmp_path / "planted.py").write_text("open('mine.txt', 'w').close()", encoding="utf-8")
    yield
    assert (tmp_path / "mine.txt").read_bytes() == b"mine"
    assert "planted" not in sys.modules


@pytest.fixture
def load(tmp_path):
    return lambda number, case, document: senbatsu.load(
        crafted(tmp_path / f"{number}-{case}", number, case, document)
    )


def changed(number, case, key, new):
    """With the value under every such key replaced."""
    document = document_of(number, case)
    paths = [path for path, _ in places_in(document) if path and str(path[-1]).lstrip("_") == key]
    assert paths
    for path in reversed(paths):
        document = replaced(document, path, new)
    return document


class Overwriter:
    def __reduce__(self):
        return open, ("mine.txt", "w")


PICKLED = base64.b64encode(pickle.dumps(Overwriter())).decode()
OPEN = {"partial": [{"function": "builtins:open"}, {"tuple": ["mine.txt", "w"]}, {"dict": []}]}
OF_FORMAT_1 = [
    OPEN,
    {"function": "planted:anything"},
    {"function": "strategies.loading:load_strategy"},
    {"function": "reports.exporting:export"},
    {"function": "reports.report.cards:say"},
    {"instance": ["planted:Anything", {}]},
    {"instance": ["reports.no_such_module:Result", {}]},
    {"instance": ["reports.exporting:Path", {}]},
    {"instance": ["logging:FileHandler", {"baseFilename": "mine.txt", "mode": "w"}]},
    {"array": [{"dtype": "|O", "shape": [1]}, PICKLED]},
    {"pickle": PICKLED},
    {"object": 10**6},
]


@pytest.mark.parametrize("stored", OF_FORMAT_1)
@pytest.mark.parametrize("as_whole", [True, False], ids=["the result", "a field"])
def test_format_1_calls_nothing_that_it_names(stored, as_whole, load):
    document = {"objects": [stored], "result": {"object": 0}}
    with pytest.raises(senbatsu.InputError, match=DAMAGED):
        load(1, "check", document if as_whole else changed(1, "check", "band", stored))


def test_the_functions_that_worded_a_report_of_format_1_are_not_called(load):
    document = document_of(1, "report")
    named = [path for path, _ in places_in(document) if path[-1:] in (("function",), ("partial",))]
    assert named
    for path in reversed(named):
        document = replaced(document, path[:-1], OPEN)
    assert repr(load(1, "report", document)) == repr(senbatsu.load(kept_run(1, "report")))


def test_a_small_file_of_format_1_cannot_stand_for_a_vast_result(load):
    document = changed(1, "check", "criteria", {"object": -1})
    result, first = document["objects"].pop(), len(document["objects"])
    objects = [[0], *([{"object": first + place}] * 2 for place in range(60))]
    document = {"objects": [*document["objects"], *objects, result], "result": {"object": -1}}
    with pytest.raises(senbatsu.InputError, match=DAMAGED) as caught:
        load(1, "check", document)
    assert "so large" in str(caught.value.__cause__)


@pytest.mark.parametrize(
    "tag", ["planted", "planted:Anything", "builtins.open", "akb.job_census", "", None, ["report"]]
)
@pytest.mark.parametrize("path", [("tag",), ("studies", "luck", "tag")], ids=["outer", "inner"])
def test_format_2_knows_only_its_own_tags(tag, path, load):
    with pytest.raises(senbatsu.InputError, match=DAMAGED):
        load(2, "report", replaced(document_of(2, "report"), path, tag))


@pytest.mark.parametrize("number", FORMATS)
@pytest.mark.parametrize("dtype", ["|O", [["a", "|O"]], "<U2", "planted.Anything"])
def test_an_array_holds_only_numbers(number, dtype, load):
    with pytest.raises(senbatsu.InputError, match=DAMAGED):
        load(number, "report", changed(number, "report", "dtype", dtype))


@pytest.mark.parametrize("number", FORMATS)
@pytest.mark.parametrize(
    ("case", "key", "new"),
    [
        ("check", "seed", MARKUP),
        ("check", "strategy", 5),
        ("check", "verdict", MARKUP),
        ("check", "language", "../planted"),
        ("check", "criteria", None),
        ("diff", "table", "planted"),
        ("diff", "field", "__class__"),
        ("diff", "game", "planted"),
        ("sweep", "games", 0),
        ("sweep", "lowest", float("nan")),
    ],
)
def test_a_value_that_does_not_fit_is_refused(number, case, key, new, load):
    with pytest.raises(senbatsu.InputError, match=DAMAGED):
        load(number, case, changed(number, case, key, new))


def test_trained_parameters_must_be_those_of_the_start(load):
    with pytest.raises(senbatsu.InputError, match=DAMAGED):
        load(2, "train", changed(2, "train", "start_parameters", {"other": 1}))


@pytest.mark.parametrize("number", FORMATS)
@pytest.mark.parametrize(
    "data",
    [
        pickle.dumps(Overwriter()),
        gzip.compress(pickle.dumps(Overwriter())),
        gzip.compress(b"{}")[:-9],
        gzip.compress(b"{}")[:10] + b"\xff" * 20,
        gzip.compress(b"[" * 100_000),
        gzip.compress(b"null"),
    ],
    ids=["pickle", "zipped pickle", "cut", "not deflated", "deep", "null"],
)
def test_what_is_no_result_is_refused(number, data, load):
    with pytest.raises(senbatsu.InputError, match=DAMAGED):
        load(number, "check", data)


@pytest.mark.parametrize(
    ("number", "case"), [each for each in KEPT if not each[1].startswith(("simulate", "report"))]
)
def test_any_changed_value_is_refused_or_can_be_shown(number, case, load):
    document, chance = document_of(number, case), random.Random(0)
    paths = [path for path, _ in places_in(document) if not {"pack", "old_pack"} & {*path[:-1]}]
    for path in chance.sample(paths, 6):
        new = chance.choice([None, MARKUP, [], {}, 0, -1, 10**30, 1.5, float("nan")])
        try:
            result = load(number, case, replaced(document, path, new))
        except senbatsu.InputError:
            continue
        assert json.dumps(result.to_dict(), allow_nan=False) and result.table is not None
        assert "<img" not in result._repr_html_(), path


def with_markup(value, texts):
    if isinstance(value, dict):
        return {key: with_markup(each, texts) for key, each in value.items()}
    if isinstance(value, list):
        return [with_markup(each, texts) for each in value]
    return MARKUP if isinstance(value, str) and value in texts else value


@pytest.mark.parametrize("number", FORMATS)
def test_names_and_sentences_stay_text(number, load, tmp_path):
    kept = senbatsu.load(kept_run(number, "report"))
    texts = {"Story", "Radio", "Ash", kept.command, *kept.studies["replay"].log[:2]}
    report = load(number, "report", with_markup(document_of(number, "report"), texts))
    naming = {name: report.studies[name] for name in ("impact", "replay")}
    replace(report, studies=naming).write(tmp_path / "page.html")  # the charts that name cards
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert (report.pack.name, report.command, report.studies["replay"].log[1]) == (MARKUP,) * 3
    assert MARKUP in repr(report)
    assert f"<td>{escape(MARKUP).replace('&quot;', '&#34;')}</td>" in page
    assert page.count("<script") == 1
    assert "<img" not in page + report._repr_html_()


def test_the_wording_that_format_1_kept_is_not_used(load):
    """That release swapped its sentences for those of a glossary in the file."""
    kept = senbatsu.load(kept_run(1, "check"))
    sentence = "Games: {games}. Strategy: {strategy}. Seed: {seed}."
    document = changed(1, "check", "glossary", {"dict": [[sentence, MARKUP]]})
    assert load(1, "check", document)._repr_html_() == kept._repr_html_()


@pytest.fixture
def copied(tmp_path):
    return lambda number, case: shutil.copytree(kept_run(number, case), tmp_path / "run")


@pytest.mark.parametrize("number", FORMATS)
@pytest.mark.parametrize("built_in", ["planted.py", "planted.py:bot", "planted", ""])
def test_a_replay_never_loads_the_code_that_a_run_names(number, built_in, copied):
    seat = {"name": "planted.py", "built_in": built_in, "parameters": {}, "fingerprints": {}}
    run = with_document_changed(copied(number, "sweep"), "manifest.json", ("strategies", 0), seat)
    with pytest.raises(senbatsu.InputError, match="--strategy"):
        senbatsu.replay(run)


@pytest.mark.parametrize("opening", [senbatsu.load, senbatsu.replay])
@pytest.mark.parametrize(
    ("path", "new"),
    [
        (("kind",), []),
        (("seed",), MARKUP),
        (("strategies", 0, "name"), []),
        (("strategies", 0, "parameters"), None),
        (("strategies", 0, "built_in"), -1),
    ],
)
def test_a_manifest_of_the_wrong_types_is_refused(opening, path, new, copied):
    run = with_document_changed(copied(2, "sweep"), "manifest.json", path, new)
    with pytest.raises(senbatsu.InputError, match=r"manifest\.json: .*damaged"):
        opening(run)


@pytest.mark.parametrize(
    ("path", "new"),
    [
        (("summary",), []),
        (("summary", "games_per_second"), MARKUP),
        (("tables", "games"), []),
        (("tables", "games", 0, "file"), None),
    ],
)
def test_a_list_of_parts_that_does_not_fit_is_refused(path, new, copied):
    run = with_document_changed(copied(2, "simulate"), "finished.json", path, new)
    with pytest.raises(senbatsu.InputError, match=r"finished\.json: .*damaged"):
        senbatsu.load(run)
