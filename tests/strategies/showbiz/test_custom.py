import re
from dataclasses import fields
from pathlib import Path

import pytest

from cards.errors import InputError
from senbatsu import ShowbizStrategy, ShowbizView
from simulator.showbiz.state import Decision
from strategies.loading import load_strategy
from strategies.showbiz.catalogue import BUILT_IN
from strategies.showbiz.custom import observation
from tests.small_packs.showbiz import in_every_decision, played, spying, story

DOCS = Path(__file__).parents[3] / "docs"
BUILT_INS = (DOCS / "showbiz.md").read_text(encoding="utf-8").split("## Strategies")[1]
PAGE = (DOCS / "own-strategies.md").read_text(encoding="utf-8").split("## In 你頂我搞")[1]


def games_of(strategy, games=4):
    return played(story("rules.round_limit=5"), "greedy", strategy, "random", games=games).games


def busybody(view):
    """Uses every part of the view."""
    for option in view.options:
        if option.missing == 0 and view.missing > 0:
            return option.number
        if option.task >= 0 and view.shortfall([view.seat], option.task) == 0:
            return option.number
    if view.task.card == view.card("tasks.drama") and view.shortfall(view.stars.number) == 0:
        return int(view.luck * len(view.options))
    return view.suggested if len(view.hand) < len(view.worn) else None


def test_what_is_left_to_the_base_is_played_as_the_base_would():
    assert (games_of(in_every_decision(lambda view: None)) == games_of("greedy")).all()
    echo = in_every_decision(lambda view: view.suggested, base="expert")
    assert (games_of(echo) == games_of("expert")).all()


def test_plain_and_compiled_play_the_same_games():
    plain, compiled = (games_of(in_every_decision(busybody, compiled=way)) for way in (False, True))
    assert (plain == compiled).all()
    assert (plain != games_of("greedy")).any()


def test_the_view_shows_the_table_and_only_its_own_hand():
    def look(game, view):
        hand, box = game.agents[view.seat].hand, game.public.box
        assert view.hand.kind.tolist() == box.cards["kind"][hand.cards[: hand.size]].tolist()
        assert view.stars.score.tolist() == game.public.stars["score"][:3].tolist()
        assert view.options.number.tolist() == list(range(game.agents[view.seat].count))
        if view.task.number >= 0:
            team = view.stars.number[view.stars.in_team]
            assert view.shortfall(team) == view.shortfall(team, view.task.number) == view.missing
            assert view.stars.share.sum() == view.task.cards

    assert games_of(spying("random", look))["decisions"].all()


def test_scribbling_on_the_view_changes_no_game():
    def scribble(view):
        view.stars.score[:], view.hand.kind[:], view.options.card[:] = 99, 0, 0

    assert (games_of(in_every_decision(scribble)) == games_of("greedy")).all()


@pytest.mark.parametrize("decision", [decision.name.lower() for decision in Decision])
@pytest.mark.parametrize("answer", [lambda view: -1, lambda view: len(view.options)])
def test_an_illegal_answer_stops_the_run(decision, answer):
    cheat = ShowbizStrategy(name="cheat", base="random", **{decision: answer})
    with pytest.raises(InputError, match=f'cheat in seat 2, game .*Illegal.*"{decision}"'):
        games_of(cheat, games=40)


@pytest.mark.parametrize(
    ("decide", "words"),
    [
        (lambda view: 1 // 0, "ZeroDivisionError"),
        (lambda view: True, "whole `number`"),
        (lambda view: view.shortfall([0]), "no such star or task"),
        (lambda view: view.shortfall([3], 0), "no such star or task"),
        (lambda view: view.card("jobs.radio"), "titles.song_god"),
    ],
)
def test_a_failure_names_the_seat_and_the_game(decide, words):
    with pytest.raises(InputError, match=rf"(?s)seat 2, game 0.*{words}"):
        games_of(ShowbizStrategy(task=decide))


def test_it_cannot_be_subclassed():
    with pytest.raises(TypeError, match="Do not subclass"):
        type("Mine", (ShowbizStrategy,), {})


def test_the_manuals_example_is_loaded_from_a_file(tmp_path):
    file = tmp_path / "my_star.py"
    file.write_text(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], encoding="utf-8")
    player = load_strategy(f"{file}:wary:spite=1", "showbiz")
    assert (games_of(player, games=10) != games_of("greedy:spite=1", games=10)).any()


@pytest.mark.parametrize(
    "names",
    [
        [field.name for field in fields(ShowbizStrategy)],
        set(ShowbizView._fields) - {"handle"},
        *(
            kind.dtype.names
            for kind in (
                observation.StarRow,
                observation.CardRow,
                observation.TaskRow,
                observation.OptionRow,
            )
        ),
        BUILT_IN,
        [name for one in BUILT_IN.values() for name in one.parameters],
    ],
)
def test_every_name_is_in_the_manual(names):
    assert [name for name in names if f"`{name}`" not in PAGE + BUILT_INS] == []
