"""An illegal placement stops the run, and the error names the seat, the game and the rule."""

import pytest

from simulator.akb.state import PASS
from simulator.akb.stoppages import StrategyError
from simulator.places import PLACES
from simulator.runner import Runner
from tests.simulator.test_duel_facts import on, pack_for_two, scripted
from tests.small_packs.builders import event, job, trainee

# The cheat's last placement is the illegal one. The other seat has claimed the first job.
ILLEGAL = {
    "the opponent's job": ("nothing", [on(0, 0)]),
    "no such job": ("nothing", [on(3, 0)]),
    "a job before the first": ("nothing", [on(-1, 0)]),
    "nobody there": ("nothing", [on(1, 2)]),
    "the last place": ("nothing", [on(1, PLACES - 1)]),
    "twice on one job": ("nothing", [on(1, 0), on(1, 0)]),
    "over the head limit": ("draw 2 trainees", [on(1, 0), on(1, 1), on(1, 2)]),
    "injured": ("chosen 1 is injured", [on(1, 0)]),
    "benched": ("chosen 1 is benched this turn", [on(1, 0)]),
    "a trainee twice": ("draw 1 trainee", [on(1, 2), on(2, 2)]),
    "a guest twice": ("chosen 1 graduates; all graduates guests", [on(1, 1), on(2, 1)]),
}


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize("fault", ILLEGAL)
def test_an_illegal_placement_stops_the_run_and_names_the_seat(fault, seat):
    preparation, placements = ILLEGAL[fault]
    effect = {
        1: f"{preparation}; opponent {{ draw 3 jobs }}",
        2: f"opponent {{ {preparation} }}; draw 3 jobs",
    }[seat]
    pack = pack_for_two(trainee("s"), trainee("t"), job(limit=2, copies=3), event(effect))
    choices = [PASS] * preparation.count("chosen")  # questions that are not placements

    def run(cheats_placements):
        scripts = [[on(0, 0)]]
        scripts.insert(seat - 1, choices + cheats_placements)
        return list(Runner(2, chunk=2).play(scripted(pack, *scripts), 0, range(41, 45)))

    run(placements[:-1])
    with pytest.raises(StrategyError, match=rf"seat {seat}\b.*game 41, turn 1") as stopped:
        run(placements)
    assert "within its head limit, and nobody twice on one job (D3)" in str(stopped.value)
