"""Cards for one number of players, and decks that are too thin for two."""

import json
from dataclasses import replace

import pytest

import senbatsu
from cards.errors import InputError
from cards.loading import apply_edits, load_pack
from cards.storing import pack_hash
from senbatsu.cli import run
from tests.cards.messy import CLEAN, add_column, either_form, only_fault, put, sample
from tests.small_packs.builders import event, job, member, pack_of

FORMS = {
    1: ["1", "1.0", "１", "1人", "单人", "單人", "Solo"],
    2: ["2", "2.0", "2人", "双人", "雙人", "仅双人", "Two-player", "双人（2）"],
    None: ["", "-", "无", "不限", "any", "1-2", "1～2人", "1/2", "1、2"],
}

# Just enough for two: 18 members, 16 events, and 8 events that bring 16 jobs.
ENOUGH = pack_of(
    *[member(f"m{number}") for number in range(18)],
    job(copies=16),
    event("draw 2 jobs", "offers", copies=15),
    event("nothing", "rest"),
)


def with_players(text, header="players"):
    tables = sample()
    for table, card in (("jobs", "radio"), ("events", "offer")):
        add_column(tables[table], header)
        put(tables, table, card, header, text)
    return tables


def warnings_of(pack, words, *edits, **options):
    found = senbatsu.validate(pack, set=edits, lang="en", **options).warnings
    return [str(warning) for warning in found if words in warning.cause]


@either_form
@pytest.mark.parametrize("players", FORMS)
def test_the_forms_that_are_read(tmp_path, save, players):
    meant = apply_edits(
        CLEAN, [f"{card}.players={players}" for card in ("jobs.radio", "事件.offer")]
    )
    assert (meant == CLEAN) == (pack_hash(meant) == pack_hash(CLEAN)) == (players is None)
    for text in FORMS[players]:
        assert load_pack(save(with_players(text, "玩家人数"), tmp_path)) == meant, text


@pytest.mark.parametrize("text", ["0", "3", "12", "-2", "1.5", "0.2", "3+", "2-4", "yes"])
def test_other_numbers_are_refused(text):
    assert "not a number of players" in only_fault(CLEAN, [f"jobs.radio.players={text}"]).cause


def test_an_edit_can_filter_by_players():
    pack = apply_edits(CLEAN, ["events.offer.players=双人", "events[players=2].copies=0"])
    assert [(card.id, card.players) for card in pack.events if not card.copies] == [("offer", 2)]


@pytest.mark.parametrize(
    ("edit", "deck", "turn", "short"),
    [
        ("members.m0.era=middle", "members", 5, 1),
        ("rules.starting_members=12", "members", 1, 6),
        ("events.rest.players=1", "events", 2, 1),
        ("events.rest.once=yes", "events", 2, 1),
        ("events.rest.enters=3", "events", 2, 1),
        ("rules.first_turn_events=10", "events", 1, 4),
        ("jobs.job.copies=11", "jobs", 1, 5),
        ("events.rest.effect=opponent { draw 5 jobs }", "jobs", 1, 3),
    ],
)
def test_a_thin_deck_is_told_with_its_shortage(edit, deck, turn, short):
    warning, *_ = warnings_of(ENOUGH, "Too thin", edit, players=2)
    assert (
        warning.startswith(deck) and f"turn {turn} " in warning and f" {short} too few" in warning
    )


def test_just_enough_is_enough():
    assert warnings_of(ENOUGH, "Too thin", players=2) == []
    assert warnings_of(ENOUGH, "Too thin", "members.m0.era=next", "rules.turns=4", players=2) == []


def test_thin_decks_matter_only_where_two_may_play():
    thin = replace(ENOUGH, members=ENOUGH.members[1:])
    assert warnings_of(thin, "Too thin") == warnings_of(thin, "Too thin", players=1) == []
    for edit in ("jobs.job.players=2", "events.rest.effect=random 1 changes sides"):
        assert len(warnings_of(thin, "Too thin", edit)) == 1


@pytest.mark.parametrize(
    "effect", ["opponent influence -1", "influence +opponent's influence", "random 1 changes sides"]
)
def test_a_solo_card_has_no_opponent(effect):
    edit = f"events.rest.effect={effect}"
    assert warnings_of(ENOUGH, "no opponent", edit) == []
    assert len(warnings_of(ENOUGH, "no opponent", edit, "events.rest.players=1")) == 1


def test_cards_that_take_each_others_place_keep_the_rulebooks_count():
    cards = [event("nothing", f"e{players}", copies=2, players=players) for players in (1, 2)]
    pack = pack_of(event("nothing", copies=58), *cards)
    assert not any(one.startswith("events") for one in warnings_of(pack, "the rulebook has"))
    uneven = warnings_of(pack, "the rulebook has", "events.e2.copies=3")
    assert any(one.startswith("events") for one in uneven)


def test_validate_takes_players(capsys):
    edit = "--set=rules.starting_members=60"
    assert run(["validate", "--players", "2", edit, "--json", "--lang", "zh"]) == 0
    assert "双人" in json.loads(capsys.readouterr().out)["warnings"][-1]["cause"]
    for players in (0, 3, 1.5, True, "two"):
        with pytest.raises(InputError, match="1 to 2 players"):
            senbatsu.validate(ENOUGH, players=players)
