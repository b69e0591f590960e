"""What the rulebook says outright, and what must hold throughout a game."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from cards.errors import InputError
from cards.loading import load_pack
from cards.showbiz.pack import Pack, Task
from cards.showbiz.rules import Rules
from senbatsu import ShowbizStrategy
from simulator.journal import PAGE, TALLIES
from simulator.outcomes import Sighting, joined
from simulator.runner import Runner
from simulator.showbiz.journal import Entry
from simulator.showbiz.match import TEAM_SIZES
from tests.small_packs.showbiz import (
    event,
    generated_tables,
    match_of,
    played,
    spying,
    story,
    with_rules,
)

MIXED = ("greedy", "saboteur", "random", "coalition", "expert", "inviter") * 2


def sure_things(points=2, cards=0, **rules):
    """Tasks that need nothing, and no hands."""
    tasks = (Task(id="gig", kind="film", copies=60, points=points, cards=cards),)
    return Pack(rules=Rules(starting_hand=0, **rules), tasks=tasks)


def test_six_players_make_a_pool_of_90():
    journal = match_of(sure_things(), *["everyone"] * 6).replay(0, 0).journal
    assert next(line.first for line in journal if line.entry is Entry.TURN) == 90


def test_a_show_pays_each_star_in_full_and_the_task_card_besides():
    outcomes = played(sure_things(points=4), "everyone", "everyone", "everyone", "idle", games=1)
    assert outcomes.scores[0, 0].tolist() == [13, 13, 13, 0]
    # The fifth show empties the pool of 60.
    assert outcomes.seats["score"].tolist() == [[22, 22, 21, 0]]
    game = outcomes.games[0]
    assert (game["winners"], game["turns"], game["teams_of_3"]) == (0b011, 2, 5)


def test_the_last_payment_is_made_in_full():
    assert played(sure_things(points=7), "everyone", "everyone").games["points_paid"][0] == 42


def test_a_stalled_game_is_counted_and_nobody_wins_it():
    (game,) = played(sure_things(round_limit=7), "idle", "idle", games=1).games
    assert (game["stalled"], game["winners"], game["turns"], game["passes"]) == (1, 0, 7, 14)


@pytest.mark.parametrize("players", range(2, 11))
def test_the_books_balance(players):
    outcomes = played(load_pack("showbiz"), *MIXED[:players], games=100)
    games, seats = outcomes.games, outcomes.seats
    assert (seats["score"].sum(axis=1) == games["points_paid"] + games["shows_done"]).all()
    assert ((games["points_paid"] >= 15 * players) == (games["stalled"] == 0)).all()
    stars = sum(size * games[name] for size, name in enumerate(TEAM_SIZES, 1))
    assert (stars == (seats["shows_led"] + seats["shows_helped"]).sum(axis=1)).all()
    assert (outcomes.scores[:, -1] == seats["score"]).all()
    is_best = seats["score"] == seats["score"].max(axis=1, keepdims=True)
    assert (
        games["winners"] == (is_best << np.arange(players)).sum(1) * (1 - games["stalled"])
    ).all()


@pytest.mark.parametrize("players", range(3, 7))
def test_greedy_seldom_stalls_on_the_bundled_pack(players):
    assert (
        played(load_pack("showbiz"), *["greedy"] * players, games=2000).games["stalled"].sum() < 10
    )


def test_the_display_holds_two_after_a_success_and_three_otherwise():
    showing, succeeded, turns = 0, False, 0
    for line in match_of(load_pack("showbiz"), *MIXED[:4]).replay(0, 0).journal:
        if line.entry is Entry.TURN:
            assert showing == (2 if succeeded else 3)
            succeeded, turns = False, turns + 1
        succeeded |= line.entry is Entry.DONE
        showing += (line.entry is Entry.TURNED_UP) - (line.entry in (Entry.PUT_UNDER, Entry.DONE))
    assert turns > 4


def assert_all_is_in_order(game, _view):
    view, seats = game.public, range(game.public.players)
    piles = [game.star_deck, game.shuffled, game.under, game.old_news, game.completed]
    piles += [game.on_top, game.underneath, view.display, view.played, view.discards]
    piles += [pile for seat in seats for pile in (game.agents[seat].hand, view.stars[seat].worn)]
    cards = np.concatenate([pile.cards[: pile.size] for pile in piles])
    assert sorted(cards) == list(range(view.box.size))
    stars = view.stars[: view.players]
    assert stars["points"].sum() + view.pool == view.players * view.box.rules.points_per_player
    assert (stars["filled"] <= view.box.rules.room).all()
    assert stars["hand_size"].tolist() == [game.agents[seat].hand.size for seat in seats]
    if view.stage.team:
        helpers = [seat for seat in seats if view.stage.team >> seat & 1 and seat != view.active]
        assert view.spare >= 0
        assert stars["share"][helpers].sum() + view.spare == view.box.cards[view.stage.task].cards


def test_every_card_is_in_one_place_at_every_question():
    spy, asked = spying("random", assert_all_is_in_order), 0
    for pack, players in [(story(), 3), *generated_tables()]:
        pack = with_rules(pack, round_limit=3)
        asked += played(pack, *[spy] * players, games=1).games["decisions"].sum()
    assert asked > 500


def test_a_card_that_never_comes_up_changes_nothing():
    pack = with_rules(load_pack("showbiz"), points_per_player=4)
    match = match_of(pack, "greedy", "expert", sightings=True)
    outcomes = match.play(0, np.arange(200))
    assert ((outcomes.receivers >= 0) <= (outcomes.sightings >= Sighting.SEEN)).all()
    for card in ("events.rumour", "titles.song_god", "tasks.cameo", "news.fan_vote"):
        unseen = outcomes.sightings[:, match.cards.index(card)] == Sighting.NONE
        without = played(load_pack(pack, [f"{card}.copies=0"]), "greedy", "expert", games=200)
        assert 0 < unseen.sum() < 200
        assert (without.games == outcomes.games)[unseen].all()
        assert not (without.games == outcomes.games).all()


def test_threads_and_chunks_change_no_game():
    match = match_of(story(), *MIXED[:3], sightings=True)
    whole = match.play(5, np.arange(300))
    pieces = joined(list(Runner(threads=3, block=70, chunk=11).play(match, 5, range(300))))
    for name in ("games", "seats", "scores", "sightings", "receivers"):
        assert (getattr(whole, name) == getattr(pieces, name)).all()


def test_every_kind_of_entry_has_a_tally():
    assert len(Entry) <= TALLIES


def test_a_journal_may_run_over_a_page():
    game = match_of(sure_things(round_limit=1000), *["idle"] * 6).replay(0, 0)
    assert len(game.journal) > PAGE
    assert sum(line.entry is Entry.PASSED for line in game.journal) == 6000


def test_the_whole_deck_fits_in_one_hand():
    events = tuple(replace(event("nothing", copies=1000), id=name) for name in "abcd")
    rules = {"cards_per_turn": 256, "cards_for_passing": 256, "hand_limit": 256, "round_limit": 1}
    events += (event("self draws 5000", copies=96),)
    sizes = []

    def play_once(view):
        sizes.append(len(view.options))
        jackpots = view.options.number[view.options.card == view.card("events.boost")]
        return int(jackpots[0]) if len(sizes) == 1 else 0

    hoarder = ShowbizStrategy(base="everyone", event=play_once)
    played(replace(sure_things(**rules), events=events), hoarder, *["idle"] * 9, games=1)
    assert sizes[1] == 1 + 4095 * 10


@pytest.mark.parametrize(
    ("players", "edits", "words"),
    [
        (1, [], "2 to 10 players"),
        (11, [], "2 to 10 players"),
        (7, [], "7 players start with 28 star cards, and the deck has 26"),
        (2, ["rules.display_size=8"], "8 tasks that are not mandatory, and the deck has 7"),
    ],
)
def test_tables_that_cannot_play_are_refused(players, edits, words):
    with pytest.raises(InputError, match=words):
        match_of(story(*edits), *["greedy"] * players)


def in_a_new_process(code, **settings):
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[3],
        env=os.environ | settings,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def some_games():
    return repr(played(story("rules.round_limit=4"), *MIXED[:6], games=3).games.tolist())


@pytest.mark.parametrize("mode", ["NUMBA_DISABLE_JIT", "NUMBA_BOUNDSCHECK"])
def test_other_modes_play_the_same_games(mode):
    code = "from tests.simulator.showbiz.test_facts import *; print(some_games())"
    if mode == "NUMBA_BOUNDSCHECK":
        code += "; test_the_whole_deck_fits_in_one_hand(); test_the_books_balance(10)"
    assert in_a_new_process(code, **{mode: "1"}) == some_games()


@pytest.mark.parametrize(("game", "seats", "other"), [("akb", 1, "showbiz"), ("showbiz", 3, "akb")])
def test_one_game_never_imports_the_others_engine(game, seats, other):
    code = f"""
import sys
from cards.loading import load_pack
from simulator.{game}.match import Match
from strategies.loading import load_strategy
player = load_strategy("greedy", "{game}")
Match(load_pack("{game}"), [player] * {seats}).prepare()
print([name for name in sys.modules if name in ("simulator.{other}", "strategies.{other}")])
"""
    assert in_a_new_process(code) == "[]"
