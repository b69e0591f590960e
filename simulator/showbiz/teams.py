"""Sets of stars, whether a team meets a task's conditions, and who leaves it.

Strategies ask the same code as the rules.
"""

from cards.showbiz.effects.terms import Verb
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes, pop_first
from simulator.jit.control import unlikely
from simulator.showbiz.box import SEATS, STATS
from simulator.showbiz.effects import standing
from simulator.showbiz.state import POINTS, Stage, View

# In points of a stat: how far a missing title, or a show that must fail, is from qualifying.
MISSING_TITLE = UNMET_REQUIREMENT = 6
HOPELESS = 1_000

_FIRST_MARK, _ALL_SEATS = Verb.LOSE_ITEMS.value, (1 << SEATS) - 1
DOOMED = 1 << 62  # among the marks: the show must fail


@inlined
def in_turn_order(view: View, steps: int) -> int:
    """The seat that many places after the active player's, within one lap."""
    seat = view.active + steps
    return seat if seat < view.players else seat - view.players


@kernel
def everyone(view: View) -> int:
    return bit(view.players) - 1


@kernel
def marks_for(verb: int, stars: int) -> int:
    """A stage's marks hold a bit for each seat, for each verb that is a state."""
    if verb == Verb.NO_EVENTS:
        return marks_for(Verb.NO_BOOSTS, stars) | marks_for(Verb.NO_SABOTAGE, stars)
    return int(stars) << SEATS * (int(verb) - _FIRST_MARK)


@inlined
def marked(stage: Stage, verb: int) -> int:
    """The stars who are in that state."""
    return (stage.marks | stage.standing_marks) >> SEATS * (verb - _FIRST_MARK) & _ALL_SEATS


@inlined
def unable_to_help(stage: Stage) -> int:
    return stage.benched | marked(stage, Verb.NO_HELPING)


@kernel
def leaders(view: View) -> int:
    """Those who share the highest score."""
    found, best = 0, -1
    for seat in range(view.players):
        if view.stars[seat].score > best:
            found, best = 0, view.stars[seat].score
        if view.stars[seat].score == best:
            found |= bit(seat)
    return found


@kernel
def winners(view: View) -> int:
    tied = leaders(view)
    return tied & view.tie_winners if tied & view.tie_winners else tied


@kernel
def wearers_of(view: View, title: int) -> int:
    """The stars who wear the title in that row."""
    found = 0
    for seat in range(view.players):
        worn = view.stars[seat].worn
        for position in range(worn.size):
            if view.box.cards[worn.cards[position]].row == title:
                found |= bit(seat)
    return found


@kernel
def set_task(view: View, stage: Stage, task: int) -> None:
    card = view.box.cards[task]
    stage.task, stage.team = task, bit(view.active)
    for stat in range(STATS):
        stage.needs[stat], stage.need_bonus[stat] = card.stats[stat], 0
    stage.needs[POINTS], stage.need_bonus[POINTS] = card.points, 0
    find_holders(view, stage)


@kernel
def find_holders(view: View, stage: Stage) -> None:
    card = view.box.cards[stage.task]
    for number in range(card.title_count):
        stage.holders[number] = wearers_of(view, card.titles[number])


@inlined
def stats_brought(view: View, stage: Stage, team: int) -> tuple[int, int, int]:
    """How much of each stat counts towards its need."""
    charm = energy = popularity = 0
    rest, by_role = team & ~stage.benched, view.box.rules.needs_by_role
    while rest:
        seat, rest = pop_first(rest)
        charm = together(charm, stage.stats[seat, 0], by_role)
        energy = together(energy, stage.stats[seat, 1], by_role)
        popularity = together(popularity, stage.stats[seat, 2], by_role)
    return charm, energy, popularity


@inlined
def together(so_far: int, stat: int, by_role: bool) -> int:
    return max(so_far, int(stat)) if by_role else so_far + int(stat)


@kernel
def brought(view: View, stage: Stage, team: int, stat: int) -> int:
    return stats_brought(view, stage, team)[stat]


@kernel
def shortfall(view: View, stage: Stage, team: int) -> int:
    """0 if the team qualifies, and more the further it is from that."""
    if unlikely(view.box.has_text):
        return shortfall_with_text(view, stage, team)
    return lacking(view, stage, team, True)


@not_inlined
def shortfall_with_text(view: View, stage: Stage, team: int) -> int:
    """Standing modifiers may depend on who is in the team. The stage is left as it was."""
    actual, stage.team = stage.team, team
    standing.recount(view, stage)
    able = team & ~(marked(stage, Verb.NO_HELPING) & ~bit(view.active))
    needs_titles = not marked(stage, Verb.HOLD_TITLES) & able & ~stage.benched
    missing = lacking(view, stage, able, needs_titles) + UNMET_REQUIREMENT * stage.unmet
    if team != actual:
        stage.team = actual
        standing.recount(view, stage)
    return missing + (HOPELESS if stage.marks & DOOMED else 0)


@inlined
def lacking(view: View, stage: Stage, team: int, needs_titles: bool) -> int:
    missing, stats = 0, stats_brought(view, stage, team)
    for stat in range(STATS):
        missing += max(int(stage.needs[stat]) - stats[stat], 0)
    for number in range(view.box.cards[stage.task].title_count if needs_titles else 0):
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
    standing.refresh(view, after)
    helpers = after.team & ~bit(view.active)
    rest = helpers & before.team
    lost_title = before.titled & ~before.untitled & ~(after.titled & ~after.untitled)
    leaving = helpers & unable_to_help(after) | rest & lost_title
    while rest:
        seat, rest = pop_first(rest)
        leaves_on_gain = view.box.rules.any_change_unseats and not includes(volunteers, seat)
        for stat in range(STATS):
            change = after.stats[seat, stat] - before.stats[seat, stat]
            if change < 0 or (change > 0 and leaves_on_gain):
                leaving |= bit(seat)
    return leaving
