"""A user's own strategy with two players."""

import numpy as np
import pytest

from senbatsu import InputError, Strategy, View
from simulator.akb.journal import Entry
from simulator.akb.match import Match
from strategies.akb.catalogue import BUILT_IN
from strategies.loading import load_strategy
from tests.small_packs.builders import event, job, member, pack_of, trainee
from tests.small_packs.rivals import RIVALS
from tests.strategies.akb.entrants import ENTRANTS, EVERY_QUESTION, briefly, loaded

GAMES = np.arange(8)
FOUR = [member(name, sing=2) for name in "abcd"]
TWO_EACH = {"turns": 1, "starting_members": 2, "starting_influence": 5}


def duets(copies=1, before="nothing", *more, **figures):
    work = job(copies=copies, sing=4, penalty=1, **figures)
    return pack_of(*FOUR, *more, work, event(f"{before}; draw {copies} jobs"), **TWO_EACH)


def duel_of(pack, first, second="greedy"):
    return Match(pack, (load_strategy(first), load_strategy(second)))


def results(first, second="greedy", pack=RIVALS):
    return duel_of(pack, first, second).play(0, GAMES).seats.tolist()


def placements_of(first, pack):
    """The job of each of seat 1's placements."""
    game = duel_of(pack, first, "idle").replay(0, 0)
    return [line.second for line in game.journal if line.entry is Entry.PLACED]


@pytest.mark.parametrize("base", [*map(briefly, BUILT_IN)])
def test_pick_team_plays_the_draft_over_any_base(base):
    for team in ([], [1], [0, 1]):
        picker = Strategy(base=base, pick_team=lambda view, team=team: team)
        assert placements_of(picker, duets(2)) == [0] * len(team) + [1] * len(team)


def test_a_team_goes_as_far_as_the_head_limit():
    assert placements_of(Strategy(pick_team=lambda view: [0, 1]), duets(limit=1)) == [0]


def test_even_a_team_of_all_the_places_is_sent():
    crowd = [member(f"m{number}") for number in range(64)]
    pack = pack_of(*crowd, job(), event("draw 1 job"), turns=1, starting_members=64)
    assert len(placements_of(Strategy(pick_team=lambda view: range(64)), pack)) == 64


def test_each_job_that_pick_team_is_asked_about_has_its_own_luck():
    views = []
    results(Strategy(pick_team=lambda view: views.append(view) or []), pack=duets(3))
    assert len({view.luck for view in views}) == len(views) > len(GAMES)


@pytest.mark.parametrize("base", ["greedy", "random", "everyone", "expert"])
def test_none_and_the_suggestion_both_place_as_the_base(base):
    for place_person in (lambda view: None, View.suggestion):
        assert results(Strategy(base=base, place_person=place_person)) == results(base)


def test_none_and_the_suggestion_follow_its_own_pick_team():
    def pick_team(view):
        return view.people.number[view.people.available][-2:]

    alone = results(Strategy(base="expert", pick_team=pick_team))
    assert alone != results("expert")
    for place_person in (lambda view: None, View.suggestion):
        both = Strategy(base="expert", pick_team=pick_team, place_person=place_person)
        assert results(both) == alone


def test_the_base_adds_nobody_to_a_claim_that_is_not_its_own():
    claimer = Strategy(place_person=lambda view: None if len(view.placements) else (0, 1))
    assert placements_of(claimer, duets()) == [0]
    assert placements_of("greedy", duets()) == [0, 0]


def test_compiled_and_plain_play_the_same_duels():
    plain, compiled = (loaded(ENTRANTS[name][0]) for name in ("custom_plain", "custom_compiled"))
    for pack in (RIVALS, EVERY_QUESTION):
        assert results(plain, plain, pack) == results(compiled, compiled, pack)


def test_what_a_view_shows_of_a_draft():
    views = []

    def place_person(view):
        views.append(
            (view, [view.qualifies([1], 0), view.qualifies([1], 1), view.qualifies([], 1)])
        )
        return [] if view.jobs[1].claimant else (1, 0)

    pack = duets(2, "influence +3; everyone fatigue +1", limit=2)
    duel_of(pack, "everyone", Strategy(place_person=place_person)).play(0, GAMES[:1])
    (first, at_first), (second, later) = views
    assert (first.seat, first.players, first.influence, first.opponent_influence) == (2, 2, 5, 8)
    assert first.jobs[["claimant", "placed"]].tolist() == [(1, 1), (0, 0)]
    assert first.placements.tolist() == [(0, 0, 1)]
    assert first.openings.tolist() == [(1, 0, 2), (1, 1, 2)]
    assert first.opponent_people[["sing", "fatigue", "assignments"]].tolist() == [
        (2, 1, 1),
        (2, 1, 0),
    ]
    assert {*first.opponent_people.card, *first.people.card} == {
        View.card(f"members.{one.id}") for one in FOUR
    }
    assert (first.job.card, first.opponent_passed) == (-1, False)
    assert second.placements.tolist() == [(0, 0, 1), (0, 1, 1), (1, 0, 2)]
    assert second.openings.tolist() == [(1, 1, 2)]
    assert (at_first, later) == ([False] * 3, [False, True, False])


def test_a_trainee_who_is_placed_still_counts_for_her_job():
    seen = []

    def place_person(view):
        seen.append((bool(view.people[2].available), view.qualifies([0], 0), view.opponent_passed))
        return [] if len(view.placements) else (0, 2)

    placements_of(
        Strategy(place_person=place_person), duets(1, "draw 1 trainee", trainee("cub", sing=2))
    )
    assert seen == [(True, False, False), (False, True, True)]


def test_only_the_opponents_face_up_events_are_shown_and_never_its_plan():
    hands, views = [], []
    cards = [event(f"draw {count} jobs", f"e{count}") for count in range(8)]
    pack = pack_of(*cards, turns=2, first_turn_events=0, events_per_turn=2, events_face_up=3)
    backwards = Strategy(order_events=lambda view: hands.append(view.events) or [3, 2, 1, 0])
    duel_of(pack, Strategy(order_events=views.append), backwards).play(0, GAMES[:1])
    assert views[0].opponent_events.tolist() == hands[0].tolist()
    assert views[0].opponent_events.card.tolist().count(-1) == 1


@pytest.mark.parametrize(
    "answer", [(0, 0), (1, 2), (2, 0), (0, 64), (-1, 63), (1, -1), (1,), (1, 0, 1)]
)
def test_an_illegal_placement_is_refused_with_the_seat_and_the_rule(answer):
    once = Strategy(place_person=lambda view: [] if view.jobs[1].claimant else answer)
    with pytest.raises(InputError, match=r"(?s)in seat 2, game 0, turn 1.*\(D3\)"):
        results("everyone", once, duets(2))


def test_a_team_with_someone_who_cannot_go_is_refused():
    with pytest.raises(InputError, match="Illegal answer"):
        results(Strategy(pick_team=lambda view: [0, 5]), pack=duets())
