"""Takes what points she can, with as few helpers as will do, and never looks at who is winning."""

from simulator.jit import kernel
from simulator.jit.words import bit, includes, size_of
from simulator.showbiz import teams
from simulator.showbiz.questions import DECLINE, YES
from simulator.showbiz.stars import everyone
from simulator.showbiz.state import TO_JOIN, Mind, Topic, View
from strategies.showbiz import foresight, recruiting, wardrobe
from strategies.showbiz.weights import Weight

_CARD = 0.25  # in points
_UNREACHABLE = -1e9


@kernel
def greedy(view: View, mind: Mind) -> int:
    return answer(view, mind, everyone(view))


@kernel
def answer(view: View, mind: Mind, welcome: int) -> int:
    """She invites only the `welcome`."""
    topic = mind.topic
    if topic == Topic.EVENT:
        if includes(view.stage.team, mind.seat):
            return support(view, mind)
        return spoil(view, mind, view.stage.team)
    if topic == Topic.WEAR:
        return wardrobe.best_to_wear(view, mind)
    if topic == Topic.OFFER:
        return offer(view, mind, welcome)
    if topic == Topic.INVITATION:
        return YES if view.offer.share >= min(price(view, mind), view.spare) else DECLINE
    if topic == Topic.TASK or topic == Topic.PUT_UNDER:
        return pick_task(view, mind, welcome)
    if topic == Topic.BOOST:
        return foresight.best_boost(view, mind)
    return wardrobe.best_to_discard(view, mind) if topic == Topic.DISCARD else DECLINE


@kernel
def pick_task(view: View, mind: Mind, welcome: int) -> int:
    """The best to attempt, or the worst to put under."""
    candidates, wants_best = welcome & recruiting.willing(view), mind.topic == Topic.TASK
    best, most = 0, 0.0 if wants_best else _UNREACHABLE
    for number in range(1 if wants_best else 0, mind.count):
        worth = worth_of_task(view, mind, mind.options[number].card, candidates)
        if (worth if wants_best else -worth) > most:
            best, most = number, worth if wants_best else -worth
    return best


@kernel
def worth_of_task(view: View, mind: Mind, task: int, candidates: int) -> float:
    foresight.sketch_task(view, mind, task)
    team, card = recruiting.recruit_or_boost(view, mind, candidates), view.box.cards[task]
    if team == 0:
        return _UNREACHABLE
    reward = card.points + view.box.rules.task_card_points + _CARD * card.cards
    return reward - mind.weights[Weight.CROWD] * (size_of(team) - 1)


@kernel
def offer(view: View, mind: Mind, welcome: int) -> int:
    """Opens at nothing, and goes up a card at each refusal."""
    if teams.qualifies(view):
        return DECLINE
    cheaper = recruiting.raise_for_a_boost(view, mind)
    if cheaper != DECLINE:
        return cheaper
    mind.sketch = view.stage
    team = recruiting.recruit_or_boost(view, mind, welcome & recruiting.within_reach(view, mind))
    return recruiting.lowest_offer(mind, team, TO_JOIN, 0)


@kernel
def price(view: View, mind: Mind) -> float:
    """In cards. A team that does not need her can have her for nothing."""
    if teams.qualifies(view):
        return 0.0
    points = view.box.cards[view.stage.task].points
    return mind.weights[Weight.ASK] - mind.weights[Weight.KEENNESS] * points


@kernel
def support(view: View, mind: Mind) -> int:
    """Boosts a show that her cards can save."""
    if teams.qualifies(view) or awaits_a_raise(view, mind):
        return DECLINE
    return foresight.best_boost(view, mind) if can_save(view, mind) else DECLINE


@kernel
def awaits_a_raise(view: View, mind: Mind) -> bool:
    """A helper keeps her boost while offers are to come and there are cards left to offer."""
    is_helper = mind.seat != view.active and includes(view.stage.team, mind.seat)
    return is_helper and view.events_in_step > 0 and view.spare > 0


@kernel
def can_save(view: View, mind: Mind) -> bool:
    mind.sketch = view.stage
    return foresight.add_her_boosts(view, mind) and not teams.shortfall(
        view, mind.sketch, mind.sketch.team
    )


@kernel
def spoil(view: View, mind: Mind, foes: int) -> int:
    """Breaks a show worth the trouble, if one card will."""
    if view.box.cards[view.stage.task].points < mind.weights[Weight.SPITE]:
        return DECLINE
    if not teams.qualifies(view):
        return DECLINE
    return foresight.worst_sabotage(view, mind, foes & ~bit(mind.seat))
