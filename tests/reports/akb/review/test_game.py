"""The review of one game."""

import json

import numpy as np
import pytest

import senbatsu
from cards.errors import InputError
from reports.akb.played.file import PlayedGame, as_bytes
from reports.akb.played.sitting import Sitting
from senbatsu.cli import run
from simulator.akb.match import Match
from strategies.loading import load_strategy
from tests.reports.akb.play.client import QUICK_MASTER, played_by
from tests.small_packs.builders import event, member, pack_of
from tests.strategies.akb.entrants import EVERY_QUESTION, generated_packs

# The first choice is free. The second is between a sure win and one in four.
GAMBLE = pack_of(
    member("m"),
    event(
        "choose { nothing | everyone sing +1 }; "
        "choose { influence +1 | roll d4 { 1: influence +1 | 2-4: nothing } }"
    ),
    turns=1,
    target=1,
    first_turn_events=1,
)


def reviewed(tmp_path, game, *bots, **options):
    (tmp_path / "game.json").write_bytes(as_bytes(game))
    return senbatsu.review(
        tmp_path / "game.json", strategy=[QUICK_MASTER, *bots], games=20, **options
    )


def gambled(number, *answers):
    sitting = Sitting(PlayedGame(GAMBLE, 0, number))
    for answer in answers:
        sitting.answer((answer,), None)
    return sitting


@pytest.mark.parametrize("won", [False, True])
def test_a_gamble_is_a_mistake_however_it_turns_out_and_the_rest_is_luck(tmp_path, won):
    games = (gambled(number, 1, 1) for number in range(50))
    result = reviewed(tmp_path, next(one.game for one in games if one.ending.won == won))
    (mistake,) = result.mistakes
    assert (mistake.decision, "die" in mistake.played, "die" in mistake.better) == (2, True, False)
    assert (result.start, result.result, result.won) == (1, won, won)
    assert result.play == -mistake.cost == pytest.approx(-0.75, abs=0.04)
    assert result.luck == pytest.approx(won - 0.25, abs=0.04)
    assert (result.bots[0].won, result.bots[0].win_rate.estimate) == (True, 1)


@pytest.mark.parametrize("answers", [(), (0,)])
def test_an_unfinished_game_ends_at_the_chance_now(tmp_path, answers):
    result = reviewed(tmp_path, gambled(0, *answers).game)
    assert (result.finished, result.won, result.result, result.luck) == (False, False, 1, 0)
    assert "Unfinished" in repr(result)
    result.write(tmp_path / "game.html")


def test_the_masters_own_game_has_no_mistake_and_each_bot_plays_the_same_deal(tmp_path):
    game = played_by(QUICK_MASTER, EVERY_QUESTION, 5, 3, "greedy", 1).game
    result = reviewed(tmp_path, game, "random")
    assert (result.play, result.mistakes) == (0, [])
    assert len(result.win_chance) == len(game.own_answers)
    assert result.bots[0].final_influence == result.final_influence
    match = Match(EVERY_QUESTION, [load_strategy("greedy"), load_strategy("random")])
    scores = match.play(5, np.array([3])).seats["score"][0].tolist()
    assert [result.bots[1].opponents_influence, result.bots[1].final_influence] == scores


def test_any_answer_can_be_judged_in_generated_packs():
    master, judged = load_strategy("master:training=0.001"), 0
    for number, pack in enumerate(generated_packs()):
        if judged == 4:
            break
        try:
            sitting = played_by("random", pack, opponent="random" if number % 2 else None)
            if not 5 < len(sitting.game.answers) < 60:
                continue
            ending, taught = sitting.ending, master.taught(pack, sitting.game.players)
            for at in sitting.game.own_answers:
                (chance,) = sitting.chances(taught, at, [sitting.game.answers[at].picks], 4)
                assert 0 <= chance <= 1
        except InputError as error:
            assert "more than" in str(error) or "at most" in str(error)  # a limit on effects
            continue
        sitting.stand_at(len(sitting.game.answers))
        assert sitting.ending == ending
        judged += 1
    assert judged == 4


def test_the_command_writes_the_page_beside_the_game_and_can_be_saved(tmp_path, capsys):
    result = reviewed(tmp_path, gambled(0, 1, 1).game, save=tmp_path / "run", lang="zh")
    assert senbatsu.load(tmp_path / "run").to_dict() == result.to_dict()
    command = ["review", str(tmp_path / "game.json"), "--strategy", QUICK_MASTER, "--games", "20"]
    assert run([*command, "--json"]) == 0
    assert {"win_chance", "mistakes", "luck", "bots"} <= json.loads(capsys.readouterr().out).keys()
    assert run(command) == 0
    assert "A better move" in (tmp_path / "game.html").read_text("utf-8")
