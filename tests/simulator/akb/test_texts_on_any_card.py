"""Skills on people's own cards, texts on jobs and singles, and the cards that needed them.

Each game is worked out by hand, and played by both the engine and the plain reading.
"""

from dataclasses import replace

import pytest
from hypothesis import given

from cards.akb.effects.terms import Carrier
from cards.errors import InputError
from reports.akb.narration import narrate
from simulator.akb.journal import Entry
from tests.cards.akb.effects.inventions import INVENTIONS
from tests.generated.duels import duel_packs
from tests.generated.effects import skills, work_texts
from tests.generated.packs import packs, with_text_on_all
from tests.generated.tangles import (
    INVENTED_SKILLS,
    MOVING,
    TANGLED_HOUSE_RULES,
    TANGLED_SKILLS,
    invented,
)
from tests.simulator.agreement import EXAMPLES, SEEDS, comparing, seeded
from tests.simulator.akb.card_cases import ANN, BEA, CHO, give
from tests.simulator.akb.comparison import assert_same_duel, assert_same_game
from tests.simulator.akb.observing import match_of, played
from tests.simulator.akb.test_stateful_texts import GAMES, ending, once, pack, told
from tests.small_packs.builders import event, fame, house_rule, job, member, single, trainee

OFFERS = house_rule("when turn starts { draw 1 job }", "offers")


def text(name):
    return INVENTIONS[name].effect


def with_texts(kind):
    events = MOVING | invented(Carrier.EVENT)
    return with_text_on_all(
        kind(events, TANGLED_SKILLS, TANGLED_HOUSE_RULES | invented(Carrier.HOUSE_RULE)),
        INVENTED_SKILLS | TANGLED_SKILLS | skills(),
        invented(Carrier.JOB) | work_texts(of_a_job=True),
        invented(Carrier.SINGLE) | work_texts(of_a_job=False),
    )


@comparing(EXAMPLES, 0.7)
@seeded
@given(with_texts(packs) | with_texts(duel_packs), SEEDS)
def test_generated_packs_with_text_on_every_kind_of_card(generated, seed):
    if seed % 2:
        assert_same_duel(generated, ("random", "random"), seed, 0)
    else:
        assert_same_game(generated, "random", seed, 0)


# People's own skills


def test_a_skill_lasts_from_joining_to_the_upgrade():
    ann = member("ann", rarity="gold", skill="when turn ends { influence +1 }")
    card = fame("ann", "when turn ends { influence +5 }")
    found = ending(ann, card, once("everyone upgrades", turn=2), turns=2)
    assert found["influence"] == [11, 16]


def test_a_trainees_skill_ends_as_she_is_promoted():
    tia = trainee("tia", "when turn ends { influence +1 }")
    cards = tia, member("bea", "middle"), once("draw 1 trainee"), once("vacancies +1", turn=2)
    found = ending(*cards, turns=2, middle_era_turn=1, promotion_turn=1)
    assert (found["influence"], found["people"]) == ([11, 11], "bea")


def test_a_weaker_trainee_can_take_the_promotion():
    waiting = trainee("tia", text("fast track")), trainee("uma", sing=5)
    later = member("bea", "middle"), member("cho", "middle")
    steps = once("draw 2 trainees"), once("everyone graduates; influence +vacancies", turn=2)
    found = ending(ANN, *waiting, *later, *steps, turns=2, middle_era_turn=1, promotion_turn=1)
    assert found["people"] in ("bea uma", "cho uma") and found["influence"] == [10, 10]


def test_a_partner_is_named_once_all_have_joined():
    ann = member("ann", skill=text("partners"))
    for game in GAMES:
        steps = once("everyone popularity +3; draw 1 job; everyone [tag=bea] graduates")
        found = ending(ann, BEA, job(), steps, game=game)
        assert (found["influence"], found["popularity"]) == ([12], {"ann": 1})


@pytest.mark.parametrize(("steps", "done"), [("everyone is injured", 1), ("everyone transfers", 0)])
def test_an_understudy_takes_the_printed_values_for_one_job(steps, done):
    cards = member("ann", sing=6), trainee("tia", text("understudy")), job(sing=6)
    found = ending(*cards, once("everyone sing =1", steps, "draw 1 trainee; draw 1 job"))
    assert (found["jobs_done"], found["sing"]["tia"]) == (done, 0)


@pytest.mark.parametrize(("need", "done"), [({"act": 2}, 1), ({"sing": 3}, 0)])
def test_only_a_lowest_attribute_is_offered(need, done):
    ann = member("ann", rarity="gold"), fame("ann", text("general manager"))
    bea = member("bea", sing=2, dance=2, act=1, variety=2)
    assert (
        ending(*ann, bea, job(**need), once("everyone upgrades; draw 1 job"))["jobs_done"] == done
    )


# Jobs and singles


def test_a_jobs_text_acts_for_that_job_alone():
    jobs = job("drama", effect=text("morning drama")), job("plain")
    found = ending(ANN, *jobs, once("draw 2 jobs"))
    assert (found["act"], found["jobs_done"]) == ({"ann": 1}, 2)


@pytest.mark.parametrize(
    ("eras", "gain"),
    [(["first", "first"], 0), (["middle", "next"], 2), (["first", "middle", "next"], 4)],
)
@pytest.mark.parametrize("strategy", ["everyone", "greedy", "expert"])
def test_a_job_can_require_a_kind_of_team(eras, gain, strategy):
    members = [member(f"m{number}", era, variety=1) for number, era in enumerate(eras)]
    show = job(effect=text("three eras"), variety=1, reward=2)
    steps = once("draw 3 members; draw 1 job", turn=2)
    cards = pack(*members, show, steps, turns=2, middle_era_turn=1, next_era_turn=1)
    gained = played(cards, strategy)[0]["final_influence"] - 10
    assert gained == gain if strategy == "everyone" else bool(gained) == bool(gain)


def test_a_jobs_own_gain_is_caused_by_a_job():
    double = house_rule("when influence would rise { if caused by a job { change *2 } }")
    rich = job(effect="when job succeeds { influence +brought sing - job sing }", sing=1, reward=0)
    ann = member("ann", skill="self sing +2", sing=2)
    assert ending(ann, rich, double, OFFERS)["influence"] == [16]


def test_nobody_is_centre_twice_running():
    cards = member("ann", sing=2), single(effect=text("new wind"), sing=4)
    assert ending(*cards, turns=4, free_assignments=9)["influence"] == [11, 11, 12, 12]


def test_a_job_that_feeds_itself_is_named():
    endless = job(effect="when influence would rise { influence +1 }")
    with pytest.raises(InputError, match=r"jobs\.job"):
        played(pack(ANN, endless, OFFERS), "everyone")


# Who can take part


def test_the_rested_miss_the_jobs_but_not_the_single():
    found = ending(ANN, job(), single(), once(text("hot spring"), "draw 1 job"))
    assert (found["jobs_done"], found["singles_done"]) == (0, 1)


@pytest.mark.parametrize("strategy", ["everyone", "greedy", "expert"])
def test_nobody_does_a_third_job(strategy):
    cards = ANN, job(copies=3), single(), house_rule(text("labour law")), once("draw 3 jobs")
    found = played(pack(*cards, free_assignments=9), strategy)[0]
    assert (found["jobs_done"], found["singles_done"]) == (2, 1)


def test_a_trainee_can_be_let_into_the_single():
    tia = trainee("tia", "when single is set { self may take part }", sing=3)
    assert ending(tia, single(sing=3), once("draw 1 trainee"))["singles_done"] == 1


def test_a_graduate_helps_once_and_is_gone():
    cards = member("ann", sing=5), job(sing=5, reward=3, copies=2), house_rule(text("alumnae"))
    steps = once("everyone graduates; draw 2 jobs; influence +count of all graduates")
    found = ending(*cards, steps)
    assert (found["influence"], found["jobs_done"], found["people"]) == ([12], 1, "")


def test_a_member_who_is_away_counts_for_nothing_until_she_returns():
    ann = member("ann", skill="when turn ends { influence +1 }", sing=6)
    leaves = replace(once(give("popularity", ann=3), text("year abroad")), tags=("abroad",))
    found = ending(ann, single(reward=10), leaves, turns=5)
    assert found["influence"] == [10, 10, 10, 10, 11]
    assert (found["sing"], found["popularity"]) == ({"ann": 7}, {"ann": 2})  # back for the year end
    story = "\n".join(narrate(match_of(pack(ann, leaves, turns=5), "everyone").replay(0, 0)))
    assert "ann steps aside" in story and "ann returns" in story


# Piles, counters and clean-up


def test_a_job_comes_back_when_the_event_phase_ends():
    again = "when event phase ends { put jobs out of the game in hand }"
    stays = f"when job succeeds {{ put the job out of the game; next turn {{ {again} }} }}"
    regular = job(reward=2, effect=stays)
    assert ending(ANN, regular, once("draw 1 job"), turns=3)["influence"] == [12, 14, 16]


@pytest.mark.parametrize(("steps", "popularity"), [("nothing", 2), ("cancel", 3)])
def test_the_year_end_can_spare_everyones_popularity(steps, popularity):
    rule = house_rule(f"when year end starts {{ {steps} }}")
    found = ending(ANN, rule, once(give("popularity", ann=3)), turns=5)
    assert found["popularity"] == {"ann": popularity}


def test_the_next_event_gives_way_to_the_top_of_the_deck():
    cards = event(text("change of plan"), "a", tags=("a",)), event("influence +1", "b", copies=5)
    start = house_rule("when game starts { put events in the deck [tag=a] on top }")
    for dealt, influence in ((1, 9), (2, 11)):
        game = pack(*cards, start, first_turn_events=dealt)
        assert ending(*cards, start, first_turn_events=dealt)["influence"] == [influence]
        assert len(told(game, Entry.EVENT, 0)) == dealt


@pytest.mark.parametrize(
    ("counted", "result"),
    [
        ("jobs in the deck", 3),
        ("top 9 jobs [tag=tv]", 2),
        ("reward of top 9 jobs", 7),
        ("total of bottom 1 trainee", 5),
    ],
)
def test_cards_are_counted_or_added_up(counted, result):
    cards = job("tv", reward=3, copies=2, tags=("tv",)), job(), trainee("tia", sing=2, looks=3)
    assert ending(*cards, once(f"count {counted}; influence = that"))["influence"] == [result]


def test_people_are_ranked_by_a_counter():
    steps = "everyone counter x +1; everyone [tag=bea] counter x +1; top 1 by counter x sing +1"
    assert ending(ANN, BEA, CHO, once(steps))["sing"] == {"ann": 0, "bea": 1, "cho": 0}


def test_a_cancelled_clean_up_gives_no_rest():
    skipped = house_rule("when clean-up starts { cancel }")
    assert ending(ANN, once("everyone fatigue +2"), skipped)["fatigue"] == {"ann": 2}


def test_the_player_who_gives_the_more_popular_member_gains():
    cards = ANN, BEA, once("everyone popularity +1", text("exchange"))
    found = assert_same_duel(pack(*cards, starting_members=1), ("everyone", "everyone"), 0, 0)
    assert found["score"] == [12, 10]
    assert [[one["popularity"] for one in side] for side in found["people"]] == [[0], [1]]
