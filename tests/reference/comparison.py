"""One game as each of the two implementations tells it, in a form that can be compared."""

from dataclasses import fields

from cards.faults import InputError
from simulator.akb.solo import play_games, replay_game
from strategies.loading import load_strategy
from tests import reference
from tests.reference.state import Tally

FIGURES = ["won", "turns", "final_influence", *(field.name for field in fields(Tally))]
MARKERS = ["popularity", "fatigue", "injured", "recovered", "upgraded"]


def described(person):
    markers = {marker: getattr(person, marker) for marker in MARKERS}
    return {"id": person.id, "attributes": tuple(person.attributes), **markers}


def by_the_reference(pack, strategy_name, seed, game):
    outcome = reference.play(pack, strategy_name, seed, game)
    turns_unplayed = pack.rules.turns - outcome.turns
    return {
        **{figure: getattr(outcome, figure) for figure in FIGURES},
        "influence": outcome.influence + [outcome.final_influence] * turns_unplayed,
        "people": [described(person) for person in outcome.seat.people],
    }


def by_the_engine(pack, strategy_name, seed, game):
    strategy = load_strategy(strategy_name)
    outcomes = play_games(pack, strategy, seed, game, 1)
    replay = replay_game(pack, strategy, seed, game)
    figures = {figure: outcomes.games[0][figure].item() for figure in FIGURES}
    assert figures == {figure: replay.outcome[figure] for figure in FIGURES}
    return {
        **figures,
        "influence": outcomes.influence[0].tolist(),
        "people": [described(person) for person in replay.people],
    }


def assert_same_game(*game):
    """The story that both tell, or None if both refuse a game that passes a limit."""
    try:
        expected = by_the_reference(*game)
    except reference.LimitPassed as passed:
        assert_engine_refuses(game, passed)
        return None
    found = by_the_engine(*game)
    differences = {
        name: {"engine": found[name], "reference": expected[name]}
        for name in expected
        if found[name] != expected[name]
    }
    assert not differences, differences
    return found


def assert_engine_refuses(game, limit):
    try:
        by_the_engine(*game)
    except InputError:
        return
    raise AssertionError(f"The engine played on past the limit {limit}")
