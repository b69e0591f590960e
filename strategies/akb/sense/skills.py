"""Sends the member whose skill pays, and keeps at home the one whose skill costs.

What the rules in force add to a team is found by settling it twice: with them, and without.
"""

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
EVERYONE = -1  # as a set of places


@inlined
def who_matters(view: View, agent: AgentState, moments: int) -> tuple[int, int]:
    """The places of those whose being sent a rule may care about, and the samples that it needs."""
    if unlikely(view.active_moments & moments != 0) and has_card_sense(agent):
        return find_who_matters(view, agent, moments & sense_of(agent).team_moments)
    return 0, 0


@not_inlined
def find_who_matters(view: View, agent: AgentState, moments: int) -> tuple[int, int]:
    people = samples = 0
    for index in range(view.lasting_count if trials.can_try(view, agent) else 0):
        rule = view.lasting[index]
        if rule.moment < 0 or not includes(moments, rule.moment) or rule.uses >= rule.uses_allowed:
            continue
        minded = minded_by(view, agent, rule) & roster.available(view)
        if minded:
            people |= minded
            samples = max(samples, sense_of(agent).bodies[rule.body].samples)
    return people, samples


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
    if able and (samples or team != able) and trials.can_try(view, agent):
        game, other, samples = (
            trials.seat(view, agent),
            0 if team == able else able,
            max(samples, 1),
        )
        worth = worth_of(view, agent, game, team, EVERYONE, samples)
        if worth_of(view, agent, game, other, EVERYONE, samples) > worth:
            team = other
    people, samples = who_matters(view, agent, OF_A_JOB)
    return better_team(view, agent, team, people, samples) if people else team


@not_inlined
def better_team(view: View, agent: AgentState, team: int, people: int, samples: int) -> int:
    """Try each of `people` in or out. The search's prices and bounds must have been set."""
    is_job, game = agent.scratch.settling == Settling.JOB, trials.seat(view, agent)
    kept = 0 if is_job else view.agency.team
    free = roster.available(view) if is_job else single.candidates(view)
    worth, rest = worth_of(view, agent, game, team, people, samples), people & free
    while rest:
        place, rest = pop_first(rest)
        her = 0 if includes(team, place) else bit(place)
        other = cheapest_team(view, agent, kept | her, free & ~bit(place), ANY_PRICE)
        if other or is_job:
            other_worth = worth_of(view, agent, game, other or her, people, samples)
            if other_worth > worth:
                team, worth = other or her, other_worth
                kept, free = kept | her, free & ~bit(place)
    return team


@kernel
def worth_of(
    view: View, agent: AgentState, game: Game, team: int, people: int, samples: int
) -> float:
    if agent.scratch.settling == Settling.JOB:
        usual = expert_teams.worth_of_team(view, agent, team)
    else:
        usual = -total(agent.search.prices, team)
    added = 0.0
    for sample in range(samples if team & people else 1):
        added += settled(view, agent, game, team, people, sample, 0)
    added /= samples if team & people else 1
    return usual / PER_POINT + added - settled(view, agent, game, team, people, 0, SETTLING)


@kernel
def settled(
    view: View, agent: AgentState, game: Game, team: int, first: int, sample: int, muted: int
) -> float:
    trials.copy_position(view, agent, game, sample, False)
    trials.hide_people(game)
    game.public.active_moments &= ~muted
    pend_team(view, agent, game, team, first)
    return trials.worth_after(view, agent, game, MOVE_ALONE)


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
