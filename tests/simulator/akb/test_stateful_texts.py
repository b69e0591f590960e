"""Cards that read the state, move cards, alter losses or assign people, and house rules.

Each game is worked out by hand, and played by both the engine and the plain reading.
"""

from dataclasses import replace

import pytest

from cards.errors import InputError
from simulator.akb.journal import Entry
from tests.cards.akb.effects.card_texts import HOUSE_RULE_TEXTS, STATEFUL_TEXTS
from tests.simulator.akb.card_cases import (
    ALL_HANDS,
    ANN,
    BEA,
    CHO,
    FIXED_ROLL_OF_2,
    SETTINGS,
    give,
)
from tests.simulator.akb.comparison import assert_same_duel
from tests.simulator.akb.observing import match_of
from tests.simulator.akb.test_card_texts import ending_of
from tests.small_packs.builders import (
    event,
    fame,
    house_rule,
    job,
    member,
    pack_of,
    single,
    trainee,
)

GAMES = range(12)


def text(label):
    return (STATEFUL_TEXTS | HOUSE_RULE_TEXTS)[label][0]


def once(*steps, turn=1):
    return event("; ".join(steps), f"on_turn_{turn}", enters=turn, once=True)


def pack(*cards, **settings):
    return pack_of(*cards, **SETTINGS | {"turns": 1, "first_intake_size": 0} | settings)


def ending(*cards, by="everyone", game=0, **settings):
    return ending_of(pack(*cards, **settings), by, game)


def told(played, entry, game, by="everyone"):
    """What each line of that kind is about."""
    ending_of(played, by, game)
    return [line.about for line in match_of(played, by).replay(0, game).journal if line[0] is entry]


# Moving cards


def test_a_member_on_the_bottom_is_drawn_last_and_without_markers():
    others = [member(name, "next") for name in ("bea", "cho")]
    leaves = once("everyone popularity +2", text("E study abroad"), "draw $n members", turn=2)
    for game in GAMES:
        for drawn, popularity in ((2, {}), (3, {"ann": 0})):
            cards = member("ann", rarity="purple"), replace(leaves, numbers=(("n", drawn),))
            found = ending(*cards, *others, turns=2, game=game)
            assert found["popularity"] == {"bea": 0, "cho": 0} | popularity
            assert found["influence"] == [10, 13]


def test_the_sponsor_comes_straight_back_until_it_pays_and_then_never():
    cards = event(text("E sponsor"), tags=("first",)), event("nothing", "lull", copies=60)
    start = house_rule("when game starts { put events in the deck [tag=first] on top }")
    played = pack(*cards, start, turns=4, events_per_turn=1, first_year_end=False)
    seen = set()
    for game in range(40):
        rolls, events = (told(played, entry, game) for entry in (Entry.ROLLED, Entry.EVENT))
        assert all(roll < 5 for roll in rolls[:-1]) and len(rolls) == events.count(0)
        assert ending_of(played, "everyone", game)["influence"][-1] == 10 + 5 * (rolls[-1] > 4)
        assert rolls[-1] > 4 or len(rolls) == 3  # on turns 1, 2 and 4
        seen.add(len(rolls))
    assert seen == {1, 2, 3}


def test_a_card_on_top_outlasts_the_turns_shuffle_but_not_the_year_end():
    cards = event("put this card on top", "back", tags=("a",)), event("nothing", "lull", copies=99)
    start = house_rule("when game starts { put events in the deck [tag=a] on top }")
    for year_end, comes_back in ((False, len(GAMES)), (True, 0)):
        played = pack(
            *cards, start, turns=2, first_turn_events=1, events_per_turn=1, first_year_end=year_end
        )
        assert sum(told(played, Entry.EVENT, game) == [0, 0] for game in GAMES) == comes_back


def test_two_jobs_a_year_go_to_the_bottom_and_others_come():
    jobs = [job(f"job{number}") for number in range(5)]
    played = pack(ANN, *jobs, once(text("E clash"), "draw 5 jobs"))
    for game in GAMES:
        drawn = told(played, Entry.JOB_DRAWN, game)
        assert told(played, Entry.JOB, game) == drawn[2:] and drawn[5:] == drawn[:2]


@pytest.mark.parametrize(("influence", "popularity"), [(4, {"ann": 0}), (3, {})])
def test_a_graduate_comes_back_for_a_price(influence, popularity):
    steps = "everyone popularity +3; everyone graduates", text("E comeback")
    found = ending(ANN, once(*steps, "influence +count of everyone"), starting_influence=influence)
    assert found["popularity"] == popularity
    assert found["influence"] == [1 if popularity else 3]


def test_the_top_three_events_come_in_the_order_chosen():
    rule = house_rule(f"when game starts {{ {text('E tip-off')} }}")
    played = pack(rule, *(event("nothing", f"e{n}") for n in range(6)), first_turn_events=3)
    changed = 0
    for game in GAMES:
        seen, put, resolved = (
            told(played, entry, game, "random")
            for entry in (Entry.LOOKED_AT, Entry.MOVED, Entry.EVENT)
        )
        assert resolved == put and sorted(put) == sorted(seen)
        changed += put != seen
    assert changed


def test_an_event_that_is_drawn_resolves_next():
    cards = event("draw 1 event; influence +1", "more", tags=("a",)), event("influence *2")
    start = house_rule("when game starts { put events in the deck [tag=a] on top }")
    assert ending(*cards, start, first_turn_events=1)["influence"] == [22]


# Reading the state


@pytest.mark.parametrize(("need", "tired"), [(0, 0), (9, 2)])
def test_only_the_tours_own_failures_tire(need, tired):
    before = house_rule("when turn starts { draw 1 job }")
    cards = ANN, job(sing=need, copies=3), before, once(text("E tour"))
    found = ending(*cards, free_assignments=9)
    assert (found["fatigue"], found["jobs_failed"]) == ({"ann": tired}, 3 * bool(need))


@pytest.mark.parametrize(("influence", "trainees"), [(19, 0), (20, 1), (30, 2)])
def test_the_level_decides_how_many_trainees(influence, trainees):
    cards = trainee("tia"), trainee("uma"), once(text("E expansion"), turn=2)
    found = ending(*cards, turns=2, starting_influence=influence, level_tokyo=20, level_national=30)
    assert len(found["popularity"]) == trainees


def test_attributes_return_to_what_is_printed():
    changes = "everyone sing +3; everyone dance -1; everyone looks *2"
    found = ending(member("ann", sing=1, dance=2, looks=3), once(changes, text("E fresh start")))
    assert [found[name]["ann"] for name in ("sing", "dance", "looks", "popularity")] == [1, 2, 3, 2]


@pytest.mark.parametrize(("popularity", "sing"), [(7, 0), (5, 1), (3, 1), (1, 0)])
def test_second_or_third_place_improves_her_singing(popularity, sing):
    ann = member("ann", rarity="gold"), fame("ann", text("S runner-up"))
    start = once("everyone upgrades", give("popularity", ann=popularity, bea=6, cho=4, dai=2))
    found = ending(*ann, BEA, CHO, member("dai"), single(), start, turns=3, first_election=2)
    assert found["sing"]["ann"] == sing


def test_a_gain_can_be_kept_through_an_upgrade():
    keep = "pick everyone; she sing +1; until she upgrades { when she upgrades { she sing +1 } }"
    cards = member("ann", rarity="gold"), fame("ann", sing=5), once(keep, "everyone upgrades")
    assert ending(*cards)["sing"] == {"ann": 6}


@pytest.mark.parametrize(
    ("stretch", "counts"),
    [
        ("this turn", [1, 1, 1, 1, 1, 1]),
        ("last turn", [0, 1, 1, 1, 1, 1]),
        ("this year", [1, 1, 2, 3, 4, 1]),
        ("this game", [1, 2, 3, 4, 5, 6]),
    ],
)
def test_a_moment_is_counted_over_each_stretch(stretch, counts):
    rule = house_rule(f"when turn ends {{ influence = times anyone is assigned {stretch} }}")
    assert ending(ANN, single(), rule, turns=6)["influence"] == counts


def test_the_player_and_each_person_have_their_own_counters():
    marks = "counter x +5; everyone counter x +1; everyone [tag=ann] counter x *3"
    sums = "influence = counter x * 10 + counter x of everyone; everyone [counter x > 1] sing +1"
    found = ending(ANN, BEA, once(marks, sums), target=99)
    assert (found["influence"], found["sing"]) == ([54], {"ann": 1, "bea": 0})


# Cancelling and changing


def test_only_an_events_first_loss_of_the_year_is_softened():
    ann = member("ann", rarity="gold"), fame("ann", text("S damage control"))
    losses = "everyone upgrades; draw 1 job; may { pay 1 influence }; influence -3; influence -3"
    assert ending(*ann, job(sing=9, penalty=1), once(losses))["influence"] == [10 - 1 - 1 - 1 - 3]


def test_a_turn_without_a_single_or_injury_checks():
    tire = house_rule("when turn starts { if turn > 1 { everyone fatigue =9; assign everyone } }")
    cards = ANN, single(), tire, once(text("E refit"))
    for turns, singles, injuries in ((2, 1, 0), (3, 2, 1)):
        found = ending(*cards, turns=turns, **FIXED_ROLL_OF_2)
        assert (found["singles_done"], found["injuries"]) == (singles, injuries)


@pytest.mark.parametrize(
    ("moment", "steps", "marker", "usually", "instead"),
    [
        ("intake starts", "nothing", "people", "ann bea", "ann"),
        ("anyone would transfer", "everyone transfers", "people", "bea", "ann bea"),
        (
            "anyone would be promoted",
            "draw 1 trainee; everyone graduates",
            "people",
            "bea",
            "bea tia",
        ),
        ("anyone would recover", "everyone [tag=ann] is injured", "recovered", True, False),
    ],
)
def test_a_step_of_the_rules_can_be_cancelled(moment, steps, marker, usually, instead):
    def outcome(*rules):
        found = ending(
            ANN, member("bea", "middle"), trainee("tia"), once(steps), *rules, turns=2,
            middle_era_turn=1, second_intake_turn=2, second_intake_size=2, promotion_turn=1,
        )  # fmt: skip
        return found[marker] if marker == "people" else found[marker]["ann"]

    assert (outcome(), outcome(house_rule(f"when {moment} {{ cancel }}"))) == (usually, instead)


def test_gains_and_losses_are_added_up_as_they_happened():
    steps = "influence +3; may { pay 1 influence }; influence -20; influence +2"
    sums = "influence = influence gained this turn * 100 + influence lost this turn"
    assert ending(once(steps, sums), target=999)["influence"] == [512]


# Assigning


@pytest.mark.parametrize(("skill", "gain"), [("nothing", 0), ("teammates dance +1", 1)])
def test_four_are_assigned_and_skills_count(skill, gain):
    others = [member(name, dance=4, variety=3) for name in ("bea", "cho", "dai", "emi")]
    ann = member("ann", rarity="gold"), fame("ann", skill, dance=6)
    found = ending(*ann, *others, once("everyone upgrades", text("E sports day")), game=0,
                   starting_members=5, free_assignments=0)  # fmt: skip
    went = [name for name, fatigue in found["fatigue"].items() if fatigue == 1]
    assert len(went) == 4 and "ann" in went
    assert found["popularity"] == {name: gain * (name in went) for name in found["popularity"]}


def test_with_three_people_there_is_no_sports_day():
    found = ending(ANN, BEA, CHO, once(text("E sports day")), free_assignments=0)
    assert set(found["fatigue"].values()) == {0}


def test_the_best_singers_work_and_only_the_next_single_is_easier():
    singers = member("ann", sing=3), member("bea", sing=2), member("cho", sing=1)
    cards = *singers, single(sing=11), once(text("E late session"))
    assert ending(*cards)["fatigue"] == {"ann": 1, "bea": 1, "cho": 0}
    assert ending(*cards, turns=2)["influence"] == [11, 11]


# House rules


def test_the_winner_of_each_election_gains_popularity():
    cards = ANN, BEA, single(), once(give("popularity", bea=1)), house_rule(text("winner"))
    found = ending(*cards, turns=4, first_election=2, election_every=2)
    assert found["popularity"] == {"ann": 0, "bea": 5}


def test_rest_takes_two_fatigue_and_an_effect_more():
    steps = give("fatigue", ann=9, bea=1), "everyone [tag=ann] fatigue -4"
    found = ending(ANN, BEA, once(*steps), house_rule(text("short rest")))
    assert found["fatigue"] == {"ann": 3, "bea": 0}


def test_the_opening_members_may_be_drawn_again_once():
    members = [member(f"m{number}") for number in range(9)]
    played = pack(*members, house_rule(text("mulligan")), starting_members=2)
    draws = [told(played, Entry.JOINED, game, "random") for game in GAMES]
    assert {len(drawn) for drawn in draws} == {2, 4}
    assert any(drawn[2:] and drawn[:2] != drawn[2:] for drawn in draws)
    assert all(len(ending_of(played, "random", game)["sing"]) == 2 for game in GAMES)


def test_the_first_job_declined_in_each_turn_is_free():
    offers = house_rule("when turn starts { draw 3 jobs }", "offers")
    cards = ANN, job(sing=9, penalty=1, copies=9), offers, house_rule(text("free refusal"))
    assert ending(*cards, by="idle", turns=2)["influence"] == [8, 6]
    assert ending(*cards, by="everyone", turns=2)["influence"] == [7, 4]
    assert assert_same_duel(pack(*cards), ("idle", "idle"), 0, 0)["score"] == [5, 5]


def test_reaching_tokyo_brings_one_member_once():
    swings = house_rule("when turn starts { influence = 20 * (turn - turn / 2 * 2) }", "swings")
    cards = ANN, BEA, CHO, swings, house_rule(text("tokyo debut"))
    for level, members in ((20, 2), (21, 1)):
        found = ending(*cards, turns=4, starting_members=1, level_tokyo=level)
        assert len(found["sing"]) == members


def test_a_rule_that_is_not_active_does_nothing():
    rule = house_rule("when game starts { influence +1 }")
    assert ending(rule)["influence"] == [11]
    assert ending(replace(rule, active=False))["influence"] == [10]


@pytest.mark.parametrize(
    ("card", "name"),
    [
        (house_rule("when influence would rise { influence +1 }"), "house_rules.rule"),
        (house_rule("when job is drawn { put the job on top; replace it }"), "house_rules.rule"),
        (house_rule("when anyone joins { put her on top; draw 1 member }"), "house_rules.rule"),
        (event("put this card in hand", "again"), "events.again"),
    ],
)
def test_what_feeds_itself_is_named_in_an_error(card, name):
    played = pack(ANN, job(), ALL_HANDS, once("draw 1 job"), card)
    with pytest.raises(InputError, match=name):
        match_of(played, "everyone").play(0, [0])


def test_a_hand_has_a_limit():
    cards = event("draw 33 events", "more", tags=("a",)), event("nothing", copies=40)
    start = house_rule("when game starts { put events in the deck [tag=a] on top }")
    with pytest.raises(InputError, match="More than 32 events"):
        match_of(pack(*cards, start), "idle").play(0, [0])
