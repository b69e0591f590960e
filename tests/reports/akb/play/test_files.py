"""A game's file: it outlives the server and the workbook, and a damaged one is never misread."""

import errno
import json
import shutil

import pytest

from cards.errors import InputError
from reports.akb.play import room
from reports.akb.played.file import as_bytes, game_in, read_game
from reports.akb.played.sitting import Ending, Sitting
from tests.reports.akb.play.client import SAMPLE
from tests.small_packs import STORY


def test_a_file_of_format_1_gives_the_game_that_it_was():
    sitting = Sitting(read_game(SAMPLE))
    assert sitting.ending == Ending(won=False, turns=3, final_influence=5, opponents_influence=20)
    again = game_in(as_bytes(sitting.game), "")
    assert again == sitting.game


def test_a_game_goes_on_with_its_own_cards_and_a_new_one_with_the_changed_ones(serve, tmp_path):
    pack = shutil.copytree(STORY, tmp_path / "story")
    first = serve(pack)
    first.deal("expert")
    first.move("bot", bot="greedy", stretch="turn")
    before = first.look()
    first.server.close()

    rules = pack / "rules.csv"
    rules.write_text(rules.read_text("utf-8").replace("target,50", "target,20"), "utf-8")
    second = serve(pack)
    second.name = first.name
    assert second.look() == before
    assert second.move("bot", bot="greedy", stretch="turn")["track"]["target"] == 50
    assert second.deal()["track"]["target"] == 20

    rules.write_text("setting,value\ntarget,many\n", "utf-8")  # while it is serving
    lobby = second.ask("games")
    assert "rules.csv!B2" in lobby["fault"]
    assert len(lobby["games"]) == 2
    assert "rules.csv!B2" in second.ask("games", {}, 422)["error"]


def test_two_servers_on_one_folder_see_each_others_moves(serve):
    one, other = serve(STORY), serve(STORY)
    one.deal()
    other.name, other.scene = one.name, one.scene
    other.look()
    one.move("bot", bot="greedy", stretch="move")
    other.consult("undo", 409)
    assert other.look() == one.look()


def test_a_move_that_cannot_be_saved_is_not_made(serve, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    client = serve(STORY)
    before = client.deal()
    monkeypatch.setattr(room, "put", full)
    assert "No space left" in client.consult("bot", 422, bot="greedy", stretch="turn")["error"]
    assert client.look() == before


def damaged(change):
    document = json.loads(SAMPLE.read_bytes())
    change(document)
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        (b"", "not the file of a played game"),
        (b"[" * 100_000, "not the file of a played game"),
        (SAMPLE.read_bytes()[:900], "not the file of a played game"),
        (damaged(lambda game: game.update(kind="senbatsu strategy")), "not the file"),
        (damaged(lambda game: game.update(format=2)), "format 2.*Upgrade"),
        (damaged(lambda game: game.update(seed=-1)), "seed: This is not"),
        (damaged(lambda game: game.update(seed=game["seed"] + 1)), "does not fit the game"),
        (damaged(lambda game: game["answers"][3].update(decision="dance")), "answers.3.decision"),
        (damaged(lambda game: game["answers"][3].update(picks=[999, 5])), "Answer 4, "),
        (damaged(lambda game: game["answers"][3].update(influence=77)), "Answer 4, "),
        (damaged(lambda game: game["answers"].append(game["answers"][0])), "does not fit"),
        (damaged(lambda game: game["pack"]["tables"]["jobs"][0].update(reward="x")), "reward"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_the_cause(contents, said):
    with pytest.raises(InputError, match=said):
        Sitting(game_in(contents, "game.json"))


def test_a_damaged_file_is_listed_and_left_alone(serve, folder):
    client = serve(STORY)
    (folder / "game-001.json").write_bytes(b"{")
    client.deal()
    assert client.name == "game-002"
    assert "damaged" in client.ask("games")["games"][1]["fault"]
    assert (folder / "game-001.json").read_bytes() == b"{"
