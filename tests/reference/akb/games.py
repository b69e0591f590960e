"""A game for one player or two: the phases in their order."""

from contextlib import suppress
from dataclasses import dataclass

from tests.reference.akb import phases
from tests.reference.akb.players import PLAYERS
from tests.reference.akb.state import Seat, Table, Tally, TargetReached


@dataclass(kw_only=True)
class Outcome(Tally):
    """How the game went for one seat."""

    won: bool
    turns: int
    final_influence: int
    influence: list[int]  # as each turn ended
    seat: Seat  # as the game left it


def play(pack, strategy_name, seed, game):
    (outcome,) = play_out(Table(pack, [PLAYERS[strategy_name]], seed, game))
    return outcome


def play_duel(pack, strategy_names, seed, game):
    """An outcome for each seat. In a draw, neither has won."""
    return play_out(Table(pack, [PLAYERS[name] for name in strategy_names], seed, game))


def play_out(table):
    phases.set_up(table)
    tracks = {seat: [] for seat in table.seats}
    while table.turn < table.rules.turns:
        with suppress(TargetReached):
            play_turn(table)
        for seat, track in tracks.items():
            track.append(seat.influence)
        if table.target_reached:
            break
    return [
        Outcome(
            won=seat.influence > seat.opponent.influence if table.is_duel else table.target_reached,
            turns=table.turn,
            final_influence=seat.influence,
            influence=track,
            seat=seat,
            **vars(seat.tally),
        )
        for seat, track in tracks.items()
    ]


def play_turn(table):
    phases.start_turn(table)
    phases.play_events(table)
    phases.settle_singles(table)
    phases.clean_up(table)
    if phases.has_year_end(table):
        phases.end_year(table)
    phases.end_turn(table)
