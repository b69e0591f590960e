"""The master at the table: its hints, its own games, and the wait while it learns."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import senbatsu
from cards.errors import InputError
from reports.akb.play import hints
from reports.akb.played.file import Opponent, PlayedGame, as_bytes, read_game
from reports.akb.played.sitting import Sitting
from simulator.akb.match import Match
from simulator.akb.state import Decision
from strategies.loading import load_strategy
from strategies.trained import Trained
from tests.reports.akb.play.client import QUICK_MASTER, RADIO, played_by
from tests.small_packs.builders import event, job, member, pack_of
from tests.strategies.akb.entrants import EVERY_QUESTION

ONE_TURN = {"turns": 1, "target": 1, "first_turn_events": 1}


def hinted(client, **body):
    return {one["text"]: one for one in client.consult("hint", **body)["choices"]}


def test_the_chance_after_each_option_is_what_counting_gives(serve, folder):
    choice = event("choose { nothing | roll d4 { 1: influence +1 | 2-4: nothing } | influence +1 }")
    client = serve(pack_of(member("m"), choice, **ONE_TURN), strategy=QUICK_MASTER, players=1)
    client.deal()
    best, gamble, idle = hinted(client).values()
    assert [one["picks"] for one in (best, gamble, idle)] == [[2], [1], [0]]
    assert (best["chance"], best["is_masters"], idle["chance"]) == (1, True, 0)
    assert gamble["chance"] == pytest.approx(0.25, abs=0.04)
    hinted(client)
    assert read_game(folder / "game-001.json").hints == 1


def test_the_players_own_team_is_judged_too_unless_it_is_illegal(serve):
    client = serve(RADIO, strategy=QUICK_MASTER, players=1)
    client.deal()
    choices = hinted(client, picks=[1])
    assert [one["picks"] for one in choices.values() if one["is_yours"]] == [[1]]
    assert "Nobody" in choices
    assert "available" in client.consult("hint", 422, picks=[7])["error"]
    client.move("bot", bot="greedy", stretch="game")
    assert "is over" in client.consult("hint", 422)["error"]


def test_a_claim_is_judged_by_the_team_that_it_leads_to_and_a_bot_completes_it(serve):
    people = [member(name, sing=1) for name in "abcd"]
    pack = pack_of(*people, job(sing=2), event("draw 1 job"), starting_members=2, **ONE_TURN)
    client = serve(pack, strategy=QUICK_MASTER)
    for place in (0, 1):
        client.deal("idle")
        (own,) = (one for one in hinted(client, picks=[0, place]).values() if one["is_yours"])
        assert own["chance"] == 1
        client.answer(0, place)
        assert client.move("bot", bot="expert", stretch="game")["ending"]["won"]


HIDDEN = [event("influence +1", "gain", copies=4), event("nothing", "blank", copies=5)]
ASKS = "choose { nothing | influence -1 }"


@pytest.mark.parametrize(
    ("first", "opponent"),
    [
        ("nothing", None),
        ("nothing", "random"),
        (f"put top 2 jobs on top; {ASKS}; draw 1 job", None),
        (f"opponent {{ look at top 2 jobs }}; {ASKS}; draw 1 job", "random"),
        (
            "from now on { when event ends { put chosen 1 of events in hand out of the game } }",
            None,
        ),
    ],
)
def test_a_hint_knows_nothing_that_is_hidden(first, opponent):
    """These deals look alike to the player, and differ in all else."""
    jobs = [job(f"pays_{reward}", reward=reward) for reward in range(4)]
    later = [replace(card, enters=2) for card in HIDDEN]
    settings = {"turns": 2, "target": 1, "events_face_up": 0, "first_turn_events": 1}
    cards = event(first, once=True), member("m"), *jobs, *later
    pack = pack_of(*cards, starting_members=1, events_per_turn=2, **settings)
    master = load_strategy(QUICK_MASTER).taught(pack, 2 if opponent else 1)
    rival = opponent and load_strategy(opponent)
    found = defaultdict(list)  # by the copy that is resolving
    for number in range(16 if "events in hand" in first else 3):
        sitting = Sitting(PlayedGame(pack, 0, number, Opponent.of(rival)))
        sitting.begin(rival)
        if "events in hand" in first:
            sitting.answer((0, 1, 2, 3), rival)
        if not sitting.is_over:  # as it is, if that answer has turned up a gain
            question = sitting.asked.public.question
            options = tuple(range(question.count))
            picks = options if question.decision == Decision.EVENT_ORDER else options[-1:]
            alike = found[int(sitting.asked.public.event)]
            alike += sitting.chances(master, len(sitting.game.answers), [picks], 200)
    assert max(map(len, found.values())) > 1
    assert all(0 < min(alike) == max(alike) < 1 for alike in found.values())


def test_every_kind_of_decision_has_a_hint_that_can_be_played_and_leaves_the_game_alone(
    serve, monkeypatch
):
    monkeypatch.setattr(hints, "_SAMPLES", 0)
    client, met = serve(EVERY_QUESTION, strategy=QUICK_MASTER), set()
    for opponent in ("greedy", None):
        client.deal(opponent)
        while (question := client.scene["question"]) and len(met) < len(Decision):
            if question["decision"] in met:
                client.move("bot", bot="random", stretch="move")
                continue
            met.add(question["decision"])
            before, choices = client.look(), hinted(client).values()
            assert sum(one["is_masters"] for one in choices) <= 1
            assert all(0 <= one["chance"] <= 1 for one in choices)
            assert client.look() == before
            client.answer(*list(choices)[-1]["picks"])
    assert met == {decision.name.lower() for decision in Decision}


def scores_of(scene):
    return [scene["you"]["influence"], scene["rival"]["influence"]]


def test_the_master_and_its_file_play_their_own_games(serve, tmp_path, folder):
    master, file = load_strategy(QUICK_MASTER).taught(EVERY_QUESTION, 2), str(tmp_path / "m.json")
    trained = Trained("master", dict(master.parameters), {}, learnt=master.learnt.document)
    Path(file).write_text(trained.to_text(), "utf-8")
    client = serve(EVERY_QUESTION, strategy=[QUICK_MASTER, file])
    for number, bots in enumerate([(QUICK_MASTER, file), (file, QUICK_MASTER)]):
        client.deal(bots[1])
        while client.scene["turn"] < 3:
            client.move("bot", bot=bots[0], stretch="move")
        own = Match(EVERY_QUESTION, [*map(load_strategy, bots)]).play(0, np.array([number]))
        scene = client.move("bot", bot=bots[0], stretch="game")
        assert scores_of(scene) == own.seats["score"][0].tolist()
    # Without the file, no other master takes its seat.
    with pytest.raises(InputError, match="Give that strategy"):
        senbatsu.review(folder / "game-001.json", strategy=QUICK_MASTER)


def test_play_goes_on_while_the_master_learns_and_closing_stops_it(serve, endless_training):
    client = serve(RADIO, strategy="master")
    client.deal()
    client.consult("hint", 202)
    assert "learning these cards: 25" in client.consult("hint", 202)["waiting"]
    client.consult("bot", 202, bot="master", stretch="move")
    client.ask("games", {"opponent": "master"}, 202)
    assert client.move("bot", bot="greedy", stretch="game")["ending"]
    assert client.send("games/game-001/review", is_patient=False)[0] == 202
    assert len(client.ask("games")["games"]) == 1
    client.server.close()
    assert endless_training.wait(5)


def test_a_file_that_was_cut_at_the_opponents_question_goes_on(serve, folder):
    game = played_by("greedy", EVERY_QUESTION, opponent="greedy").game
    del game.answers[next(n for n, one in enumerate(game.answers) if one.seat == 1) :]
    client = serve(EVERY_QUESTION)
    (folder / "cut.json").write_bytes(as_bytes(game))
    client.ask("games/cut")
    assert not Sitting(read_game(folder / "cut.json")).asks_opponent
