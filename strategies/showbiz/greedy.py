"""Takes what points it can, with as few helpers as will do, and never looks at who is winning."""

import math

from cards.showbiz.effects.terms import Transfer
from simulator.jit import kernel
from simulator.jit.bits import bit, includes, size_of
from simulator.showbiz import teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, STATS, CardKind
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.effects.revealed import wearer_of
from simulator.showbiz.questions import DECLINE, YES
from simulator.showbiz.state import POINTS, TO_JOIN, AgentState, Decision, View
from simulator.showbiz.teams import everyone
from strategies.showbiz import card_text, lookahead, mistakes, recruiting
from strategies.showbiz.agent_state import Weight
from strategies.showbiz.card_text import CARD

_UNREACHABLE = -1e9
# In points of a stat.
_TITLE, _TITLE_IN_DEMAND, _EVENT = 1, 2, 5


@kernel
def greedy(view: View, agent: AgentState) -> int:
    return mistakes.now_and_then(view, agent, answer(view, agent, everyone(view)))


@kernel
def answer(view: View, agent: AgentState, invitable: int) -> int:
    """Greedy's answer, if it may invite only the stars in `invitable`."""
    decision = agent.decision
    if decision == Decision.EVENT:
        if includes(view.stage.team, agent.seat):
            return or_for_its_text(view, agent, support(view, agent))
        return or_for_its_text(view, agent, sabotage(view, agent, view.stage.team))
    if decision == Decision.WEAR:
        return best_to_wear(view, agent)
    if decision == Decision.OFFER:
        return offer(view, agent, invitable)
    if decision == Decision.INVITATION:
        return YES if view.offer.share >= min(price(view, agent), view.spare) else DECLINE
    if decision == Decision.TASK or decision == Decision.PUT_UNDER:
        return pick_task(view, agent, invitable)
    if decision == Decision.BOOST:
        return lookahead.best_boost(view, agent)
    if decision == Decision.DISCARD:
        return pick_card(view, agent, False)
    if decision == Decision.PICK_CARD and view.box.nodes[agent.step].kind == NodeKind.MOVE:
        first, transfer = agent.options[0], view.box.nodes[agent.step].term
        is_to_wear = transfer == Transfer.WEAR and wearer_of(view, first.card) == NOBODY
        wants_best = first.star != agent.seat or transfer == Transfer.TAKE or is_to_wear
        return pick_card(view, agent, wants_best)
    return DECLINE if decision == Decision.CALL_OFF else card_text.best_answer(view, agent)


@kernel
def or_for_its_text(view: View, agent: AgentState, chosen: int) -> int:
    """With no event to play for the show's sake, it may still have one that pays in another way."""
    if chosen == DECLINE and view.box.has_text:
        return card_text.event_for_its_own_sake(view, agent)
    return chosen


@kernel
def pick_task(view: View, agent: AgentState, invitable: int) -> int:
    """The best task to attempt, or the worst to put under."""
    candidates, wants_best = invitable & recruiting.willing(view), agent.decision == Decision.TASK
    best, most = 0, 0.0 if wants_best else _UNREACHABLE
    for number in range(1 if wants_best else 0, agent.count):
        worth = worth_of_task(view, agent, agent.options[number].card, candidates)
        if (worth if wants_best else -worth) > most:
            best, most = number, worth if wants_best else -worth
    return best


@kernel
def worth_of_task(view: View, agent: AgentState, task: int, candidates: int) -> float:
    lookahead.set_trial_task(view, agent, task)
    team, card = recruiting.recruit_or_boost(view, agent, candidates), view.box.cards[task]
    if team == 0:
        return _UNREACHABLE
    points, cards = card.points, card.cards
    if view.box.has_text:
        card_text.try_payout(view, agent, task, team)
        points = int(agent.payout.owed_points[agent.seat])
        cards += card_text.cards_from_payout(agent)
    reward = points + view.box.rules.task_card_points + CARD * cards
    return reward - agent.weights[Weight.CROWD] * (size_of(team) - 1)


@kernel
def offer(view: View, agent: AgentState, invitable: int) -> int:
    """Opens at nothing, and goes up a card at each refusal, unless another may come for less."""
    if teams.qualifies(view):
        return DECLINE
    cheaper = recruiting.raise_for_a_boost(view, agent)
    if cheaper != DECLINE:
        return cheaper
    candidates, team = invitable & recruiting.within_reach(view, agent), 0
    if agent.weights[Weight.WEIGHS_OFFERS]:
        team = team_without_the_dearest(view, agent, candidates)
    if team == 0:
        agent.trial = view.stage
        team = recruiting.recruit_or_boost(view, agent, candidates)
    return recruiting.lowest_offer(agent, team, TO_JOIN, 0)


@kernel
def team_without_the_dearest(view: View, agent: AgentState, candidates: int) -> int:
    """Before it pays over the going rate, it tries stars who may come for less. 0 if none can."""
    for share in range(max(math.ceil(going_rate(view, agent)), 0), view.spare):
        cheaper = candidates & recruiting.yet_to_refuse(view, share)
        if cheaper == candidates:
            break
        team = recruiting.recruit(view, view.stage, cheaper)
        if team:
            return team
    return 0


@kernel
def going_rate(view: View, agent: AgentState) -> float:
    """In cards: what it thinks that help with this task is worth."""
    points = view.stage.needs[POINTS]
    return agent.weights[Weight.ASK] - agent.weights[Weight.KEENNESS] * points


@kernel
def price(view: View, agent: AgentState) -> float:
    """The cards that it asks for helping. It joins a team that already qualifies for nothing."""
    if teams.qualifies(view):
        return 0.0
    if agent.weights[Weight.WEIGHS_OFFERS]:
        without = recruiting.recruit(view, view.stage, recruiting.stand_ins(view, agent.seat))
        if without == 0:  # the show cannot go on without it, so a refusal risks no points
            return agent.weights[Weight.ASK]
    return going_rate(view, agent)


@kernel
def support(view: View, agent: AgentState) -> int:
    """Boosts a show that its cards can save."""
    if teams.qualifies(view) or awaits_a_raise(view, agent):
        return DECLINE
    return lookahead.best_boost(view, agent) if can_save(view, agent) else DECLINE


@kernel
def awaits_a_raise(view: View, agent: AgentState) -> bool:
    """A helper keeps its boost while offers are to come and there are cards left to offer."""
    is_helper = agent.seat != view.active and includes(view.stage.team, agent.seat)
    return is_helper and view.events_in_step > 0 and view.spare > 0


@kernel
def can_save(view: View, agent: AgentState) -> bool:
    agent.trial = view.stage
    return lookahead.add_own_boosts(view, agent) and not teams.shortfall(
        view, agent.trial, agent.trial.team
    )


@kernel
def sabotage(view: View, agent: AgentState, foes: int) -> int:
    """Breaks a show that is worth enough points, if one card will do it."""
    if view.stage.needs[POINTS] < agent.weights[Weight.SPITE]:
        return DECLINE
    if not teams.qualifies(view):
        return DECLINE
    return lookahead.worst_sabotage(view, agent, foes & ~bit(agent.seat))


# What to wear, and what to discard


@kernel
def worth_of_wearing(view: View, number: int) -> int:
    if number == NO_CARD:
        return 0
    card, worth = view.box.cards[number], 0
    for stat in range(STATS):
        worth += int(card.stats[stat])
    if card.effect != NO_NODE:
        worth += math.ceil(card_text.worth_of_text(view, card.effect))
    if card.kind != CardKind.TITLE:
        return worth
    for position in range(view.display.size):
        task = view.box.cards[view.display.cards[position]]
        for asked in range(task.title_count):
            if task.titles[asked] == card.row:
                return worth + _TITLE_IN_DEMAND
    return worth + _TITLE


@kernel
def best_to_wear(view: View, agent: AgentState) -> int:
    best, most = DECLINE, 0
    for number in range(1, agent.count):
        option = agent.options[number]
        gain = worth_of_wearing(view, option.card) - worth_of_wearing(view, option.replaced)
        if gain > most:
            best, most = number, gain
    return best


@kernel
def pick_card(view: View, agent: AgentState, wants_best: bool) -> int:
    """The best card to take, or the worst to lose. Spare items and titles go before events."""
    best = least = 0
    for number in range(agent.count):
        card = agent.options[number].card
        worth = (
            _EVENT if view.box.cards[card].kind >= CardKind.BOOST else worth_of_wearing(view, card)
        )
        worth = -worth if wants_best else worth
        if number == 0 or worth < least:
            best, least = number, worth
    return best
