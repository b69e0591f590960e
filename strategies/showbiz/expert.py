"""Prices every offer, refusal and event by what it does to its chance of winning."""

import math

from simulator.jit import kernel
from simulator.jit.bits import bit, includes, pop_first, size_of
from simulator.jit.control import unlikely
from simulator.showbiz import teams
from simulator.showbiz.box import STATS, CardKind
from simulator.showbiz.questions import DECLINE, YES
from simulator.showbiz.state import TO_JOIN, AgentState, Decision, View
from strategies.showbiz import card_text, greedy, lookahead, mistakes, recruiting
from strategies.showbiz.agent_state import Weight

_CARDS_PER_HELPER = 0.5  # what it expects a helper to cost, if it does not weigh offers
_BOOSTS_SPENT = 1.0  # the cost in cards of a plan that relies on its own boosts
_RUN_OF_BOOSTS = 2.0  # likewise, where one boost is not enough
# The chance that another star is taken if it refuses some cards, or an opening offer of none.
_RISK_OF_HOLDING_OUT, _RISK_AT_THE_OPENING = 0.5, 0.2
_PATIENCE = 3  # in turns for each show done: a game that is slower has begun to drag
_NEAR = 4  # the shortfall at which the chance of a rescue has halved
_NO_PLAN = -1.0


@kernel
def expert(view: View, agent: AgentState) -> int:
    return mistakes.now_and_then(view, agent, answer(view, agent))


@kernel
def answer(view: View, agent: AgentState) -> int:
    decision = agent.decision
    if decision == Decision.TASK or decision == Decision.PUT_UNDER:
        return pick_task(view, agent)
    if decision == Decision.OFFER:
        return offer(view, agent)
    if decision == Decision.INVITATION:
        return YES if accepts(view, agent) else DECLINE
    if decision == Decision.EVENT:
        return greedy.or_for_its_text(view, agent, play_event(view, agent))
    if decision == Decision.BOOST:
        return lookahead.best_boost(view, agent) if gain_from_show(view, agent) > 0 else DECLINE
    if decision == Decision.CALL_OFF:
        return YES if gain_from_show(view, agent) < 0 else DECLINE
    return greedy.answer(view, agent, teams.everyone(view))


@kernel
def own_share(view: View, agent: AgentState, team: int) -> float:
    if not includes(team, agent.seat):
        return 0.0
    return float(view.spare if agent.seat == view.active else view.stars[agent.seat].share)


@kernel
def gain_from_show(view: View, agent: AgentState) -> float:
    task, team = view.stage.task, view.stage.team
    done = win_chance(view, agent, task, team, own_share(view, agent, team))
    return done - win_chance_now(view, agent, 0.0)


# As the active player


@kernel
def pick_task(view: View, agent: AgentState) -> int:
    wants_best = agent.decision == Decision.TASK
    best, most = 0, -2.0
    if wants_best:
        room = view.box.rules.hand_limit - agent.hand.size
        most = win_chance_now(view, agent, max(min(view.box.rules.cards_for_passing, room), 0))
    for number in range(1 if wants_best else 0, agent.count):
        task = agent.options[number].card
        lookahead.set_trial_task(view, agent, task)
        _, worth = best_plan(view, agent, view.box.cards[task].cards)
        if (worth if wants_best else -worth) > most:
            best, most = number, worth if wants_best else -worth
    return best


@kernel
def offer(view: View, agent: AgentState) -> int:
    if gain_from_show(view, agent) > 0:
        cheaper = recruiting.raise_for_a_boost(view, agent)
        if cheaper != DECLINE:
            return cheaper
    agent.trial = view.stage
    team, worth = best_plan(view, agent, view.spare)
    if worth <= win_chance_now(view, agent, 0.0):
        return DECLINE
    return recruiting.lowest_offer(agent, team, TO_JOIN, 0)


@kernel
def best_plan(view: View, agent: AgentState, spare: int) -> tuple[int, float]:
    """The best team for the trial stage, with its boosts spent or kept, and the chance to win."""
    team, worth = best_team(view, agent, float(spare))
    if lookahead.add_own_boosts(view, agent):
        boosted, boosted_worth = best_team(view, agent, spare - _BOOSTS_SPENT)
        if boosted_worth > worth:
            return boosted, boosted_worth
    return team, worth


@kernel
def best_team(view: View, agent: AgentState, cards: float) -> tuple[int, float]:
    """Local search: from a team that qualifies, add, drop or swap one star while that helps."""
    candidates, now = recruiting.within_reach(view, agent), win_chance_now(view, agent, 0.0)
    # Asking costs nothing, but a task that fails costs the turn.
    if agent.decision != Decision.OFFER:
        candidates &= ~recruiting.given_up_on(view, agent.seat)
    best = recruiting.recruit(view, agent.trial, candidates)
    if best == 0:
        return 0, _NO_PLAN
    team, most = 0, worth_of_team(view, agent, best, cards, now)
    while team != best:
        team, rest = best, candidates
        while rest:
            seat, rest = pop_first(rest)
            # Paired with itself, a seat is added or dropped alone.
            others = rest & (~team if includes(team, seat) else team) | bit(seat)
            while others:
                other, others = pop_first(others)
                changed = team ^ (bit(seat) | bit(other))
                worth = worth_of_team(view, agent, changed, cards, now)
                if worth > most:
                    best, most = changed, worth
    return best, most


@kernel
def worth_of_team(view: View, agent: AgentState, team: int, cards: float, now: float) -> float:
    if teams.shortfall(view, agent.trial, team):
        return _NO_PLAN
    newcomers = team & ~agent.trial.team
    cost = _CARDS_PER_HELPER * size_of(newcomers)
    if agent.weights[Weight.WEIGHS_OFFERS]:
        is_haggling = agent.decision == Decision.OFFER
        spare = view.spare if is_haggling else view.box.cards[agent.trial.task].cards
        least, unasked = recruiting.next_offers(view, newcomers) if is_haggling else (0, newcomers)
        if least > spare:
            return _NO_PLAN
        cost = min(least + size_of(unasked), spare)  # few come for nothing
    return now + gain_from(view, agent, agent.trial.task, team, cards - cost, now)


@kernel
def gain_from(
    view: View, agent: AgentState, task: int, team: int, cards: float, now: float
) -> float:
    """What a show would add to its chance of winning, given that outsiders may yet break it."""
    return survival_chance(view, agent, team) * (win_chance(view, agent, task, team, cards) - now)


# When invited


@kernel
def accepts(view: View, agent: AgentState) -> bool:
    """Compares the show with this player to whatever the active player would do without it."""
    task, share, now = view.stage.task, view.offer.share, win_chance_now(view, agent, 0.0)
    others = recruiting.stand_ins(view, agent.seat)
    without = recruiting.recruit(view, view.stage, others)
    agent.trial = view.stage
    agent.trial.team |= bit(agent.seat)
    team = recruiting.recruit(view, agent.trial, others) | agent.trial.team
    joining = gain_from(view, agent, task, team, share, now)
    left_out = gain_from(view, agent, task, without, 0.0, now) if without else 0.0
    if left_out < 0 and hopes_for_a_boycott(view, agent):
        left_out *= agent.weights[Weight.RECOVERY]
    if joining <= left_out:
        return False
    demand = agent.weights[Weight.BLUFF if without else Weight.HOLD_OUT]
    if teams.qualifies(view) or share >= min(int(demand * (view.spare + 1)), view.spare):
        return True
    if not agent.weights[Weight.WEIGHS_OFFERS]:
        return False
    # Holding out may win it one more card, or lose it its place.
    risk = 0.0 if without == 0 else _RISK_OF_HOLDING_OUT if share else _RISK_AT_THE_OPENING
    raised = gain_from(view, agent, task, team, share + 1, now)
    return risk * (joining - left_out) >= (1 - risk) * (raised - joining)


@kernel
def hopes_for_a_boycott(view: View, agent: AgentState) -> bool:
    """Others may refuse a bad show too. It tires of that, since nobody wins a stalled game."""
    shows = 0
    for seat in range(view.players):
        shows += view.stars[seat].films + view.stars[seat].songs
    is_patient = view.turn <= _PATIENCE * shows + view.players
    return agent.weights[Weight.WEIGHS_OFFERS] > 0 and is_patient and not teams.qualifies(view)


# Events


@kernel
def play_event(view: View, agent: AgentState) -> int:
    """Plays any card on anyone in the team, if what that changes is worth more than the card."""
    missing, team = teams.shortfall(view, view.stage, view.stage.team), view.stage.team
    if missing and greedy.awaits_a_raise(view, agent):
        return DECLINE
    agent.trial = view.stage
    best, most = DECLINE, worth_of_trial(view, agent, missing, view.events_in_step > 0, 0.0)
    for number in range(1, agent.count):
        option = agent.options[number]
        is_boost = view.box.cards[option.card].kind == CardKind.BOOST
        if includes(team, option.star) and is_boost == (missing > 0):
            left = lookahead.shortfall_after(view, agent, option.card, option.star)
            cards = agent.trial.owed_cards[agent.seat] - agent.trial.owed_discards[agent.seat] - 1.0
            worth = worth_of_trial(view, agent, left, True, cards)
            if worth > most:
                best, most = number, worth
    if best == DECLINE and missing and agent.weights[Weight.WEIGHS_OFFERS]:
        return start_of_a_rescue(view, agent, most)
    return best


@kernel
def start_of_a_rescue(view: View, agent: AgentState, waiting: float) -> int:
    """The first of several boosts that would save its show, if that beats waiting for help."""
    team = view.stage.team
    if not includes(team, agent.seat) or not greedy.can_save(view, agent):
        return DECLINE
    cards = own_share(view, agent, team) - _RUN_OF_BOOSTS
    saved = win_chance(view, agent, view.stage.task, team, cards)
    return lookahead.best_boost(view, agent) if saved > waiting else DECLINE


@kernel
def worth_of_trial(
    view: View, agent: AgentState, missing: int, may_recover: bool, cards: float
) -> float:
    """A team that falls short may still be saved by new helpers, or else by boosts."""
    team, chance = agent.trial.team, 1.0
    share = own_share(view, agent, team)
    if missing:
        helpers = (
            recruiting.willing(view) & ~teams.unable_to_help(agent.trial) if may_recover else 0
        )
        helpers &= recruiting.still_open(view) | view.stage.team
        if agent.weights[Weight.WEIGHS_OFFERS]:
            helpers &= ~recruiting.given_up_on(view, agent.seat) | view.stage.team
        recovered = recruiting.recruit(view, agent.trial, helpers)
        team, chance = (
            team | recovered,
            agent.weights[Weight.RECOVERY if recovered else Weight.RESCUE],
        )
        chance *= 1.0 if recovered else _NEAR / (_NEAR + missing)
    done = win_chance(view, agent, view.stage.task, team, cards + share)
    failed = win_chance_now(view, agent, cards)
    if agent.seat == view.active and view.box.rules.call_off:
        done = max(done, failed)
    return failed + chance * (done - failed)


# The chance of winning, from the scores and the pool


@kernel
def win_chance(view: View, agent: AgentState, task: int, team: int, cards: float) -> float:
    """Its chance of winning once `team`, if any, has done `task`, and it has gained `cards`."""
    rules, points = view.box.rules, view.box.cards[task].points if team else 0
    paid, has_text = points * size_of(team), view.box.has_text and team != 0
    if unlikely(has_text):
        card_text.try_payout(view, agent, task, team)
        paid = 0
        for seat in range(view.players):
            paid += agent.payout.owed_points[seat]
        cards += card_text.cards_from_payout(agent)
    left = max(view.pool - paid, 0) / view.players  # for each player
    to_come, highest = left / rules.points_per_player, -1e18
    for seat in range(view.players):
        star, standing = view.stars[seat], float(view.stars[seat].score)
        if includes(team, seat):
            standing += points + (rules.task_card_points if seat == view.active else 0)
        if unlikely(has_text):
            standing += agent.payout.owed_points[seat] - (points if includes(team, seat) else 0)
        assets = agent.weights[Weight.CARD] * (
            star.hand_size + (cards if seat == agent.seat else 0)
        )
        for stat in range(STATS):
            assets += agent.weights[Weight.GEAR] * star.base[stat]
        agent.projected_scores[seat] = standing + to_come * assets
        highest = max(highest, agent.projected_scores[seat])
    uncertainty, total = agent.weights[Weight.DOUBT] * (1 + math.sqrt(left)) if left else 0.0, 0.0
    for seat in range(view.players):
        total += odds_from_behind(highest - agent.projected_scores[seat], uncertainty)
    return odds_from_behind(highest - agent.projected_scores[agent.seat], uncertainty) / total


@kernel
def odds_from_behind(gap: float, uncertainty: float) -> float:
    """Close to exp(-gap / uncertainty), in plain arithmetic that every machine rounds alike."""
    if uncertainty == 0:
        return 1.0 if gap == 0 else 0.0
    ratio = gap / uncertainty
    return 1 / (1 + ratio * (1 + ratio * (1 / 2 + ratio / 6)))


@kernel
def win_chance_now(view: View, agent: AgentState, cards: float) -> float:
    return win_chance(view, agent, 0, 0, cards)


@kernel
def survival_chance(view: View, agent: AgentState, team: int) -> float:
    """The chance that no outsider breaks the show."""
    chance = 1.0
    for seat in range(view.players):
        if not includes(team, seat) and seat != agent.seat:
            chance /= 1 + agent.weights[Weight.THREAT] * view.stars[seat].hand_size
    return chance
