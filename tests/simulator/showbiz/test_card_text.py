"""Card text and house rules in play: against the plain reading, and against sums done by hand."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from cards.errors import InputError
from cards.pack import HouseRule
from cards.showbiz.effects.parsing import parse_equipment, parse_house_rule, parse_task
from cards.showbiz.pack import Item, Pack, Stats, Task
from cards.showbiz.rules import Rules
from reports.showbiz.narration import narrate
from reports.showbiz.spec import Showbiz
from simulator.outcomes import Sighting
from simulator.showbiz.journal import Entry
from tests.generated.showbiz_texts import pack_with_text
from tests.simulator.agreement import EXAMPLES, comparing
from tests.simulator.showbiz.comparison import assert_same_games
from tests.small_packs.showbiz import event, match_of, played, texts

TABLE = ["tireless", "random", "tireless", "everyone", "random"]
JUDGES = ["expert", "greedy", "coalition", "saboteur", "inviter"]


def unless_it_runs_away(play, *arguments, **options):
    try:
        return play(*arguments, **options)
    except InputError as error:
        assert "Look at these cards" in str(error)
        return None


def test_generated_texts():
    count, compared = max(EXAMPLES // 12, 20), 0
    with comparing(count):
        for seed in range(count):
            pack, table = pack_with_text(Random(seed)), TABLE[: 2 + seed % 4]
            compared += bool(unless_it_runs_away(assert_same_games, pack, table, seed, [0, 1]))
    assert compared > 0.7 * count


@pytest.mark.parametrize("players", [2, 4])
def test_printed_texts(players):
    pack = texts("rules.round_limit=5", "house_rules.mulligan.active=yes")
    assert_same_games(pack, TABLE[:players], 0, range(4))


def test_strategies_play_any_text_and_its_story_can_be_told():
    told = 0
    for seed in range(12):
        match = match_of(pack_with_text(Random(seed)), *JUDGES)
        if game := unless_it_runs_away(match.replay, seed, 0):
            told += "takes effect" in "".join(narrate(game))
    assert told > 6


def test_a_card_that_is_never_sighted_changes_no_game():
    """Even if it is the only text in the pack, so that the engine takes other paths without it."""
    plain = replace(
        texts("titles.*.effect=nothing", "items.*.effect=nothing", "tasks.*.effect=nothing"),
        house_rules=(),
        news=(),
    )
    plain = replace(
        plain, events=(event("target charm -2", "sabotage", 9), event("team energy +1", copies=9))
    )
    rich = "require pool < 0; when anyone plays an event { cancel 1 event; self markers +d6 }"
    only_text = replace(
        plain, items=(*plain.items, Item(id="z", slot="shoes", effect=parse_equipment(rich)))
    )
    unseen = 0
    for pack in (only_text, texts()):
        pack = replace(pack, rules=Rules(round_limit=2))
        match = match_of(pack, *JUDGES[:3], sightings=True)
        whole = match.play(0, np.arange(40))
        for card in Showbiz(pack=pack, seats=3).removals():
            games = np.flatnonzero(whole.sightings[:, match.cards.index(card.key)] == Sighting.NONE)
            without = match_of(card.absent, *JUDGES[:3]).play(0, games)
            assert (without.games == whole.games[games]).all()
            assert (without.seats == whole.seats[games]).all()
            unseen += len(games) * (card.id == "z")
    assert unseen > 10


def test_a_house_rule_is_sighted_in_every_game():
    match = match_of(texts(), "greedy", "greedy", sightings=True)
    columns = [match.cards.index(f"house_rules.{rule}") for rule in ("underdog", "mulligan")]
    assert (match.play(0, np.arange(5)).sightings[:, columns] == Sighting.OPENING).all()


def one_round(item="nothing", task="nothing", rule="nothing", kind="film", events=(), **needs):
    """Each star wears shoes of energy 1, and has two turns' worth of tasks worth 2 points."""
    shoes = Item(
        id="shoes", slot="shoes", copies=40, stats=Stats(energy=1), effect=parse_equipment(item)
    )
    gig = Task(
        id="gig", kind=kind, copies=9, needs=Stats(**needs), points=2, effect=parse_task(task)
    )
    return Pack(
        rules=Rules(round_limit=1, starting_hand=8, hand_limit=20),
        items=(shoes,),
        events=events,
        tasks=(gig,),
        house_rules=(HouseRule(id="rule", rule=parse_house_rule(rule)),),
    )


SLIPPERS = """when show is due {
    if missing energy = 1 { may { discard this card; task energy -missing energy } }
}"""
HAND = "when turn ends { self score +hand }"


@pytest.mark.parametrize(
    ("cards", "scores"),
    [
        ({}, [5, 5]),
        ({"item": "if task is film { self popularity +2 }", "popularity": 4}, [5, 5]),
        (
            {"item": "if task is film { self popularity +2 }", "popularity": 4, "kind": "singing"},
            [0, 0],
        ),
        ({"item": "when show fails { draw 1 }", "charm": 1, "rule": HAND}, [9, 10]),
        (
            {"item": "self cards per turn +1", "rule": HAND},
            [14, 14],
        ),
        (
            {
                "item": "self cannot be benched",
                "task": "when show is due { team is benched }",
                "energy": 2,
            },
            [5, 5],
        ),
        ({"task": "when show is due { team is benched }", "energy": 1}, [0, 0]),
        ({"item": SLIPPERS, "energy": 3}, [5, 5]),
        ({"item": SLIPPERS, "energy": 4}, [0, 0]),
        ({"task": "require count of team = 2"}, [5, 5]),
        ({"task": "require any team [songs>0]", "kind": "singing"}, [0, 0]),
        ({"rule": "when self would gain points { amount *2 }"}, [9, 9]),
        ({"rule": "once a game when show succeeds { self score +1 }"}, [6, 6]),
        ({"rule": "task points +1"}, [7, 7]),
        ({"rule": "self shoe slots +1", "energy": 3}, [5, 5]),
        ({"rule": "self shoe slots =0", "energy": 1}, [0, 0]),
        ({"rule": "when turn starts { self cannot choose films }"}, [0, 0]),
        ({"rule": "when turn starts { self cannot choose songs }"}, [5, 5]),
        ({"rule": "when game starts { repeat 3 { self score +1 } }"}, [8, 8]),
        ({"rule": "if task is mandatory { task points +1 }"}, [5, 5]),
        ({"task": "when show is due { discard 1 item from helpers }", "energy": 2}, [0, 0]),
        (
            {"rule": "when game starts { self score +15 }; when game ends { self score -1 }"},
            [14, 14],
        ),
    ],
)
def test_scores_worked_out_by_hand(cards, scores):
    """Each of two stars leads one show, with the other's help."""
    (story,) = assert_same_games(one_round(**cards), ["everyone"] * 2, 0, [0])
    assert story["score"] == scores


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("when self would gain points { self score +1 }", "setting each other off"),
        ("when self joins { self leaves the show }", "steps in one turn"),
        ("self [in team, not active] cannot help", "steps in one turn"),
        (
            "when turn starts { each everyone { each everyone { each everyone { from now on { "
            + "self charm +1; " * 70
            + "} } } } }",
            "lasting rules",
        ),
    ],
)
def test_a_rule_that_feeds_itself_is_named(rule, words):
    with pytest.raises(InputError, match=rf"(?s){words}.*house_rules\.rule"):
        played(one_round(rule=rule), "everyone", "everyone")
    assert played(one_round(), "everyone", "everyone").seats["score"].min() == 5


@pytest.mark.parametrize(("kind", "targets"), [("film", set()), ("singing", {"helper"})])
def test_an_event_is_played_only_where_its_requirement_holds(kind, targets):
    card = event("require task is singing and not target is active; nothing", copies=40)
    pack, found = one_round(kind=kind, events=(card,)), set()
    assert_same_games(pack, ["tireless"] * 2, 0, [0])
    for line in match_of(pack, "random", "random").replay(0, 0).journal:
        if line.entry is Entry.TURN:
            active = line.seat
        elif line.entry is Entry.BOOST:
            found.add("active" if line.second == active else "helper")
    assert found == targets


@pytest.mark.parametrize(("how", "scores"), [("", [0, 1]), ("secretly", [0, 0])])
def test_secret_choices_are_all_made_before_any_is_carried_out(how, scores):
    """The second star can afford the first option only once the first star has acted."""
    options = "{ pay 1 marker; score +1 | everyone [not picked] markers +1 }"
    rule = f"when game starts {{ if self is active {{ everyone {how} chooses {options} }} }}"
    (story,) = assert_same_games(one_round(rule=rule, charm=9), ["everyone"] * 2, 0, [0])
    assert story["score"] == scores


@pytest.mark.parametrize(("step", "is_drawn_next"), [("on top", True), ("under", False)])
def test_a_card_that_is_put_back_keeps_its_place(step, is_drawn_next):
    pack = one_round(rule=f"when turn starts {{ put {step} 1 card }}")
    assert_same_games(pack, ["everyone"] * 2, 0, [0])
    journal = match_of(pack, "everyone", "everyone").replay(0, 0).journal
    at = next(n for n, line in enumerate(journal) if line.entry is Entry.PUT_BACK)
    drawn = next(line for line in journal[at:] if line.entry is Entry.DREW)
    assert (drawn.first == journal[at].first) == is_drawn_next


def test_a_task_that_is_being_attempted_is_not_replaced():
    pack = one_round(rule="when self attempts a task { self replaces a task }")
    assert_same_games(pack, ["everyone"] * 2, 0, [0])
    lines = [
        line
        for line in match_of(pack, "everyone", "everyone").replay(0, 0).journal
        if line.entry in (Entry.ATTEMPT, Entry.PUT_UNDER, Entry.TURNED_UP)
    ]
    at = next(n for n, line in enumerate(lines) if line.entry is Entry.ATTEMPT)
    attempted, put_under, turned_up = lines[at : at + 3]
    assert (put_under.entry, turned_up.entry) == (Entry.PUT_UNDER, Entry.TURNED_UP)
    assert put_under.first != attempted.first


# What the strategies make of it


@pytest.mark.parametrize("name", ["greedy", "expert", "inviter", "coalition"])
def test_a_team_of_the_required_size_is_found(name):
    pack = replace(one_round(task="require count of team = 2"), rules=Rules(round_limit=1))
    games = played(pack, name, *["everyone"] * 3).games
    assert games["shows_done"].tolist() == games["teams_of_2"].tolist() == [1] * 20


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_an_item_is_given_up_to_save_a_show_and_not_otherwise(name):
    def discards(**cards):
        pack = one_round(
            item="when show is due { may { discard this card; task energy = 0 } }", **cards
        )
        pack = replace(
            pack,
            tasks=(
                replace(pack.tasks[0], mandatory=True),
                replace(pack.tasks[0], id="z", copies=3),
            ),
        )
        journal = match_of(pack, name, "idle").replay(0, 0).journal
        return sum(line.entry is Entry.DISCARDED and line.seat == 0 for line in journal)

    assert (discards(energy=2), discards(energy=1)) == (1, 0)


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_every_printed_text_comes_into_play(name):
    pack, used = texts(), set()
    match = match_of(pack, *[name] * 4)
    for number in range(60):
        lines = match.replay(0, number).journal
        shown = (Entry.BOOST, Entry.SABOTAGE, Entry.WORE, Entry.ATTEMPT)
        used |= {match.layout.printed(line.first).id for line in lines if line.entry in shown}
    assert used == {card.id for card in (*pack.titles, *pack.items, *pack.events, *pack.tasks)}


def test_judgement_still_wins():
    def share(*table):
        return (played(texts(), *table, games=300).games["winners"] == 0b100).mean()

    assert share("random", "random", "greedy") > 0.6
    assert share("greedy", "greedy", "expert") > share("greedy", "greedy", "greedy") + 0.1
