"""`simulate --watch`. The clock is replaced, so that each look at the files follows one step."""

import json

import pytest

import senbatsu
from cards.writing import write_pack
from reports.studies.simulate import watching
from senbatsu.cli import run
from strategies.akb.master import homework
from tests.small_packs import LOTTERY


@pytest.fixture
def workbook(tmp_path):
    return senbatsu.new(tmp_path / "cards.xlsx", LOTTERY).path


@pytest.fixture
def easier(tmp_path):
    return senbatsu.new(
        tmp_path / "new" / "cards.xlsx", LOTTERY, set="events.blank.copies=7"
    ).path.read_bytes()


def script(monkeypatch, *steps):
    """Each step is followed by two quiet looks. After the last comes Ctrl-C."""
    looks = iter([look for step in steps for look in (step, str, str)])

    def sleep(_seconds):
        if (look := next(looks, None)) is None:
            raise KeyboardInterrupt
        look()

    monkeypatch.setattr(watching.time, "sleep", sleep)


def test_a_save_gives_the_paired_difference(workbook, easier, monkeypatch):
    script(monkeypatch, lambda: workbook.write_bytes(easier))
    results = senbatsu.simulate(workbook, games=2000, watch=True)
    first, second = next(results), next(results)
    paired = senbatsu.diff(LOTTERY, set="events.blank.copies=7", games=2000, rival="none")
    assert first.since_last is None
    assert second.since_last["win_rate_change"] == paired.win_rate_change.to_dict()
    assert [cell["path"] for cell in second.since_last["changes"]] == ["events.blank.copies"]
    assert "Since the last save" in repr(second)


def test_a_master_learns_only_the_first_save_and_plays_fewer_games(workbook, easier, monkeypatch):
    script(monkeypatch, lambda: workbook.write_bytes(easier))
    results = senbatsu.simulate(workbook, strategy="master:training=0.001", watch=True)
    first = next(results)
    monkeypatch.setattr(homework, "_train", None)
    second = next(results)
    assert first.games == second.games < 10_000
    assert [":retrain=1" in str(each) for each in (first, second)] == [False, True]


def test_excels_way_of_saving_does_not_end_it(workbook, easier, monkeypatch, capsys):
    script(
        monkeypatch,
        lambda: workbook.with_name("~$cards.xlsx").write_bytes(b"lock"),
        workbook.unlink,
        lambda: workbook.write_bytes(easier[:1000]),
        lambda: workbook.write_bytes(easier),
    )
    assert run(["simulate", str(workbook), "--watch", "--games", "100", "--json"]) == 130
    printed = capsys.readouterr()
    assert ["since_last" in json.loads(line) for line in printed.out.splitlines()] == [False, True]
    assert "cards.xlsx" in printed.err


def test_a_faulty_folder_shows_its_error_and_waits(tmp_path, monkeypatch, capsys):
    write_pack(LOTTERY, tmp_path / "pack", "en")
    events = tmp_path / "pack" / "events.csv"
    sound = events.read_bytes()
    events.write_bytes(sound.replace(b"nothing", b"nothinng"))
    script(monkeypatch, lambda: events.write_bytes(sound))
    assert next(senbatsu.simulate(tmp_path / "pack", games=10, watch=True)).games == 10
    assert "nothinng" in capsys.readouterr().err


@pytest.mark.parametrize(
    "options", [{"pack": "akb"}, {"pack": LOTTERY}, {"save": "run"}, {"strategy": "nobody"}]
)
def test_what_no_save_can_mend_is_refused(workbook, options):
    with pytest.raises(senbatsu.InputError):
        next(senbatsu.simulate(**{"pack": workbook} | options, watch=True))
