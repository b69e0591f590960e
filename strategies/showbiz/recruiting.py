"""Whom to ask, and how to haggle with her."""

from simulator.jit import kernel
from simulator.jit.words import bit, includes, pop_first
from simulator.showbiz import teams
from simulator.showbiz.box import NOBODY, STATS
from simulator.showbiz.questions import DECLINE
from simulator.showbiz.stars import in_turn_order
from simulator.showbiz.state import TO_JOIN, Mind, Stage, Topic, View
from strategies.showbiz.foresight import add_her_boosts

_WITHIN_A_BOOST = 3  # a shortfall that a helper's card may well make good


@kernel
def willing(view: View) -> int:
    """Who may yet join the active player. Each snub keeps a star off the list a round longer."""
    found = 0
    for seat in range(view.players):
        history = view.history[view.active, seat]
        if not history.last_snub < view.round <= history.last_snub + history.snubs:
            found |= bit(seat)
    return found & ~view.stage.benched & ~bit(view.active)


@kernel
def given_up_on(view: View) -> int:
    """Those who have helped nobody, once such stars have snubbed the active player twice."""
    found, snubs = 0, 0
    for seat in range(view.players):
        shows = 0
        for other in range(view.players):
            shows += view.history[other, seat].helped
        if shows == 0:
            found, snubs = found | bit(seat), snubs + view.history[view.active, seat].snubs
    return found if snubs > 1 else 0


@kernel
def still_open(view: View) -> int:
    """During offers: those outside the team for whom there is a better offer to make."""
    found = 0
    for seat in range(view.players):
        if view.stars[seat].refused[TO_JOIN] < view.spare:
            found |= bit(seat)
    return found & ~view.stage.team & ~view.stage.benched


@kernel
def within_reach(view: View, mind: Mind) -> int:
    """Whom the active player can plan on, as she picks a task or makes her offers."""
    return willing(view) & still_open(view) if mind.topic == Topic.OFFER else willing(view)


@kernel
def recruit(view: View, stage: Stage, candidates: int) -> int:
    """The stage's team with few enough of `candidates` to qualify, or 0 if even all would not."""
    team, candidates = stage.team, candidates & ~stage.team
    missing = teams.shortfall(view, stage, team)
    if missing and teams.shortfall(view, stage, team | candidates):
        return 0
    while missing:
        seat, missing = most_useful(view, stage, team, candidates & ~team)
        team |= bit(seat)
    newcomers = team & ~stage.team
    while newcomers:
        seat, newcomers = pop_first(newcomers)
        if teams.shortfall(view, stage, team ^ bit(seat)) == 0:
            team ^= bit(seat)
    return team


@kernel
def most_useful(view: View, stage: Stage, team: int, candidates: int) -> tuple[int, int]:
    """Her seat, and the shortfall with her. Of equals, the one with the lowest score."""
    best, least = NOBODY, 0
    for steps in range(1, view.players):
        seat = in_turn_order(view, steps)
        if includes(candidates, seat):
            left = teams.shortfall(view, stage, team | bit(seat))
            if best == NOBODY or (left, view.stars[seat].score) < (least, view.stars[best].score):
                best, least = seat, left
    return best, least


@kernel
def recruit_or_boost(view: View, mind: Mind, candidates: int) -> int:
    """For the sketch. She counts on her own boosts only if no team would do without."""
    team = recruit(view, mind.sketch, candidates)
    if team == 0 and add_her_boosts(view, mind):
        return recruit(view, mind.sketch, candidates)
    return team


@kernel
def lowest_offer(mind: Mind, stars: int, asked_for: int, least: int) -> int:
    """The first such option with a share of `least`, or as near to that as is allowed."""
    found = DECLINE
    for number in range(1, mind.count):
        option = mind.options[number]
        if found != DECLINE and option.star != mind.options[found].star:
            break
        if option.asked_for == asked_for and includes(stars, option.star):
            found = number
            if option.share >= least:
                break
    return found


@kernel
def raise_for_a_boost(view: View, mind: Mind) -> int:
    """If the team is a little short of one stat, each helper with cards is asked once."""
    stage = view.stage
    missing = teams.shortfall(view, stage, stage.team)
    for stat in range(STATS if 0 < missing <= _WITHIN_A_BOOST else 0):
        if stage.needs[stat] - teams.brought(view, stage, stage.team, stat) == missing:
            unasked = 0
            for seat in range(view.players):
                if view.stars[seat].hand_size and view.stars[seat].refused[stat] < 0:
                    unasked |= bit(seat)
            return lowest_offer(mind, unasked, stat, 0)
    return DECLINE
