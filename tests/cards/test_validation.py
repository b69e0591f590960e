import itertools
import json
import random

import pytest

import senbatsu
from cards.akb.pack import Attributes
from cards.akb.teams import Demand, no_team_can
from tests.cards.messy import CLEAN, SAMPLE, add_column, as_folder, put, sample


def validate_pack(pack, edits=()):
    return senbatsu.validate(pack, set=list(edits))


USUAL = {str(warning) for warning in validate_pack(CLEAN).warnings}


def test_a_clean_pack_is_counted_and_read_back():
    validation = validate_pack(SAMPLE)
    result = json.loads(json.dumps(validation.to_dict()))
    assert result["counts"] == {
        "members": 4,
        "trainees": 2,
        "hall_of_fame": 2,
        "jobs": 7,
        "singles": 1,
        "events": 13,
    }
    assert result["errors"] == []
    assert all("the rulebook has" in warning["cause"] for warning in result["warnings"])
    meanings = validation.table.set_index("card")["meaning"]
    assert len(meanings) == 6
    assert "2" in meanings["events.scoop"]


def test_errors_are_returned(tmp_path):
    validation = validate_pack(as_folder(put(sample(), "jobs", "gala", "act", "[b]"), tmp_path))
    assert validation.to_dict()["errors"][0]["place"] == "jobs.csv!G3"
    assert '"[b]"' in str(validation)


def test_names_stay_text_and_a_stand_in_is_declared():
    text = str(validate_pack(CLEAN, ["events.offer.name=[red]x[/]", "rules.stand_in=yes"]))
    assert "[red]x[/]" in text
    assert "stand-in" in text
    assert "stand-in" not in str(validate_pack(CLEAN))


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        (["jobs.gala.enters=21"], '"晚会" can never enter'),
        (["rules.level_national=30"], '"写真" can never enter'),
        (["rules.next_era_turn=21"], '"雪村澪" can never enter'),
        (["events.offer.effect=nothing"], "no effect draws jobs"),
        (["events.glory.effect=nothing"], "no effect upgrades"),
        (["members.m2.rarity=gold"], '"月岛遥" is gold'),
        (["members.*.tags=none"], 'the tag "captain"'),
        # The best two have act 7 and 4, with looks 3; nobody brings both of her cards.
        (["jobs.drama.act=15"], 'could do "电视剧"'),
        (["jobs.drama.popularity=5", "rules.popularity_cap=2"], 'could do "电视剧"'),
        (["jobs.photo.looks=8"], 'could do "写真"'),
        (["singles.single.sing=18", "rules.single_wild_looks=no"], 'could do "单曲"'),
    ],
)
def test_warnings(edits, said):
    (warning,) = {str(warning) for warning in validate_pack(CLEAN, edits).warnings} - USUAL
    assert said in warning


def test_what_is_just_possible_draws_no_warning():
    edits = [
        *("jobs.gala.enters=20", "jobs.drama.act=14", "jobs.drama.popularity=4"),
        *("rules.popularity_cap=2", "jobs.photo.looks=7", "singles.single.sing=20"),
    ]
    assert {str(warning) for warning in validate_pack(CLEAN, edits).warnings} == USUAL


def can_do(team, demand):
    sums = map(sum, zip(*team, strict=True))
    shortfall = sum(max(0, need - got) for need, got in zip(demand.needs, sums, strict=True))
    is_wild = demand.looks_are_wild and not demand.needs.looks
    return shortfall <= (max(card.looks for card in team) if is_wild else 0)


@pytest.mark.parametrize(
    ("column", "header"), [("enters", "回合"), ("looks", "美貌"), ("spotlight", "属性")]
)
def test_a_column_under_the_designers_own_word_is_not_dropped_in_silence(column, header, tmp_path):
    tables = sample()
    tables["jobs"][0][tables["jobs"][0].index(column)] = header
    warnings = validate_pack(as_folder(tables, tmp_path)).warnings
    (warning,) = (warning for warning in warnings if warning.found == header)
    assert warning.suggestion == f"If so, name it: {column}. If not, start its header with #."


@pytest.mark.parametrize(("header", "value"), [("画师", "小林"), ("合计", "1"), ("#售价", "30")])
def test_a_column_that_fits_nothing_lacking_is_only_listed(header, value, tmp_path):
    tables = sample()
    add_column(tables["jobs"], header, value)
    validation = validate_pack(as_folder(tables, tmp_path))
    assert {str(warning) for warning in validation.warnings} == USUAL
    assert [fault.found for fault in validation.skipped] == [header]


def test_the_integer_program_agrees_with_trying_every_team():
    chance = random.Random(0)

    def five(most, looks):
        return Attributes(*(chance.randint(0, most) for _ in range(4)), looks)

    verdicts = []
    for _ in range(80):
        people = [
            [five(7, chance.randint(0, 3)) for _ in range(chance.randint(1, 2))] for _ in range(5)
        ]
        needs = five(14, chance.choice([0, 0, 4]))
        demand = Demand(needs, chance.randint(1, 2), chance.randint(1, 4), chance.random() < 0.8)
        teams = (
            team
            for size in range(demand.fewest, demand.most + 1)
            for sent in itertools.combinations(people, size)
            for team in itertools.product(*sent)
        )
        verdicts.append(not any(can_do(team, demand) for team in teams))
        assert no_team_can(demand, people) == verdicts[-1]
    assert 20 < sum(verdicts) < 60
