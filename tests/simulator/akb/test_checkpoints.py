"""A game that goes on from a checkpoint, with a card withheld, is that of the pack without it."""

import pickle

import numpy as np
import pytest

from cards.loading import load_pack
from reports.akb.spec import Akb
from simulator.akb.checkpoints import Checkpoints
from simulator.akb.match import Match
from simulator.cluster.pickling import pickled
from simulator.runner import BLOCK
from strategies.loading import load_strategy
from tests.simulator.akb.observing import results_of
from tests.strategies.akb.entrants import generated_packs, plain_packs
from tests.strategies.akb.spying import within_limits

BUNDLED = load_pack("akb")
STOP = np.zeros(1, np.int64)


def compare_each_card(pack, strategy, seats, games):
    """Returns how many games went on from a snapshot."""
    players = [load_strategy(strategy)] * seats
    whole, resumed = Match(pack, players, sightings=True), 0
    if whole.layout.moves_cards or not within_limits(whole.play, 3, games):
        return 0
    checkpoints, unplayed = Checkpoints(whole, 3), {"house_rules", *players[0].counted_in(pack)}
    for card in Akb(pack, seats).removals():
        if card.table.name in unplayed or card.key not in whole.cards:
            continue
        if expected := within_limits(Match(card.absent, players).play, 3, games):
            found = checkpoints.without(card.key).play(3, games, STOP)
            assert results_of(found) == results_of(expected), card.key
            resumed += checkpoints.starts(card.key, games, STOP).are_taken.sum()
    return resumed


@pytest.mark.parametrize(("strategy", "seats"), [("greedy", 1), ("expert", 1), ("greedy", 2)])
def test_each_bundled_card(strategy, seats):
    assert compare_each_card(BUNDLED, strategy, seats, np.arange(30)) > 1_000


@pytest.mark.parametrize(("strategy", "seats"), [("greedy", 1), ("random", 2)])
def test_each_card_of_generated_packs(strategy, seats):
    packs = [*generated_packs(), *plain_packs()[:3]]
    assert sum(compare_each_card(pack, strategy, seats, np.arange(6)) for pack in packs) > 300


def test_games_that_share_a_row_are_not_taken_for_each_other():
    players, card = [load_strategy("greedy")], "members.next05"
    resumed = Checkpoints(Match(BUNDLED, players), 0).without(card)
    absent = Match(load_pack("akb", [f"{card}.copies=0"]), players)
    for games in (np.arange(20), np.arange(20) + BLOCK, np.arange(20) * BLOCK):
        assert results_of(resumed.play(0, games, STOP)) == results_of(absent.play(0, games))


def test_a_worker_is_sent_no_snapshots_and_plays_the_same_games():
    resumed = Checkpoints(Match(BUNDLED, [load_strategy("greedy")]), 0).without("jobs.radio")
    games = np.arange(20)
    here, sent = resumed.play(0, games, STOP), pickle.loads(pickled(resumed))
    assert isinstance(sent, Match) and results_of(sent.play(0, games)) == results_of(here)
