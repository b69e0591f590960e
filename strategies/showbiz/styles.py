"""Players who are `greedy` but for one conviction."""

from simulator.jit import kernel
from simulator.jit.words import bit, includes, size_of
from simulator.showbiz import teams
from simulator.showbiz.box import NOBODY, Kind
from simulator.showbiz.questions import DECLINE, YES
from simulator.showbiz.stars import everyone, leaders
from simulator.showbiz.state import TO_JOIN, Mind, Topic, View
from strategies.showbiz import foresight, greedy, recruiting
from strategies.showbiz.weights import Weight


@kernel
def loner(view: View, mind: Mind) -> int:
    """Invites nobody and helps nobody."""
    return DECLINE if mind.topic == Topic.INVITATION else greedy.answer(view, mind, 0)


@kernel
def refuser(view: View, mind: Mind) -> int:
    """Takes help, and never gives it."""
    return DECLINE if mind.topic == Topic.INVITATION else greedy.greedy(view, mind)


@kernel
def inviter(view: View, mind: Mind) -> int:
    """Invites everyone to a show that can be done, so that nobody is left to spoil it."""
    if mind.topic == Topic.OFFER:
        return offer_to_all(view, mind, everyone(view))
    return greedy.greedy(view, mind)


@kernel
def offer_to_all(view: View, mind: Mind, guests: int) -> int:
    """First those whom the show needs, and then the `guests`."""
    needed = greedy.offer(view, mind, everyone(view))
    if needed != DECLINE or not (teams.qualifies(view) or greedy.can_save(view, mind)):
        return needed
    return recruiting.lowest_offer(mind, guests & recruiting.willing(view), TO_JOIN, 0)


@kernel
def coalition(view: View, mind: Mind) -> int:
    """Shares every show with her allies, helps them for nothing, and spoils everyone else's."""
    allies, team = allies_of(view, mind), view.stage.team
    if mind.topic == Topic.OFFER:
        share = view.spare // (size_of(allies & ~team) + 1)
        mind.sketch = view.stage
        reachable = recruiting.within_reach(view, mind)
        if recruiting.recruit_or_boost(view, mind, reachable) and allies & reachable:
            return recruiting.lowest_offer(mind, allies & reachable, TO_JOIN, share)
    elif mind.topic == Topic.INVITATION and includes(allies, view.active):
        return YES
    elif mind.topic == Topic.EVENT and not includes(team, mind.seat):
        is_an_allys = includes(allies, view.active)
        return DECLINE if is_an_allys else greedy.spoil(view, mind, team & ~allies)
    return greedy.greedy(view, mind)


@kernel
def allies_of(view: View, mind: Mind) -> int:
    """Those who have treated her best. Of equals, those who sit soonest after her."""
    allies = 0
    for _ in range(max(int(mind.weights[Weight.ALLIES] * (view.players - 1) + 0.5), 1)):
        best, most = NOBODY, -1
        for steps in range(1, view.players):
            seat = (mind.seat + steps) % view.players
            if not includes(allies, seat) and goodwill(view, mind.seat, seat) > most:
                best, most = seat, goodwill(view, mind.seat, seat)
        if best != NOBODY:
            allies |= bit(best)
    return allies


@kernel
def goodwill(view: View, seat: int, other: int) -> int:
    mine, theirs = view.history[seat, other], view.history[other, seat]
    return mine.helped + theirs.helped - mine.sabotaged - mine.snubs


@kernel
def saboteur(view: View, mind: Mind) -> int:
    """Has no dealings with whoever leads, and keeps her sabotage for them."""
    top, team = leaders(view), view.stage.team
    foes = 0 if includes(top, mind.seat) else top
    if mind.topic == Topic.INVITATION and includes(foes, view.active):
        return DECLINE
    if mind.topic == Topic.EVENT and foes & team and teams.qualifies(view):
        return strike(view, mind, foes & team)
    if mind.topic == Topic.EVENT and foes and not includes(team, mind.seat):
        return DECLINE
    return greedy.answer(view, mind, everyone(view) & ~foes)


@kernel
def strike(view: View, mind: Mind, foes: int) -> int:
    """Drives a foe out of the team. A show that she is not in she will also break."""
    is_outside, breaking = not includes(view.stage.team, mind.seat), DECLINE
    for number in range(1, mind.count):
        option = mind.options[number]
        if view.box.cards[option.card].kind == Kind.SABOTAGE and includes(
            view.stage.team, option.star
        ):
            breaks = foresight.foresee(view, mind, option.card, option.star) > 0
            stays = includes(mind.sketch.team, mind.seat) and not breaks
            if foes & ~mind.sketch.team and (is_outside or stays):
                return number
            if breaks and is_outside and breaking == DECLINE:
                breaking = number
    return breaking
