"""Tries cards out on `mind.sketch`, with the rules' own code and dice of her own imagining."""

from simulator.chance import fold
from simulator.jit import kernel
from simulator.jit.words import bit, includes
from simulator.showbiz import teams
from simulator.showbiz.box import Kind
from simulator.showbiz.effects.steps import work_out
from simulator.showbiz.questions import DECLINE
from simulator.showbiz.state import Mind, Topic, View


@kernel
def imagined_dice(view: View, mind: Mind, card: int) -> int:
    return fold(mind.key, view.box.cards[card].identity)


@kernel
def foresee(view: View, mind: Mind, card: int, target: int) -> int:
    """The team's shortfall if she played this now, and those whom it drove out had left."""
    mind.sketch = view.stage
    sketch = mind.sketch
    work_out(view, sketch, card, mind.seat, target, imagined_dice(view, mind, card))
    volunteers = bit(mind.seat) if mind.topic == Topic.BOOST else 0
    sketch.team ^= teams.leavers(view, view.stage, sketch, volunteers)
    return teams.shortfall(view, sketch, sketch.team)


@kernel
def sketch_task(view: View, mind: Mind, task: int) -> None:
    mind.sketch = view.stage
    teams.set_task(view, mind.sketch, task)


@kernel
def add_her_boosts(view: View, mind: Mind) -> bool:
    """Play them all on herself, on the sketch as it stands. False if she has none."""
    has_any = False
    for position in range(mind.hand.size):
        card = mind.hand.cards[position]
        if view.box.cards[card].kind == Kind.BOOST:
            work_out(view, mind.sketch, card, mind.seat, mind.seat, imagined_dice(view, mind, card))
            has_any = True
    return has_any


@kernel
def best_boost(view: View, mind: Mind) -> int:
    """The option that brings the team nearest to qualifying, if any brings it nearer."""
    best, least = DECLINE, teams.shortfall(view, view.stage, view.stage.team)
    for number in range(1, mind.count):
        option = mind.options[number]
        if view.box.cards[option.card].kind == Kind.BOOST and includes(
            view.stage.team, option.star
        ):
            left = foresee(view, mind, option.card, option.star)
            if left < least:
                best, least = number, left
            if least == 0:
                break
    return best


@kernel
def worst_sabotage(view: View, mind: Mind, foes: int) -> int:
    """The option on one of `foes` that leaves the team furthest from qualifying, if any does."""
    best, most = DECLINE, 0
    for number in range(1, mind.count):
        option = mind.options[number]
        if view.box.cards[option.card].kind == Kind.SABOTAGE and includes(foes, option.star):
            left = foresee(view, mind, option.card, option.star)
            if left > most:
                best, most = number, left
    return best
