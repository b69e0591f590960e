"""The order of events: help before the jobs, setbacks after them, and each in its better turn."""

from cards.akb.effects.terms import Deck
from simulator.akb.box import NO_CARD, NO_NODE, NOBODY
from simulator.akb.effects import scopes
from simulator.akb.state import HAND, AgentState, Game, Pending, Pile, Planning, View
from simulator.akb.turn import MOVE_ALONE
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import includes, pop_first
from simulator.jit.control import either, unlikely
from simulator.jit.lanes import count_below
from strategies.akb import values
from strategies.akb.sense import trials
from strategies.akb.sense.tables import Clarity, Reading, sense_of

# Urgencies. An event's tenths of jobs are added, up to MOST_JOBS.
SETBACK, HELP, BONUS, MOST_JOBS = -1000, 1000, 2000, 999
PER_POINT = 100  # a leaning, for each point of influence that is at stake
INSISTENT = 1_000_000
PLACINGS = 5  # see `place`


@kernel
def leaning_for(influence: float) -> int:
    return int(min(max(PER_POINT * influence, 1 - INSISTENT), INSISTENT - 1))


@inlined
def plan_events(view: View, agent: AgentState, unseen_tenths: int, looks_ahead: bool) -> int:
    """Unless it `looks_ahead`, it does not ask which turn is the better for a card."""
    question, sense, planning = view.question, sense_of(agent), agent.planning
    is_last, obscure, dated = view.turn == view.box.rules.turns, 0, 0
    for number in range(question.count):
        card = view.hand[question.options[number]]
        known, is_up = sense.events[max(card, 0)], card != NO_CARD
        jobs = min(view.box.events[max(card, 0)].tenths_of_jobs, MOST_JOBS)
        planning.urgency[number] = either(is_up, known.urgency + jobs, unseen_tenths)
        planning.leaning[number] = either(is_up & looks_ahead, known.leaning, 0)
        if unlikely(is_last):
            planning.leaning[number] = either(is_up, known.last_leaning, 0)
        obscure |= int(is_up & (known.reading.clarity == Clarity.OBSCURE)) << number
        dated |= int(is_up & known.reads_calendar & looks_ahead) << number
    if unlikely(obscure | dated != 0) and trials.can_try(view, agent):
        try_places(view, agent, obscure, dated & ~obscure, looks_ahead)
    arrange(view, agent)
    return question.count


@inlined
def arrange(view: View, agent: AgentState) -> None:
    """Turn the urgencies and leanings into an order."""
    planning, count, bonus, leans = agent.planning, view.question.count, NO_CARD, False
    for number in range(count):
        agent.ranks[number] = planning.urgency[number]
        bonus = either(planning.urgency[number] >= BONUS, number, bonus)
        leans |= planning.leaning[number] != 0
    if unlikely(view.events_left < count and (leans or bonus != NO_CARD)):
        split_by_pull(view, agent, bonus)
    else:
        share_out_events(view, agent)


@kernel
def share_out_events(view: View, agent: AgentState) -> int:
    """Sort the events by their `ranks`, and deal them to the two turns as in a snake draft."""
    question, count = view.question, view.question.count
    now = min(view.events_left, count)
    break_ties(agent, count)
    for number in range(count):
        rank = count_below(agent.ranks, count, agent.ranks[number])
        step = rank if now == count else step_in_snake(rank, now, count - now)
        agent.order[step] = question.options[number]
    return count


@inlined
def break_ties(agent: AgentState, count: int) -> None:
    """Afterwards the ranks all differ, and the lowest comes first."""
    for number in range(count):
        agent.ranks[number] = number - agent.ranks[number] * HAND


@inlined
def step_in_snake(rank: int, now: int, later: int) -> int:
    """Ranks go to now, later, later, now, now... until one turn has its `now` or `later` events."""
    before = min(max(rank // 4 * 2 + (rank % 4 > 0), rank - later), now)  # that went to this turn
    goes_now = (rank - before == later) | (before < now) & (rank + 1 & 2 == 0)
    return either(goes_now, before, now + rank - before)


@not_inlined
def split_by_pull(view: View, agent: AgentState, bonus: int) -> None:
    """Those that pull hardest get their turn first. The rest even out the jobs."""
    planning, count = agent.planning, view.question.count
    break_ties(agent, count)
    all_jobs = 0
    for number in range(count):
        all_jobs += tenths_of_jobs(planning, number)
    for number in range(count):
        pull = planning.pulls[number] = pull_of(planning, number, bonus, all_jobs)
        planning.keys[number] = agent.ranks[number] - (abs(pull) << 32)
    for number in range(count):
        planning.sorted[count_below(planning.keys, count, planning.keys[number])] = number
    this_turn, room, later_room, more_jobs = 0, view.events_left, count - view.events_left, 0
    for rank in range(count):
        number = planning.sorted[rank]
        wish = planning.pulls[number] or -more_jobs or 2 * (room - later_room) + 1
        goes_now = (later_room == 0) | (room > 0) & (wish > 0)
        this_turn |= int(goes_now) << number
        room, later_room = room - goes_now, later_room - (not goes_now)
        more_jobs += either(goes_now, 1, -1) * tenths_of_jobs(planning, number)
    set_order(view, agent, this_turn)


@inlined
def tenths_of_jobs(planning: Planning, number: int) -> int:
    return int(planning.urgency[number] - SETBACK) % (MOST_JOBS + 1)


@inlined
def pull_of(planning: Planning, number: int, bonus: int, all_jobs: int) -> int:
    """A bonus for one turn draws the jobs into it, and pulls harder than any of them."""
    own = int(planning.leaning[number])
    if bonus == NO_CARD:
        return own
    side = either(planning.leaning[bonus] < 0, -1, 1)
    jobs = either(number == bonus, all_jobs + 1, tenths_of_jobs(planning, number))
    return own + side * jobs * (PER_POINT // 10)


@kernel
def set_order(view: View, agent: AgentState, this_turn: int) -> None:
    """Within each turn they go by rank. `this_turn` is a set of options."""
    planning, count = agent.planning, view.question.count
    for number in range(count):
        planning.keys[number] = agent.ranks[number] - (int(includes(this_turn, number)) << 32)
    for number in range(count):
        step = count_below(planning.keys, count, planning.keys[number])
        agent.order[step] = view.question.options[number]


# Events whose place depends on the position


@not_inlined
def try_places(view: View, agent: AgentState, obscure: int, dated: int, looks_ahead: bool) -> None:
    values.set_price_scale(view, agent)
    game, sense = trials.seat(view, agent), sense_of(agent)
    has_two_turns = view.events_left < view.question.count
    while dated and has_two_turns:
        number, dated = pop_first(dated)
        card = view.hand[view.question.options[number]]
        agent.planning.leaning[number] += leaning_for(cost_of_waiting(view, agent, game, card))
    while obscure:
        number, obscure = pop_first(obscure)
        reading = sense.events[view.hand[view.question.options[number]]].reading
        placings = PLACINGS if looks_ahead and has_two_turns else 2
        try_placings(view, agent, game, reading, number, placings)


@kernel
def cost_of_waiting(view: View, agent: AgentState, game: Game, card: int) -> float:
    """The event is played alone, in this turn and as if in the next."""
    reading, cost, copy = sense_of(agent).events[card].reading, 0.0, 0
    while (
        view.box.decks[Deck.EVENTS].card[copy] != card
        or view.piles[Deck.EVENTS].of[copy] != Pile.IN_HAND
    ):
        copy += 1
    for sample in range(reading.least_samples):
        for delay in range(2):
            trials.copy_position(view, agent, game, sample, False)
            if not reading.needs_people:
                trials.hide_people(game)
            scopes.open_scope(game.scratch, card, NOBODY)
            game.public.turn, game.public.event = view.turn + delay, copy
            is_played = game.public.turn <= view.box.rules.turns
            game.pending = Pending.STEPS
            game.pending_move = view.box.events[card].effect if is_played else NO_NODE
            cost += (1 - 2 * delay) * trials.worth_after(view, agent, game, MOVE_ALONE)
    return cost / reading.least_samples


@kernel
def try_placings(
    view: View, agent: AgentState, game: Game, reading: Reading, number: int, placings: int
) -> None:
    planning, last_turn = agent.planning, trials.last_turn_for(view, 2)
    jobs, leaning = tenths_of_jobs(planning, number), planning.leaning[number]
    race = trials.start_race(agent, placings, 0)
    while race.running:
        rest = race.running
        while rest:
            placing, rest = pop_first(rest)
            place(planning, number, placing, jobs, leaning)
            arrange(view, agent)
            trials.copy_position(view, agent, game, race.samples, True)
            if not reading.needs_people:
                trials.hide_people(game)
            for step in range(view.question.count):
                game.public.plan[step] = agent.order[step]
            trials.enter(race, placing, trials.worth_after(view, agent, game, last_turn))
        trials.end_round(race, reading)
    place(planning, number, race.leader, jobs, leaning)


@kernel
def place(planning: Planning, number: int, placing: int, jobs: int, leaning: int) -> None:
    """0: where it falls. 1, 2: as a bonus, in this turn or the next. 3, 4: last in either."""
    side = INSISTENT if placing % 2 else -INSISTENT
    planning.urgency[number] = jobs + (0 if placing == 0 else BONUS if placing <= 2 else SETBACK)
    planning.leaning[number] = side if placing else leaning
