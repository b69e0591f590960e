"""The `modes` table, as it is read, applied, stored and written."""

import pytest

import senbatsu
from cards.errors import InputError
from cards.loading import load_pack
from cards.storing import pack_from_tables, pack_hash, pack_to_tables

MODES = {
    "akb": "mode,edit\nEasy,rules.target=60\nhard,jobs.*.penalty+=1\neasy,rules.target-=5\nusual",
    "showbiz": "模式,修改,备注\nEasy,tasks.*.points+=1,多一分\nhard,tasks.*.charm+=1\nusual,\n",
}


def with_modes(folder, game="akb", text=None):
    senbatsu.new(folder / game, game, lang="en")
    (folder / game / "modes.csv").write_text(text or MODES[game], encoding="utf-8")
    return folder / game


def refusal(*arguments, **options):
    with pytest.raises(InputError) as caught:
        load_pack(*arguments, **options)
    (fault,) = caught.value.faults
    return fault


def test_a_modes_rows_apply_in_order_and_before_other_edits(tmp_path):
    pack = load_pack(with_modes(tmp_path), ["rules.target*=2"], mode="EASY")
    assert (pack.rules.target, pack.mode) == (110, "Easy")
    assert pack.mode_names == ["Easy", "hard", "usual"]


@pytest.mark.parametrize("game", MODES)
def test_only_a_mode_that_is_applied_changes_the_hash(tmp_path, game):
    folder = with_modes(tmp_path, game)
    plain = load_pack(game)
    assert "modes" not in pack_to_tables(plain)
    for mode in (None, "none", "usual"):
        assert pack_hash(load_pack(folder, mode=mode)) == pack_hash(plain)
    hard = load_pack(folder, mode="hard")
    assert pack_hash(hard) == pack_hash(load_pack(game, [hard.modes[1].edit])) != pack_hash(plain)


@pytest.mark.parametrize("game", MODES)
@pytest.mark.parametrize(("name", "lang"), [("copy.xlsx", "zh"), ("copy", "en")])
def test_modes_are_stored_and_copied(tmp_path, game, name, lang):
    pack = load_pack(with_modes(tmp_path, game))
    assert pack_from_tables(pack_to_tables(pack)) == pack
    assert load_pack(senbatsu.new(tmp_path / name, pack, lang=lang).path) == pack


def test_a_mode_is_never_applied_on_top_of_one(tmp_path):
    hard = pack_from_tables(pack_to_tables(load_pack(with_modes(tmp_path), mode="hard")))
    assert load_pack(hard, mode="hard") == hard
    assert '"hard" already' in refusal(hard, mode="easy").cause
    copy = load_pack(senbatsu.new(tmp_path / "copy", hard).path)
    assert (copy.modes, copy.jobs) == ((), hard.jobs)


def test_a_wrong_name_is_refused(tmp_path):
    assert refusal(with_modes(tmp_path), mode="hardd").suggestion == 'Did you mean "hard"?'
    assert refusal("akb", mode="hard").cause == "The pack has no modes."
    assert "cannot change the modes" in refusal("akb", ["modes.hard.edit=x"]).cause


def test_validate_tries_every_mode(tmp_path):
    rows = "mode,edit\na,rules.target=60\nb,jobs.radoi.reward=2\nc,rules.turns=many\n"
    folder = with_modes(tmp_path, text=rows)
    assert load_pack(folder, mode="a").rules.target == 60
    first, second = senbatsu.validate(folder).errors
    assert (first.place, first.suggestion) == ("modes.csv!B3", 'Did you mean "radio"?')
    assert second.place == "modes.csv!B4"
    assert second.cause.startswith('In the mode "c"')


def test_an_edit_must_name_its_mode(tmp_path):
    folder = with_modes(tmp_path, text="mode,edit\na,rules.target=60\n,rules.turns=9\n")
    assert refusal(folder).place == "modes.csv!A3"


def test_a_sheet_that_only_describes_modes_is_warned_of(tmp_path):
    result = senbatsu.validate(with_modes(tmp_path, text="模式,备注\n单人,一个人玩\n"))
    assert result.pack.modes == ()
    assert [fault.cause for fault in result.warnings] == ["No modes are read here."]
