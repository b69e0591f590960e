"""Duels whose course can be worked out from rules D1 to D5 by hand.

Unless a test says otherwise there is one turn, and only seat 1 is dealt an event. The members are
all alike, and each player has two.
"""

import pytest

from simulator.akb.match import Duel
from simulator.akb.seat import Player
from simulator.akb.state import PASS, Mind, Topic, View
from simulator.jit import Program, kernel
from simulator.places import PLACES
from strategies.loading import load_strategy
from tests.simulator.akb.comparison import assert_same_duel, duel_stories
from tests.small_packs.builders import event, fame, job, member, pack_of, single, trainee

DRAW, FIRST_WINS, SECOND_WINS = 0, 1, 2
BOTH_KEEN = ("everyone", "everyone")
BOTH_IDLE = ("idle", "idle")


def pack_for_two(*cards, members=4, **settings):
    troupe = [member(f"singer{number}", sing=1) for number in range(members)]
    usual = {"turns": 1, "starting_members": 2, "first_intake_size": 0, "influence_floor": None}
    return pack_of(*troupe, *cards, **usual | settings)


def story(pack, strategies):
    """As the engine tells it. The plain reading has to tell the same."""
    return assert_same_duel(pack, strategies, 0, 0)


@kernel
def recite(view: View, mind: Mind) -> int:
    """The weights are her placements, in order."""
    return int(mind.weights[view.question.number])


RECITE = Program(recite)


def on(offer, place):
    return offer * PLACES + place


def scripted(pack, *scripts):
    """A duel in which each seat makes the placements given, and then passes."""
    answerers = {**load_strategy("everyone").answerers, Topic.PLACEMENT: RECITE}
    return Duel(pack, tuple(Player("script", answerers, (*each, *[PASS] * 9)) for each in scripts))


def scripted_story(pack, *scripts):
    return duel_stories(scripted(pack, *scripts).play(0, [0]))[0]


# The draft


def test_whoever_drew_the_job_places_first_and_claims_it():
    mine = pack_for_two(job(sing=2, reward=3), event("draw 1 job"))
    hers = pack_for_two(job(sing=2, reward=3), event("opponent { draw 1 job }"))
    assert story(mine, BOTH_KEEN)["score"] == [3, 0]
    assert story(hers, BOTH_KEEN)["score"] == [0, 3]


def test_a_job_that_its_owner_leaves_goes_to_the_other():
    pack = pack_for_two(job(sing=2, reward=3, penalty=5), event("draw 1 job"))
    assert story(pack, ("idle", "everyone"))["score"] == [0, 3]


def test_a_doomed_claim_blocks_the_job_and_costs_its_claimant_alone():
    pack = pack_for_two(job(sing=2, reward=3, penalty=5), event("draw 1 job"))
    told = scripted_story(pack, [on(0, 0)], [on(0, 0), on(0, 1)])
    assert (told["score"], told["jobs_failed"], told["jobs_unclaimed"]) == ([-5, 0], [1, 0], 0)
    assert told["decisions"] == 2  # seat 2 had nowhere to place anyone


def test_an_unclaimed_job_costs_both():
    told = story(pack_for_two(job(penalty=2, copies=3), event("draw 3 jobs")), BOTH_IDLE)
    assert (told["score"], told["jobs_failed"], told["jobs_unclaimed"]) == ([-6, -6], [0, 0], 3)


def test_the_opener_is_the_first_to_pay_for_an_unclaimed_job():
    envy = "this turn { when job fails { influence +opponent's influence } }"
    pack = pack_for_two(job(penalty=2), event(f"opponent {{ {envy}; draw 1 job }}"))
    assert story(pack, BOTH_IDLE)["score"] == [-2, -2]


def test_one_player_can_be_spared_a_shared_penalty():
    excuse = event("this turn { when penalty is due { cancel } }; draw 1 job")
    assert story(pack_for_two(job(penalty=2), excuse), BOTH_IDLE)["score"] == [0, -2]


@pytest.mark.parametrize(("duel_pass", "score"), [("final", [-1, 2]), ("open", [3, 3])])
def test_whether_a_player_who_passed_may_place_again(duel_pass, score):
    jobs = job(reward=3, penalty=1, copies=2), event("draw 2 jobs")
    pack = pack_for_two(*jobs, duel_pass=duel_pass)
    assert scripted_story(pack, [PASS, on(1, 0)], [on(0, 0)])["score"] == score


def test_two_passes_in_a_row_end_even_an_open_draft():
    pack = pack_for_two(job(penalty=1), event("draw 1 job"), duel_pass="open")
    told = scripted_story(pack, [PASS, on(0, 0)], [PASS])
    assert (told["score"], told["decisions"]) == ([-1, -1], 2)


@pytest.mark.parametrize(("limit", "score", "placements"), [(1, -1, 1), (2, 3, 2), (None, 3, 2)])
def test_the_head_limit_closes_a_job(limit, score, placements):
    pack = pack_for_two(job(sing=2, limit=limit, reward=3, penalty=1), event("draw 1 job"))
    told = story(pack, BOTH_KEEN)
    assert (told["score"], told["decisions"]) == ([score, 0], placements)


def test_a_member_may_join_several_jobs_and_tires():
    pack = pack_for_two(job(limit=1, copies=5), event("draw 5 jobs"), injury_dice=20)
    told = story(pack, BOTH_KEEN)
    fatigue = [[person["fatigue"] for person in roster] for roster in told["people"]]
    assert (told["score"], fatigue) == ([3, 2], [[2, 0], [1, 0]])


def test_a_trainee_is_placed_once():
    cards = trainee("t"), job(copies=3), event("draw 1 trainee; draw 3 jobs")
    told = story(pack_for_two(*cards, members=0), BOTH_KEEN)
    assert (told["score"], told["jobs_unclaimed"]) == ([1, 0], 2)


@pytest.mark.parametrize("mishap", ["is benched this turn", "is injured", "changes sides"])
def test_a_job_whose_team_drops_out_has_failed(mishap):
    setback = f"this turn {{ when job succeeds {{ everyone {mishap} }} }}"
    pack = pack_for_two(job(copies=2), event(f"{setback}; draw 2 jobs"))
    told = story(pack, ("everyone", "idle"))
    assert (told["jobs_done"], told["jobs_failed"], told["jobs_unclaimed"]) == ([1, 0], [1, 0], 0)


def test_popularity_from_one_job_counts_for_the_next():
    needier = "this turn { when job is drawn { job popularity +1 } }"
    cards = job(spotlight="sing", copies=2), event(f"{needier}; draw 2 jobs")
    told = story(pack_for_two(*cards), ("everyone", "idle"))
    assert (told["jobs_failed"], told["jobs_done"]) == ([1, 0], [1, 0])


@pytest.mark.parametrize(("duel_draft", "score"), [("per_event", [10, 10]), ("per_turn", [1, 1])])
def test_one_draft_for_each_event_or_one_after_them_all(duel_draft, score):
    cards = job(limit=1, copies=2), event("draw 1 job; influence *10", copies=2)
    pack = pack_for_two(*cards, first_turn_events=1, duel_draft=duel_draft)
    assert story(pack, BOTH_KEEN)["score"] == score


# One box


@pytest.mark.parametrize(("members", "sizes"), [(3, [3, 0]), (6, [4, 2]), (11, [6, 5])])
def test_the_member_deck_runs_out_on_the_second_player(members, sizes):
    pack = pack_for_two(members=members, starting_members=4, first_intake_size=6)
    assert [len(roster) for roster in story(pack, BOTH_KEEN)["people"]] == sizes


@pytest.mark.parametrize(
    ("duel_lead", "tracks"),
    [("fixed", [[1, 2, 3, 4], [0, 0, 0, 0]]), ("alternate", [[1, 1, 1, 2], [0, 1, 2, 2]])],
)
def test_the_lead_is_first_to_the_only_job(duel_lead, tracks):
    habit = event(
        "from now on { when turn starts { draw 1 job } }; draw 1 job", once=True, copies=2
    )
    settings = {"turns": 4, "turns_per_year": 1, "first_turn_events": 1, "duel_lead": duel_lead}
    assert story(pack_for_two(job(), habit, **settings), BOTH_KEEN)["influence"] == tracks


@pytest.mark.parametrize(("duel_levels", "score"), [("either", [5, 1]), ("both", [5, 0])])
def test_who_must_reach_a_level(duel_levels, score):
    cards = event("influence +5", once=True), event("influence +1", "fame", enters="tokyo")
    pack = pack_for_two(*cards, turns=2, level_tokyo=5, duel_levels=duel_levels)
    assert story(pack, BOTH_IDLE)["score"] == score


@pytest.mark.parametrize(
    ("state", "singles"), [("popularity +1", 1), ("is benched this turn", 0), ("is injured", 0)]
)
def test_whoever_changes_sides_takes_her_markers(state, singles):
    pack = pack_for_two(single(sing=3), event(f"everyone {state}; everyone changes sides"))
    assert story(pack, BOTH_IDLE)["singles_done"] == [0, singles]


def test_cards_for_one_player_are_left_out():
    cards = event("influence +1", "solo", players=1), event("influence +2", "duel", players=2)
    assert story(pack_for_two(*cards), BOTH_IDLE)["score"] == [2, 0]


@pytest.mark.parametrize(
    ("borrowing", "lenders_seat", "score"),
    [
        ("opponent { everyone lends her skill }", 2, [1, 1]),
        ("self changes sides; everyone lends her skill", 1, [1, 1]),
        ("self changes sides; opponent { everyone lends her skill }", 2, [0, 2]),
    ],
)
def test_a_skill_is_lent_to_its_owner_on_whichever_side_she_is(borrowing, lenders_seat, score):
    """The owner starts in seat 1, and whoever has the lender's skill gains 1 as turn 3 ends."""
    people = member("owner", rarity="gold"), member("lender", "middle", rarity="gold")
    skills = (
        fame(
            "owner",
            f"when turn starts {{ if turn = 3 and seniority of self > 0 {{ {borrowing} }} }}",
        ),
        fame("lender", "when turn ends { if turn = 3 { influence +1 } }"),
    )
    recruit = "draw 1 member; everyone upgrades"
    if lenders_seat == 2:
        recruit = f"opponent {{ {recruit} }}"
    opening = event(f"everyone upgrades; in 1 turns {{ {recruit} }}", once=True)
    pack = pack_for_two(*people, *skills, opening, members=0, turns=3, middle_era_turn=1)
    assert story(pack, BOTH_IDLE)["score"] == score


# The end


def test_the_first_to_the_target_wins_before_the_next_job_is_settled():
    pack = pack_for_two(job(limit=1, reward=3, copies=2), event("draw 2 jobs"), target=3)
    told = story(pack, BOTH_KEEN)
    assert (told["score"], told["winners"]) == ([3, 0], FIRST_WINS)


@pytest.mark.parametrize(
    ("head_start", "score", "winners"),
    [
        ("influence +1", [6, 5], FIRST_WINS),
        ("opponent { influence +1 }", [5, 6], SECOND_WINS),
        ("nothing", [5, 5], DRAW),
    ],
)
def test_both_singles_are_settled_before_the_target_is_tested(head_start, score, winners):
    too_late = "in 0 turns { influence +9 }"
    pack = pack_for_two(single(reward=5), event(f"{head_start}; {too_late}"), target=5, turns=9)
    told = story(pack, BOTH_IDLE)
    assert (told["score"], told["winners"], told["turns"]) == (score, winners, 1)


@pytest.mark.parametrize(
    ("effect", "winners"),
    [("influence +1", FIRST_WINS), ("influence -1", SECOND_WINS), ("nothing", DRAW)],
)
def test_after_the_last_turn_more_influence_wins_and_equal_is_a_draw(effect, winners):
    told = story(pack_for_two(single(), event(effect, once=True), turns=3), BOTH_IDLE)
    assert (told["winners"], told["turns"], told["target_reached"]) == (winners, 3, False)
