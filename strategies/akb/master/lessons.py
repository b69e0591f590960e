"""Plays games a turn at a time, and has the master value each seat's position between turns."""

from typing import NamedTuple

from simulator.akb.batch import number_game
from simulator.akb.state import Game
from simulator.akb.turn import call_rules
from simulator.akb.two_players import game_at, rival_of
from simulator.jit import Program, kernel
from simulator.jit.records import FloatGrid, Floats, Longs
from strategies.akb.master import network
from strategies.akb.master.inputs import Phase
from strategies.akb.master.thoughts import (
    brain_of,
    consider,
    final_value,
    learn,
    make_move,
    start_choice,
    thoughts_of,
    value_of,
)


class Lesson(NamedTuple):
    """Each result has a row for each game and seat. The links are those of each `watcher_agent`."""

    numbers: Longs
    seeds: Longs
    values: FloatGrid  # by turn, as it is about to start; left alone once the game is over
    results: Longs  # 2 for a win, 1 for a draw and 0 for a loss
    finals: Floats  # the value of the game's end


@kernel
def play_lesson(address: int, lesson: Lesson) -> None:
    game = game_at(address)
    players, turns = game.public.players, game.public.box.rules.turns
    for number in range(len(lesson.numbers)):
        number_game(game, lesson.numbers[number], lesson.seeds, False)
        call_rules(game.agent.rules_address, game, 0)
        for turn in range(turns):
            for row in range(number * players, (number + 1) * players):
                lesson.values[row, turn] = look_on(game)
                game = rival_of(game)
            acting = game if game.is_acting else rival_of(game)
            call_rules(game.agent.rules_address, acting, turn + 1)
            if game.won or rival_of(game).won:
                break
        for row in range(number * players, (number + 1) * players):
            lesson.results[row], lesson.finals[row] = finish(game)
            game = rival_of(game)
    for _ in range(players):
        network.sum_lanes(thoughts_of(game.watcher_agent).gradient)
        game = rival_of(game)


@kernel
def look_on(game: Game) -> float:
    view, agent = game.public, game.watcher_agent
    start_choice(view, agent, 0.0)
    value = value_of(view, view, Phase.BETWEEN_TURNS, agent, agent)
    consider(thoughts_of(agent), 0, value, False, 0.0)
    make_move(agent)
    return value


@kernel
def finish(game: Game) -> tuple[int, float]:
    view, agent = game.public, game.watcher_agent
    view.rival.influence = rival_of(game).public.agency.influence
    value = final_value(view, view, brain_of(agent).scales, game.won)
    if thoughts_of(agent).learns:
        learn(agent, value)
    lead = view.agency.influence - view.rival.influence
    return 2 * game.won if view.players == 1 else 1 + int(lead > 0) - int(lead < 0), value


LESSONS = Program(play_lesson)
