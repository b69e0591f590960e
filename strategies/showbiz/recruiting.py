"""Whom to invite, and what to offer."""

from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, includes, pop_first, size_of
from simulator.showbiz import teams
from simulator.showbiz.box import NOBODY, STATS
from simulator.showbiz.effects import standing
from simulator.showbiz.questions import DECLINE
from simulator.showbiz.state import TO_JOIN, AgentState, Decision, Stage, View
from simulator.showbiz.teams import in_turn_order
from strategies.showbiz.lookahead import add_own_boosts

_WITHIN_A_BOOST = 3  # a shortfall that a helper's card may well make good


@kernel
def willing(view: View) -> int:
    """Who may yet join the active player. Each refusal keeps a star off the list a round longer."""
    found = 0
    for seat in range(view.players):
        history = view.history[view.active, seat]
        if not history.last_refusal < view.round <= history.last_refusal + history.refusals:
            found |= bit(seat)
    return found & ~teams.unable_to_help(view.stage) & ~bit(view.active)


@kernel
def given_up_on(view: View, asker: int) -> int:
    """Those who have helped nobody, once such stars have refused `asker` twice."""
    found, refusals = 0, 0
    for seat in range(view.players):
        shows = 0
        for other in range(view.players):
            shows += view.history[other, seat].helped
        if shows == 0:
            found, refusals = found | bit(seat), refusals + view.history[asker, seat].refusals
    return found if refusals > 1 else 0


@kernel
def still_open(view: View) -> int:
    """During offers: those outside the team for whom there is a better offer to make."""
    return yet_to_refuse(view, view.spare) & ~view.stage.team & ~teams.unable_to_help(view.stage)


@kernel
def yet_to_refuse(view: View, share: int) -> int:
    found = 0
    for seat in range(view.players):
        if view.stars[seat].refused[TO_JOIN] < share:
            found |= bit(seat)
    return found


@kernel
def next_offers(view: View, stars: int) -> tuple[int, int]:
    """The fewest cards that could still win all of `stars`, and those who have refused nothing."""
    least = 0
    for seat in range(view.players):
        if includes(stars, seat):
            least += view.stars[seat].refused[TO_JOIN] + 1
    return least, stars & yet_to_refuse(view, 0)


@kernel
def stand_ins(view: View, seat: int) -> int:
    """Those to whom the active player could turn if that star refused."""
    return still_open(view) & willing(view) & ~bit(seat)


@kernel
def within_reach(view: View, agent: AgentState) -> int:
    """The stars that the active player can plan on, when picking a task or making offers."""
    return willing(view) & still_open(view) if agent.decision == Decision.OFFER else willing(view)


@kernel
def recruit(view: View, stage: Stage, candidates: int) -> int:
    """The stage's team plus few enough `candidates` to qualify, or 0 if even all would not."""
    team, candidates = stage.team, candidates & ~stage.team
    missing = teams.shortfall(view, stage, team)
    if missing and teams.shortfall(view, stage, team | candidates):
        return smallest_team(view, stage, candidates) if view.box.has_text else 0
    while missing:
        seat, missing = most_useful(view, stage, team, candidates & ~team)
        team |= bit(seat)
    newcomers = team & ~stage.team
    while newcomers:
        seat, newcomers = pop_first(newcomers)
        if teams.shortfall(view, stage, team ^ bit(seat)) == 0:
            team ^= bit(seat)
    return team


@not_inlined
def smallest_team(view: View, stage: Stage, candidates: int) -> int:
    """Where a requirement rules out the largest team, a smaller one may do. It tries them all."""
    team, stage.team = stage.team, stage.team | candidates
    standing.recount(view, stage)
    best, newcomers = 0, candidates if stage.unmet else 0
    stage.team = team
    standing.recount(view, stage)
    while newcomers:
        is_no_larger = best == 0 or size_of(team | newcomers) <= size_of(best)
        if is_no_larger and teams.shortfall(view, stage, team | newcomers) == 0:
            best = team | newcomers
        newcomers = (newcomers - 1) & candidates
    return best


@kernel
def harmless(view: View, stars: int) -> int:
    """Those of `stars` who could each join the team without setting it back."""
    stage, rest = view.stage, stars if view.box.has_text else 0
    while rest:
        seat, rest = pop_first(rest)
        with_her = teams.shortfall(view, stage, stage.team | bit(seat))
        if with_her > teams.shortfall(view, stage, stage.team):
            stars ^= bit(seat)
    return stars


@kernel
def most_useful(view: View, stage: Stage, team: int, candidates: int) -> tuple[int, int]:
    """The seat that most lowers the shortfall, and what is left. Ties go to the lowest score."""
    best, least = NOBODY, 0
    for steps in range(1, view.players):
        seat = in_turn_order(view, steps)
        if includes(candidates, seat):
            left = teams.shortfall(view, stage, team | bit(seat))
            if best == NOBODY or (left, view.stars[seat].score) < (least, view.stars[best].score):
                best, least = seat, left
    return best, least


@kernel
def recruit_or_boost(view: View, agent: AgentState, candidates: int) -> int:
    """A team for the trial stage. It counts on its own boosts only if no team would do without."""
    team = recruit(view, agent.trial, candidates)
    if team == 0 and add_own_boosts(view, agent):
        return recruit(view, agent.trial, candidates)
    return team


@kernel
def lowest_offer(agent: AgentState, stars: int, asked_for: int, least: int) -> int:
    """The option that offers the first of `stars` a share of `least`, or the nearest allowed."""
    found = DECLINE
    for number in range(1, agent.count):
        option = agent.options[number]
        if found != DECLINE and option.star != agent.options[found].star:
            break
        if option.asked_for == asked_for and includes(stars, option.star):
            found = number
            if option.share >= least:
                break
    return found


@kernel
def raise_for_a_boost(view: View, agent: AgentState) -> int:
    """If the team is a little short of one stat, each helper with cards is asked once."""
    stage = view.stage
    missing = teams.shortfall(view, stage, stage.team)
    for stat in range(STATS if 0 < missing <= _WITHIN_A_BOOST else 0):
        if stage.needs[stat] - teams.brought(view, stage, stage.team, stat) == missing:
            unasked = 0
            for seat in range(view.players):
                if view.stars[seat].hand_size and view.stars[seat].refused[stat] < 0:
                    unasked |= bit(seat)
            return lowest_offer(agent, unasked, stat, 0)
    return DECLINE
