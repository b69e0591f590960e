"""`sweep` and `rulings`."""

import tracemalloc

import pytest

import senbatsu
from cards.akb.settings import RULINGS
from cards.loading import apply_edits
from reports.studies.common import summaries
from reports.studies.common.varying import parameters_of
from strategies.loading import load_strategy
from tests.small_packs import CLOCKWORK, LOTTERY, STORY


@pytest.mark.parametrize(
    ("vary", "path", "values"),
    [
        ("rules.target=1..4", "rules.target", (1, 2, 3, 4)),
        ("rules.target = 9..5:2, 20, 5", "rules.target", (9, 7, 5, 20)),
        (
            "jobs[enters=national,reward>=2].reward+=-1..1",
            "jobs[enters=national,reward>=2].reward+",
            (-1, 0, 1),
        ),
        ("规则．目标＝１。。２，５", "规则．目标", (1, 2, 5)),
        ("strategy.risk=0..0.3:0.1", "strategy.risk", (0, 0.1, 0.2, 0.3)),
        ("rules.popularity_cap=none,3", "rules.popularity_cap", ("none", 3)),
        ('jobs.a.tags="tv, radio",stage', "jobs.a.tags", ("tv, radio", "stage")),
        (
            "events.a.effect=nothing,chosen 1 [era=first,rarity=gold] upgrades",
            "events.a.effect",
            ("nothing", "chosen 1 [era=first,rarity=gold] upgrades"),
        ),
        ({"rules.target": range(9, 4, -2)}, "rules.target", (9, 7, 5)),
        ({"jobs.a.tags": ["tv, radio", 2, 1e-5]}, "jobs.a.tags", ("tv, radio", 2, 1e-5)),
    ],
)
def test_values_are_read(vary, path, values):
    (parameter,) = parameters_of(vary)
    assert (parameter.path, parameter.values) == (path, values)


@pytest.mark.parametrize(
    ("vary", "cause"),
    [
        (None, "must be given"),
        ("rules.target", "Write it like"),
        ("rules.target=1,,2", "Write it like"),
        ("rules.target=1...4..", "not a range"),
        ("rules.target=1...4", "not a range"),
        ("rules.target=1..4:2", "do not lead"),
        ("rules.target=1..4:0", "do not lead"),
        ("rules.target=1..999999999", "more than 1,000 values"),
        ("rules.target=0..2", "--vary rules.target=0"),
        ("rules.target=1.5,2", "not a whole number"),
        ("rules.taget=1..2", 'Did you mean "target"'),
        (["rules.target=1..40", "rules.turns=1..40"], "1,600 points"),
        (["rules.target=1,2", "rules.target=3"], "twice"),
        (["events.prize.copies=1,2", "events.*.copies=3,4"], "same game"),
        ("events.prize.name=a,b", "same game"),
        ("strategy.nerve=high", "must be a number"),
        ("strategy.nerve=1,2", "--vary"),
    ],
)
def test_bad_values_are_refused_before_any_game(vary, cause, capsys):
    with pytest.raises(senbatsu.InputError, match=cause):
        senbatsu.sweep(LOTTERY, vary=vary)
    assert "Playing" not in capsys.readouterr().err


def test_a_grid_has_the_exact_turns(capsys):
    vary = {"singles.single.reward": [1, 3, 9], "rules.target": [90, 99]}
    result = senbatsu.sweep(CLOCKWORK, vary=vary, games=200, strategy="idle")
    assert "6 versions on the same 200 deals: 1,200 games" in capsys.readouterr().err
    assert result.points[1]["set"] == {"singles.single.reward": 1, "rules.target": 99}
    assert [point["turn_quantiles"]["50"] for point in result.points] == [
        None,
        None,
        30,
        33,
        10,
        11,
    ]
    assert result.points[2]["turn_quantile_intervals"]["90"] == [30, 30]
    assert result.table["mean_turn_change"].tolist() == [21, 21, -3, 0, -23, -22]
    assert result.table.loc[(1, 90), ["win_rate_change", "flipped"]].tolist() == [-1, 200]


@pytest.mark.parametrize("values", [range(20, 23), range(20, 32)], ids=["together", "in turn"])
def test_each_point_is_what_simulate_finds(values):
    asked = {"games": 1_100, "seed": 3, "strategy": "everyone"}
    result = senbatsu.sweep(STORY, vary={"rules.target": values}, threads=3, **asked)
    for point in (result.points[0], result.points[-1]):
        alone = senbatsu.simulate(STORY, set=point["set"], **asked).to_dict()
        assert all(point[key] == alone[key] for key in ("win_rate", "mean_turn", "turn_quantiles"))


def test_a_strategy_is_swept_by_its_parameters():
    name = next(iter(load_strategy("greedy").parameters))
    asked = {"games": 300, "set": "rules.target=30"}
    points = senbatsu.sweep(STORY, vary=f"strategy.{name}=0,0.5", **asked).points
    for point, value in zip(points, (0, 0.5), strict=True):
        alone = senbatsu.simulate(STORY, strategy=f"greedy:{name}={value}", **asked)
        assert point["mean_turn"] == alone.mean_turn.to_dict()


def test_memory_does_not_hold_every_game(monkeypatch):
    monkeypatch.setattr(summaries, "_MOST_BLOCKS_KEPT", 20)

    def peak(games):
        tracemalloc.start()
        senbatsu.sweep(LOTTERY, vary="rules.target=1..10", games=games, strategy="idle", threads=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(24_000) < 1.5 * peak(4_000)


def test_rulings_rank_the_one_that_decides_first():
    """A prize that is taken away again wins only if the target is tested at once."""
    pack = apply_edits(LOTTERY, ["events.prize.effect=influence +5; influence -5"])
    result = senbatsu.rulings(pack, games=1_000, strategy="idle")
    first, *others = result.rulings
    assert (first["setting"], first["value"], first["significant"]) == (
        "win_check",
        "turn_end",
        True,
    )
    assert first["win_rate_change"]["estimate"] == -result.win_rate.estimate
    assert not any(ruling["flipped"] or ruling["significant"] for ruling in others)
    assert {ruling["setting"] for ruling in result.rulings} == {each.name for each in RULINGS}
    assert "Settle win_check first" in str(result)


def test_rulings_are_flipped_from_the_pack_s_own():
    edits = ["rules.popularity_cap=5", "rules.spotlight_tie=all", "rules.influence_floor=none"]
    readings = set(senbatsu.rulings(LOTTERY, set=edits, games=1, strategy="idle").table.index)
    ties = {("spotlight_tie", "chosen"), ("spotlight_tie", "random")}
    assert readings > {("popularity_cap", "none"), ("influence_floor", 0), *ties}
    assert len(readings) == len(RULINGS) + 1
