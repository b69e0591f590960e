"""`impact --pairs`, on a pack with one planted pair."""

import pytest

import senbatsu
from tests.small_packs.builders import event, job, member, pack_of

# Half of the fourteen events come. The job wins only for the diva, and only after the offer.
IDLE = [event("nothing", f"idle{number}") for number in range(12)]
LOCK_AND_KEY = pack_of(
    member("diva", sing=9),
    member("dancer", dance=1),
    job("aria", sing=9, reward=5),
    event("draw 1 job", "offer"),
    event("roll 1d6 { 1-3: influence +5 | 4-6: nothing }", "luck"),
    *IDLE,
    turns=1,
    target=5,
    first_turn_events=7,
)


@pytest.fixture(scope="module")
def result():
    return senbatsu.impact(LOCK_AND_KEY, pairs=True, games=2000, strategy="everyone", rival="none")


def test_the_screen_finds_the_cards_that_need_each_other(result):
    leading = {frozenset(pair.cards) for pair in result.pairs[:3]}
    needed = ("members.diva", "events.offer", "jobs.aria")
    assert leading == {frozenset(needed) - {card} for card in needed}
    assert len(result.pairs) == 24 < 17 * 16 / 2


def test_an_interaction_is_what_counting_gives(result):
    """The offer comes in half of the games, and luck has not won 1/2 * 6/13 of those."""
    pair = next(pair for pair in result.pairs if set(pair.cards) == {"members.diva", "jobs.aria"})
    assert pair.significant
    assert pair.interaction.estimate == pytest.approx(0.5 * (1 - 3 / 13), abs=0.03)
    assert [worth.estimate for worth in pair.apart] == [0, 0]


def test_pairs_are_shown(result):
    assert "diva + aria: worth more together" in repr(result)
    assert len(result.pair_table) == len(result.to_dict()["pairs"]) == 24
    assert result.plot_pairs().has_data()


def test_without_the_option_there_are_none():
    assert senbatsu.impact(LOCK_AND_KEY, games=10, rival="none").to_dict()["pairs"] is None


def test_with_several_players_a_pair_is_of_whoever_gets_both():
    result = senbatsu.impact(
        "showbiz", card="items", players=2, pairs=True, games=200, rival="none"
    )
    assert len(result.pairs) == 24
    assert all(pair.interaction.half_width > 0.03 for pair in result.pairs)
