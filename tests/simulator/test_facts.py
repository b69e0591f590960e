"""The engine gives the answers that can be worked out from the rulebook by hand."""

import pytest
from scipy.stats import binomtest

from simulator.akb.journal import Entry
from tests.simulator.observing import (
    by_person,
    final_influence,
    lines_of,
    played,
    replayed,
    turns_with,
)
from tests.small_packs.builders import event, fame, job, member, pack_of, single, trainee

GAMES = 20_000
INJURIES_IN_36 = dict(enumerate([0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36], 1))


def assert_chance(happened, chance):
    assert binomtest(int(happened.sum()), len(happened), chance).pvalue > 0.0001


@pytest.mark.parametrize(("fatigue", "in_36"), INJURIES_IN_36.items())
def test_the_chance_of_injury(fatigue, in_36):
    pack = pack_of(member("a"), single(), event(f"everyone fatigue +{fatigue}"), turns=1)
    assert_chance(played(pack, games=GAMES)["injuries"], in_36 / 36)


def test_the_calendar_of_a_full_game():
    opening = event("everyone popularity +50", "debut", once=True)
    later = event("nothing", "later", copies=20, enters=2)
    game = replayed(pack_of(member("a"), single(0), opening, event("nothing", copies=3), later))

    assert (game.outcome["won"], game.outcome["turns"]) == (False, 53)
    assert turns_with(game, Entry.EVENT) == sorted([*range(1, 54)] * 4)  # 212
    assert turns_with(game, Entry.SINGLE_DONE) == [*range(1, 54)]
    assert turns_with(game, Entry.SINGLE, lambda line: line.first) == [*range(15, 52, 4)]  # 10
    assert turns_with(game, Entry.YEAR_END) == [*range(1, 54, 4)]  # 14
    assert turns_with(game, Entry.FADED) == [*range(5, 54, 4)]  # 13
    assert by_person(game, "popularity") == {"a": 50 - 13}


@pytest.mark.parametrize(("lead_looks", "influence"), [(2, 6), (0, 4)])
def test_the_rulebooks_radio_example(lead_looks, influence):
    """The partner alone goes to a first job, which is worth nothing. Then both go to the radio."""
    rehearsal = "once a turn when job is drawn { job limit =1; job reward =0; job penalty =0 }"
    pack = pack_of(
        member("lead", sing=6, variety=5, looks=lead_looks),
        member("partner", sing=3, variety=2),
        job(sing=8, variety=8, spotlight="sing", penalty=1, copies=2),
        event(f"this turn {{ {rehearsal} }}; draw 1 job; draw 1 job"),
        starting_influence=5,
        popularity_on_failure=False,
        turns=1,
    )
    games = (replayed(pack, "everyone", number) for number in range(20))
    game = next(game for game in games if game.people[0].id == "partner")
    assert game.outcome["final_influence"] == influence
    assert by_person(game, "popularity") == {"lead": influence > 5, "partner": 0}
    assert by_person(game, "fatigue") == {"lead": 0, "partner": 1}


def test_an_injury_costs_exactly_the_next_turn():
    strain = event("everyone fatigue +12", enters=3, once=True)
    game = replayed(pack_of(member("a"), single(), strain, turns=7))
    assert turns_with(game, Entry.INJURED) == [4]  # no cards are dealt on turn 3
    assert turns_with(game, Entry.RESTED) == turns_with(game, Entry.RECOVERED) == [5]
    assert turns_with(game, Entry.SENT) == [1, 2, 3, 4, 6, 7]


# Whole packs with known answers


def test_a_single_worth_seven_wins_on_turn_15_with_105():
    pair = member("a", dance=2), member("b", dance=2)
    games = played(pack_of(*pair, single(7, dance=4), event("nothing", copies=9)), games=200)
    assert set(games[["won", "turns", "final_influence"]].tolist()) == {(True, 15, 105)}


def test_six_assignments_leave_26_chances_in_36_of_working_the_next_turn():
    """Five jobs and the single leave fatigue 5. Only the next single can bring point seven."""
    rush = event("draw 5 jobs", once=True)
    pack = pack_of(member("a"), job(copies=5), single(), rush, turns=2, target=7)
    games = played(pack, "everyone", GAMES)
    assert set(games[["won", "final_influence"]].tolist()) == {(True, 7), (False, 6)}
    assert_chance(games["won"], 26 / 36)


def raffle(prizes=2, blanks=8, latecomers=1):
    return pack_of(
        event("nothing", "blank", copies=blanks),
        event("influence -9", "latecomer", copies=latecomers, enters=2),
        event("influence +9", "prize", copies=prizes),
        turns=1,
        target=9,
    )


@pytest.mark.parametrize(
    ("deck", "chance"),
    # One less the chance that all four cards drawn are blank.
    [({}, 1 - 70 / 210), ({"prizes": 1}, 1 - 70 / 126), ({"blanks": 7}, 1 - 35 / 126)],
)
def test_the_chance_of_drawing_a_prize(deck, chance):
    assert_chance(played(raffle(**deck), games=GAMES)["won"], chance)


def test_a_card_that_never_enters_changes_no_game():
    assert (played(raffle(), games=GAMES) == played(raffle(latecomers=0), games=GAMES)).all()


def test_taking_out_a_blank_loses_no_game_that_was_won():
    assert (
        played(raffle(blanks=7), games=GAMES)["won"] >= played(raffle(), games=GAMES)["won"]
    ).all()


# Small points that the manual makes

STARS = [
    member("a", rarity="gold"),
    member("b", rarity="gold"),
    fame("a", "when job is drawn { everyone lends her skill }"),
    fame("b", "everyone sing +3"),
]


def test_a_guest_stands_last_and_has_no_seniority():
    comeback = """
        everyone [tag=a] graduates; all graduates guests
        influence +seniority of all graduates + 10 * seniority of everyone; influence +90
    """
    pack = pack_of(member("a"), member("b"), event(comeback))
    for number in range(6):
        game = replayed(pack, game=number)
        assert game.outcome["final_influence"] == 100
        assert [person.id for person in game.people] == ["b", "a"]


def test_a_trainee_who_is_drawn_again_is_the_same_she():
    round_trip = (
        "draw 1 trainee; pick all trainees; everyone graduates; draw 1 trainee; she sing +4"
    )
    cards = member("a"), member("b"), trainee("t"), event(round_trip)
    game = replayed(pack_of(*cards, starting_members=1, promotion_turn=1, turns=1))
    assert len(lines_of(game, Entry.PROMOTED)) == 1
    assert by_person(game, "attributes")["t"][0] == 4


def test_in_a_subjects_filter_she_is_the_one_picked_for_the_rule():
    rule = "when anyone [sing > sing of her] would graduate { influence +sing of her }"
    effect = f"pick everyone [tag=low]; this turn {{ {rule} }}; everyone graduates"
    cards = member("low", sing=1), member("high", sing=5), event(effect)
    assert final_influence(pack_of(*cards, turns=1)) == 5


@pytest.mark.parametrize(("effect", "singles"), [("draw 1 job", 1), ("influence +0", 0)])
def test_a_penalty_of_0_is_the_one_zero_that_does_not_test_for_a_win(effect, singles):
    cards = member("a"), job(penalty=0), single(0), event(effect)
    game = replayed(pack_of(*cards, starting_influence=99))
    assert len(lines_of(game, Entry.SINGLE)) == singles


@pytest.mark.parametrize(("cap", "done"), [(2, 0), (3, 1)])
def test_the_popularity_cap_holds_when_a_team_is_counted(cap, done):
    boost = event("this turn { when team is counted { team popularity +5 } }; draw 1 job")
    pack = pack_of(member("a"), job(popularity=3), boost, popularity_cap=cap, turns=1)
    assert played(pack, "everyone")[0]["jobs_done"] == done


@pytest.mark.parametrize(("absent", "done"), [("a", 0), ("b", 1)])
def test_a_borrowed_skill_counts_in_the_borrowers_team_only(absent, done):
    """With the borrower alone it gives 3. With the lender alone it must not count twice."""
    effect = f"everyone upgrades; everyone [tag={absent}] is benched this turn; draw 1 job"
    need = 3 if absent == "b" else 4
    pack = pack_of(*STARS, job(sing=need), event(effect), turns=1)
    assert played(pack, "everyone")[0]["jobs_done"] == done


def test_a_lasting_rule_that_a_skill_made_counts_without_its_owner():
    skill = fame("a", "when self upgrades { this turn { everyone sing +3 } }")
    effect = event("everyone upgrades; everyone [tag=a] is benched this turn; draw 1 job")
    pack = pack_of(*STARS[:2], skill, job(sing=3), effect, turns=1)
    assert played(pack, "everyone")[0]["jobs_done"] == 1


@pytest.mark.parametrize(("moment", "lent"), [("would graduate", 1), ("graduates", 0)])
def test_only_a_member_can_borrow_a_skill(moment, lent):
    borrower = fame("a", f"when self {moment} {{ everyone lends her skill }}")
    effect = event("everyone upgrades; everyone [tag=a] graduates")
    game = replayed(pack_of(*STARS[:2], borrower, STARS[3], effect, turns=1))
    assert len(lines_of(game, Entry.BEFELL)) == lent


def test_once_a_year_is_renewed_after_winter():
    yearly = event("from now on { once a year when turn ends { influence +1 } }", once=True)
    assert turns_with(replayed(pack_of(yearly, turns=10)), Entry.INFLUENCE) == [1, 2, 6, 10]


def test_an_injury_by_effect_lasts_for_injury_turns():
    accident = event("everyone is injured", once=True)
    game = replayed(pack_of(member("a"), single(), accident, injury_turns=3, turns=6))
    assert turns_with(game, Entry.SENT) == [5, 6]


def test_a_jobs_reward_can_be_read_as_it_is_drawn():
    effect = "this turn { when job is drawn { influence +job reward } }; draw 1 job"
    assert final_influence(pack_of(job(reward=6), event(effect), turns=1)) == 6


def test_reordering_asks_whenever_two_events_are_left():
    pack = pack_of(event("reorder events", copies=4), turns=1)
    assert played(pack)[0]["decisions"] == 2  # with three left, and with two


def test_reordering_asks_even_about_next_turns_events_alone():
    cards = event("reorder events", copies=4)
    pack = pack_of(cards, first_turn_events=0, events_per_turn=2, turns=2)
    assert played(pack)[0]["decisions"] == 3  # the plan, then with three left, and with two
