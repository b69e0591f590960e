"""Prices every offer, refusal and event by what it does to her chance of winning."""

from simulator.jit import kernel
from simulator.jit.words import bit, includes, pop_first, size_of
from simulator.showbiz import teams
from simulator.showbiz.box import Kind
from simulator.showbiz.questions import DECLINE, YES
from simulator.showbiz.state import TO_JOIN, Mind, Topic, View
from strategies.showbiz import foresight, greedy, recruiting
from strategies.showbiz.standings import as_things_are, prospect, survival
from strategies.showbiz.weights import Weight

_HELPERS_CUT = 0.5  # cards that she expects each helper to cost
_BOOSTS_SPENT = 1.0  # by a plan that leans on her own
_NEAR = 4  # the shortfall at which the chance of a rescue has halved
_NO_PLAN = -1.0


@kernel
def expert(view: View, mind: Mind) -> int:
    topic = mind.topic
    if topic == Topic.TASK or topic == Topic.PUT_UNDER:
        return pick_task(view, mind)
    if topic == Topic.OFFER:
        return offer(view, mind)
    if topic == Topic.INVITATION:
        return YES if accepts(view, mind) else DECLINE
    if topic == Topic.EVENT:
        return play_event(view, mind)
    if topic == Topic.BOOST:
        return foresight.best_boost(view, mind) if gain_from_show(view, mind) > 0 else DECLINE
    if topic == Topic.CALL_OFF:
        return YES if gain_from_show(view, mind) < 0 else DECLINE
    return greedy.greedy(view, mind)


@kernel
def her_share(view: View, mind: Mind, team: int) -> float:
    if not includes(team, mind.seat):
        return 0.0
    return float(view.spare if mind.seat == view.active else view.stars[mind.seat].share)


@kernel
def gain_from_show(view: View, mind: Mind) -> float:
    task, team = view.stage.task, view.stage.team
    done = prospect(view, mind, task, team, her_share(view, mind, team))
    return done - as_things_are(view, mind, 0.0)


# As the active player


@kernel
def pick_task(view: View, mind: Mind) -> int:
    wants_best = mind.topic == Topic.TASK
    best, most = 0, -2.0
    if wants_best:
        room = view.box.rules.hand_limit - mind.hand.size
        most = as_things_are(view, mind, max(min(view.box.rules.cards_for_passing, room), 0))
    for number in range(1 if wants_best else 0, mind.count):
        task = mind.options[number].card
        foresight.sketch_task(view, mind, task)
        _, worth = best_plan(view, mind, view.box.cards[task].cards)
        if (worth if wants_best else -worth) > most:
            best, most = number, worth if wants_best else -worth
    return best


@kernel
def offer(view: View, mind: Mind) -> int:
    if gain_from_show(view, mind) > 0:
        cheaper = recruiting.raise_for_a_boost(view, mind)
        if cheaper != DECLINE:
            return cheaper
    mind.sketch = view.stage
    team, worth = best_plan(view, mind, view.spare)
    if worth <= as_things_are(view, mind, 0.0):
        return DECLINE
    return recruiting.lowest_offer(mind, team, TO_JOIN, 0)


@kernel
def best_plan(view: View, mind: Mind, spare: int) -> tuple[int, float]:
    """The team for the sketch, with her boosts spent or kept, and her prospect with it."""
    team, worth = best_team(view, mind, float(spare))
    if foresight.add_her_boosts(view, mind):
        boosted, boosted_worth = best_team(view, mind, spare - _BOOSTS_SPENT)
        if boosted_worth > worth:
            return boosted, boosted_worth
    return team, worth


@kernel
def best_team(view: View, mind: Mind, cards: float) -> tuple[int, float]:
    """From a team that will do, adds, drops or swaps one star for as long as that helps her."""
    candidates, now = recruiting.within_reach(view, mind), as_things_are(view, mind, 0.0)
    if mind.topic != Topic.OFFER:  # asking costs nothing, but a task that fails costs her turn
        candidates &= ~recruiting.given_up_on(view)
    best = recruiting.recruit(view, mind.sketch, candidates)
    if best == 0:
        return 0, _NO_PLAN
    team, most = 0, worth_of_team(view, mind, best, cards, now)
    while team != best:
        team, rest = best, candidates
        while rest:
            seat, rest = pop_first(rest)
            # Paired with itself, a seat is added or dropped alone.
            others = rest & (~team if includes(team, seat) else team) | bit(seat)
            while others:
                other, others = pop_first(others)
                changed = team ^ (bit(seat) | bit(other))
                worth = worth_of_team(view, mind, changed, cards, now)
                if worth > most:
                    best, most = changed, worth
    return best, most


@kernel
def worth_of_team(view: View, mind: Mind, team: int, cards: float, now: float) -> float:
    if teams.shortfall(view, mind.sketch, team):
        return _NO_PLAN
    kept = cards - _HELPERS_CUT * size_of(team & ~mind.sketch.team)
    gain = prospect(view, mind, mind.sketch.task, team, kept) - now
    return now + survival(view, mind, team) * gain


# As a guest


@kernel
def accepts(view: View, mind: Mind) -> bool:
    """Sets the show with her against whatever the active player would do without her."""
    task, herself, now = view.stage.task, bit(mind.seat), as_things_are(view, mind, 0.0)
    others = recruiting.still_open(view) & recruiting.willing(view) & ~herself
    without = recruiting.recruit(view, view.stage, others)
    mind.sketch = view.stage
    mind.sketch.team |= herself
    team = recruiting.recruit(view, mind.sketch, others) | mind.sketch.team
    joining = survival(view, mind, team) * (
        prospect(view, mind, task, team, view.offer.share) - now
    )
    gain = prospect(view, mind, task, without, 0.0) - now if without else 0.0
    if joining <= survival(view, mind, without) * gain:
        return False
    if teams.qualifies(view):
        return True
    greed = mind.weights[Weight.BLUFF if without else Weight.HOLD_OUT]
    return view.offer.share >= min(int(greed * (view.spare + 1)), view.spare)


# Events


@kernel
def play_event(view: View, mind: Mind) -> int:
    """Any card on anyone in the team, if what it changes is worth more to her than the card."""
    missing, team = teams.shortfall(view, view.stage, view.stage.team), view.stage.team
    if missing and greedy.awaits_a_raise(view, mind):
        return DECLINE
    mind.sketch = view.stage
    best, most = DECLINE, worth_of_sketch(view, mind, missing, view.events_in_step > 0, 0.0)
    for number in range(1, mind.count):
        option = mind.options[number]
        is_boost = view.box.cards[option.card].kind == Kind.BOOST
        if includes(team, option.star) and is_boost == (missing > 0):
            left = foresight.foresee(view, mind, option.card, option.star)
            cards = mind.sketch.owed_cards[mind.seat] - mind.sketch.owed_discards[mind.seat] - 1.0
            worth = worth_of_sketch(view, mind, left, True, cards)
            if worth > most:
                best, most = number, worth
    return best


@kernel
def worth_of_sketch(view: View, mind: Mind, missing: int, may_mend: bool, cards: float) -> float:
    """A team that is short may yet be mended by new helpers, or else by boosts."""
    team, chance = mind.sketch.team, 1.0
    share = her_share(view, mind, team)
    if missing:
        helpers = recruiting.willing(view) & ~mind.sketch.benched if may_mend else 0
        helpers &= recruiting.still_open(view) | view.stage.team
        mended = recruiting.recruit(view, mind.sketch, helpers)
        team, chance = team | mended, mind.weights[Weight.RECOVERY if mended else Weight.RESCUE]
        chance *= 1.0 if mended else _NEAR / (_NEAR + missing)
    done = prospect(view, mind, view.stage.task, team, cards + share)
    failed = as_things_are(view, mind, cards)
    if mind.seat == view.active and view.box.rules.call_off:
        done = max(done, failed)
    return failed + chance * (done - failed)
