"""The exact search against brute force, and the upper bounds that it prunes by."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import strategies as st

import senbatsu
from cards import limits
from cards.akb.effects.parsing import parse_effect, parse_skill
from cards.akb.pack import Attributes
from simulator.akb import roster
from simulator.akb.state import Decision
from strategies.akb.exact_search import ANY_PRICE
from strategies.akb.search_bounds import MAX_PRICE
from tests.generated.counts import counting_triggers
from tests.generated.samples import sample
from tests.simulator.akb.observing import played
from tests.small_packs.builders import event, fame, job, member, pack_of
from tests.strategies.akb.castings import JOBS, casting, talents
from tests.strategies.akb.spying import places_in, spy_on, within_limits
from tests.strategies.akb.trials import tried


def hold_against_brute_force(pack, seen):
    rng = np.random.default_rng(0)

    def look(spy):
        available = places_in(roster.available(spy.view))
        prices = rng.integers(0, rng.choice([2, 50, MAX_PRICE + 1]), 64)
        core = 1 << int(rng.choice(available)) if rng.random() < 0.3 else 0
        budget = int(prices[available].sum()) // 3 if rng.random() < 0.3 else ANY_PRICE
        trial = tried(spy.game, prices, core, budget)

        assert trial.bounds_exceeded == trial.wrongly_pruned == 0
        assert trial.found_qualify and trial.floor <= trial.least_price
        assert bool(trial.any_team) == bool(trial.able_teams)
        assert (trial.any_team | trial.cheapest) & ~trial.candidates == 0
        if budget == ANY_PRICE or not trial.stopped_improving:
            assert bool(trial.cheapest) == (trial.least_price < budget)
        if trial.cheapest:
            price = prices[places_in(trial.cheapest)].sum()
            assert trial.cheapest & core == core and price < budget
            assert price == trial.least_price or trial.stopped_improving
            seen["cheapest" if price == trial.least_price else "dearer"] += 1
        seen["feasible" if trial.able_teams else "impossible"] += 1

    within_limits(spy_on(pack, "idle", look, [Decision.TEAM]).play, [0])


@pytest.mark.parametrize(("members", "least_share_cheapest"), [(3, 1), (9, 0.95), (14, 0.8)])
def test_plain_rosters(members, least_share_cheapest):
    seen = Counter()
    for seed in range(25):
        hold_against_brute_force(casting(seed, members), seen)
    assert min(seen["feasible"], seen["impossible"]) > 25
    assert seen["cheapest"] >= least_share_cheapest * (seen["cheapest"] + seen["dearer"])


@pytest.mark.parametrize("times", [20, 36, 37, 100])
def test_sums_and_traits_that_overflow_an_octet(times):
    rule = parse_effect("; ".join(f"all people {one} *{times}" for one in Attributes._fields))
    seen = Counter()
    for seed in range(10):
        pack = casting(seed, 8)
        jobs = [
            replace(one, needs=Attributes(*[times * n for n in one.needs])) for one in pack.jobs
        ]
        events = [
            replace(one, effect=(*one.effect[:2], *rule, *one.effect[2:])) for one in pack.events
        ]
        hold_against_brute_force(replace(pack, jobs=tuple(jobs), events=tuple(events)), seen)
    assert min(seen["feasible"], seen["impossible"]) > 10


def test_generated_skills_and_lasting_rules():
    skills = st.lists(st.tuples(counting_triggers(True)), max_size=3)
    cases = st.tuples(st.integers(4, 9), skills, st.none() | counting_triggers(False))
    seen = Counter()
    for seed, case in enumerate(sample(cases, 200)):
        hold_against_brute_force(casting(seed, *case), seen)
    assert min(seen["feasible"], seen["impossible"]) > 200


@pytest.mark.parametrize(
    "steps",
    [
        "each team { she sing *2; team sing +3 }",
        "each team { team sing +1; she sing =9 }",
        "each team { each team { she dance +1 } }; team dance *3",
        "each team { pick top 1 by sing among team; she sing *2 }",
        "team looks +2; team has wild looks",
        "team act -(0 - count of team); team variety *((-1) * (-2))",
        "self sing +popularity of self; team dance +seniority of self + total of team",
        "team [trainee] sing +9; team [tag=m01, not self] dance +9; all trainees act +9",
        "if not (count of team [sing >= 4] > 1 and turn = 1) or turn > 5 { team sing +20 }",
        "if count of team [self] < 1 { team act +9 } else { team [sing < 3] has wild looks }",
        "if count of team = 2 { team sing +20 } else { team sing -20 }",
    ],
)
def test_skills_whose_steps_feed_each_other(steps):
    skill, seen = parse_skill(f"when team is counted {{ {steps} }}"), Counter()
    for seed in range(4):
        hold_against_brute_force(casting(seed, 7, [skill] * 2), seen)
    assert seen["feasible"] + seen["impossible"] == 4 * JOBS


def test_a_rule_about_people_who_have_left():
    effect = "pick random 5; they transfer; this turn { team sing +count of them }; draw 1 job"
    cards = [member(name) for name in "abcdef"]
    pack = pack_of(*cards, job(sing=5), event(effect), turns=1, starting_members=6)
    assert played(pack, "expert")[0]["jobs_done"] == 1


def crowd_pack(cast, *cards):
    return pack_of(*cast, *cards, turns=1, starting_members=limits.PEOPLE_IN_PLAY)


@pytest.mark.parametrize("limit", [2, 3, 5, 8, 12, 20])
def test_a_crowd_is_settled_in_few_steps(limit):
    """Needs rise from easy to impossible, through the narrow band where the search is longest."""
    rng, steps, found = np.random.default_rng(limit), [], []
    cast = [member(f"m{number:02}", **talents(rng)) for number in range(limits.PEOPLE_IN_PLAY)]
    needs = np.unique(np.linspace(3.5 * limit, 7.5 * limit, 30).astype(int)).tolist()
    jobs = [job(f"j{n:03}", limit=limit, sing=n, dance=n, act=n, variety=n) for n in needs]

    def look(spy):
        trial = tried(spy.game, by_force=False)
        assert trial.found_qualify
        found.append(bool(trial.any_team))
        steps.append(0 if trial.any_team else limits.SEARCH_STEPS - trial.steps_left)

    pack = crowd_pack(cast, *jobs, event(f"draw {len(jobs)} jobs"))
    spy_on(pack, "idle", look, [Decision.TEAM]).play([0])
    assert len(steps) == len(jobs) and 0 < sum(found) < len(jobs)
    assert max(steps) < limits.SEARCH_STEPS / 100


@pytest.mark.parametrize(
    "skill",
    [
        "team sing +1",
        "team [trainee] sing +3",
        "when team is counted { if count of team <= 2 { team variety +3 } }",
    ],
)
def test_a_crowd_with_a_skill_that_picks_sixteen_is_settled_in_few_steps(skill):
    rng, steps, found = np.random.default_rng(0), [], []
    cast = [member(f"m{number:02}", rarity="gold", **talents(rng)) for number in range(40)]
    jobs = [job(f"j{n}", limit=16, sing=n, dance=n, act=n, variety=n) for n in range(60, 90, 2)]

    def look(spy):
        trial = tried(spy.game, by_force=False)
        found.append(bool(trial.any_team))
        steps.append(0 if trial.any_team else limits.SEARCH_STEPS - trial.steps_left)

    effect = event(f"everyone upgrades; draw {len(jobs)} jobs")
    pack = pack_of(*cast, fame("m00", skill), *jobs, effect, turns=1, starting_members=40)
    spy_on(pack, "idle", look, [Decision.TEAM]).play([0])
    assert 0 < sum(found) < len(jobs)
    assert max(steps) < limits.SEARCH_STEPS / 1_000


def test_a_crowd_whose_rules_defeat_the_bounds_plays_on_and_is_told_of(tmp_path):
    """The first job is impossible. The second takes the one dancer, who is tried last."""
    rule = (
        "this turn { when team is counted { if turn * 2 > 2 { team sing +99; team dance +99 } } }"
    )
    cast = [member(f"m{number:02}", sing=1) for number in range(limits.PEOPLE_IN_PLAY - 1)]
    cards = [member("z", dance=5), job("a", sing=50, limit=6), job("b", dance=5, limit=6)]
    pack = crowd_pack(cast, *cards, event(f"{rule}; draw 2 jobs"))
    result = senbatsu.simulate(pack, strategy="expert", games=1, save=tmp_path)
    assert result.table.loc[0, ["jobs_done", "jobs_declined"]].tolist() == [1, 1]
    assert result.inexact_games == 1 and result.searches_cut_short > 1
    assert "In 1 of 1 games there were too many" in str(result)
    assert senbatsu.load(tmp_path).to_dict() == result.to_dict()
    assert senbatsu.simulate(pack, strategy="greedy", games=1).searches_cut_short == 0
