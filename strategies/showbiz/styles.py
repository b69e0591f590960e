"""Styles, each of which is `greedy` but for what its docstring says."""

from simulator.jit import kernel
from simulator.jit.bits import bit, includes, size_of
from simulator.showbiz import teams
from simulator.showbiz.box import NOBODY, CardKind
from simulator.showbiz.questions import DECLINE, YES
from simulator.showbiz.state import TO_JOIN, AgentState, Decision, View
from simulator.showbiz.teams import everyone, leaders
from strategies.showbiz import greedy, lookahead, recruiting
from strategies.showbiz.agent_state import Weight


@kernel
def loner(view: View, agent: AgentState) -> int:
    """Invites nobody and helps nobody."""
    return DECLINE if agent.decision == Decision.INVITATION else greedy.answer(view, agent, 0)


@kernel
def refuser(view: View, agent: AgentState) -> int:
    """Takes help, and never gives it."""
    return DECLINE if agent.decision == Decision.INVITATION else greedy.greedy(view, agent)


@kernel
def inviter(view: View, agent: AgentState) -> int:
    """Invites everyone to a show that can be done, so that nobody is left to sabotage it."""
    if agent.decision == Decision.OFFER:
        return offer_to_all(view, agent, everyone(view))
    return greedy.greedy(view, agent)


@kernel
def offer_to_all(view: View, agent: AgentState, invitees: int) -> int:
    """Invite first those whom the show needs, and then the `invitees`."""
    needed = greedy.offer(view, agent, everyone(view))
    if needed != DECLINE or not (teams.qualifies(view) or greedy.can_save(view, agent)):
        return needed
    return recruiting.lowest_offer(
        agent, recruiting.harmless(view, invitees & recruiting.willing(view)), TO_JOIN, 0
    )


@kernel
def coalition(view: View, agent: AgentState) -> int:
    """Shares every show with its allies, helps them for nothing, and sabotages everyone else's."""
    allies, team = allies_of(view, agent), view.stage.team
    if agent.decision == Decision.OFFER:
        share = view.spare // (size_of(allies & ~team) + 1)
        agent.trial = view.stage
        reachable = recruiting.within_reach(view, agent)
        welcome = recruiting.harmless(view, allies & reachable)
        if recruiting.recruit_or_boost(view, agent, reachable) and welcome:
            return recruiting.lowest_offer(agent, welcome, TO_JOIN, share)
    elif agent.decision == Decision.INVITATION and includes(allies, view.active):
        return YES
    elif agent.decision == Decision.EVENT and not includes(team, agent.seat):
        is_an_allys = includes(allies, view.active)
        return DECLINE if is_an_allys else greedy.sabotage(view, agent, team & ~allies)
    return greedy.greedy(view, agent)


@kernel
def allies_of(view: View, agent: AgentState) -> int:
    """The stars who have treated it best. Ties go to those who sit soonest after it."""
    allies = 0
    for _ in range(max(int(agent.weights[Weight.ALLIES] * (view.players - 1) + 0.5), 1)):
        best, most = NOBODY, -1
        for steps in range(1, view.players):
            seat = (agent.seat + steps) % view.players
            if not includes(allies, seat) and goodwill(view, agent.seat, seat) > most:
                best, most = seat, goodwill(view, agent.seat, seat)
        if best != NOBODY:
            allies |= bit(best)
    return allies


@kernel
def goodwill(view: View, seat: int, other: int) -> int:
    mine, theirs = view.history[seat, other], view.history[other, seat]
    return mine.helped + theirs.helped - mine.sabotaged - mine.refusals


@kernel
def saboteur(view: View, agent: AgentState) -> int:
    """Has no dealings with whoever leads, and keeps its sabotage for them."""
    top, team = leaders(view), view.stage.team
    foes = 0 if includes(top, agent.seat) else top
    if agent.decision == Decision.INVITATION and includes(foes, view.active):
        return DECLINE
    if agent.decision == Decision.EVENT and foes & team and teams.qualifies(view):
        return drive_out(view, agent, foes & team)
    if agent.decision == Decision.EVENT and foes and not includes(team, agent.seat):
        return DECLINE
    return greedy.answer(view, agent, everyone(view) & ~foes)


@kernel
def drive_out(view: View, agent: AgentState, foes: int) -> int:
    """Drives a foe out of the team. Failing that, it breaks a show that it is not in."""
    is_outside, breaking = not includes(view.stage.team, agent.seat), DECLINE
    for number in range(1, agent.count):
        option = agent.options[number]
        if view.box.cards[option.card].kind == CardKind.SABOTAGE and includes(
            view.stage.team, option.star
        ):
            breaks = lookahead.shortfall_after(view, agent, option.card, option.star) > 0
            stays = includes(agent.trial.team, agent.seat) and not breaks
            if foes & ~agent.trial.team and (is_outside or stays):
                return number
            if breaks and is_outside and breaking == DECLINE:
                breaking = number
    return breaking
