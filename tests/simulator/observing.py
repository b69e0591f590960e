"""Short ways to play games on the engine and see what happened in them."""

import numpy as np

from simulator.akb.journal import Entry
from simulator.akb.match import Match, play_games, replay_game
from simulator.akb.state import Game
from simulator.jit import blank
from strategies.loading import load_strategy


def played(pack, strategy="idle", games=1, seed=0):
    """A record for each game, with fields such as `won` and `final_influence`."""
    return play_games(pack, load_strategy(strategy), seed, 0, games).games


def final_influence(pack, strategy="idle"):
    return played(pack, strategy)[0]["final_influence"]


def replayed(pack, strategy="idle", game=0):
    return replay_game(pack, load_strategy(strategy), 0, game)


def match_of(pack, strategy="idle"):
    return Match(pack, load_strategy(strategy))


def on_a_new_table(match, numbers, seed=0):
    return match.play_on(match.set_table(blank(Game)), seed, np.array(numbers))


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
