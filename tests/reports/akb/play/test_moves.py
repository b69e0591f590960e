"""Moves through the server: they give the engine's own games, and a bad one changes nothing."""

import json
from dataclasses import replace

import numpy as np
import pytest

import senbatsu
from cards.errors import InputError
from cards.loading import load_pack
from reports.akb.played.file import read_game
from reports.akb.played.sitting import Sitting
from simulator.akb.match import Match
from simulator.akb.state import Decision
from strategies.akb.agent_state import Link
from strategies.akb.tape import TAPE_LINK
from strategies.loading import load_strategy
from tests.reports.akb.play.client import RADIO, played_by
from tests.small_packs import STORY
from tests.small_packs.builders import event, fame, house_rule, job, member, pack_of, trainee
from tests.strategies.akb.entrants import EVERY_QUESTION, generated_packs


def place_of(scene, name):
    return next(one["place"] for one in scene["you"]["people"] if one["name"] == name)


def feed(client, folder, pack, bot, opponent=None, seat=0):
    """Give the bot's answers one by one, and hold the game against the engine's own."""
    client.deal(opponent, seat + 1)
    saved = read_game(folder / f"{client.name}.json")
    players = [load_strategy(bot)]
    if opponent:
        players.insert(1 - seat, load_strategy(opponent))
    decisions = set()
    for answer in played_by(bot, pack, 0, saved.number, opponent, seat).game.answers:
        if answer.seat == seat:
            decisions.add(client.scene["question"]["decision"])
            client.answer(*answer.picks)
    assert client.scene["ending"]
    fed = Sitting(read_game(folder / f"{client.name}.json")).journal()
    own = Match(pack, players).replay(0, saved.number)
    assert (fed.journal, fed.actors, fed.rosters) == (own.journal, own.actors, own.rosters)
    return decisions


def test_a_bots_answers_give_its_own_game_in_every_kind_of_decision(serve, folder):
    client, met = serve(EVERY_QUESTION), set()
    for table in [("greedy",), ("random",), ("random", "expert"), ("expert", "greedy", 1)]:
        met |= feed(client, folder, EVERY_QUESTION, *table)
    assert met == {decision.name.lower() for decision in Decision}


def test_so_they_do_in_generated_packs(serve, tmp_path):
    fed = 0
    for number, pack in enumerate(generated_packs()):
        table = [("random",), ("greedy",), ("random", "greedy", 1)][number % 3]
        try:
            length = len(played_by(table[0], pack, 0, 0, *table[1:]).game.answers)
        except InputError:  # its effects run into a limit
            continue
        if 5 < length < 60 and fed < 12:
            folder, fed = tmp_path / str(number), fed + 1
            feed(serve(pack, save=folder), folder, pack, *table)
    assert fed >= 8


@pytest.mark.parametrize("bot", ["expert", "planner"])
def test_a_bot_that_plays_on_in_stretches_plays_its_own_game(serve, bot):
    client = serve(EVERY_QUESTION)
    client.deal("expert")
    turn = client.scene["turn"]
    assert client.move("bot", bot=bot, stretch="turn")["turn"] == turn + 1
    while client.scene["turn"] < 4:
        client.move("bot", bot=bot, stretch="move")
    scene = client.move("bot", bot=bot, stretch="game")
    own = Match(EVERY_QUESTION, [load_strategy(bot), load_strategy("expert")])
    scores = own.play(0, np.array([0])).seats["score"][0].tolist()
    assert [scene["you"]["influence"], scene["rival"]["influence"]] == scores


def test_the_rulebooks_example_is_counted_before_it_is_sent(serve):
    client = serve(RADIO)
    client.deal()
    yuki, mika = (place_of(client.scene, name) for name in ("yuki", "mika"))
    both = client.consult("preview", picks=[yuki, mika])
    assert (both["sums"][0], both["sums"][3], both["wild"]) == (9, 7, 2)
    assert (both["done"], both["stars"], any(both["missed"])) == (True, [yuki], False)
    alone = client.consult("preview", picks=[yuki, 63, -1, 10**30])
    assert (alone["done"], alone["team"], alone["missed"][0]) == (False, ["yuki"], True)

    assert client.answer(yuki, mika)["you"]["influence"] == 1
    assert client.scene["question"]["decision"] == "single"
    assert not client.consult("preview", picks=[mika])["ready"]
    assert client.consult("preview", picks=[yuki, mika])["team"] == ["yuki"]


def test_skills_are_counted(serve):
    pack = pack_of(
        *(member(name, rarity="gold", dance=1) for name in "ab"),
        fame("a", "team dance +2", dance=1),
        job(dance=6),
        event("everyone upgrades; draw 1 job"),
    )
    client = serve(pack)
    client.deal()
    team = client.consult("preview", picks=[0, 1])
    assert (team["plain"][1], team["sums"][1], team["done"]) == (2, 6, True)


def test_each_text_is_on_its_own_card_and_a_house_rule_may_ask_before_turn_1(serve):
    pack = pack_of(
        member("m", skill="team sing +1"),
        job(effect="when job succeeds { influence +7 }"),
        house_rule("when game starts { choose { influence +1 | nothing } }", "bonus"),
        event("draw 1 job"),
    )
    client = serve(pack)
    scene = client.deal()
    assert (scene["turn"], scene["question"]["source"]["name"]) == (0, "bonus")
    assert [rule["name"] for rule in scene["you"]["in_force"]] == ["bonus"]
    assert "sing" in scene["you"]["people"][0]["skill"]
    assert "7" in client.answer(1)["jobs"][0]["text"]


def test_a_card_shows_its_number_and_not_the_column_that_holds_it(serve):
    gift = event("choose { influence +$bonus | nothing }")
    client = serve(pack_of(member("m"), replace(gift, numbers=(("bonus", 7),))))
    question = client.deal()["question"]
    assert "7" in question["source"]["text"] and "bonus" not in str(question)


def test_an_illegal_answer_is_refused_with_the_rule_and_the_game_stands(serve, folder):
    client = serve(RADIO)
    mika = place_of(client.deal(), "mika")
    for picks in ([5], [0, 0], [64], [-1], [2**70]):
        assert "only people who are available" in client.refusal(*picks)
    client.answer()
    before, saved = client.look(), (folder / "game-001.json").read_bytes()
    assert "cannot be declined" in client.refusal()
    assert "cannot be declined" in client.refusal(mika)
    assert "only available members" in client.refusal(0, 1, 2)
    for body in (b"{", b"[]", {"revision": 2, "picks": ["0"]}, {"revision": 2, "picks": [0.5]}):
        client.ask("games/game-001/answer", body, 422)
    assert "no such strategy" in client.consult("bot", 422, bot="x.py", stretch="move")["error"]
    assert (client.look(), (folder / "game-001.json").read_bytes()) == (before, saved)
    client.move("bot", bot="greedy", stretch="game")
    assert "is over" in client.refusal(0)


def test_a_plan_an_option_and_a_placement_are_checked_too(serve):
    cards = member("a"), member("b"), trainee("t"), job(limit=1)
    choice = event("choose { influence +1 | nothing }; draw 1 job", copies=20)
    client = serve(pack_of(*cards, choice, first_turn_events=1, starting_members=1))
    client.deal("idle")
    for picks in ([], [2], [0, 1]):
        assert "one of the options" in client.refusal(*picks)
    client.answer(0)
    for picks in ([0], [1, 0], [0, 1], [-1, 63]):
        assert "A placement puts" in client.refusal(*picks)
    hand = [card["pick"] for card in client.answer()["question"]["options"]]
    for picks in (hand[1:], [*hand, 20], [20, *hand[1:]]):
        assert "each event in hand exactly once" in client.refusal(*picks)


def test_an_answer_to_an_older_question_is_refused_even_after_an_undo(serve):
    client = serve(RADIO)
    old = client.deal()
    client.answer()
    client.move("undo")
    client.scene = old
    assert "has moved on" in client.consult("answer", 409, picks=[])["error"]


def test_undo_takes_back_a_move_with_the_opponents_replies_or_a_bots_whole_stretch(serve):
    def table():
        return {key: value for key, value in client.look().items() if key != "revision"}

    client = serve(EVERY_QUESTION)
    client.deal("greedy", 2)
    assert "nothing to take back" in client.consult("undo", 422)["error"]
    first = table()
    game = played_by("idle", EVERY_QUESTION, opponent="greedy", seat=1).game
    client.answer(*game.answers[game.own_answers[0]].picks)
    second = table()
    assert client.move("bot", bot="random", stretch="game")["ending"]
    client.move("undo")
    assert table() == second
    client.move("undo")
    assert table() == first != second


def test_each_new_game_is_the_next_deal_and_the_same_deal_can_be_played_again(serve, folder):
    client = serve(STORY, seed=7)
    first, second = client.deal(), client.deal()
    assert first["you"] != second["you"]
    ending = client.move("bot", bot="greedy", stretch="game")["ending"]["text"]
    assert ending == senbatsu.replay(STORY, seed=7, game=1).log[-1]
    client.name = client.ask("games/game-002/again", {})["name"]
    assert client.look() == second
    listed = client.ask("games")["games"]
    assert [(one["name"], bool(one["ending"])) for one in listed] == [
        ("game-003", False),
        ("game-002", True),
        ("game-001", False),
    ]


def test_without_a_seed_two_people_get_different_deals(serve, tmp_path):
    for name in "ab":
        serve(RADIO, seed=None, save=tmp_path / name).deal()
    seeds = {json.loads((tmp_path / name / "game-001.json").read_bytes())["seed"] for name in "ab"}
    assert len(seeds) == 2


def test_the_log_is_the_replays_whichever_turn_it_starts_from(serve):
    client = serve(STORY)
    client.deal("greedy")
    client.move("bot", bot="greedy", stretch="game")
    log = client.look()["log"]
    assert client.ask("games/game-001?since=5")["log"] == log[5:]
    told = [text for turn in log for text in (turn["title"], *(text for _, text in turn["lines"]))]
    replay = [line.strip() for line in senbatsu.replay(load_pack(STORY), players=2).log[:-1]]
    secret = ("Dealt face down", "Plan for", "Held for", "Puts the events", "] (")

    def public(lines):
        return [line for line in lines if not any(words in line for words in secret)]

    assert public(told) == public(replay)


def test_the_tapes_link_is_no_bots():
    assert max(max(Link), Link.BASES + len(Decision)) < TAPE_LINK
