"""Restricted play: the same player, with one kind of decision taken away."""

from collections.abc import Callable
from dataclasses import replace

from simulator.akb import roster, teams
from simulator.akb.questions import call_policy
from simulator.akb.state import AgentState, Decision, View
from simulator.jit import Program, kernel
from simulator.player import Player
from strategies.akb import baselines, exact_search
from strategies.akb.agent_state import Link
from strategies.akb.greedy import prefer_the_fresh
from strategies.akb.quick_search import MAX_PREFERENCE
from strategies.akb.upper_bounds import set_upper_bounds
from strategies.loading import with_parameters


@kernel
def never_declining(view: View, agent: AgentState) -> int:
    """Where the player would not do a job that can be done, send the freshest team that can."""
    team, available = (
        call_policy(agent.links[Link.UNRESTRICTED], view, agent),
        roster.available(view),
    )
    if team & ~available or teams.qualifies(view, agent.scratch, team):
        return team
    prefer_the_fresh(view, agent)
    for place in range(view.agency.size):
        agent.search.prices[place] = 1 + MAX_PREFERENCE - agent.preference[place]
    set_upper_bounds(view, agent, available)
    return exact_search.cheapest_team(view, agent, 0, available, exact_search.ANY_PRICE) or team


@kernel
def never_farming(view: View, agent: AgentState) -> int:
    """Where the player would send a team that fails, send nobody."""
    team = call_policy(agent.links[Link.UNRESTRICTED], view, agent)
    is_illegal = team & ~roster.available(view) != 0  # for the rules to refuse
    return team if is_illegal or teams.qualifies(view, agent.scratch, team) else 0


def _correcting_teams(program: Program) -> Callable[[Player], Player]:
    def restricted(player: Player) -> Player:
        if Link.UNRESTRICTED in player.links:  # the second would ask itself for ever
            raise ValueError("A player's teams can be restricted in one way only.")
        links = {**player.links, Link.UNRESTRICTED: player.policies[Decision.TEAM]}
        return _answering(replace(player, links=links), Decision.TEAM, program)

    return restricted


def _answering(player: Player, decision: Decision, program: Program) -> Player:
    return replace(player, policies={**player.policies, decision: program})


def _as_drawn(player: Player) -> Player:
    return _answering(player, Decision.EVENT_ORDER, Program(baselines.idle))


def _without_trainees(player: Player) -> Player:
    """Trainees still wait for promotion, but may take no assignment."""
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
