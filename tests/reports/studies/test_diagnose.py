"""`diagnose`, on sound packs and on packs with a problem planted in them."""

import json
import re

import numpy as np
import pytest

import senbatsu
from cards.errors import Fault, InputError
from reports.statistics import logistic_curves
from reports.studies.diagnose.detectors import combo
from reports.studies.diagnose.kinds import TITLES
from senbatsu.cli import run
from tests.generated.sound_packs import duel_pack, showbiz_pack, solo_pack
from tests.small_packs import CLOCKWORK, LOTTERY, planted
from tests.small_packs.builders import event, house_rule, job, member, pack_of, single
from tests.small_packs.solved import LEVEL_TRAP, die_pack


def problems_of(pack, **options):
    result = senbatsu.diagnose(pack, **{"games": 300, "rival": "none"} | options)
    assert not result.stopped
    return result.problems


@pytest.mark.parametrize("plant", planted.PLANTERS, ids=lambda plant: plant.__name__)
def test_a_planted_problem_is_named_with_its_cards(plant):
    kind, pack, cards, players = plant(0)
    games = 600 if kind == "seat_advantage" else 300  # a seat's edge varies twice as much as a win
    problem, *_ = problems_of(pack, kind=kind, players=players, games=games)
    evidence = problem["evidence"]
    assert problem["kind"] == kind and set(problem["cards"]) >= set(cards)
    assert not evidence["low"] <= evidence["limit"] <= evidence["high"]
    assert bool(problem["try"]) == bool(problem["effect"])
    assert problem["try"] or plant in planted.WITHOUT_EDIT


def test_every_kind_is_planted():
    assert {plant(0).kind for plant in planted.PLANTERS} == set(TITLES)


@pytest.mark.parametrize(("make", "players"), [(solo_pack, 1), (duel_pack, 2), (showbiz_pack, 3)])
def test_a_sound_pack_has_no_problem(make, players):
    result = senbatsu.diagnose(make(1), players=players, games=150, rival="none")
    assert result.problems == []
    assert "No problem was found" in str(result) and len(result.checked) >= 8
    assert result.table.empty and result.plot().has_data()


def test_an_edit_and_its_effect_are_what_counting_gives():
    """A target of 3 is met 18 times in 20, and one of 11 half the time."""
    (problem,) = problems_of(die_pack(3), games=4000, rival="expert")
    assert problem["kind"] == "too_easy"
    assert problem["evidence"]["estimate"] == pytest.approx(0.9, abs=0.02)
    (target,) = (int(edit.removeprefix("rules.target=")) for edit in problem["try"])
    assert target in (10, 11, 12)
    for change in (problem["effect"], problem["rival"]):
        assert change["win_rate_change"]["estimate"] == pytest.approx((3 - target) / 20, abs=0.03)
    assert problem["agreement"] == "agree"
    seen = senbatsu.simulate(die_pack(target), games=4000).win_rate.estimate
    assert problem["effect"]["win_rate"]["estimate"] != seen  # it had deals of its own


def test_the_users_bands_replace_the_usual_ones(tmp_path):
    assert problems_of(die_pack(3), target="0.85..0.95") == []
    file = tmp_path / "targets.toml"
    file.write_text("[expert]\nwin_rate = [0.7, 0.8]\n", encoding="utf-8")
    (problem,) = problems_of(die_pack(11), targets=file)
    assert (problem["kind"], problem["evidence"]["strategy"]) == ("too_hard", "expert")
    (problem,) = problems_of(CLOCKWORK, target="mean_turn=40..44", kind="too_easy", games=100)
    assert "lasts only 33.0 turns" in problem["text"]
    assert 40 <= problem["effect"]["mean_turn"]["estimate"] <= 44


def test_a_level_costs_what_counting_gives():
    (problem,) = problems_of(LEVEL_TRAP, kind="level_trap", games=2000, strategy="idle")
    assert problem["cards"] == ["events.scandal"]
    assert problem["evidence"]["estimate"] == pytest.approx(0.5, abs=0.04)
    assert problem["effect"]["evidence"]["estimate"] == 0


def test_an_option_that_only_the_bot_is_wrong_about_is_not_dead():
    """`idle` always takes the first option."""
    better, worse = "influence +2", "influence +1"
    for options, count in (((worse, better), 0), ((better, worse), 1)):
        pack = pack_of(event("choose {{ {} | {} }}".format(*options)), turns=1, target=2)
        assert len(problems_of(pack, kind=["dead_option", "dead_card"], strategy="idle")) == count


def test_a_gift_that_is_always_taken_is_no_dead_option():
    pack = pack_of(event("may { influence +d6 }"), turns=1, target=4)
    assert problems_of(pack) == []


def test_a_job_that_one_bot_does_is_alive():
    pack = pack_of(member("a", sing=1), event("draw 1 job"), job(sing=1), turns=1, target=1)
    options = {"kind": "dead_card", "strategy": "idle"}
    assert [each["cards"] for each in problems_of(pack, **options)] == [["jobs.job"]]
    assert problems_of(pack, **options, rival="greedy") == []


def test_a_single_that_nobody_can_sing_is_dead():
    pack = pack_of(member("a", sing=3), single(sing=6), turns=2)
    (problem,) = problems_of(pack, kind="dead_card")
    assert problem["try"] == ["singles.single.sing=3"]


def test_lost_games_that_drag_on_are_told_of():
    """One game in three is lost before it starts. The rest are won at the very end, or nearly."""
    pack = pack_of(
        house_rule("when game starts { if d3 > 1 { influence +200 } }"),
        event("influence +d6"),
        turns=20,
        target=263,
    )
    (problem,) = problems_of(pack, kind="decided_early", games=800)
    assert problem["evidence"]["measure"] in ("turns_hopeless", "turns_decided")


def test_a_fate_that_the_score_does_not_show_is_seen_by_the_master():
    """The opening member decides the game, but no influence comes until the last turn."""
    pack = pack_of(
        member("star", sing=9),
        member("extra", sing=1),
        house_rule("when turn ends { if turn = 10 { influence +sing of everyone } }"),
        **{"turns": 10, "target": 5, "starting_members": 1, "second_intake_size": 0},
    )
    (problem,) = problems_of(pack, kind="decided_early")
    assert problem["evidence"]["estimate"] == pytest.approx(1, abs=0.05)


def test_a_logistic_curve_is_recovered_and_survives_a_clean_split():
    rng = np.random.default_rng(0)
    scores = rng.normal(10, 2, (2, 4000))
    results = np.array([rng.random(4000) < 1 / (1 + np.exp(10 - scores[0])), scores[1] > 10])
    chances = logistic_curves(scores, results, np.ones((2, 4000), bool))(np.array([11, 11]))
    assert chances == pytest.approx([1 / (1 + np.exp(-1)), 1], abs=0.02)


def test_a_stopped_detector_loses_only_its_own_kind(monkeypatch):
    def stop(*_):
        raise InputError(Fault("game 3", "Too many steps."))

    monkeypatch.setattr(combo, "measure_pairs", stop)
    result = senbatsu.diagnose(LOTTERY, games=50)
    assert list(result.stopped) == ["combo"] and "combo" not in result.checked
    assert "Too many steps." in str(result)


def test_the_command_saves_and_speaks_both_languages(tmp_path, capsys):
    folder, page = senbatsu.new(tmp_path / "cards", die_pack(3)).path, tmp_path / "page.html"
    line = ["diagnose", str(folder), "--games", "300", "--save", str(tmp_path / "run")]
    assert run([*line, "--json", "--out", str(page), "--out", str(tmp_path / "a.csv")]) == 0
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    text = page.read_text(encoding="utf-8")
    assert text.index("Too easy") < text.index(problem["try"][0]) < text.index("<svg")
    chinese = senbatsu.load(tmp_path / "run", lang="zh")
    assert chinese.problems[0]["evidence"] == problem["evidence"]
    assert not re.search("[a-z]{3}", chinese.problems[0]["text"])
    assert run(["simulate", str(folder), "--games", "5", "--set", *problem["try"]]) == 0


@pytest.mark.parametrize(
    "options", [{"kind": "dead_cards"}, {"players": 2, "strategy": ["greedy", "expert"]}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError, match=r"--kind|--strategy"):
        senbatsu.diagnose(**options)
