"""Three players with no judgement, whose games can be worked out by hand."""

from simulator.akb import roster, single, teams
from simulator.akb.state import Mind, Topic, View
from simulator.chance import die, fold
from simulator.jit import kernel
from simulator.jit.sorting import count_below
from simulator.jit.words import bit, pop_first, size_of


@kernel
def list_in_order(mind: Mind, places: int, start: int) -> int:
    """Add `places`, lowest first, to the answer after its first `start`. Returns its length."""
    length = start + size_of(places)
    for number in range(start, length):
        mind.order[number], places = pop_first(places)
    return length


@kernel
def first_few(places: int, count: int) -> int:
    rest = places
    for _ in range(min(count, size_of(places))):
        _, rest = pop_first(rest)
    return places ^ rest


@kernel
def idle(view: View, mind: Mind) -> int:
    """Declines every job. Otherwise takes whatever comes first."""
    if view.question.topic == Topic.EVENT_ORDER:
        return list_in_order(mind, view.unresolved, 0)
    if view.question.topic == Topic.SINGLE:
        return list_in_order(mind, single.candidates(view), 0)
    return 0


@kernel
def everyone(view: View, mind: Mind) -> int:
    """Sends all who are available, up to the head limit, members first."""
    if view.question.topic != Topic.TEAM:
        return idle(view, mind)
    available, limit = roster.available(view), teams.needs_of(view, mind.desk).head_limit
    members = first_few(available & view.agency.members, limit)
    return members | first_few(available & ~view.agency.members, limit - size_of(members))


@kernel
def at_random(view: View, mind: Mind) -> int:
    """Gives any legal answer. A team's size is drawn first, from nobody up to the head limit."""
    question = view.question
    key = fold(mind.chance, question.number)
    if question.topic == Topic.EVENT_ORDER:
        return list_shuffled(mind, view.unresolved, key)
    if question.topic == Topic.SINGLE:
        return list_shuffled(mind, single.candidates(view), key)
    if question.topic != Topic.TEAM:
        return die(key, question.count) - 1
    count = list_shuffled(mind, roster.available(view), key)
    team = 0
    for number in range(die(key, min(count, teams.needs_of(view, mind.desk).head_limit) + 1) - 1):
        team |= bit(mind.order[number])
    return team


@kernel
def list_shuffled(mind: Mind, places: int, key: int) -> int:
    count = size_of(places)
    for number in range(count):
        mind.ranks[number] = fold(key, number)
    for number in range(count):
        rank = count_below(mind.ranks, count, mind.ranks[number])
        mind.order[rank], places = pop_first(places)
    return count
