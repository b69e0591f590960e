"""Whether a team meets a task's conditions, and who leaves it. Strategies ask the same code."""

from simulator.jit import kernel
from simulator.jit.words import bit, includes, pop_first
from simulator.showbiz.box import STATS, Kind
from simulator.showbiz.stars import wearers_of
from simulator.showbiz.state import Stage, View

# In points of a stat: how far a missing title, or a show that must fail, is from qualifying.
MISSING_TITLE = 6
HOPELESS = 1_000


@kernel
def set_task(view: View, stage: Stage, task: int) -> None:
    card = view.box.cards[task]
    stage.task, stage.team = task, bit(view.active)
    for stat in range(STATS):
        stage.needs[stat] = card.stats[stat]
    for number in range(card.title_count):
        stage.holders[number] = wearers_of(view, card.titles[number])


@kernel
def brought(view: View, stage: Stage, team: int, stat: int) -> int:
    """How much of a stat counts towards the need."""
    total, best, rest = 0, 0, team & ~stage.benched
    while rest:
        seat, rest = pop_first(rest)
        total += stage.stats[seat, stat]
        best = max(best, stage.stats[seat, stat])
    return int(best if view.box.rules.needs_by_role else total)


@kernel
def shortfall(view: View, stage: Stage, team: int) -> int:
    """0 if the team qualifies, and more the further it is from that."""
    missing = 0
    for stat in range(STATS):
        if stage.needs[stat]:
            missing += max(int(stage.needs[stat]) - brought(view, stage, team, stat), 0)
    for number in range(view.box.cards[stage.task].title_count):
        if not stage.holders[number] & team & ~(stage.benched | stage.untitled):
            missing += MISSING_TITLE
    if view.box.rules.benched_leader_fails and includes(stage.benched, view.active):
        missing += HOPELESS
    return missing


@kernel
def qualifies(view: View) -> bool:
    return shortfall(view, view.stage, view.stage.team) == 0


@kernel
def leavers(view: View, before: Stage, after: Stage, volunteers: int) -> int:
    """The helpers whom an event drives out. `volunteers` agreed to be changed by it."""
    rest = before.team & ~bit(view.active)
    leaving = rest & after.benched
    while rest:
        seat, rest = pop_first(rest)
        is_touchy = view.box.rules.any_change_unseats and not includes(volunteers, seat)
        for stat in range(STATS):
            change = after.stats[seat, stat] - before.stats[seat, stat]
            if change < 0 or (change > 0 and is_touchy):
                leaving |= bit(seat)
        wears_title = view.stars[seat].filled[Kind.TITLE] > 0
        if wears_title and includes(after.untitled & ~before.untitled, seat):
            leaving |= bit(seat)
    return leaving
