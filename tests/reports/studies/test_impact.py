"""`impact`: right answers, honest intervals, and games saved without changing either."""

import csv
import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, reject, settings

import senbatsu
from cards.loading import apply_edits, load_pack
from reports.akb.spec import Akb
from reports.progress import ProgressBar
from reports.scenario import scenario_of
from reports.studies.impact import measure_impact
from senbatsu.cli import run
from simulator.runner import Runner
from tests.generated.effects import effects, skills
from tests.generated.packs import packs
from tests.small_packs import CLOCKWORK, STORY, solved
from tests.small_packs.builders import event, fame, job, member, pack_of, single

JACKPOT = pack_of(
    event("influence +5", "jackpot"),
    event("influence -5", "dud", enters=40),
    *(event("nothing", f"calm{number}") for number in range(15)),
    turns=1,
    target=5,
)


def by_card(result):
    return {card.card: card for card in result.cards}


def test_the_jackpot_has_its_exact_answers():
    result = senbatsu.impact(JACKPOT, strategy="idle")
    cards = by_card(result)
    assert result.cards[0].card == "events.jackpot"
    assert result.cards[0].win_rate_change.estimate == pytest.approx(1 / 4, abs=0.015)
    calm = [card for card in result.cards if "calm" in card.card]
    assert np.mean([card.win_rate_change.estimate for card in calm]) == pytest.approx(-1 / 60, 0.2)
    assert all(card.significant for card in calm)
    dud = cards["events.dud"]
    assert (dud.win_rate_change.estimate, dud.seen, dud.significant) == (0, 0, False)
    assert dud.biased_win_rate_when_seen is None
    assert "not seen" in next(line for line in str(result).splitlines() if line.startswith("dud"))


def test_blanking_leaves_the_card_in_the_deck():
    cards = by_card(senbatsu.impact(JACKPOT, strategy="idle", blank=True, games=2_000))
    jackpot = cards.pop("events.jackpot")
    assert jackpot.flipped == jackpot.seen == round(2_000 * jackpot.win_rate_change.estimate)
    assert {card.flipped for card in cards.values()} == {0}


def test_a_blanked_skill_keeps_its_attributes():
    pack = pack_of(
        member("ace", rarity="gold"),
        fame("ace", "when single succeeds { influence +1 }", sing=5),
        event("everyone upgrades"),
        single(reward=1, sing=5),
        turns=20,
        target=10,
    )
    options = {"card": "hall_of_fame", "strategy": "everyone", "games": 10}
    (blanked,) = senbatsu.impact(pack, blank=True, **options).cards
    (removed,) = senbatsu.impact(pack, **options).cards
    assert (blanked.win_rate_change.estimate, blanked.mean_turn_change.estimate) == (0, 5 - 10)
    assert (removed.win_rate_change.estimate, removed.mean_turn_change.estimate) == (1, 5 - 21)


def test_planted_cards_rank_first_and_last():
    story = load_pack(STORY)
    planted = (event("influence +20", "boon"), event("influence -20", "curse"))
    pack = replace(story, events=tuple(sorted(story.events + planted, key=lambda card: card.id)))
    first, *_, last = senbatsu.impact(pack, games=400).cards
    assert (first.card, first.sign, last.card, last.sign) == ("events.boon", 1, "events.curse", -1)


def test_a_late_neutral_card_fools_only_the_naive_figure():
    pack = pack_of(
        *(event("influence +d6", f"usual{number}") for number in range(3)),
        event("influence +d6", "late", enters="national"),
        turns=8,
        first_turn_events=1,
        events_per_turn=1,
        level_national=26,
        target=29,
    )
    result = senbatsu.impact(pack, strategy="idle", games=5_000)
    late = by_card(result)["events.late"]
    assert late.biased_win_rate_when_seen.low > result.win_rate.high + 0.15
    assert solved.covers(late.win_rate_change, 0)
    assert not late.significant


@pytest.mark.parametrize("options", [{"games": 1_000}, {"precision": 0.02}])
def test_intervals_cover_and_false_discoveries_are_rare(options):
    coverage, false_discovery_rate = solved.calibrate_impact(range(40), **options)
    assert 0.92 <= np.mean(list(coverage.values())) <= 0.98
    assert false_discovery_rate <= 0.05


def test_every_card_reaches_the_precision_and_close_calls_get_more_games():
    result = senbatsu.impact(solved.BONUS_DICE, strategy="idle")
    assert result.precision_reached
    assert all(card.win_rate_change.half_width <= 0.01 for card in result.cards)
    best, *others, worst = result.cards
    assert max(best.games, worst.games) < np.median([card.games for card in others])


def test_games_is_the_most_beside_a_precision():
    result = senbatsu.impact(solved.BONUS_DICE, strategy="idle", games=2_500, precision=0.01)
    assert {card.games for card in result.cards} == {2_500}
    assert result.precision_reached is False
    assert "--games ran out" in str(result)


def with_and_without_the_shortcut(pack, strategy, games):
    scenario = scenario_of(pack, strategy, 1, 3)
    counting = replace(
        scenario,
        players=(replace(scenario.players[0], counted_tables=frozenset(vars(scenario.pack))),),
    )
    cards = scenario.spec.removals() + scenario.spec.blanks()
    options = {"contrast": "remove", "most": games, "precision": None, "bar": ProgressBar(0)}
    return [
        measure_impact([each], cards, runner=Runner(1), **options) for each in (scenario, counting)
    ]


@pytest.mark.parametrize(
    ("pack", "strategy", "games"),
    [(STORY, "greedy", 200), (STORY, "random", 200), ("akb", "greedy", 10)],
)
def test_the_shortcut_saves_games_and_changes_no_figure(pack, strategy, games):
    quick, full = with_and_without_the_shortcut(load_pack(pack), strategy, games)
    assert quick.cards == full.cards
    assert quick.games_played < full.games_played


@settings(
    max_examples=15,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(packs(effects(), skills()))
def test_the_shortcut_holds_on_generated_packs(pack):
    if not Akb(pack, 1).removals():
        reject()
    try:
        quick, full = with_and_without_the_shortcut(pack, "greedy", 8)
    except senbatsu.InputError:  # an effect ran into a limit
        reject()
    assert quick.cards == full.cards


def test_a_change_is_the_difference_of_two_simulations():
    options = {"games": 300, "seed": 5}
    (drama,) = senbatsu.impact(STORY, card="jobs.drama", **options).cards  # the only one at tokyo
    whole = senbatsu.simulate(STORY, **options)
    without = senbatsu.simulate(STORY, set="jobs.drama.copies=0", **options)
    assert drama.win_rate_change.estimate == pytest.approx((whole.wins - without.wins) / 300)
    turns = whole.mean_turn.estimate - without.mean_turn.estimate
    assert drama.mean_turn_change.estimate == pytest.approx(turns)


def test_every_variant_is_a_pack_that_a_designer_could_have_written():
    story = load_pack(STORY)
    spec = Akb(story, 1)
    for card in spec.removals() + spec.blanks():
        assert apply_edits(card.absent, ["rules.target=50"]) == card.absent != story, card.key
    without_ash = next(card.absent for card in spec.removals() if card.key == "members.ash")
    assert [card.member for card in without_ash.hall_of_fame] == ["birch"]


def test_two_strategies_show_which_cards_need_skill():
    pack = pack_of(
        member("only", sing=1),
        event("draw 1 job", "offer"),
        event("influence +d6", "gift"),
        job("rich", reward=9),
        turns=1,
        target=4,
    )
    result = senbatsu.impact(pack, strategy=["idle", "everyone"], card="jobs", games=500)
    (rich,) = result.cards
    assert (rich.win_rate_change.estimate, rich.depends_on_skill) == (0, True)
    assert rich.skill_gap.estimate == rich.rival.win_rate_change.estimate > 0.4
    assert result.rival_win_rate.estimate == 1
    assert "Worth depends on skill" in str(result)
    same = senbatsu.impact(pack, strategy=["everyone", "everyone"], games=500)
    assert not any(card.depends_on_skill for card in same.cards)


def test_when_every_game_is_won_the_finishing_turn_ranks_the_cards():
    pack = replace(CLOCKWORK, events=(event("influence +1", "gift"), event("influence -1", "loss")))
    result = senbatsu.impact(pack, card="events", games=200)
    assert [(card.name, card.flipped, card.turn_sign) for card in result.cards] == [
        ("gift", 0, -1),
        ("loss", 0, 1),
    ]
    assert "Every game is won" in str(result)
    assert "ends sooner" in str(result)
    assert "finishing turn" in result.plot().get_xlabel()


def test_when_no_game_is_won_it_says_so():
    result = senbatsu.impact(STORY, set="rules.target=900", precision=0.25)
    assert not any(card.significant or card.mean_turn_significant for card in result.cards)
    assert "No game is won" in str(result)


def test_threads_change_nothing():
    one, two = (senbatsu.impact(STORY, games=60, threads=threads) for threads in (1, 3))
    assert one.to_dict() == two.to_dict()


ODD_IDS = ["a.b", "a", "*", "x[1]", 'say "hi"', "=1+1", "$x^$", "[b]<script>", "电台"]


def test_odd_ids_stay_as_typed(tmp_path):
    cards = (job(card_id, reward=number) for number, card_id in enumerate(ODD_IDS))
    pack = pack_of(member("only"), event("draw 1 job"), *cards, turns=1, target=4)
    files = [tmp_path / f"out.{ending}" for ending in ("csv", "svg", "parquet")]
    result = senbatsu.impact(pack, card="外务", strategy="everyone", games=300, out=files)
    assert set(result.table.index) == {f"jobs.{card_id}" for card_id in ODD_IDS}
    assert all(card_id in str(result) for card_id in ODD_IDS)
    with files[0].open(encoding="utf-8-sig", newline="") as file:
        assert "'=1+1" in [row["name"] for row in csv.DictReader(file)]
    for card_id in ODD_IDS:
        (card,) = senbatsu.impact(pack, card=f"jobs.{card_id}", games=1).cards
        assert card.card == f"jobs.{card_id}"


def test_namesakes_are_told_apart():
    pack = pack_of(event("influence +9", "a", name="Twin"), event("nothing", "b", name="Twin"))
    result = senbatsu.impact(pack, games=5)
    assert "Twin (events.b)" in str(result)
    assert result.plot().get_yticklabels()[0].get_text() == "Twin (events.a)"


def test_a_game_that_only_the_variant_stops_names_the_card():
    pack = pack_of(
        member("only", sing=1),
        event(
            "if count of everyone = 0 { repeat 99 { repeat 99 { repeat 99 { influence -1 } } } }"
        ),
        turns=1,
    )
    with pytest.raises(senbatsu.InputError, match=r"members\.only: .* without this card"):
        senbatsu.impact(pack, games=5)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"card": "jobs.radoi"}, 'Did you mean "jobs.radio"'),
        ({"card": "Radio"}, 'Did you mean "jobs.radio"'),
        ({"card": "jobs", "blank": True}, "measured this way"),
        ({"strategy": ["idle"] * 3}, "3 strategies"),
        ({"precision": 1}, "--precision"),
        ({"blank": "no"}, "True or False"),
        ({"games": 0}, "--games"),
        ({"out": "impact.doc"}, "cannot be made"),
        ({"pack": CLOCKWORK, "blank": True}, "no card"),
    ],
)
def test_bad_input_is_refused(options, words):
    with pytest.raises(senbatsu.InputError, match=words):
        senbatsu.impact(**{"pack": STORY} | options)


def test_the_command_prints_json_or_chinese(capsys):
    line = ["impact", str(STORY), "--games", "20", "--card", "jobs", "--card", "events.Gossip"]
    assert run([*line, "--json"]) == 0
    cards = json.loads(capsys.readouterr().out)["cards"]
    assert len(cards) == 5
    assert set(cards[0]) >= {"card", "win_rate_change", "significant", "seen"}
    assert run([*line, "--lang", "zh"]) == 0
    assert {"外务", "（有偏）"} <= set(capsys.readouterr().out.split())
