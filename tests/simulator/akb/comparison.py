"""One game as each of the two implementations tells it, in a form that can be compared."""

from dataclasses import fields

from cards.errors import InputError
from simulator.akb.match import Match
from strategies.loading import load_strategy
from tests.reference import akb as reference
from tests.reference.akb.state import Tally
from tests.simulator.agreement import assert_same_story
from tests.simulator.akb.observing import match_of, solo_records

TALLIES = [field.name for field in fields(Tally)]
FIGURES = ["won", "turns", "final_influence", *TALLIES]
SEATS_TALLIES = [name for name in TALLIES if name not in ("jobs_declined", "decisions")]
MARKERS = ["popularity", "fatigue", "injured", "recovered", "upgraded"]


def described(person):
    markers = {marker: getattr(person, marker) for marker in MARKERS}
    return {"id": person.id, "attributes": tuple(person.attributes), **markers}


def whole_track(pack, outcome):
    return outcome.influence + [outcome.final_influence] * (pack.rules.turns - outcome.turns)


# One player


def by_the_reference(pack, strategy_name, seed, game):
    outcome = reference.play(pack, strategy_name, seed, game)
    return {
        **{figure: getattr(outcome, figure) for figure in FIGURES},
        "influence": whole_track(pack, outcome),
        "people": [described(person) for person in outcome.seat.people],
    }


def by_the_engine(pack, strategy_name, seed, game):
    match = match_of(pack, strategy_name)
    outcomes, replay = match.play(seed, [game]), match.replay(seed, game)
    assert replay.outcome == outcomes.games[0] and replay.seats == outcomes.seats[0]
    figures = {figure: solo_records(outcomes)[0][figure].item() for figure in FIGURES}
    return {
        **figures,
        "influence": outcomes.scores[0, :, 0].tolist(),
        "people": [described(person) for person in replay.people],
    }


def assert_same_game(*game):
    return assert_both_tell(by_the_reference, by_the_engine, game)


# Two players


def duel_by_the_reference(pack, strategy_names, seed, game):
    first, second = seats = reference.play_duel(pack, strategy_names, seed, game)
    return {
        "winners": first.won + 2 * second.won,
        "turns": first.turns,
        "decisions": first.decisions + second.decisions,
        "target_reached": first.seat.table.target_reached,
        "jobs_unclaimed": max(first.jobs_declined, second.jobs_declined),
        "score": [first.final_influence, second.final_influence],
        **{name: [getattr(seat, name) for seat in seats] for name in SEATS_TALLIES},
        "influence": [whole_track(pack, seat) for seat in seats],
        "people": [[described(person) for person in seat.seat.people] for seat in seats],
    }


def duel_of(pack, strategy_names):
    return Match(pack, tuple(map(load_strategy, strategy_names)))


def duel_stories(outcomes):
    """Each duel of a run, without the rosters, which only a replay shows."""
    return [
        {
            **{name: game[name].item() for name in game.dtype.names},
            **{name: seats[name].tolist() for name in seats.dtype.names},
            "influence": influence.T.tolist(),
        }
        for game, seats, influence in zip(
            outcomes.games, outcomes.seats, outcomes.scores, strict=True
        )
    ]


def duel_by_the_engine(pack, strategy_names, seed, game):
    duel = duel_of(pack, strategy_names)
    outcomes = duel.play(seed, [game])
    replay = duel.replay(seed, game)
    assert replay.outcome == outcomes.games[0]
    rosters = [[described(person) for person in roster] for roster in replay.rosters]
    return {**duel_stories(outcomes)[0], "people": rosters}


def assert_same_duel(*game):
    return assert_both_tell(duel_by_the_reference, duel_by_the_engine, game)


# Either


def assert_both_tell(told_by_reference, told_by_engine, game):
    """The story that both tell, or None if both refuse a game that passes a limit."""
    try:
        expected = told_by_reference(*game)
    except reference.LimitExceeded as passed:
        try:
            told_by_engine(*game)
        except InputError:
            return None
        raise AssertionError(f"The engine played on past the limit {passed}") from None
    found = told_by_engine(*game)
    assert_same_story(found, expected)
    return found
