"""Restricted play: the same player, with one kind of decision taken from her."""

from collections.abc import Callable
from dataclasses import replace

from simulator.akb import roster, teams
from simulator.akb.questions import consult
from simulator.akb.seat import Player
from simulator.akb.state import Mind, Topic, View
from simulator.jit import Program, kernel
from strategies.akb import exact_search, plain
from strategies.akb.greedy import prefer_the_fresh
from strategies.akb.hopes import raise_hopes
from strategies.akb.links import Link
from strategies.akb.quick_search import KEENEST
from strategies.loading import with_parameters


@kernel
def never_declining(view: View, mind: Mind) -> int:
    """Where she would let go a job that can be done, the freshest team that can do it is sent."""
    team, available = consult(mind.links[Link.UNRESTRICTED], view, mind), roster.available(view)
    if team & ~available or teams.qualifies(view, mind.desk, team):
        return team
    prefer_the_fresh(view, mind)
    for place in range(view.agency.size):
        mind.search.prices[place] = 1 + KEENEST - mind.keenness[place]
    raise_hopes(view, mind, available)
    return exact_search.cheapest_team(view, mind, 0, available, exact_search.ANY_PRICE) or team


@kernel
def never_farming(view: View, mind: Mind) -> int:
    """Where she would send a team that fails, nobody is sent."""
    team = consult(mind.links[Link.UNRESTRICTED], view, mind)
    is_illegal = team & ~roster.available(view) != 0  # for the rules to refuse
    return team if is_illegal or teams.qualifies(view, mind.desk, team) else 0


def _correcting_teams(program: Program) -> Callable[[Player], Player]:
    def restricted(player: Player) -> Player:
        if Link.UNRESTRICTED in player.links:  # the second would ask itself for ever
            raise ValueError("A player's teams can be restricted in one way only.")
        links = {**player.links, Link.UNRESTRICTED: player.answerers[Topic.TEAM]}
        return _answering(replace(player, links=links), Topic.TEAM, program)

    return restricted


def _answering(player: Player, topic: Topic, program: Program) -> Player:
    return replace(player, answerers={**player.answerers, topic: program})


def _as_drawn(player: Player) -> Player:
    return _answering(player, Topic.EVENT_ORDER, Program(plain.idle))


def _without_trainees(player: Player) -> Player:
    """They still wait for promotion, but may take no assignment."""
    return replace(player, settings={"trainee_assignments": 0})


def _without_blocking(player: Player) -> Player:
    """Only a strategy with this parameter ever blocks."""
    return with_parameters(player, {"blocking": 0}) if "blocking" in player.parameters else player


RESTRICTIONS: dict[str, Callable[[Player], Player]] = {
    "order_events": _as_drawn,
    "use_trainees": _without_trainees,
    "decline_jobs": _correcting_teams(Program(never_declining)),
    "farm_popularity": _correcting_teams(Program(never_farming)),
    "block_jobs": _without_blocking,
}


def restricted(player: Player, restriction: str) -> Player:
    return RESTRICTIONS[restriction](player)
