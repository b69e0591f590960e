"""What the network is told of a position. All of it is in the player's view.

Trained files depend on every input's place and meaning.
"""

import math
from enum import IntEnum, auto

from cards.akb.effects.terms import RARITIES, Figure, Trait
from simulator.akb import calendar, roster, teams
from simulator.akb.box import ATTRIBUTES, FIRST_RULE, FIRST_SKILL, NO_CARD
from simulator.akb.effects import traits
from simulator.akb.effects.lasting import ENDED
from simulator.akb.state import Agency, AgentState, Settling, View
from simulator.jit import floats, inlined, kernel, lanes, not_inlined, record
from simulator.jit.bits import bit, first_bits, size_of
from simulator.jit.floats import Vector, each
from simulator.jit.lanes import WIDTH, Lanes, broadcast, equal_mask, greater_mask, masked
from simulator.jit.records import Ints, ShortFloats
from simulator.places import best_of, total
from strategies.akb import expert_prices, gaps, values
from strategies.akb.master.network import (
    GAME_INPUTS,
    MOST_CARDS,
    PERSON_INPUTS,
    People,
    Position,
    has_people_from,
)
from strategies.akb.quick_search import grow_team

LARGEST = 12.0  # of any input, either side of 0
GOLD, RED = RARITIES["gold"], RARITIES["red"]
STARS = 5  # the most popular members, whose sums are inputs
# Where some of the game's inputs are.
LEAD, STAR_SUMS = 16, GAME_INPUTS - STARS - 1
# An event has three rows of weights.
IN_FORCE, THIS_TURN, NEXT_TURN, EVENT_ROWS = 0, 1, 2, 3


class Phase(IntEnum):
    BEFORE_SINGLE = 0
    AFTER_SINGLE = auto()
    BETWEEN_TURNS = auto()


@record
class Scales:
    """Measured in the expert's games, so that inputs and values are near 1 on any pack."""

    turns: float
    pace: float  # the influence gained in a turn
    spread: float  # of the final lead, in influence; values are in this unit
    strength: float  # a member's attribute total
    popularity: float  # of one of the stars


@kernel
def lead_of(view: View, seen: View, scales: Scales, turns_left: float) -> float:
    """Over the opponent, or over the pace that reaches the target. `seen` has the opponent."""
    influence, target = view.agency.influence, view.box.rules.target
    if seen.players == 2:
        return (influence - seen.rival.influence) / scales.spread
    return (min(influence, target) - target + scales.pace * turns_left) / scales.spread


@not_inlined
def describe(
    view: View, seen: View, phase: int, scales: Scales, spare: AgentState, position: Position
) -> None:
    """`view` is `seen` or a trial of it. `spare` is only working space."""
    agency, inputs = view.agency, position.joined
    position.present = first_bits(agency.size)
    describe_calendar(view, seen, phase, scales, inputs)
    describe_work(view, phase, scales, spare, inputs)
    describe_groups(view, seen, scales, inputs)
    for part in range(0, GAME_INPUTS, WIDTH):
        floats.store(inputs, part, bounded(floats.load(inputs, part), LARGEST))
    list_cards(view, position)
    start = 0
    while has_people_from(position, start):
        describe_people(view, phase, scales, position, position.people, start, 0)
        start += WIDTH


@inlined
def bounded(vector: Vector, most: float) -> Vector:
    return floats.minimum(floats.maximum(vector, each(-most)), each(most))


@inlined
def is_single_to_come(view: View, phase: int) -> bool:
    return phase == Phase.BEFORE_SINGLE and view.single < view.box.single_cards


@kernel
def describe_calendar(
    view: View, seen: View, phase: int, scales: Scales, inputs: ShortFloats
) -> None:
    agency, rules, in_turn = view.agency, view.box.rules, phase != Phase.BETWEEN_TURNS
    events = view.events_left + view.open_offers / 2
    rest_of_turn = (events + 1) / (rules.events_per_turn + 1) * (phase == Phase.BEFORE_SINGLE)
    left, season = rules.turns - view.turn + rest_of_turn, calendar.season(view)
    leading = max(agency.influence, seen.rival.influence if seen.players == 2 else agency.influence)
    to_go, lead = max(rules.target - leading, 0), lead_of(view, seen, scales, left)
    to_election = max(rules.first_election - view.turn, 0) or (
        (rules.first_election - view.turn) % rules.election_every
    )
    level = rules.level_national if agency.at_tokyo else rules.level_tokyo
    inputs[0], inputs[1], inputs[2] = 1, is_single_to_come(view, phase), not in_turn
    inputs[4], inputs[5] = to_election == 0 and is_single_to_come(view, phase), to_election == 1
    inputs[6] = in_turn and calendar.is_winter(view)
    inputs[7] = (calendar.last_turn_of_year(view) - view.turn) / rules.turns_per_year
    inputs[8], inputs[9] = 2 * left / scales.turns - 1, 1 / (1 + left)
    inputs[10] = 2 * min(to_go / scales.pace, left) / scales.turns - 1
    inputs[11], inputs[12], inputs[13] = agency.at_tokyo, agency.at_national, view.turn % 2
    inputs[14], inputs[15] = 3 / (3 + view.turn), 1 / (1 + to_go / scales.pace)
    inputs[LEAD], inputs[17] = (
        lead,
        min(max(lead * math.sqrt(scales.turns / (left + 1)), -4), 4) / 2,
    )
    inputs[18], inputs[19] = 2 / (2 + to_go), 2 / (2 + agency.influence - rules.influence_floor)
    inputs[20] = 0 if agency.at_national else 1 / (1 + max(level - leading, 0) / (3 * scales.pace))
    inputs[21], inputs[22], inputs[23] = season == 1, season == 2, season == 3
    inputs[24] = min(to_go / (scales.pace * scales.turns), 2.0)


@kernel
def describe_work(
    view: View, phase: int, scales: Scales, spare: AgentState, inputs: ShortFloats
) -> None:
    available, stakes, penalties, feasible = roster.available(view), 0, 0, 0
    lanes.fill(spare.preference, view.agency.size, 1)
    for number in range(view.open_offers):
        figures = view.offers[view.waiting[number]].figures
        can_do = seems_feasible(view, spare, figures, Settling.JOB, available)
        stakes += can_do * (figures[Figure.REWARD] + figures[Figure.PENALTY])
        penalties, feasible = penalties + figures[Figure.PENALTY], feasible + can_do
    unseen = later_tenths = 0
    for step in range(size_of(view.unresolved)):
        card = view.hand[view.plan[view.plan_step + step]]
        unseen += step < view.events_left and card == NO_CARD
        if step >= view.events_left and card != NO_CARD:
            later_tenths += view.box.events[card].tenths_of_jobs
    inputs[3] = expert_prices.jobs_to_come(view, spare) / 3
    inputs[25], inputs[26], inputs[27] = view.open_offers / 2, feasible / 2, view.drafted > 0
    inputs[28], inputs[29] = stakes / scales.pace / 2, penalties / scales.pace / 2
    inputs[30], inputs[31], inputs[32] = unseen / 3, view.events_left / 4, later_tenths / 30
    inputs[33] = 0
    if is_single_to_come(view, phase):
        figures, singers = view.box.singles[view.single].figures, available & view.agency.members
        can_do = seems_feasible(view, spare, figures, Settling.SINGLE, singers)
        inputs[33] = can_do * figures[Figure.REWARD] / scales.pace


@not_inlined
def seems_feasible(view: View, spare: AgentState, figures: Ints, settling: int, people: int) -> int:
    needs = teams.needs_on(view, figures, settling)
    if settling == Settling.SINGLE:
        return int(teams.needs_missed(needs, teams.sums_of(view.agency.traits, people)) == 0)
    slots = min(needs.head_limit, size_of(people))
    return int(
        grow_team(view.agency.traits, spare, gaps.of_nobody(needs), people, slots, False) != 0
    )


@kernel
def describe_groups(view: View, seen: View, scales: Scales, inputs: ShortFloats) -> None:
    agency, popularity = view.agency, view.agency.traits[Trait.POPULARITY]
    inputs[34], inputs[35] = size_of(agency.members) / 4 - 2, size_of(agency.trainees) / 2
    inputs[36], inputs[37] = min(agency.vacancies, 4) / 2, min(view.graduate_count, 8) / 4
    inputs[38] = inputs[39] = inputs[40] = inputs[41] = 0
    if seen.players == 2:
        describe_rival(seen.rival, scales, inputs)
        inputs[41] = (seen.seat + view.turn * view.box.rules.duel_lead_alternate) % 2
    rest, so_far = agency.members, 0
    for rank in range(STARS):
        hers, place = best_of(popularity, rest)
        rest, so_far = rest & ~bit(place), so_far + hers
        inputs[STAR_SUMS + rank] = so_far * star_scale(scales, rank)
    inputs[STAR_SUMS + STARS] = total(popularity, agency.members) * star_scale(scales, STARS)


@inlined
def star_scale(scales: Scales, rank: int) -> float:
    return 1 / (scales.popularity * (rank + 1))


@kernel
def describe_rival(rival: Agency, scales: Scales, inputs: ShortFloats) -> None:
    strength = 0
    for attribute in range(ATTRIBUTES):
        strength += total(rival.traits[attribute], rival.members & ~rival.injured)
    inputs[38] = strength / (4 * scales.strength) - 2
    inputs[39] = total(rival.traits[Trait.POPULARITY], rival.members) * star_scale(scales, STARS)
    inputs[40] = total(rival.fatigue, rival.members) / 8


@kernel
def list_cards(view: View, position: Position) -> None:
    """The rows are the events', the hall of fame's, the other texts', and then the jobs'."""
    box, position.card_count, last_source = view.box, 0, NO_CARD
    first_skill = EVENT_ROWS * box.event_cards
    first_rule = first_skill + box.member_cards
    for number in range(view.open_offers):
        add_card(position, first_rule + box.text_count + view.offers[view.waiting[number]].card)
    for step in range(size_of(view.unresolved)):
        card = view.hand[view.plan[view.plan_step + step]]
        if card != NO_CARD:
            add_card(
                position, EVENT_ROWS * card + (THIS_TURN if step < view.events_left else NEXT_TURN)
            )
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment == ENDED or rule.uses >= rule.uses_allowed or rule.source == last_source:
            continue
        last_source = rule.source
        if rule.source < FIRST_SKILL:
            add_card(position, EVENT_ROWS * rule.source + IN_FORCE)
        elif rule.source < FIRST_RULE:
            add_card(position, first_skill + rule.source - FIRST_SKILL)
        elif not box.house_rule_count <= rule.source - FIRST_RULE < box.standing_count:
            add_card(position, first_rule + rule.source - FIRST_RULE)


@inlined
def add_card(position: Position, row: int) -> None:
    if position.card_count < MOST_CARDS:
        position.cards[position.card_count] = row
        position.card_count += 1


# People


@inlined
def flags(places: int) -> Vector:
    return floats.select(places, each(1.0), each(0.0))


@inlined
def scaled(numbers: Lanes, scale: float, middle: float) -> Vector:
    return bounded(floats.of(numbers) * each(scale) - each(middle), LARGEST)


@inlined
def put(people: People, start: int, one: int, vector: Vector) -> None:
    floats.store(people.inputs, start * PERSON_INPUTS + one * WIDTH, vector)


@not_inlined
def describe_people(
    view: View,
    phase: int,
    scales: Scales,
    position: Position,
    people: People,
    start: int,
    sent: int,
) -> None:
    """As each would be with `sent` more assignments, which is 0 or 1."""
    agency, per_point = view.agency, ATTRIBUTES / scales.strength
    for attribute in range(ATTRIBUTES):
        put(
            people,
            start,
            attribute,
            scaled(lanes.load(agency.traits[attribute], start), per_point, 1.0),
        )
    put(people, start, 5, scaled(traits.totals(agency, start), 3 / scales.strength, 3.0))
    describe_popularity(view, scales, position, people, start, 0)
    describe_strain(view, people, start, sent)
    rarity, singers = lanes.load(view.faces.rarity, start), 0
    if is_single_to_come(view, phase):
        singers = agency.must_sing | (values.electable(view) if calendar.is_election(view) else 0)
    put(people, start, 18, flags(~agency.members >> start))
    put(people, start, 19, flags(equal_mask(rarity, broadcast(GOLD))))
    put(people, start, 20, flags(equal_mask(rarity, broadcast(RED))))
    put(people, start, 21, flags(singers >> start))
    put(people, start, 22, scaled(lanes.load(view.faces.era, start), 0.5, 1.0))
    put(people, start, 23, flags(agency.injured >> start))


@inlined
def describe_popularity(
    view: View, scales: Scales, position: Position, people: People, start: int, gain: int
) -> None:
    popularity = lanes.minimum(
        lanes.load(view.agency.traits[Trait.POPULARITY], start) + broadcast(gain),
        broadcast(min(view.box.rules.popularity_cap, 1 << 30)),
    )
    usual_star = float(position.joined[STAR_SUMS + 2])
    put(people, start, 6, scaled(popularity, 1 / scales.popularity, 0.0))
    put(people, start, 7, flags(greater_mask(popularity, broadcast(0))))
    put(people, start, 8, bounded(scaled(popularity, 2 / scales.popularity, 2 * usual_star), 1.0))


@inlined
def describe_strain(view: View, people: People, start: int, sent: int) -> None:
    agency, rules, members = view.agency, view.box.rules, view.agency.members >> start
    assignments = lanes.load(agency.assignments, start) + broadcast(sent)
    tiring = masked(members * sent, expert_prices.tiring(view, start, 0))
    fatigue, has_worked = (
        lanes.load(agency.fatigue, start) + tiring,
        greater_mask(assignments, broadcast(0)),
    )
    kept, if_sent = masked(has_worked, fatigue), fatigue + expert_prices.tiring(view, start, sent)
    risk = floats.narrowed(expert_prices.injury_odds(view, kept)) * each(4.0)
    next_risk = floats.narrowed(expert_prices.injury_odds(view, masked(members, if_sent)))
    fragile = flags(expert_prices.fragile(view, start))
    spent = ~members & greater_mask(assignments, broadcast(rules.trainee_assignments - 1))
    put(people, start, 9, risk)
    put(people, start, 10, scaled(kept, 0.5, 0.0))
    put(people, start, 11, scaled(fatigue - kept, 0.5, 0.0))
    put(people, start, 12, flags(has_worked))
    put(people, start, 13, flags(greater_mask(if_sent, fatigue)))
    put(people, start, 14, next_risk * each(4.0))
    put(people, start, 15, fragile)
    put(people, start, 16, fragile * risk)
    put(people, start, 17, flags(spent | (agency.injured | agency.benched) >> start))
