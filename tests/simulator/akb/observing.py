"""Short ways to play games on the engine and see what happened in them."""

import numpy as np

from simulator.akb.journal import Entry
from simulator.akb.match import Match
from simulator.akb.state import Game
from simulator.jit import blank
from simulator.outcomes import as_records, flattened
from strategies.loading import load_strategy


def solo_records(outcomes):
    """A record for each game, with fields such as `won` and `final_influence`."""
    return as_records(**flattened(outcomes))


def played(pack, strategy="idle", games=1, seed=0):
    return solo_records(match_of(pack, strategy).play(seed, np.arange(games)))


def final_influence(pack, strategy="idle"):
    return played(pack, strategy)[0]["final_influence"]


def replayed(pack, strategy="idle", game=0):
    return match_of(pack, strategy).replay(0, game)


def match_of(pack, strategy="idle"):
    return Match(pack, [load_strategy(strategy)])


def play_in(games, match, numbers):
    """In these `Game` records, one for each seat, in place of the thread's own."""
    return match.play_at(match.seat_players(games), 0, np.array(numbers))


def play_in_new_state(match, numbers):
    return play_in([blank(Game) for _ in match.players], match, numbers)


def results_of(outcomes):
    """All that each game came to, in a form that can be compared."""
    parts = (outcomes.games, outcomes.seats, outcomes.scores)
    return list(zip(*(part.tolist() for part in parts), strict=True))


def lines_of(replay, entry):
    return [line for line in replay.journal if line.entry is entry]


def turns_with(replay, entry, wanted=lambda line: True):
    """The turn of each such line in the journal."""
    turns, turn = [], 0
    for line in replay.journal:
        turn = line.about if line.entry is Entry.TURN else turn
        if line.entry is entry and wanted(line):
            turns.append(turn)
    return turns


def by_person(replay, marker):
    return {person.id: getattr(person, marker) for person in replay.people}
