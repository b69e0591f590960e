"""What `expert` is said to do, on packs where the right move is plain."""

from collections import Counter
from dataclasses import replace

import pytest

from cards.akb.effects.parsing import parse_skill
from simulator.akb import teams
from simulator.akb.journal import Entry
from simulator.akb.state import Decision
from strategies.akb.restrictions import restricted
from strategies.loading import load_strategy
from tests.simulator.akb.observing import lines_of, match_of, played, replayed
from tests.small_packs.builders import event, job, member, pack_of, single
from tests.strategies.akb.castings import casting
from tests.strategies.akb.spying import spy_on
from tests.strategies.akb.trials import tried


def count_misses(strategy, skills):
    seen = Counter()

    def look(spy):
        team = sum(1 << place for place in spy.answer())
        if tried(spy.game).able_teams:
            seen["done" if teams.qualifies(spy.view, spy.agent.scratch, team) else "missed"] += 1

    for seed in range(40):
        pack = casting(seed, 9, skills, fatigue_per_assignment=0, injury_dice=20)
        # The stakes are then far above what any spotlight is worth.
        pack = replace(pack, jobs=tuple(replace(card, reward=9) for card in pack.jobs))
        spy_on(pack, strategy, look, [Decision.TEAM]).play([0])
    return seen


@pytest.mark.parametrize(
    "skill", [None, "when team is counted { if count of team = 3 { teammates sing +3 } }"]
)
def test_it_never_misses_a_team_that_is_free_to_send(skill):
    skills = [parse_skill(skill)] * 2 if skill else []
    seen = count_misses("expert", skills)
    assert seen["done"] > 50 and seen["missed"] == 0


def test_it_finds_the_pair_that_the_best_all_rounder_hides():
    cast = [member("both", sing=4, dance=4), member("voice", sing=7), member("feet", dance=7)]
    pack = pack_of(*cast, job(sing=7, dance=7, limit=2), event("draw 1 job"), turns=1)
    assert played(pack, "expert")[0]["jobs_done"] == 1


def farm(**settings):
    """Only a hopeless job can bring the popularity that the advert asks for."""
    return pack_of(
        member("ace", sing=5),
        member("rookie", sing=2),
        job("hopeless", sing=99, spotlight="sing"),
        job("advert", popularity=3, limit=1, reward=5),
        event("draw 2 jobs", copies=2),
        **{"turns": 12, "turns_per_year": 1, "popularity_decay": 0} | settings,
        first_turn_events=1,
        events_per_turn=1,
    )


def test_it_farms_popularity_on_a_hopeless_job():
    game = replayed(farm(), "expert")
    stars = [game.layout.people[line.about].id for line in lines_of(game, Entry.SPOTLIGHT)]
    assert len(set(stars[:3])) == 1
    assert game.seats[0]["score"] >= 5 * 8


def test_it_does_not_farm_where_failure_brings_no_popularity():
    assert played(farm(popularity_on_failure=False), "expert", 5)["jobs_failed"].sum() == 0


def test_it_may_be_kept_from_farming_or_from_declining():
    expert = load_strategy("expert")
    (game,) = played(farm(), restricted(expert, "farm_popularity"))
    assert (game["jobs_failed"], game["final_influence"]) == (0, 0)
    cards = member("ace", sing=5), job(sing=5, reward=0), event("draw 1 job")
    pack = pack_of(*cards, free_assignments=0, fatigue_per_assignment=9)
    assert played(pack, expert)[0]["jobs_done"] == 0
    assert played(pack, restricted(expert, "decline_jobs"))[0]["jobs_done"] > 0


def named(names):
    """Nothing is left to chance that a card's id could key, and no two answers tie."""
    star, voice, hopeless, advert, show, offers = names
    return pack_of(
        replace(member(star, sing=6, dance=5), tags=()),
        replace(member(voice, sing=4, dance=1), tags=()),
        job(hopeless, sing=99, spotlight="sing", penalty=1),
        job(advert, popularity=3, limit=1, reward=5),
        job(show, sing=8, reward=2, spotlight="dance"),
        single(sing=4),
        event("draw 3 jobs", offers, copies=2),
        turns=8,
        turns_per_year=1,
        popularity_decay=0,
        first_turn_events=1,
        events_per_turn=1,
        fatigue_per_assignment=0,
    )


def test_it_knows_no_card_by_its_id():
    ids = ["first01", "first02", "radio", "film", "dome", "one_offer"]
    stories = {
        tuple(match_of(named(names), "expert").play(0, [0]).scores[0, :, 0])
        for names in (ids, ids[::-1], "abcdef", "fedcba", "甲乙丙丁戊己")
    }
    assert len(stories) == 1 and stories.pop()[-1] > 30
