"""A game for one player: the phases in their order."""

from dataclasses import dataclass

from tests.reference import phases, roster, work
from tests.reference.person import Role
from tests.reference.players import PLAYERS
from tests.reference.state import Seat, Table, Tally, TargetReached


@dataclass(kw_only=True)
class Outcome(Tally):
    won: bool
    turns: int
    final_influence: int
    influence: list[int]  # as each turn ended
    seat: Seat  # as the game left it


def play(pack, strategy_name, seed, game):
    table = Table(pack, seed, game)
    seat = Seat(table, 0, PLAYERS[strategy_name])
    phases.set_up_decks(table)
    roster.draw_people(seat, Role.MEMBER, pack.rules.starting_members)

    won = False
    influence = []
    while not won and table.turn < pack.rules.turns:
        try:
            play_turn(seat)
            won = seat.influence >= pack.rules.target
        except TargetReached:
            won = True
        influence.append(seat.influence)
    return Outcome(
        won=won,
        turns=table.turn,
        final_influence=seat.influence,
        influence=influence,
        seat=seat,
        **vars(seat.tally),
    )


def play_turn(seat):
    phases.next_turn(seat.table)
    phases.start_turn(seat)
    for _ in range(phases.plan_events(seat)):
        phases.resolve_next_event(seat)
    work.settle_single(seat)
    phases.clean_up(seat)
    if phases.has_year_end(seat.table):
        phases.end_year(seat)
    phases.end_turn(seat)
