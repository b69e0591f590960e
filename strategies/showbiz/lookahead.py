"""Tries cards out on `agent.trial`, with the rules' own code and dice from the agent's own key."""

from simulator.chance import fold
from simulator.jit import kernel
from simulator.jit.bits import bit, includes
from simulator.showbiz import teams
from simulator.showbiz.box import CardKind
from simulator.showbiz.events import is_playable
from simulator.showbiz.questions import DECLINE
from simulator.showbiz.state import AgentState, Decision, View
from strategies.showbiz.trials import try_event


@kernel
def trial_dice(view: View, agent: AgentState, card: int) -> int:
    return fold(agent.key, view.box.cards[card].identity)


@kernel
def shortfall_after(view: View, agent: AgentState, card: int, target: int) -> int:
    """The team's shortfall if it played this card now, and the helpers driven out had left."""
    face, best, most = view.box.cards[card], 0, 0
    for branch in range(face.branches):  # it expects a choice to go the way that the card is meant
        left = shortfall_by(view, agent, card, target, branch)
        gain = -left if face.kind == CardKind.BOOST else left
        if branch == 0 or gain > most:
            best, most = branch, gain
    return shortfall_by(view, agent, card, target, best)


@kernel
def shortfall_by(view: View, agent: AgentState, card: int, target: int, branch: int) -> int:
    agent.trial = view.stage
    trial = agent.trial
    trial.branch = branch
    try_event(view, trial, card, agent.seat, target, trial_dice(view, agent, card))
    volunteers = bit(agent.seat) if agent.decision == Decision.BOOST else 0
    trial.team ^= teams.leavers(view, view.stage, trial, volunteers)
    return teams.shortfall(view, trial, trial.team)


@kernel
def set_trial_task(view: View, agent: AgentState, task: int) -> None:
    agent.trial = view.stage
    teams.set_task(view, agent.trial, task)


@kernel
def add_own_boosts(view: View, agent: AgentState) -> bool:
    """Play all its boosts on itself, on the trial stage as it stands. False if it has none."""
    has_any = False
    for position in range(agent.hand.size):
        card = agent.hand.cards[position]
        if view.box.cards[card].kind == CardKind.BOOST and is_playable(
            view, agent.seat, card, False
        ):
            try_event(
                view, agent.trial, card, agent.seat, agent.seat, trial_dice(view, agent, card)
            )
            has_any = True
    return has_any


@kernel
def best_boost(view: View, agent: AgentState) -> int:
    """The option that brings the team nearest to qualifying, if any brings it nearer."""
    best, least = DECLINE, teams.shortfall(view, view.stage, view.stage.team)
    for number in range(1, agent.count):
        option = agent.options[number]
        if view.box.cards[option.card].kind == CardKind.BOOST and includes(
            view.stage.team, option.star
        ):
            left = shortfall_after(view, agent, option.card, option.star)
            if left < least:
                best, least = number, left
            if least == 0:
                break
    return best


@kernel
def worst_sabotage(view: View, agent: AgentState, foes: int) -> int:
    """The option on one of `foes` that leaves the team furthest from qualifying, if any does."""
    best, most = DECLINE, 0
    for number in range(1, agent.count):
        option = agent.options[number]
        if view.box.cards[option.card].kind == CardKind.SABOTAGE and includes(foes, option.star):
            left = shortfall_after(view, agent, option.card, option.star)
            if left > most:
                best, most = number, left
    return best
