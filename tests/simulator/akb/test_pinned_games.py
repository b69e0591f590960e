"""Solo games stay as they are. A change here is a change to the rules, or to chance."""

import pytest

import senbatsu
from tests.small_packs import STORY

DIGESTS = {"idle": "b5bd095677e27a4a", "everyone": "9fe15c84f99da3b2", "random": "2379394d0252aa22"}


@pytest.mark.parametrize("strategy", DIGESTS)
def test_the_strategies_with_no_judgement_play_the_games_that_they_always_did(strategy):
    assert senbatsu.simulate(STORY, strategy=strategy, games=500).digest == DIGESTS[strategy]


def test_what_is_for_two_players_changes_no_solo_game():
    edits = ["rules.duel_lead=fixed", "rules.duel_draft=per_turn", "rules.duel_levels=both"]
    edits += ["rules.duel_pass=open", "events.*.players=1", "jobs.*.players=1"]
    run = senbatsu.simulate(STORY, strategy="random", games=500, set=edits)
    assert run.digest == DIGESTS["random"]


# More people than one vector holds, and a deck in which cards' ranks often tie.
LARGE = ["rules.starting_members=20", "rules.turns=12", "jobs.*.copies=60"]


@pytest.mark.parametrize(
    ("strategy", "players", "edits", "digest"),
    [
        ("greedy", 1, [], "e42550dc7ea0013c"),
        ("expert", 1, [], "62285a607b0294bc"),
        ("greedy", 2, [], "0890a42a03086564"),
        ("expert", 2, [], "04c1f41d018c5540"),
        ("greedy", 1, LARGE, "d6077cb05a45850e"),
        ("expert", 1, LARGE, "e1204ed46ad16484"),
    ],
)
def test_the_bots_play_the_games_that_they_were_released_with(strategy, players, edits, digest):
    released = f"{strategy}:card_sense=0"
    run = senbatsu.simulate(strategy=released, players=players, games=200, set=edits)
    assert run.digest == digest
