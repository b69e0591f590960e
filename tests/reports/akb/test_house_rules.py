"""A house rule is a card to the studies, and a replay tells all that effects can do."""

from dataclasses import replace

import pytest

import senbatsu
from cards.loading import load_pack
from cards.storing import pack_from_tables, pack_hash, pack_to_tables
from cards.translation import speaking
from reports.akb.narration import narrate
from simulator.akb.match import Match
from strategies.loading import load_strategy
from tests.small_packs.builders import event, house_rule, job, pack_of
from tests.strategies.akb.entrants import generated_packs
from tests.strategies.akb.spying import within_limits

BUNDLED = load_pack("akb")
GRANT = house_rule("when game starts { influence +$bonus }", "grant", numbers=(("bonus", 95),))
WITH_GRANT = replace(BUNDLED, house_rules=(GRANT,))


def test_it_is_stored_and_hashed():
    assert pack_from_tables(pack_to_tables(WITH_GRANT)) == WITH_GRANT
    assert pack_hash(WITH_GRANT) != pack_hash(BUNDLED)


@pytest.mark.parametrize("players", [1, 2])
def test_impact_measures_it(players):
    result = senbatsu.impact(WITH_GRANT, card="house_rules", games=200, players=players)
    (rule,) = result.to_dict()["cards"]
    assert (rule["card"], rule["seen_rate"]["estimate"]) == ("house_rules.grant", 1)
    assert players == 2 or rule["win_rate_change"]["low"] > 0.1


@pytest.mark.parametrize("edit", ["house_rules.grant.active=no", "house_rules.grant.bonus=0"])
def test_an_edit_reaches_it(edit):
    without, edited, granted = (
        senbatsu.simulate(pack, games=50, set=edits).to_dict()["win_rate"]
        for pack, edits in ((BUNDLED, []), (WITH_GRANT, [edit]), (WITH_GRANT, []))
    )
    assert without == edited != granted


def test_a_replay_tells_what_it_does():
    steps = "look at top 1 job; put top 1 job out of the game; counter funds +2"
    rule = house_rule("when influence would fall { change -1 }", name="Cushion")
    cards = rule, job("radio"), event(f"{steps}; influence -3")
    pack = pack_of(*cards, turns=1, starting_influence=9)
    story = [line.strip() for line in narrate(Match(pack, [load_strategy("idle")]).replay(0, 0))]
    first = story.index("Looked at: radio.")
    assert story[first + 1 : first + 6] == [
        "radio leaves the game.",
        'The counter "funds" is now 2.',
        "Cushion acts:",
        "The gain or loss is now 2.",
        "Influence -2, now 7.",
    ]


@pytest.mark.parametrize(("players", "language"), [(1, "zh"), (2, "en")])
def test_any_game_can_be_told(players, language):
    told = 0
    for pack in generated_packs():
        if game := within_limits(Match(pack, [load_strategy("random")] * players).replay, 0, 0):
            with speaking(language):
                told += len(narrate(game)) > 2
    assert told > 0.8 * len(generated_packs())


def test_sweep_and_diff_take_it_as_a_card():
    swept = senbatsu.sweep(WITH_GRANT, vary="house_rules.grant.active=no,yes", games=50)
    without, granted = (point["win_rate"]["estimate"] for point in swept.to_dict()["points"])
    assert without < granted
    assert "house_rules.grant" in str(senbatsu.diff(BUNDLED, WITH_GRANT, games=50).to_dict())
