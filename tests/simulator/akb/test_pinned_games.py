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
