"""A1: influence, and winning."""

from simulator.akb.breaches import within_limit
from simulator.akb.journal import Entry, note
from simulator.akb.seats import rival_of
from simulator.akb.state import Game
from simulator.jit import kernel
from simulator.jit.control import halt


@kernel
def gain_influence(game: Game, amount: int) -> None:
    """A loss is a negative amount."""
    agency, rules = game.public.agency, game.public.box.rules
    influence = within_limit(max(agency.influence + amount, rules.influence_floor))
    note(game.journal, Entry.INFLUENCE, influence - agency.influence, influence, 0)
    agency.influence = influence
    agency.peak_influence = max(agency.peak_influence, influence)
    if rules.win_check_immediate and not game.holds_verdict:
        check_for_win(game)


@kernel
def check_for_win(game: Game) -> None:
    """The game ends once anyone is at the target. Of two players, the higher has then won (D5)."""
    view = game.public
    if max(view.agency.influence, rival_of(game).public.agency.influence) >= view.box.rules.target:
        game.won = True
        halt()
