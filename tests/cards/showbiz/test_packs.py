import shutil
from collections import Counter

import pytest

import senbatsu
from cards.differences import differences, partly_changed
from cards.errors import InputError
from cards.loading import load_pack
from cards.rulings import other_readings
from cards.showbiz.pack import Stats
from cards.storing import pack_from_tables, pack_hash, pack_to_tables
from tests.cards.messy import only_fault
from tests.small_packs.showbiz import STORY, story


def copy_with(tmp_path, file, old, new):
    folder = shutil.copytree(STORY, tmp_path / "pack")
    text = (folder / file).read_text(encoding="utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new), encoding="utf-8")
    return folder


def test_the_bundled_pack_has_the_rulebooks_counts():
    checked = senbatsu.validate("showbiz")
    assert checked.counts == {"titles": 19, "items": 40, "events": 50, "tasks": 40, "news": 12}
    assert checked.warnings == checked.skipped == []
    tasks = [task for task in checked.pack.tasks for _ in range(task.copies)]
    assert Counter(task.kind for task in tasks) == {"film": 20, "singing": 20}
    assert checked.pack.stand_in
    assert any(task.mandatory for task in tasks)
    assert any(task.ex for task in tasks)


def test_traditional_headers_and_words_are_read():
    pack, tasks = story(), {task.id: task for task in story().tasks}
    assert (pack.game, pack.name, pack.rules.points_per_player) == ("showbiz", "小劇場", 5)
    assert (tasks["album"].titles, tasks["album"].needs) == (("god",), Stats(popularity=4))
    assert (tasks["drama"].points, tasks["drama"].cards, tasks["drama"].kind) == (2, 3, "film")
    assert [task.id for task in pack.tasks if task.mandatory] == ["gala"]
    assert [item.slot for item in pack.items] == ["shoes", "outfit", "accessory"]
    assert [one.kind for one in pack.events] == ["boost", "boost", "sabotage", "sabotage"]
    assert senbatsu.validate(STORY).skipped == []


@pytest.mark.parametrize(
    ("edit", "setting", "value"),
    [
        ("任務牌成就=2", "task_card_points", 2),
        ("可選任務數=5", "display_size", 5),
        ("每回合抽牌=2", "cards_per_turn", 2),
        ("不選任務抽牌=1", "cards_for_passing", 1),
        ("稱號欄位=2", "title_slots", 2),
        ("輪數上限=9", "round_limit", 9),
        ("任務條件計算=分擔角色", "task_needs", "roles"),
        ("協助者退出條件=任何改變", "helper_leaves_on", "any_change"),
        ("協助者退出條件=受損", "helper_leaves_on", "harm"),
        ("新聞洗回=是", "news_returns", True),
        ("回合玩家被雪藏=演出失敗", "benched_leader", "fails"),
        ("回合玩家被雪藏=不計數值", "benched_leader", "adds_nothing"),
        ("可放棄演出=否", "call_off", False),
        ("使用EX牌=是", "ex_cards", True),
    ],
)
def test_traditional_settings_are_read(edit, setting, value):
    assert dict(story(f"規則.{edit}").rules) == dict(story().rules) | {setting: value}


@pytest.mark.parametrize("encoding", ["big5", "gb18030", "utf-16"])
def test_other_encodings(tmp_path, encoding):
    for file in STORY.iterdir():
        (tmp_path / file.name).write_bytes(file.read_text(encoding="utf-8").encode(encoding))
    assert load_pack(tmp_path) == story()


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("dest", ["cards.xlsx", "cards"])
@pytest.mark.parametrize("source", ["showbiz", STORY])
def test_a_new_copy_is_the_same_pack(tmp_path, source, dest, lang):
    written = senbatsu.new(tmp_path / dest, source, lang=lang)
    assert load_pack(written.path) == load_pack(source)


def test_storing_and_hashing():
    pack = story("tasks.album.titles=舞王+歌神")
    assert pack.tasks[1].titles == ("god", "king")
    assert pack_from_tables(pack_to_tables(pack)) == pack
    assert pack_hash(story("tasks.ad.name=other")) == pack_hash(story())
    assert pack_hash(load_pack(story(), ["titles.god.name=other"])) == pack_hash(story())
    assert len({pack_hash(one) for one in (story(), pack, story("rules.call_off=no"))}) == 3


def test_edits_and_differences():
    old = story()
    new = story("tasks[kind=film].points+=1", "事件.應援.點數=3", "tasks[titles=歌神].cards=0")
    changes = differences(old, new)
    paths = ["events.cheer.點數", "tasks.ad.points", "tasks.album.cards", "tasks.drama.points"]
    assert [change.path for change in changes] == paths
    assert partly_changed(old, new, changes[1:2]) == story("tasks.ad.points=2")
    with pytest.raises(InputError, match="one game"):
        differences(old, load_pack("akb"))


def test_each_other_reading_is_an_edit():
    edits = [reading.edit for reading in other_readings(story())]
    assert len({pack_hash(story(edit)) for edit in edits}) == 7
    assert "rules.round_limit=30" in edits


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "words"),
    [
        ("rules.csv", "遊戲,你頂我搞\n", "", "rules", "set game to showbiz"),
        ("rules.csv", "你頂我搞", "akb", "rules.csv!B2", "set game to showbiz"),
        ("rules.csv", "你頂我搞", "showbis", "rules.csv!B2", 'Did you mean "showbiz"?'),
        ("任務.csv", "歌神", "歌王", "任務.csv!I4", 'no card "歌王"'),
        ("任務.csv", "歌神", "歌神/舞王", "任務.csv!I4", "no card"),
        ("任務.csv", "歌神", "歌神+god", "任務.csv!I4", "each once"),
        ("任務.csv", "2,3\n", "2,21\n", "任務.csv!K3", "0 to 20"),
        ("突發新聞.csv", "歌神", "歌王", "突發新聞.csv!C2", 'no card "歌王"'),
        ("道具.csv", "鞋子", "帽子", "道具.csv!D3", "not a word that fits"),
    ],
)
def test_refusals(tmp_path, file, old, new, place, words):
    fault = only_fault(copy_with(tmp_path, file, old, new))
    assert fault.place == place
    assert words in str(fault)


def test_a_title_goes_by_either_half_of_a_bilingual_name():
    edits = ["tasks.cameo.titles=歌神 + dance king", "news.fan_vote.effect=全体[称号=舞王]抽1张"]
    by_id = ["tasks.cameo.titles=song_god, dance_king", edits[1].replace("舞王", "dance_king")]
    assert load_pack("showbiz", edits) == load_pack("showbiz", by_id)


def test_namesake_titles_cannot_be_asked_for(tmp_path):
    with pytest.raises(InputError, match="More than one card"):
        load_pack(copy_with(tmp_path, "稱號.csv", "king,舞王", ",歌神"))


def test_an_edit_cannot_change_the_game_or_overfill_a_deck():
    assert "tables are those of showbiz" in only_fault(STORY, ["rules.game=akb"]).cause
    assert "tables are those of akb" in only_fault("akb", ["rules.game=showbiz"]).cause
    assert "4096" in only_fault(STORY, ["items.*.copies=1000", "titles.*.copies=600"]).cause


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ("titles.song_god.ex=yes", "title that is not in play"),
        ("tasks.cameo.popularity=200", "no team in the pack"),
        ("events.rumour.kind=boost", "opposite of its kind"),
        ("rules.starting_hand=12", "9 players start with 108"),
        ("tasks.*.mandatory=yes", "not mandatory"),
    ],
)
def test_warnings(edit, words):
    assert any(words in str(fault) for fault in senbatsu.validate("showbiz", set=edit).warnings)
