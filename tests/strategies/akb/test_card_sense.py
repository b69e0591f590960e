"""Packs that are always won by a player who reads one card rightly."""

from dataclasses import replace

import numpy as np
import pytest

from cards.loading import load_pack
from tests.simulator.akb.observing import match_of, played, results_of
from tests.small_packs.builders import event, fame, house_rule, job, member, pack_of, single

GAMES = 100
PAIR = [member(name, sing=4, dance=4) for name in "ab"]
QUARTET = [member(name, rarity="gold" if name == "c" else "white", sing=4) for name in "abcd"]
NO_SINGLE = single(sing=99)


def one_turn(*cards, target, **settings):
    """The second turn has all the events. Influence starts at 10."""
    events = sum(card.copies for card in cards if hasattr(card, "once"))
    usual = {"turns": 2, "first_turn_events": 0, "events_per_turn": events, "win_check": "turn_end"}
    return pack_of(
        *PAIR, NO_SINGLE, *cards, starting_influence=10, target=target, **usual | settings
    )


def beside_a_job(effect, target, **figures):
    show = job(copies=4, **{"dance": 4, "reward": 2, "penalty": 1} | figures)
    return one_turn(event(effect, "probe"), event("draw 1 job", "offer"), show, target=target)


def season(*cards, target):
    """The one event comes in the first turn, and each of ten singles pays 1."""
    return pack_of(
        *cards,
        single(sing=4),
        turns=10,
        first_turn_events=1,
        events_per_turn=0,
        starting_influence=10,
        target=target,
    )


def choice(effect, target):
    return season(*QUARTET, event(effect, once=True), target=target)


def skill(text, target):
    upgrade = event("everyone [gold] upgrades", once=True)
    return season(*QUARTET, upgrade, fame("c", text, sing=4), target=target)


def job_with_text(effect, reward, target, *cards):
    offered = job(dance=4, reward=reward, effect=effect)
    return one_turn(event("influence +1; draw 1 job"), offered, *cards, target=target)


def held(effect, other="nothing"):
    cards = event(effect, "probe", enters=4), event(other, "calm", enters=4)
    return pack_of(
        *PAIR, NO_SINGLE, *cards, turns=5, first_turn_events=0, events_per_turn=1, target=5
    )


IN_SUMMER = "from now on { when single succeeds { if season = summer { influence %+d } } }"
FOR_BEGINNERS = {
    "a bonus comes first": beside_a_job("this turn { job reward +4 }", 16),
    "a bonus by trigger too": beside_a_job("this turn { when job succeeds { influence +4 } }", 16),
    "a setback comes last": beside_a_job("this turn { job reward -2 }", 12),
    "a kept bonus": beside_a_job("keep { when job succeeds { influence +3 } }", 15),
    "a bonus that practice misses": beside_a_job("this turn { job looks -3 }", 12, looks=3),
    "help on a condition": beside_a_job("if influence < 15 { everyone dance +3 }", 12, dance=12),
    "a set reward that is lower": beside_a_job("this turn { job reward = 5 }", 18, reward=8),
    "a mixed blessing": beside_a_job("this turn { job reward +2; job dance +4 }", 14),
    "a rule that tests the job": beside_a_job(
        "from now on { when job succeeds { if job reward >= 4 { influence +3 } } }", 17, reward=4
    ),
    "a ruinous change is refused": choice("choose { influence -4 | everyone sing = 0 }", 16),
    "a useless change is passed over": choice("choose { everyone act +5 | influence +2 }", 22),
    "a lasting gift is taken": choice(f"choose {{ influence +1 | {IN_SUMMER % 8} }}", 28),
    "a lasting curse is not": choice(f"choose {{ {IN_SUMMER % -8} | influence -1 }}", 19),
}
FOR_EXPERTS = {
    "her skill pays": skill("when single succeeds { if self is in team { influence +5 } }", 65),
    "her skill costs": skill("when single succeeds { if self is in team { influence -1 } }", 19),
    "a printed skill pays": season(
        *QUARTET[1:],
        member("e", sing=4, skill="when self is assigned { influence +2 }"),
        event("nothing", once=True),
        target=40,
    ),
    "an event waits for winter": held("if season = winter { influence +5 }"),
    "her skill pays a turn later": skill(
        "when single succeeds { if self is in team { in 1 turns { influence +5 } } }", 58
    ),
    "her skill pays as the turn ends": skill(
        "when turn ends { if assignments of self > 0 { influence +3 } }", 45
    ),
    "her skill pays through a counter": skill(
        'when self is assigned { counter "f" +1 }; '
        'when year ends { influence +3 * counter "f"; counter "f" = 0 }',
        38,
    ),
    "an event keeps its season beside a bonus": held(
        "if season = autumn { influence +5 }", "this turn { job reward +3 }"
    ),
    "an event waits for seniority": held("if any member [seniority>=5] { influence +5 }"),
    "an event waits for its turn": held("if turn = 5 { influence +5 }"),
    "a job's text pays": job_with_text("when job succeeds { influence +6 }", 0, 17),
    "a job's text costs": job_with_text("when job succeeds { influence -6 }", 2, 11),
    "a house rule makes a job cost": job_with_text(
        "nothing", 2, 11, house_rule("when job succeeds { influence -6 }")
    ),
    "a counter pays later": choice(
        'choose { influence +1 | counter "fans" +3 }; '
        'from now on { when single succeeds { influence +counter "fans" } }',
        50,
    ),
    "a rule pays until its moment": choice(
        "choose { influence +1 | until year ends { when single succeeds { influence +9 } } }", 29
    ),
    "the right one is assigned": season(
        *QUARTET[1:],
        member("e", dance=9),
        event("assign chosen 1; if counted dance >= 9 { influence +9 }", once=True),
        target=29,
    ),
    "the right card is fetched": one_turn(
        event("put chosen 1 of jobs in the deck in hand"),
        *(job(name, dance=4, reward=8 if name == "c" else 1) for name in "abcd"),
        target=18,
    ),
    "a house rule pays for gold": season(
        *QUARTET,
        event("nothing", once=True),
        house_rule("when anyone [gold] is assigned { influence +2 }"),
        target=40,
    ),
}


@pytest.mark.parametrize("strategy", ["greedy", "expert", "master:training=0.001"])
@pytest.mark.parametrize("case", FOR_BEGINNERS)
def test_every_bot_reads_a_bonus_and_a_lasting_rule(case, strategy):
    assert played(FOR_BEGINNERS[case], strategy, GAMES)["won"].mean() >= 0.95


@pytest.mark.parametrize("strategy", ["expert", "master:training=0.001"])
@pytest.mark.parametrize("case", FOR_EXPERTS)
def test_the_skilled_read_skills_and_the_calendar(case, strategy):
    assert played(FOR_EXPERTS[case], strategy, GAMES)["won"].mean() >= 0.95


@pytest.mark.parametrize("case", FOR_BEGINNERS | FOR_EXPERTS)
def test_each_case_needs_its_card_to_be_read(case):
    assert played((FOR_BEGINNERS | FOR_EXPERTS)[case], "random", GAMES)["won"].mean() < 0.8


@pytest.mark.parametrize(("prize", "is_taken"), [(12, True), (3, False)])
def test_a_gamble_is_taken_if_it_is_worth_it(prize, is_taken):
    gamble = f"may {{ influence -3; if d6 >= 4 {{ influence +{prize} }} }}"
    finals = played(choice(gamble, 99), "expert", GAMES)["final_influence"]
    assert (finals != 20).mean() == pytest.approx(int(is_taken), abs=0.05)


def test_a_card_that_cannot_enter_changes_no_game_of_the_experts():
    pack = load_pack("akb")
    late = job("zz_never", popularity=9, limit=1, reward=30, copies=9, enters=pack.rules.turns + 1)
    never = event("draw 9 jobs", "zz_never", enters=pack.rules.turns + 1)
    larger = replace(pack, jobs=(*pack.jobs, late), events=(*pack.events, never))
    one, other = (match_of(each, "expert").play(0, np.arange(GAMES)) for each in (pack, larger))
    assert results_of(one) == results_of(other)


@pytest.mark.parametrize("strategy", ["greedy", "expert"])
def test_more_mistakes_win_less(strategy):
    pack = load_pack("akb")
    none, usual, some, many = (
        played(pack, f"{strategy}{given}", 300)["won"].mean()
        for given in (":mistakes=0", "", ":mistakes=0.1", ":mistakes=0.5")
    )
    assert usual == none > some > many
