"""What `expert` is said to do in a draft, on packs where the right move is plain."""

import pytest

from simulator.akb.journal import Entry
from simulator.akb.match import Duel
from strategies.loading import load_strategy
from tests.small_packs.builders import event, job, member, pack_of

TWINS = [member(name, sing=1) for name in "abcd"]


def draft(jobs, before="nothing", first="expert", second="expert", **settings):
    """Seat 1 opens one draft of all the jobs. Gives each seat's placements, and her gain."""
    settings = {"turns": 1, "starting_members": 2, "starting_influence": 20} | settings
    pack = pack_of(*TWINS, *jobs, event(f"{before}; draw {len(jobs)} jobs"), **settings)
    game = Duel(pack, (load_strategy(first), load_strategy(second))).replay(0, 0)
    placed, gains = ([], []), [0, 0]
    for line, seat in zip(game.journal, game.actors, strict=True):
        if line.entry is Entry.PLACED:
            placed[seat].append(pack.jobs[line.first].id)
        elif line.entry is Entry.INFLUENCE:
            gains[seat] += line.about
    return placed, gains


def test_she_claims_first_the_job_that_the_rival_could_take():
    jobs = [job("hers_alone", dance=3, reward=5, penalty=6), job("contested", sing=1, reward=2)]
    placed, gains = draft(jobs, "everyone dance +3")
    assert (placed, gains) == ((["contested", "hers_alone"], []), [7, 0])
    assert draft(jobs, "everyone dance +3", "greedy")[1] == [5, 2]


def test_she_claims_every_job_before_she_fills_any():
    jobs = [job(name, sing=2, reward=reward) for name, reward in (("x", 5), ("y", 4), ("z", 3))]
    placed, gains = draft(jobs)
    assert (placed[0][:2], gains) == (["x", "z"], [8, 4])


RIVAL_DANCES = "opponent { everyone dance +3 }"


@pytest.mark.parametrize(
    ("reward", "penalty", "before", "strategy", "blocks"),
    [
        (6, 1, RIVAL_DANCES, "expert", True),
        (1, 4, RIVAL_DANCES, "expert", False),  # it would cost her more than the rival gains
        (6, 1, "nothing", "expert", False),  # the rival cannot do it either
        (6, 1, f"{RIVAL_DANCES}; opponent everyone is injured", "expert", False),
        (6, 1, RIVAL_DANCES, "expert:blocking=0", False),
        (6, 1, RIVAL_DANCES, "greedy", False),
    ],
)
def test_a_doomed_claim_is_made_only_when_blocking_pays(reward, penalty, before, strategy, blocks):
    placed, gains = draft([job(dance=3, reward=reward, penalty=penalty)], before, strategy)
    assert placed[0] == ["job"] * blocks
    assert not blocks or gains == [-penalty, 0]


def test_she_does_not_block_a_rival_who_has_passed():
    work = [job(dance=3, reward=6, penalty=1)]
    assert draft(work, "everyone dance +3", "idle") == (([], []), [-1, -1])


def test_she_blocks_at_any_price_the_job_that_would_win_the_game():
    work = [job(dance=3, reward=2, penalty=5)]
    assert draft(work, RIVAL_DANCES, target=99, turns=2, events_per_turn=0)[0][0] == []
    assert draft(work, RIVAL_DANCES, target=22, turns=2, events_per_turn=0)[0][0] == ["job"]


def test_she_leaves_a_hopeless_job_unclaimed_so_that_the_rival_pays_too():
    """Alone she would pay the penalty anyway, and so would farm its spotlight."""
    fame = job("fame", popularity=1, reward=3, enters=2)
    later = {"turns": 9, "events_per_turn": 0}

    def hopeless(penalty):
        return draft([job(act=9, penalty=penalty, spotlight="sing"), fame], **later)

    assert hopeless(0)[0][0] == ["job"]
    assert hopeless(8) == (([], []), [-8, -8])


def test_she_takes_a_job_that_pays_nothing_if_only_she_would_lose_by_leaving_it():
    """At the floor, the rival has nothing to lose."""
    work = [job(dance=3, reward=0, penalty=4)]
    assert draft(work, "everyone dance +3; opponent influence =0") == ((["job"], []), [0, -20])
