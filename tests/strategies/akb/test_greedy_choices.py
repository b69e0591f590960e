"""`greedy` answers the choices of effects by their consequences.

Each case has one answer that any player would give. It must not matter which option is written
first, or who joined first.
"""

import pytest

from simulator.akb.journal import Entry
from tests.simulator.akb.observing import lines_of, replayed
from tests.small_packs.builders import event, fame, job, member, pack_of, single, trainee

GAMES = range(4)
CAST = [
    member("star", rarity="gold", sing=6, dance=6, act=5, variety=5, looks=2),
    member("hope", rarity="gold", sing=3, dance=3, act=3, variety=3, looks=1),
    member("extra", sing=1, dance=1),
    fame("star", sing=7, dance=6, act=5, variety=5, looks=2),
    fame("hope", sing=7, dance=7, act=7, variety=7, looks=3),
    trainee("able", sing=4, dance=4),
    trainee("raw", sing=1),
]


def games_of(effect, *cards, **settings):
    """The effect happens once, on turn 1, with most of the game still to come."""
    usual = {"turns": 12, "starting_influence": 10}
    pack = pack_of(*CAST, *cards, event(effect, once=True), **(usual | settings))
    return [replayed(pack, "greedy", number) for number in GAMES]


def named(game, entry):
    return sorted(game.layout.people[line.about].id for line in lines_of(game, entry))


def assert_prefers(better, worse, setting="@", cards=(), **settings):
    """`@` in the setting stands for the choice."""
    for options in ((better, worse), (worse, better)):
        choice = f"choose {{ {' | '.join(options)} }}"
        for game in games_of(setting.replace("@", choice), *cards, **settings):
            parts = game.layout.encoder.parts
            offered = next(part.options for part in parts.values() if hasattr(part, "options"))
            taken = parts[lines_of(game, Entry.CHOSE)[0].about]
            assert offered.index(taken) == options.index(better)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("influence +3", "influence +1"),
        ("influence -1", "influence -4"),
        ("influence *2", "influence +5"),
        ("influence +2d6", "influence +5"),
        ("influence +count of everyone", "influence +2"),
        ("pay 2 influence; influence +5", "influence +2"),
        ("nothing", "pay 5 influence; influence +2"),
        ("repeat 3 { influence +1 }", "influence +2"),
        ("each everyone { influence +1 }", "influence +2"),
        ("influence +1", "if turn > 5 { influence +9 }"),
        ("roll d6 { 1: influence -3 | 2-6: influence +3 }", "nothing"),
        ("nothing", "roll d6 { 1-5: influence -3 | 6: influence +6 }"),
        ("in 3 turns { influence +5 }", "influence +2"),
        ("influence +2", "in 30 turns { influence +5 }"),
        ("from now on { when turn ends { influence +1 } }", "influence +4"),
        ("influence +4", "for 2 turns { when turn ends { influence +1 } }"),
        ("everyone popularity +1", "random 1 popularity +1"),
        ("everyone sing +1", "everyone sing -1"),
        ("influence -1", "top 1 by total graduates"),
        ("bottom 1 by total graduates", "top 1 by total graduates"),
        ("random 1 is benched this turn", "random 1 is injured"),
        ("nothing", "everyone fatigue +6; influence +1"),
        ("pay 1 influence; everyone upgrades", "nothing"),
        ("draw 2 trainees", "nothing"),
        ("this year { job reward +1 }", "this year { job penalty +1 }"),
        ("this year { single sing -2 }", "this year { single sing +2 }"),
    ],
)
def test_it_takes_the_better_option(better, worse):
    assert_prefers(better, worse, cards=[single(0, sing=4)])


def test_it_expects_to_choose_well_later():
    games = games_of("choose { influence +2 | choose { influence -5 | influence +5 } }")
    assert {game.seats[0]["score"] for game in games} == {15}


def test_it_takes_a_win_over_anything_else():
    assert_prefers("influence +1; everyone graduates", "everyone upgrades", target=11)


def test_it_does_not_invest_on_the_last_turn():
    needs_it = [single(sing=15)]
    assert_prefers("everyone sing +2", "influence +1", cards=needs_it)
    assert_prefers("influence +2", "everyone sing +2", cards=needs_it, turns=1)
    assert_prefers("top 4 by sing sing +2", "influence +1")
    assert_prefers("influence +1", "top 4 by sing sing +2", turns=1)


def test_it_does_not_fear_a_loss_that_the_floor_prevents():
    assert_prefers("random 1 popularity +1; influence -9", "nothing", starting_influence=0)


@pytest.mark.parametrize(
    ("better", "worse", "setting"),
    [
        ("pay 1 influence; cancel", "nothing", "when penalty is due { @ } }; draw 1 job"),
        ("nothing", "pay 6 influence; cancel", "when penalty is due { @ } }; draw 1 job"),
        ("cancel", "influence +1", "when anyone would graduate { @ } }; top 1 by sing graduates"),
        ("cancel", "nothing", "when anyone would be injured { @ } }; random 1 is injured"),
    ],
)
def test_it_cancels_what_costs_more_than_cancelling(better, worse, setting):
    assert_prefers(better, worse, "this turn { " + setting, [job(sing=99, penalty=4)])


@pytest.mark.parametrize(("change", "influence"), [("+3", 13), ("-3", 10)])
def test_it_cancels_only_bad_events(change, influence):
    later = event(f"influence {change}", "later", enters=2, once=True)
    games = games_of("keep { when event would resolve { may { cancel } } }", later, turns=2)
    assert {game.seats[0]["score"] for game in games} == {influence}


@pytest.mark.parametrize(
    ("effect", "entry", "people"),
    [
        ("chosen 1 graduates", Entry.GRADUATED, ["extra"]),
        ("chosen 2 transfers", Entry.TRANSFERRED, ["extra", "hope"]),
        ("chosen 1 upgrades", Entry.UPGRADED, ["hope"]),
        ("chosen 1 is benched next turn", Entry.BENCHED, ["extra"]),
        ("up to 2 graduates", Entry.GRADUATED, []),
        ("up to 3 sing +1", Entry.TRAIT_CHANGED, ["extra", "hope", "star"]),
        ("everyone [tag=hope] is injured; chosen 1 heals", Entry.BEFELL, ["hope"]),
        ("pick chosen 1; she graduates", Entry.GRADUATED, ["extra"]),
        ("pick chosen 1; influence +her sing; she must sing", Entry.BEFELL, ["star"]),
        ("everyone graduates; chosen 1 among graduates guests", Entry.BEFELL, ["star"]),
        ("everyone [tag=star] fatigue +6; chosen 1 fatigue =0", Entry.TRAIT_CHANGED, ["star"] * 2),
        ("draw 2 trainees keep 1", Entry.PASSED_OVER, ["raw"]),
    ],
)
def test_it_names_the_right_people(effect, entry, people):
    for game in games_of(effect):
        assert named(game, entry) == people


def test_it_keeps_the_best_job_that_it_can_do():
    jobs = job("dream", sing=99, reward=9), job("fair", sing=5, reward=3), job("poor", reward=1)
    games = games_of("draw 3 jobs keep 1", *jobs)
    assert {game.seats[0]["score"] for game in games} == {13}
