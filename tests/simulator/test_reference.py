"""The plain reading gives the answers that can be worked out from the rulebook by hand."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, assume, given, settings
from scipy.stats import binomtest

from tests.generated.effects import effects, skills
from tests.generated.packs import packs
from tests.reference.akb import LimitPassed, play
from tests.small_packs.builders import event, job, member, pack_of, single, trainee

TROUPE = [member(f"singer{number}", sing=3) for number in range(12)]


def assert_chance(happened, games, chance):
    assert binomtest(sum(map(happened, range(games))), games, chance).pvalue > 0.001


def test_three_influence_a_turn_wins_on_turn_33():
    outcome = play(pack_of(*TROUPE, single(reward=3, sing=1)), "idle", 0, 0)
    assert (outcome.won, outcome.turns) == (True, 33)
    assert outcome.influence == list(range(3, 100, 3))


def test_the_rulebooks_radio_example():
    pack = pack_of(
        member("lead", sing=6, variety=5, looks=2),
        member("partner", sing=3, variety=2, looks=1),
        job(sing=8, variety=8, spotlight="sing", penalty=1, copies=2),
        event("draw 2 jobs"),
        target=2,
    )
    outcome = play(pack, "everyone", 0, 0)
    assert (outcome.won, outcome.turns, outcome.jobs_done) == (True, 1, 2)
    markers = {person.id: (person.popularity, person.fatigue) for person in outcome.seat.people}
    assert markers == {"lead": (2, 1), "partner": (0, 1)}


@pytest.mark.parametrize(
    ("needs", "succeeds"),
    [
        ({"sing": 3, "dance": 1}, True),
        ({"sing": 3, "dance": 2}, False),
        ({"sing": 2, "looks": 3}, True),
        ({"sing": 3, "looks": 1}, False),
        ({"popularity": 1}, False),
    ],
)
def test_only_the_highest_looks_are_wild(needs, succeeds):
    pair = [member("a", sing=1, looks=2), member("b", sing=1, looks=1)]
    pack = pack_of(*pair, job(**needs), event("draw 1 job"), turns=1)
    assert play(pack, "everyone", 0, 0).jobs_done == succeeds


@pytest.mark.parametrize(("fatigue", "in_36"), [(2, 1), (4, 6), (7, 21), (11, 35)])
def test_the_chance_of_injury(fatigue, in_36):
    pack = pack_of(member("a"), single(), event(f"everyone fatigue +{fatigue}"), turns=1)
    assert_chance(lambda game: play(pack, "idle", 0, game).injuries, 600, in_36 / 36)


def test_an_injury_costs_one_turn_and_a_second_ends_her_career():
    strain = event("if turn = 1 or turn = 4 { everyone fatigue +12 }", copies=40)
    outcome = play(pack_of(member("a"), single(), strain, turns=5), "idle", 0, 0)
    assert outcome.influence == [1, 1, 2, 3, 3]
    assert (outcome.injuries, outcome.retirements, outcome.graduations) == (2, 1, 1)


def test_one_event_in_sixteen_comes_up_in_a_quarter_of_first_turns():
    pack = pack_of(event("influence +5"), event("nothing", "calm", copies=15), turns=1, target=5)
    assert_chance(lambda game: play(pack, "idle", 0, game).won, 600, 1 / 4)


def test_a_full_game_has_212_events_53_singles_and_10_elections():
    pack = pack_of(*TROUPE, single(reward=0), event("influence +1", copies=40), target=999)
    outcome = play(pack, "idle", 0, 0)
    assert (outcome.won, outcome.final_influence, outcome.singles_done) == (False, 212, 53)
    plans, singles_left_to_the_player = 52, 53 - 10
    assert outcome.decisions == plans + singles_left_to_the_player


def test_a_full_game_has_14_year_ends_of_which_13_lower_popularity():
    opening = "everyone popularity +20; from now on { when year ends { influence +1 } }"
    outcome = play(pack_of(member("a"), event(opening, once=True)), "idle", 0, 0)
    assert (outcome.final_influence, outcome.seat.people[0].popularity) == (14, 20 - 13)


@pytest.mark.parametrize(("promotion_turn", "left"), [(1, ["weak"]), (2, ["strong", "weak"])])
def test_the_best_trainee_makes_way_for_a_member(promotion_turn, left):
    pack = pack_of(
        *TROUPE,
        trainee("weak", sing=2),
        trainee("strong", sing=1, looks=2),
        event("draw 2 trainees; random 1 graduates", once=True),
        promotion_turn=promotion_turn,
        turns=3,
    )
    assert sorted(person.id for person in play(pack, "idle", 0, 0).seat.trainees) == left


@pytest.mark.parametrize(
    ("effect", "limit"),
    [
        ("draw 65 members", "PEOPLE_IN_PLAY"),
        ("draw (turn + 256) jobs", "CARDS_DRAWN_AT_ONCE"),
        ("repeat 1025 { in 2 turns { nothing } }", "LASTING_RULES"),
        ("repeat 400 { repeat 400 { nothing } }", "STEPS_IN_TURN"),
        ("influence -1001; influence *1000", "VALUE"),
        (
            "this turn { when anyone would graduate { she graduates } }; everyone graduates",
            "TRIGGER_DEPTH",
        ),
    ],
)
def test_a_game_stops_at_a_limit(effect, limit):
    crowd = [member(f"singer{number}") for number in range(70)]
    pack = pack_of(*crowd, job(copies=300), event(effect), influence_floor=None)
    with pytest.raises(LimitPassed, match=limit):
        play(pack, "idle", 0, 0)


def cards_in_sight(seat):
    cards = [*seat.hand, *(person.card for person in seat.people)]
    cards += {rule.kept_card for rule in seat.lasting_rules if rule.kept_card}
    table = seat.table
    for deck in (table.members, table.trainees, table.events, table.jobs):
        cards += deck.waiting + deck.pile + deck.spent + deck.discards + deck.removed
    return cards


@settings(
    max_examples=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(packs(effects(), skills()))
def test_every_card_is_in_exactly_one_place(pack):
    try:
        outcome = play(pack, "random", 0, 0)
    except LimitPassed:
        assume(False)
    assume(not outcome.won)  # a win stops the game with cards in mid-air
    cards = cards_in_sight(outcome.seat)
    in_the_box = Counter({card: card.copies for card in pack.events + pack.jobs})
    in_the_box.update(pack.members + pack.trainees)
    assert len(set(cards)) == len(cards)
    assert Counter(card.face for card in cards) == in_the_box
