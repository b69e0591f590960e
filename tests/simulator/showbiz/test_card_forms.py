"""Revealed and tucked cards, votes, abilities and extra turns, against sums done by hand.

Unless a case says otherwise, each of two stars leads one show with the other's help, and scores 5.
"""

from dataclasses import replace

import pytest

from cards.errors import InputError
from reports.showbiz.narration import narrate
from simulator.showbiz.journal import Entry
from tests.simulator.showbiz.comparison import assert_same_games
from tests.simulator.showbiz.test_card_text import HAND, one_round
from tests.small_packs.showbiz import event, match_of, played

BLANK = "when show is due { reveal 1 item; the revealed card loses its effect }"
COUNT = "when turn ends { self score +tucked cards }"
CASES = {
    "a revealed card's stat": (
        {"rule": "when turn ends { reveal 1 item; self score +energy of the revealed card }"},
        [6, 6],
    ),
    "a revealed card's kind": (
        {
            "rule": "when turn ends { reveal 1 card from the top of the deck; "
            f"if the revealed card is shoes {{ take the revealed card }} }}; {HAND}"
        },
        [14, 14],  # 8 dealt, 1 worn, 1 drawn and 1 taken
    ),
    "a blank card has no stats": ({"task": BLANK, "energy": 2}, [0, 0]),
    "the other cards keep theirs": ({"task": BLANK, "energy": 1}, [5, 5]),
    "a blank card has no text": (
        {"task": BLANK, "item": "when show succeeds { self score +10 }"},
        [15, 15],
    ),
    "each player tucks under her own rule": (
        {"rule": f"when turn starts {{ tuck 2 cards }}; {COUNT}"},
        [7, 7],
    ),
    "tucked cards come back": (
        {
            "rule": "when turn starts { tuck 3 cards from the top of the deck }; "
            f"when turn ends {{ take all cards from under this card }}; {HAND}"
        },
        [16, 16],
    ),
    "they are discarded when the card above comes off": (
        {
            "item": "when turn starts { tuck 2 cards; take this card; self score +tucked cards }",
        },
        [5, 5],
    ),
    "but its own trigger still sees them": (
        {
            "item": "when turn starts { tuck 2 cards; take this card }; "
            "when self takes off this card { self score +tucked cards }"
        },
        [7, 7],
    ),
    "a card that comes off": (
        {"rule": "when turn ends { discard 1 item }; when self takes off a card { score +3 }"},
        [8, 8],
    ),
    "cards of a kind in all hands": (  # 7 each, and 1 drawn in each turn so far
        {"rule": "when turn ends { self counts all shoes in hand from everyone; score +that }"},
        [20, 21],
    ),
    "a card put on from another's feet": (  # its own trigger fires, and then the helper has none
        {
            "task": "when self attempts a task { wear 1 shoes from others }",
            "item": "when self puts on this card { score +1 }",
        },
        [7, 8],  # and she dresses again in her own turn
    ),
    "a vote for another": (
        {"task": "when show succeeds { everyone votes for another; she score +1 }"},
        [7, 7],
    ),
    "a vote for anyone": (  # both take the first option, the active player
        {"task": "when show succeeds { everyone votes; she score +1 }"},
        [6, 6],
    ),
    "an ability": ({"item": "once a turn when self negotiates { score +1 }"}, [7, 7]),
    "an ability that is paid for": (
        {"item": "when self [active] negotiates { may { discard 4; score +1 } }"},
        [7, 7],
    ),
    "a share": ({"task": "when show is due { helpers share +3 }", "rule": HAND}, [13, 16]),
    "an extra turn": (
        {"rule": "once a game when turn ends { take another turn }"},
        [10, 10],
    ),
    "this turn is over by an extra one": (
        {
            "rule": "once a game when turn starts { take another turn; "
            "this turn { task points +1 } }"
        },
        [12, 12],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_scores_worked_out_by_hand(case):
    cards, scores = CASES[case]
    pack = one_round(**cards)
    pack = replace(pack, rules=pack.rules.model_copy(update={"points_per_player": 50}))
    (story,) = assert_same_games(pack, ["everyone"] * 2, 0, [0])
    assert story["score"] == scores
    assert narrate(match_of(pack, "everyone", "everyone").replay(0, 0))


@pytest.mark.parametrize(("guard", "scores"), [("", [8, 8]), ("cancel", [15, 15])])
def test_a_revealed_event_is_played_and_its_outcome_is_known(guard, scores):
    """Each leader plays the helper's event on herself: 2 points and 1 more, or 10 if cancelled."""
    rule = f"""when self attempts a task {{
        reveal 1 chosen event from others; play the revealed card on self
    }}; when self is targeted {{ {guard or "nothing"} }}
    when self was targeted {{ if event is cancelled {{ score +10 }} else {{ score +1 }} }}"""
    pack = one_round(rule=rule, events=(event("target score +2", copies=40),))
    pack = replace(pack, rules=pack.rules.model_copy(update={"points_per_player": 50}))
    (story,) = assert_same_games(pack, ["everyone"] * 2, 0, [0])
    assert (story["score"], story["boosts"]) == (scores, [1, 1])


@pytest.mark.parametrize(("lead", "winners"), [(0, 0b10), (1, 0b01)])
def test_a_tie_break_decides_only_a_tie(lead, winners):
    rule = f"""when game starts {{ self score +15 }}
    when game ends {{ if self is active {{ next player wins ties; self score +{lead} }} }}"""
    (story,) = assert_same_games(one_round(rule=rule), ["everyone"] * 2, 0, [0])
    assert story["winners"] == winners


@pytest.mark.parametrize(("moment", "scores"), [("pool runs out", [5, 5]), ("game ends", [3, 2])])
def test_turns_granted_as_the_pool_runs_out_are_played_in_full(moment, scores):
    pack = one_round(rule=f"when {moment} {{ self [not active] takes another turn }}")
    pack = replace(pack, rules=pack.rules.model_copy(update={"points_per_player": 1}))
    (story,) = assert_same_games(pack, ["everyone"] * 2, 0, [0])
    assert story["score"] == scores


def test_the_star_who_is_named_does_the_picking():
    """The idle seat 2 picks the first on offer, seat 1; the greedy seat 1 picks itself."""
    rule = "when turn ends { next player picks 1 among everyone; she score +7 }"
    pack = one_round(rule=rule, charm=9)
    assert played(pack, "greedy", "idle", games=1).seats["score"].tolist() == [[14, 0]]


def test_cards_under_a_task_are_discarded_when_it_is_put_under():
    pack = one_round(task="when show fails { tuck 1 card from the top of the deck }", charm=9)
    pack = replace(pack, rules=pack.rules.model_copy(update={"display_size": 1}))
    assert_same_games(pack, ["everyone"] * 2, 0, [0])
    journal = match_of(pack, "everyone", "everyone").replay(0, 0).journal
    tucked, shifted, _ = (one for one in journal if one.entry in (Entry.TUCKED, Entry.SHIFTED))
    assert (shifted.entry, shifted.first) == (Entry.SHIFTED, tucked.first)


def test_extra_turns_without_end_are_named():
    pack = one_round(rule="when turn starts { take another turn; cancel }")
    with pytest.raises(InputError, match=r"house_rules\.rule"):
        played(pack, "everyone", "everyone")


@pytest.mark.parametrize(("needs", "discards"), [(2, 1), (1, 0)])
def test_a_strategy_pays_for_an_ability_only_to_save_its_show(needs, discards):
    ability = "when self [active] negotiates { may { discard 1; self energy +1 } }"
    pack = one_round(rule=ability, energy=needs)
    gig = pack.tasks[0]
    pack = replace(pack, tasks=(replace(gig, mandatory=True), replace(gig, id="z", copies=3)))
    journal = match_of(pack, "greedy", "idle").replay(0, 0).journal
    assert sum(line.entry is Entry.DISCARDED and line.seat == 0 for line in journal) == discards
