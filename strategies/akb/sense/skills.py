"""Sends the member whose skill pays, and keeps at home the one whose skill costs.

What the rules in force add to a team is found by settling it twice: with them, and without.
"""

from typing import NamedTuple

from cards.akb.effects.terms import JOB_MOMENTS, SINGLE_MOMENTS, Moment, Pool
from simulator.akb import roster, single
from simulator.akb.box import NOBODY
from simulator.akb.state import AgentState, Game, LastingRule, Pending, Settling, View
from simulator.akb.turn import MOVE_ALONE
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes, pop_first
from simulator.jit.control import unlikely
from simulator.places import total
from strategies.akb import expert_teams
from strategies.akb.agent_state import has_card_sense
from strategies.akb.baselines import list_in_order
from strategies.akb.exact_search import ANY_PRICE, cheapest_team
from strategies.akb.expert_prices import PER_POINT
from strategies.akb.sense import trials
from strategies.akb.sense.tables import sense_of

# Sets of moments. Fatigue is left to the prices, which know what the rest of the turn needs.
OF_THE_SENT = 1 << Moment.IS_ASSIGNED | 1 << Moment.TAKES_SPOTLIGHT
_BEFORE_THE_TEAM = {Moment.JOB_IS_DRAWN, Moment.JOB_STARTS, Moment.SINGLE_IS_SET}
OF_A_JOB = sum(1 << one for one in JOB_MOMENTS - _BEFORE_THE_TEAM) | 1 << Moment.IS_ASSIGNED
OF_THE_SINGLE = sum(1 << one for one in SINGLE_MOMENTS - _BEFORE_THE_TEAM) | 1 << Moment.IS_ASSIGNED
SETTLING = OF_A_JOB | OF_THE_SINGLE
AFTER_THE_WORK = 1 << Moment.CLEAN_UP_STARTS | 1 << Moment.TURN_ENDS  # which can ask who was sent
EVERYONE = -1  # as a set of places


class Concern(NamedTuple):
    """Those whose being sent a rule may care about, and the trials that it takes to tell."""

    people: int
    samples: int
    turns: int


@inlined
def may_matter(view: View, agent: AgentState, moments: int) -> bool:
    if unlikely(view.active_moments & (moments | AFTER_THE_WORK) != 0):
        return has_card_sense(agent)
    return False


@inlined
def who_matters(view: View, agent: AgentState, moments: int) -> Concern:
    if may_matter(view, agent, moments):
        minded = (moments | AFTER_THE_WORK) & sense_of(agent).team_moments
        return find_who_matters(view, agent, minded)
    return Concern(0, 0, 0)


@not_inlined
def find_who_matters(view: View, agent: AgentState, moments: int) -> Concern:
    people = samples = turns = 0
    for index in range(view.lasting_count if trials.can_try(view, agent) else 0):
        rule = view.lasting[index]
        if rule.moment < 0 or not includes(moments, rule.moment) or rule.uses >= rule.uses_allowed:
            continue
        minded, body = minded_by(view, agent, rule), sense_of(agent).bodies[rule.body]
        if minded & roster.available(view):
            people |= minded & roster.available(view)
            samples, turns = max(samples, body.samples), max(turns, body.turns)
    return Concern(people, samples, turns)


@kernel
def minded_by(view: View, agent: AgentState, rule: LastingRule) -> int:
    body, pool = sense_of(agent).bodies[rule.body], view.box.nodes[rule.subject].term
    owner = 0 if rule.owner == NOBODY else roster.place_set(view, rule.owner)
    people = (owner if body.minds_owner_alone else EVERYONE) if body.minds_team else 0
    if not includes(OF_THE_SENT, rule.moment):
        return people
    if pool != Pool.PICKED:
        return people | (owner if pool == Pool.SELF else EVERYONE)
    for number in range(rule.picked_count):
        people |= roster.place_set(view, rule.picked[number])
    return people


@not_inlined
def with_rules_in_mind(view: View, agent: AgentState, team: int, able: int) -> int:
    """`team` is the best by price, and `able` does the job. A rule may make either outcome pay."""
    samples = sense_of(agent).job_samples[view.offers[agent.scratch.offer].card]
    is_declining = team != able and view.active_moments & OF_A_JOB != 0
    if able and (samples or is_declining) and trials.can_try(view, agent):
        game, other = trials.seat(view, agent), 0 if team == able else able
        of_all = Concern(EVERYONE, max(samples, 1), 0)
        if worth_of(view, agent, game, other, of_all) > worth_of(view, agent, game, team, of_all):
            team = other
    concern = who_matters(view, agent, OF_A_JOB)
    return better_team(view, agent, team, concern) if concern.people else team


@not_inlined
def better_team(view: View, agent: AgentState, team: int, concern: Concern) -> int:
    """Try each of its people in or out. The search's prices and bounds must have been set."""
    is_job, game = agent.scratch.settling == Settling.JOB, trials.seat(view, agent)
    kept = 0 if is_job else view.agency.team
    free = roster.available(view) if is_job else single.candidates(view)
    worth, rest = worth_of(view, agent, game, team, concern), concern.people & free
    while rest:
        place, rest = pop_first(rest)
        her = 0 if includes(team, place) else bit(place)
        other = cheapest_team(view, agent, kept | her, free & ~bit(place), ANY_PRICE)
        if other or is_job:
            other_worth = worth_of(view, agent, game, other or her, concern)
            if other_worth > worth:
                team, worth = other or her, other_worth
                kept, free = kept | her, free & ~bit(place)
    return team


@kernel
def worth_of(view: View, agent: AgentState, game: Game, team: int, concern: Concern) -> float:
    if agent.scratch.settling == Settling.JOB:
        usual = expert_teams.worth_of_team(view, agent, team)
    else:
        usual = -total(agent.search.prices, team)
    added, samples = 0.0, concern.samples if team & concern.people or concern.turns else 1
    for sample in range(samples):
        set_up(view, agent, game, team, concern.people, sample)
        if concern.turns:  # the turns pass with no events, so that little but the rule shows
            game.public.events_left = game.public.box.rules.events_per_turn = 0
        added += trials.worth_after(view, agent, game, trials.last_turn_for(view, concern.turns))
    set_up(view, agent, game, team, concern.people, 0)
    game.public.active_moments &= ~SETTLING
    return usual / PER_POINT + added / samples - trials.worth_after(view, agent, game, MOVE_ALONE)


@kernel
def set_up(view: View, agent: AgentState, game: Game, team: int, first: int, sample: int) -> None:
    trials.copy_position(view, agent, game, sample, False)
    trials.hide_people(game)
    pend_team(view, agent, game, team, first)


@kernel
def pend_team(view: View, agent: AgentState, game: Game, team: int, first: int) -> None:
    if agent.scratch.settling == Settling.JOB:
        game.pending, game.pending_move = Pending.JOB, team
    else:
        game.pending, game.public.agency.team = Pending.SINGLE, 0
        game.pending_move = list_singers(view, game.agent, team, first)


@kernel
def list_singers(view: View, agent: AgentState, team: int, first: int) -> int:
    """The line-up closes once the needs are met, so those of the team who matter come `first`."""
    left = single.candidates(view)
    named = list_in_order(agent, left & team & first, 0)
    return list_in_order(agent, left & ~team, list_in_order(agent, left & team & ~first, named))
