"""How the strategies with judgement answer what a card's text asks, and what they make of it."""

from cards.effects.tree import Operator
from cards.showbiz.effects.terms import Group, Moment, Trait, Transfer, Verb
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, includes, pop_first
from simulator.showbiz import teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, STATS, Node
from simulator.showbiz.effects import amounts, choosing, standing, steps, triggers, undoing
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.questions import DECLINE
from simulator.showbiz.state import CANCELLED, POINTS, AgentState, Decision, Stage, View
from strategies.showbiz import lookahead, trials

# In points.
CARD = 0.25
_STAT = 0.02  # for this turn, apart from what it does for the show
_PLAYING = 0.1  # less than a card, since hands are often over the limit
_RESCUE = 0.6  # the chance that a team is saved, over 1 more than its shortfall
_RIVALS = 0.7  # how much it minds what the average rival gains
_WORST = -1e18


@not_inlined
def best_answer(view: View, agent: AgentState) -> int:
    """Tries each option of a choice, a pick of a star or a played event, or a reaction."""
    best, most = 0, _WORST
    for number in range(agent.count):
        agent.trial = view.stage
        agent.trial.dice, agent.trial.branch = agent.key, 0
        trials.clear_debts(agent.trial)
        try_option(view, agent, number)
        let_it_happen(view, agent.trial)
        is_played = agent.decision == Decision.REACTION and number != DECLINE
        worth = worth_of_trial(view, agent) - (_PLAYING if is_played else 0.0)
        if worth > most:
            best, most = number, worth
    return best


@kernel
def try_option(view: View, agent: AgentState, number: int) -> None:
    trial, option = agent.trial, agent.options[number]
    if agent.decision == Decision.REACTION:
        if number != DECLINE:
            trigger, stars = triggers.reaction_to(
                view, trial, option.card, agent.seat, agent.source
            )
            trial.source = agent.source
            trials.try_trigger(view, trial, view.box.nodes[trigger], stars)
        return
    step = view.box.nodes[agent.step]
    if agent.decision == Decision.CHOICE:
        trials.try_block(view, trial, choosing.block_of(view, step, option.record), True)
    elif agent.decision == Decision.PICK_STAR:
        trial.source.picked = bit(option.star)
        trials.try_block(view, trial, step.next, True)
    else:
        undoing.reverse(view, trial, view.plays[option.record])


@kernel
def let_it_happen(view: View, trial: Stage) -> None:
    """Carry out the moment that is being answered, as the trial has left it."""
    now = trial.now
    moments, stars, amount = now.moments, int(view.stage.now.stars), int(now.amount)
    if moments == 0 or stars == 0 or amount == CANCELLED:
        return
    seat, _ = pop_first(stars)
    if moments & (bit(Moment.PLAYS_EVENT) | bit(Moment.IS_TARGETED)):
        card = view.box.cards[now.event]
        steps.set_source(trial.source, now.event, now.player, now.target)
        if card.is_reaction:  # whoever played it thought it worth more than a card
            trial.owed_points[now.player] += 1
        else:
            trials.try_block(view, trial, card.effect, True)
    elif moments == bit(Moment.WOULD_BE_BENCHED):
        trial.benched |= stars
    elif includes(moments, Moment.WOULD_LOSE_STAT):
        for stat in range(STATS):
            if moments == steps.moments_of_losing(stat):
                trial.stats[seat, stat] = max(trial.stats[seat, stat] - amount, 0)
    else:
        moment, _ = pop_first(moments)
        count = 1 if moment == Moment.TURN_STARTS else amount
        if moment == Moment.CHECKS_HAND:
            count = min(amount - view.stars[seat].hand_size, 0)
        trial.owed_cards[seat] += count * trials.worth_of_moment(moment)


@kernel
def worth_of_trial(view: View, agent: AgentState) -> float:
    """In points: what it would have, less some of what its average rival would."""
    trial, chance, worth = agent.trial, 0.0, 0.0
    if trial.task != NO_CARD and not view.is_judged:
        trial.team ^= teams.leavers(view, view.stage, trial, 0)
        missing = teams.shortfall(view, trial, trial.team)
        is_final = includes(trial.now.moments, Moment.SHOW_IS_DUE)
        chance = 1.0 if missing == 0 else 0.0 if is_final else _RESCUE / (1 + missing)
    for seat in range(view.players):
        gain = holdings(trial, seat)
        if includes(trial.team, seat):
            gain += chance * trial.needs[POINTS]
        if seat == view.active and chance:
            cards = view.box.cards[trial.task].cards
            gain += chance * (view.box.rules.task_card_points + CARD * cards)
        worth += gain if seat == agent.seat else -_RIVALS * gain / (view.players - 1)
    return worth


@kernel
def holdings(trial: Stage, seat: int) -> float:
    cards = trial.owed_cards[seat] - trial.owed_discards[seat]
    for verb in (Verb.NO_BOOSTS, Verb.NO_SABOTAGE, Verb.NO_HELPING):
        cards -= 1 if includes(teams.marked(trial, verb), seat) else 0
    cards += 1 if includes(teams.marked(trial, Verb.NO_TARGETING) & trial.team, seat) else 0
    cards -= 1 if includes(trial.benched, seat) else 0
    worth = trial.owed_points[seat] + CARD * cards
    for stat in range(STATS):
        worth += _STAT * trial.stats[seat, stat]
    return worth


@not_inlined
def event_for_its_own_sake(view: View, agent: AgentState) -> int:
    """The best event whose text does more than a simple one can, if any is worth playing."""
    agent.trial = view.stage
    trials.clear_debts(agent.trial)
    best, most = DECLINE, worth_of_trial(view, agent) + _PLAYING
    for number in range(1, agent.count):
        option = agent.options[number]
        if not view.box.cards[option.card].is_simple:
            lookahead.shortfall_after(view, agent, option.card, option.star)
            worth = worth_of_trial(view, agent)
            if worth > most:
                best, most = number, worth
    return best


@not_inlined
def try_payout(view: View, agent: AgentState, task: int, team: int) -> None:
    """Leave in `agent.payout`, as owed, each star's points and extra cards if the show is done."""
    agent.payout = view.stage
    trial = agent.payout
    if task != trial.task:
        teams.set_task(view, trial, task)
    trial.team, trial.dice, trial.branch = team, agent.key, 0
    trials.clear_debts(trial)
    standing.recount(view, trial)
    rest, points = team, int(trial.needs[POINTS])
    while rest and points:
        seat, rest = pop_first(rest)
        paid = trials.foresee(view, trial, bit(Moment.WOULD_GAIN_POINTS), bit(seat), points)
        trial.owed_points[seat] += max(paid, 0)
    trials.foresee(view, trial, bit(Moment.SHOW_SUCCEEDS), team, 0)
    number = NO_NODE if task == view.stage.task else view.box.cards[task].effect
    while number != NO_NODE:  # the task's own triggers are not yet in force
        trigger = view.box.nodes[number]
        steps.set_source(trial.source, task, view.active, NOBODY)
        if (
            trigger.term == Moment.SHOW_SUCCEEDS
            and amounts.stars_of(view, trial, trigger.first) & team
        ):
            trials.try_block(view, trial, trigger.body, False)
        number = int(trigger.next)


@kernel
def cards_from_payout(agent: AgentState) -> int:
    """A cost that comes with every show can only be put off, so a loss counts for little."""
    return max(agent.payout.owed_cards[agent.seat] - agent.payout.owed_discards[agent.seat], -1)


# A rough worth for the text of a title or item, in points of a stat


@kernel
def worth_of_text(view: View, number: int) -> float:
    worth = 0.0
    while number != NO_NODE:
        trigger = view.box.nodes[number]
        is_its_own = view.box.nodes[trigger.first].term == Group.SELF
        at_stake = float(trials.worth_of_moment(trigger.term))
        worth += worth_of_steps(view, trigger.body, at_stake if is_its_own else -1.0)
        number = int(trigger.next)
    return worth


@kernel
def worth_of_steps(view: View, number: int, at_stake: float) -> float:
    worth = 0.0
    while number != NO_NODE:
        step = view.box.nodes[number]
        if step.kind == NodeKind.IF:
            either = worth_of_steps(view, step.body, at_stake)
            worth += (either + worth_of_steps(view, step.second, at_stake)) / 2
        elif step.kind == NodeKind.CHOOSE:
            worth += 1.0  # it will take the option that suits it
        elif step.kind == NodeKind.ROLL or step.kind == NodeKind.ROW:
            worth += worth_of_steps(view, step.body, at_stake) * 0.7
        elif step.kind == NodeKind.EACH or step.kind == NodeKind.REPEAT:
            worth += worth_of_steps(view, step.body, at_stake)
        elif step.kind == NodeKind.LASTING:
            worth += worth_of_text(view, step.body)
        else:
            worth += worth_of_step(view, step, at_stake)
        number = int(step.next)
    return worth


@kernel
def worth_of_step(view: View, step: Node, at_stake: float) -> float:
    if step.kind == NodeKind.CANCEL or step.kind == NodeKind.REDIRECT:
        return -2 * at_stake
    if step.kind == NodeKind.CHANGE_AMOUNT:
        return at_stake * size_of_change(view, step)
    if step.kind == NodeKind.CHANGE_NEED:
        return size_of_change(view, step) * (2 if step.term == Trait.SCORE else -1)
    if step.kind == NodeKind.REQUIRE or step.kind == NodeKind.FAIL_SHOW:
        return -2.0
    if step.kind == NodeKind.CHANGE:
        return (
            side_of(view, step)
            * size_of_change(view, step)
            * (3 if step.term == Trait.SCORE else 1)
        )
    if step.kind == NodeKind.DRAW or step.kind == NodeKind.DRAW_AND_KEEP:
        return side_of(view, step) * 2
    if step.kind == NodeKind.MOVE and Transfer.TUCK <= step.term <= Transfer.COUNT:
        return 0.0  # a later step makes something of the card
    if step.kind == NodeKind.DISCARD or step.kind == NodeKind.MOVE:
        is_anothers = step.second != NO_NODE and step.term != Transfer.GIVE
        takes = step.kind == NodeKind.MOVE and (
            int(step.term) in (Transfer.TAKE, Transfer.WEAR) or is_anothers
        )
        return side_of(view, step) * (2 if takes else -1)
    if step.kind == NodeKind.BEFALL or step.kind == NodeKind.VERB:
        verb = int(step.term)
        helps = verb in (Verb.UNBENCH, Verb.JOIN, Verb.DRESS, Verb.REPLACE_TASK, Verb.EXTRA_TURN)
        protects = verb in (Verb.HOLD_TITLES, Verb.NO_TARGETING, Verb.WIN_TIES)
        return side_of(view, step) * (2 if helps or protects else -2)
    return 1.0 if step.kind == NodeKind.CANCEL_PLAYED else 0.0


@kernel
def size_of_change(view: View, step: Node) -> float:
    amount = view.box.nodes[step.second]
    size = float(amount.first) if amount.kind == NodeKind.NUMBER else 2.0
    return -size if step.operator == Operator.SUBTRACT or step.operator == Operator.DIVIDE else size


@kernel
def side_of(view: View, step: Node) -> float:
    """1 if the step's stars are the wearer or her team, and below 0 if they are her rivals."""
    group = view.box.nodes[step.first].term
    if group == Group.SELF or group == Group.TEAM or group == Group.HELPERS:
        return 1.0
    return 0.0 if group == Group.EVERYONE else -0.5
