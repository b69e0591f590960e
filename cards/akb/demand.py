"""How many cards play can call for, and whether one box holds enough for two players."""

from collections.abc import Iterable, Iterator, Mapping

from cards.akb.columns import EVENTS, JOBS, MEMBERS
from cards.akb.effects import tree
from cards.akb.effects.terms import Deck
from cards.akb.effects.tree import Opponent, names_the_opponent
from cards.akb.pack import Event, Job, Pack
from cards.akb.player_counts import Limited, used_by
from cards.effects.tree import walk
from cards.errors import Fault
from cards.translation import say

_GUESS = 2.0  # for an amount that depends on the game


def jobs_brought(block: tree.Block, numbers: Mapping[str, int]) -> float:
    """About how many jobs an effect draws. Its branches count equally."""
    return sum(_jobs_of_step(step, numbers) for step in block)


def _jobs_of_step(step: tree.Step, numbers: Mapping[str, int]) -> float:
    match step:
        case tree.Draw(Deck.JOBS, count, keep):
            return _about(count if keep is None else keep, numbers)
        case tree.Repeat(times, block):
            return _about(times, numbers) * jobs_brought(block, numbers)
        case tree.Each(_, block):
            return _GUESS * jobs_brought(block, numbers)
        case tree.If(_, then, otherwise):
            branches = [then, otherwise]
        case tree.Roll(_, rows):
            branches = [row.block for row in rows]
        case tree.Choose(options):
            branches = list(options)
        case _:
            return 0.0
    return sum(jobs_brought(branch, numbers) for branch in branches) / len(branches)


def _about(amount: tree.Amount, numbers: Mapping[str, int]) -> float:
    match amount:
        case int():
            return max(amount, 0)
        case tree.ColumnValue(name):
            return max(numbers[name], 0)
        case tree.Dice(count, sides):
            return count * (sides + 1) / 2
    return _GUESS


def shortages(pack: Pack, players: int | None) -> Iterable[Fault]:
    """Cards that only two can use show that the box is meant for two."""
    pack = pack.without_absent_people()
    return _shortages_for_two(pack) if players == 2 or _has_cards_for_two(pack) else ()


def _has_cards_for_two(pack: Pack) -> bool:
    cards: list[Job | Event] = [*pack.jobs, *pack.events]
    effects = [event.effect for event in used_by(2, pack.events) if event.copies]
    scripts = (*effects, *pack.standing_triggers)
    return any(card.players == 2 and card.copies for card in cards) or names_the_opponent(scripts)


def _shortages_for_two(pack: Pack) -> Iterator[Fault]:
    """The worst shortage of each deck. A level's cards may never enter, so they do not count."""
    for table, demands, advice in (
        (MEMBERS, _members(pack), say("Add members of an early era, or take fewer in.")),
        (EVENTS, _events(pack), say("Add events that enter at the start and are not used once.")),
        (JOBS, _jobs(pack), say("Add jobs that enter at the start.")),
    ):
        found = [(turn, needed, count) for turn, needed, count in demands if needed > count]
        if found:
            turn, needed, count = max(found, key=lambda one: (one[1] - one[2], -one[0]))
            cause = say(
                "Too thin for two players: by turn {turn} they can need {needed} of these cards "
                "at once, and are sure of only {count}, which is {short} too few.",
                turn=turn,
                needed=needed,
                count=count,
                short=needed - count,
            )
            yield Fault(table.title(), cause, advice)


# Each of these gives turns, with the cards needed and the cards there are.


def _members(pack: Pack) -> Iterator[tuple[int, int, int]]:
    rules = pack.rules
    shuffled_in_after = {"first": 0, "middle": rules.middle_era_turn, "next": rules.next_era_turn}
    for turn, size in (
        (1, rules.starting_members),
        (rules.first_intake_turn, rules.first_intake_size),
        (rules.second_intake_turn, rules.second_intake_size),
    ):
        if turn <= rules.turns:
            yield turn, 2 * size, sum(shuffled_in_after[one.era] < turn for one in pack.members)


def _events(pack: Pack) -> Iterator[tuple[int, int, int]]:
    rules = pack.rules
    yield 1, 2 * rules.first_turn_events, _copies(_entered(pack.events, 1))
    for turn in range(2, rules.turns + 1, 2):
        recurring = [event for event in _entered(pack.events, turn) if not event.once]
        yield turn, 4 * rules.events_per_turn, _copies(recurring)


def _jobs(pack: Pack) -> Iterator[tuple[int, int, int]]:
    """A job is not drawn twice in a turn, and both players may resolve their busiest events."""
    rules = pack.rules
    brought = {event.id: _jobs_for_both(event) for event in pack.events}
    entries = {1, 2, *(event.enters for event in pack.events if isinstance(event.enters, int))}
    for turn in (turn for turn in entries if turn <= rules.turns):
        events = _entered(pack.events, turn)
        by_copy = sorted(
            (brought[one.id] for one in events for _ in range(one.copies)), reverse=True
        )
        resolved = 2 * (rules.first_turn_events if turn == 1 else rules.events_per_turn)
        yield turn, round(sum(by_copy[:resolved])), _copies(_entered(pack.jobs, turn))


def _jobs_for_both(event: Event) -> float:
    opponents = [node.block for node in walk(event.effect) if isinstance(node, Opponent)]
    return sum(jobs_brought(block, dict(event.numbers)) for block in (event.effect, *opponents))


def _entered(cards: Iterable[Limited], turn: int) -> list[Limited]:
    return [
        card
        for card in used_by(2, cards)
        if not isinstance(card.enters, str) and (card.enters or 1) <= turn
    ]


def _copies(cards: Iterable[Job | Event]) -> int:
    return sum(card.copies for card in cards)
