"""An illegal answer stops the run, and the error names the strategy, the game and the rule."""

import numpy as np
import pytest

from simulator.akb.match import Match
from simulator.akb.seat import Player
from simulator.akb.state import Mind, Topic, View
from simulator.akb.stoppages import StrategyError
from simulator.jit import Program, kernel
from simulator.runner import Runner
from strategies.loading import load_strategy
from tests.small_packs.builders import event, job, member, pack_of, single, trainee


@kernel
def recite(view: View, mind: Mind) -> int:
    """The first weight is the answer, and the next three are the order."""
    for number in range(3):
        mind.order[number] = int(mind.weights[1 + number])
    return int(mind.weights[0])


RECITE = Program(recite)


def cheating(topic, answer, order, effect, **settings):
    """Three members stand in places 0 to 2, and the single needs them all."""
    people = [member(name, sing=1) for name in "abc"]
    reserves = [member("d", era="middle"), trainee("s"), trainee("t")]
    work = [job(copies=3, spotlight="sing"), single(sing=3)]
    calm = event("nothing", "calm", copies=3, enters=2)
    cards = *people, *reserves, *work, calm, event(effect, once=True)
    answerers = {**load_strategy("everyone").answerers, topic: RECITE}
    player = Player("cheat", answerers, (answer, *order))
    return Match(pack_of(*cards, turns=2, **settings), player)


def refusal(match):
    with pytest.raises(StrategyError) as stopped:
        list(Runner(2, chunk=2).play(match, 0, np.arange(41, 50)))
    assert "strategy cheat, game 41, turn " in str(stopped.value)
    return str(stopped.value)


@pytest.mark.parametrize("order", [(0, 0, 1), (0, 1, 3), (0, 1, -1), (0, 1, 66)])
def test_a_plan_must_name_each_event_once(order):
    message = refusal(cheating(Topic.EVENT_ORDER, 3, order, "nothing"))
    assert "turn 2" in message
    assert "each event in hand exactly once (A4)" in message


@pytest.mark.parametrize(
    ("team", "effect"),
    [
        (0b1000, "draw 1 job"),
        (-1, "draw 1 job"),
        (-(1 << 63), "draw 1 job"),
        (0b111, "random 1 is injured; draw 1 job"),
        (0b111, "random 1 is benched this turn; draw 1 job"),
        (0b1000, "draw 1 trainee; draw 2 jobs"),
        (0b100, "random 1 graduates; all graduates guests; draw 2 jobs"),
    ],
    ids=["empty place", "all places", "last place", "injured", "benched", "trainee", "guest"],
)
def test_a_team_must_be_available(team, effect):
    assert "only people who are available" in refusal(cheating(Topic.TEAM, team, (), effect))


@pytest.mark.parametrize(
    ("order", "effect"),
    [
        ((0, 0, 1), "nothing"),
        ((0, 1, 3), "nothing"),
        ((0, 1, -1), "nothing"),
        ((0, 1, 66), "nothing"),
        ((3, 0, 1), "draw 1 trainee"),
        ((0, 1, 2), "chosen 1 is injured"),
        ((0, 1, 2), "chosen 1 must sing"),
    ],
)
def test_the_single_takes_available_members_once_each(order, effect):
    assert "only available members" in refusal(cheating(Topic.SINGLE, 3, order, effect))


@pytest.mark.parametrize("named", [-1, 0, 2])
def test_the_single_cannot_be_left_short(named):
    assert "cannot be declined" in refusal(cheating(Topic.SINGLE, named, (0, 1, 2), "nothing"))


# Each asks its question with two options.
CHOICES = {
    Topic.NEXT_JOB: "draw 2 jobs",
    Topic.KEEP_JOB: "draw 2 jobs keep 1",
    Topic.SPOTLIGHT: "chosen 1 sing =0; draw 1 job",
    Topic.PROMOTION: "draw 2 trainees; random 1 graduates",
    Topic.KEEP_PERSON: "draw 2 trainees keep 1",
    Topic.PERSON: "random 1 graduates; chosen 1 popularity +1",
    Topic.OPTION: "choose { pay 50 influence | influence +1 | nothing }",
}


@pytest.mark.parametrize("topic", CHOICES, ids=lambda topic: topic.name)
def test_a_choice_must_be_one_of_the_options(topic):
    def answering(number):
        return cheating(topic, number, (), CHOICES[topic], promotion_turn=1, middle_era_turn=1)

    assert answering(1).play(0, np.arange(3)).games["turns"].tolist() == [2, 2, 2]
    for number in (-1, 2):
        assert "one of the options offered" in refusal(answering(number))


def test_a_team_over_the_head_limit_is_legal_and_fails():
    match = cheating(Topic.TEAM, 0b111, (), "this turn { job limit =2 }; draw 1 job")
    assert match.play(0, np.arange(1)).games[0]["jobs_failed"] == 1
