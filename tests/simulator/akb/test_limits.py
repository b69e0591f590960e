"""At a stated limit the answer is exact, and one step past it there is a clear refusal."""

import pytest

from cards import limits
from cards.errors import InputError
from cards.loading import load_pack
from simulator.akb.journal import Entry
from simulator.journal import PAGE
from tests.cards.messy import as_folder, only_fault
from tests.simulator.akb.observing import final_influence, lines_of, played, replayed
from tests.small_packs import STORY
from tests.small_packs.builders import event, fame, job, member, pack_of, single, trainee

FULL_HOUSE = limits.PEOPLE_IN_PLAY
UNWINNABLE = {"target": limits.VALUE}


def crowd(size, **attributes):
    return [member(f"member{number:04}", **attributes) for number in range(size)]


# As a game is played. Each effect uses up `$n` of what the limit allows, and then gains 1.

EDGES = {
    "people would be in play": (
        FULL_HOUSE,
        "draw 1 member; everyone graduates; draw ($n - 1) members; all graduates guests",
    ),
    "cards would be drawn": (limits.CARDS_DRAWN_AT_ONCE, "draw $n members keep 1"),
    "A lasting rule would be about": (
        FULL_HOUSE,
        """repeat $n { draw 1 member; everyone graduates }; pick all graduates
        this turn { when turn ends { influence +0 * count of them } }""",
    ),
    "steps in one turn": (limits.STEPS_IN_TURN, "repeat ($n - 2) { nothing }"),
}


@pytest.mark.parametrize("words", EDGES)
def test_a_game_reaches_a_limit_and_is_stopped_past_it(words):
    limit, effect = EDGES[words]

    def using(amount):
        card = event(f"{effect}; influence +1", "glutton", numbers=(("n", amount),))
        return pack_of(*crowd(300), card, turns=1, starting_members=0, first_intake_size=0)

    assert final_influence(using(limit)) == 1
    with pytest.raises(InputError) as stopped:
        played(using(limit + 1))
    for part in (words, f"{limit:,}", "events.glutton"):
        assert part in str(stopped.value)


@pytest.mark.parametrize("trait", ["sing", "popularity", "fatigue"])
def test_a_trait_reaches_the_largest_value_and_is_stopped_past_it(trait):
    def raised_by(excess):
        effect = f"everyone {trait} =1000000; everyone {trait} +{excess}"
        return pack_of(member("a"), event(f"{effect}; influence +{trait} of everyone - 1"), turns=1)

    assert final_influence(raised_by(0)) == limits.VALUE - 1
    with pytest.raises(InputError, match="beyond ±1,000,000"):
        played(raised_by(1))


def test_triggers_that_feed_each_other_are_all_named():
    cards = [
        member("a", rarity="gold"),
        fame("a", "when anyone would be injured { she graduates }"),
        event(
            "everyone upgrades; this turn { when anyone would graduate { she is injured } }", "x"
        ),
        event("in 0 turns { everyone graduates }", "y"),
    ]
    with pytest.raises(InputError, match="24 deep") as stopped:
        played(pack_of(*cards))
    assert all(name in str(stopped.value) for name in ("events.x", "events.y", "fame.a_fame"))


# The largest packs


@pytest.mark.parametrize("strategy", ["everyone", "greedy"])
@pytest.mark.parametrize(("excess", "done"), [(0, 1), (1, 0)])
@pytest.mark.parametrize(("size", "sing"), [(FULL_HOUSE, 156), (10, limits.ATTRIBUTE)])
def test_a_need_that_takes_everyone(size, sing, excess, done, strategy):
    need = size * sing + excess
    work = job(sing=need, reward=limits.NEED), single(limits.NEED, sing=need), event("draw 1 job")
    pack = pack_of(*crowd(size, sing=sing), *work, starting_members=size, turns=1, **UNWINNABLE)
    assert final_influence(pack, strategy) == 2 * limits.NEED * done


@pytest.mark.parametrize("strategy", ["everyone", "greedy"])
def test_a_full_house_of_the_largest_values_does_not_wrap(strategy):
    traits = ("sing", "dance", "act", "variety", "looks", "popularity")
    giants = "; ".join(f"everyone {trait} =1000000" for trait in traits)
    demands = "; ".join(f"job {trait} =1000000" for trait in traits)
    effect = event(f"{giants}; this turn {{ {demands} }}; draw 1 job")
    pack = pack_of(*crowd(FULL_HOUSE), job(), effect, starting_members=FULL_HOUSE, turns=1)
    assert played(pack, strategy)[0]["jobs_done"] == 1


def test_every_card_of_the_largest_decks_is_drawn_once():
    """The longest game, with the most events a turn and no year end to return any early."""
    size, rows = limits.CARDS_IN_DECK, limits.CARDS_IN_TABLE
    copies = [size // rows + (row < size % rows) for row in range(rows)]
    events = [event("draw 1 job", f"event{row:04}", copies=n) for row, n in enumerate(copies)]
    jobs = [job(f"job{row:04}", copies=n) for row, n in enumerate(copies)]
    calendar = {"turns": limits.TURNS, "turns_per_year": limits.TURNS, "first_turn_events": 0}
    pace = {"events_per_turn": limits.EVENTS_PER_TURN, "events_face_up": 2 * limits.EVENTS_PER_TURN}
    game = replayed(pack_of(*events, *jobs, **calendar, **pace), "random")

    assert len(game.journal) > PAGE
    assert len(lines_of(game, Entry.EVENT)) == (limits.TURNS - 1) * limits.EVENTS_PER_TURN
    whole_deck = [row for row, count in enumerate(copies) for _ in range(count)]
    for entry in (Entry.DEALT, Entry.JOB_DRAWN):
        assert sorted(line.about for line in lines_of(game, entry)[:size]) == whole_deck


def test_everyone_in_the_largest_tables_can_join_and_leave():
    rows = limits.CARDS_IN_TABLE
    trainees = [trainee(f"trainee{number:04}", sing=1) for number in range(rows)]
    effect = f"""
        repeat {rows} {{ draw 1 member; everyone graduates }}
        repeat {rows} {{ draw 1 trainee; influence +count of all trainees; all trainees transfers }}
        influence +sing of all graduates
    """
    pack = pack_of(*crowd(rows, sing=2), *trainees, event(effect), turns=1, **UNWINNABLE)
    assert final_influence(pack) == rows + 2 * rows


def test_each_of_the_most_tags_is_told_apart():
    people = crowd(limits.TAGS, sing=1)
    rules = [
        f"from now on {{ when anyone [tag={one.id}] joins {{ influence +{number + 1} }} }}"
        for number, one in enumerate(people)
    ]
    # Fifteen events set the rules, and everyone is drawn as the turn ends.
    cards = [event("; ".join(rules[start::15]), f"rules{start}") for start in range(15)]
    parade = event("in 0 turns { repeat 250 { draw 1 member; everyone transfers } }")
    empty = {"starting_members": 0, "first_intake_size": 0, "first_turn_events": 16}
    game = replayed(pack_of(*people, *cards, parade, turns=1, **empty, **UNWINNABLE))
    joined, gains = lines_of(game, Entry.JOINED), lines_of(game, Entry.INFLUENCE)
    assert len(joined) == limits.TAGS
    assert [line.about + 1 for line in joined] == [line.about for line in gains]


@pytest.mark.parametrize("strategy", ["everyone", "greedy"])
def test_the_most_dice_of_the_most_sides(strategy):
    dice = {"injury_dice": limits.DICE, "injury_die_sides": limits.DIE_SIDES}
    strain = event(f"everyone fatigue +{limits.DICE * limits.DIE_SIDES}; draw 1 job")
    pack = pack_of(member("a"), job(), single(), strain, turns=1, **dice)
    assert played(pack, strategy, games=50)["injuries"].all()


# As a pack is read


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("jobs.radio.copies", limits.COPIES),
        ("jobs.radio.sing", limits.NEED),
        ("jobs.radio.reward", limits.NEED),
        ("jobs.radio.limit", limits.ATTRIBUTE),
        ("jobs.radio.enters", limits.TURNS),
        ("members.ash.looks", limits.ATTRIBUTE),
        ("events.advert.fee", limits.VALUE),
        ("rules.turns", limits.TURNS),
        ("rules.events_per_turn", limits.EVENTS_PER_TURN),
        ("rules.starting_members", FULL_HOUSE),
    ],
)
def test_the_largest_value_of_a_cell_plays_and_the_next_is_refused(path, limit):
    assert played(load_pack(STORY, [f"{path}={limit}"]), "greedy", games=3)["turns"].all()
    with pytest.raises(InputError, match=f"{limit}|{limit:,}"):
        load_pack(STORY, [f"{path}={limit + 1}"])


HEADER, CARD = ["id", "reward", "penalty", "note"], ["radio", "1", "1", ""]
SHEETS = {
    limits.ROWS_IN_SHEET: lambda rows: [HEADER, CARD, *[["", "", "", "note"]] * (rows - 2)],
    limits.COLUMNS_IN_SHEET: lambda width: [HEADER + [f"x{n}" for n in range(width - 4)], CARD],
}


@pytest.mark.parametrize("limit", SHEETS)
def test_the_largest_sheet_is_read_and_a_larger_is_refused(limit, tmp_path):
    assert len(load_pack(as_folder({"jobs": SHEETS[limit](limit)}, tmp_path)).jobs) == 1
    assert str(limit) in str(only_fault(as_folder({"jobs": SHEETS[limit](limit + 1)}, tmp_path)))


def test_the_longest_cell_is_read_and_a_longer_is_refused(tmp_path):
    def noted(length):
        return as_folder({"jobs": [HEADER, [*CARD[:3], "长" * length]]}, tmp_path)

    assert len(load_pack(noted(limits.CELL_CHARACTERS)).jobs[0].note) == limits.CELL_CHARACTERS
    assert "D2" in only_fault(noted(limits.CELL_CHARACTERS + 1)).place
