"""The server sends only what a player may see, and only to its own page."""

import json
import socket
from dataclasses import replace

import pytest

import senbatsu
from reports.akb.play.serving import HOST, REQUEST_BYTES
from senbatsu.cli import run
from tests.small_packs import STORY
from tests.small_packs.builders import event, job, member, pack_of

SEED = 918_273_645
EVENTS = [event("nothing", f"event_{number:02}") for number in range(40)]


def named_in(client, cards):
    sent = json.dumps([client.scene, client.look(), client.ask("games")])
    assert str(SEED) not in sent
    return {card.id for card in cards if card.id in sent}


def test_only_events_that_are_face_up_or_have_resolved_are_named(serve):
    client = serve(pack_of(*EVENTS, first_turn_events=0), seed=SEED)
    hand = client.deal("greedy")["question"]["options"]
    assert [card["kind"] for card in hand].count("back") == 4
    assert len(named_in(client, EVENTS)) == 2 * 4
    assert client.scene["decks"][2]["left"] == 40 - 2 * 8
    assert "give the cards away" in client.ask("games/game-001/review", status=422)["error"]


def test_the_opponents_plan_changes_nothing_that_is_sent(serve, tmp_path):
    """Seat 2 plans first in turn 2, and these two plan differently."""
    pack, scenes = pack_of(*EVENTS, first_turn_events=0), []
    for opponent in ("idle", "random"):
        client = serve(pack, save=tmp_path / opponent)
        scenes.append(client.deal(opponent) | {"opponent": ""})
    assert scenes[0] == scenes[1]
    assert "Puts the events in order, unseen." in json.dumps(scenes[0]["log"])


@pytest.mark.parametrize(
    ("effect", "seen"),
    [
        ("look at top 3 jobs", 3),
        ("put top 3 jobs on the bottom", 0),
        ("put top 3 jobs in the deck", 0),
        ("opponent { look at top 3 jobs }", 0),
        ("opponent { put top 3 jobs on top in any order }", 0),
    ],
)
def test_a_card_in_a_deck_is_named_only_to_whoever_saw_it(serve, effect, seen):
    jobs = [job(f"job_{number:02}") for number in range(12)]
    first = replace(event(effect, "first"), once=True)
    later = [replace(card, enters=2) for card in EVENTS]
    client = serve(
        pack_of(member("m"), *jobs, first, *later, turns_per_year=50, first_year_end=False)
    )
    client.deal("greedy")
    assert len(named_in(client, jobs)) == seen


def test_only_the_page_with_the_token_is_answered(serve, folder):
    client = serve(STORY)
    here = f"{HOST}:{client.port}"
    assert client.server.url.startswith(f"http://{here}/")
    assert (
        client.send("")[0] == client.send("games", headers={"Origin": f"http://{here}"})[0] == 200
    )
    for path in ("/", "/games", "/wrong/games", f"{client.root[:-2]}/games", "/%E4%B8%AD/"):
        assert client.send(path)[0] == 403
    strangers = [
        {"Host": f"example.test:{client.port}"},
        {"Host": f"{HOST}:1"},
        {"Origin": "http://example.test"},
        {"Origin": f"http://{HOST}:1"},
        {"Origin": "null"},
    ]
    for headers in strangers:
        assert client.send("games", {}, headers)[0] == 403
    for path in ("page/..%2Froutes.py", "page/nothing.js", "games/..%2Fgames", "games/nothing"):
        assert client.send(path)[0] == 404
    assert client.send("games", b"", {"Content-Length": str(REQUEST_BYTES + 1)})[0] == 413
    assert list(folder.glob("*.json")) == []


def test_a_port_in_use_is_refused_and_a_closed_server_frees_its_own(serve, folder, capsys):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        assert run(["play", str(STORY), "--port", str(port), "--save", str(folder)]) == 2
    assert f'--port: found "{port}". Another program is using this port.' in capsys.readouterr().err
    serve(STORY, port=port).server.close()
    assert serve(STORY, port=port).ask("games")["games"] == []


def test_the_other_game_is_refused(folder):
    with pytest.raises(senbatsu.InputError, match="only for 因为有你在"):
        senbatsu.play("showbiz", save=folder, no_browser=True)
