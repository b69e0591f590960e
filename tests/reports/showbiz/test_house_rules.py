"""A house rule is a card to the studies."""

import senbatsu
from tests.small_packs.showbiz import TEXTS, texts

HEAD_START = "house_rules.underdog.rule=when game starts { self [active] score +9 }"


def test_impact_measures_it_for_seat_1():
    result = senbatsu.impact(TEXTS, card="house_rules", games=100, set=[HEAD_START])
    (rule,) = result.to_dict()["cards"]
    assert (rule["card"], rule["seen_rate"]["estimate"]) == ("house_rules.underdog", 1)
    assert rule["win_rate_change"]["low"] > 0.2


def test_a_replay_tells_what_it_does():
    story = str(senbatsu.replay(texts(HEAD_START)))
    assert "underdog takes effect for Player 1." in story
    assert "Player 1: points +9, score 9." in story
