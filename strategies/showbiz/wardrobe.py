"""What to wear, and what to throw away."""

from simulator.jit import kernel
from simulator.showbiz.box import NO_CARD, STATS, Kind
from simulator.showbiz.questions import DECLINE
from simulator.showbiz.state import Mind, View

# In points of a stat.
_TITLE, _TITLE_IN_DEMAND, _EVENT = 1, 2, 5


@kernel
def worth_of_wearing(view: View, number: int) -> int:
    if number == NO_CARD:
        return 0
    card, worth = view.box.cards[number], 0
    for stat in range(STATS):
        worth += int(card.stats[stat])
    if card.kind != Kind.TITLE:
        return worth
    for position in range(view.display.size):
        task = view.box.cards[view.display.cards[position]]
        for asked in range(task.title_count):
            if task.titles[asked] == card.row:
                return worth + _TITLE_IN_DEMAND
    return worth + _TITLE


@kernel
def best_to_wear(view: View, mind: Mind) -> int:
    best, most = DECLINE, 0
    for number in range(1, mind.count):
        option = mind.options[number]
        gain = worth_of_wearing(view, option.card) - worth_of_wearing(view, option.replaced)
        if gain > most:
            best, most = number, gain
    return best


@kernel
def best_to_discard(view: View, mind: Mind) -> int:
    """Spare clothes go before events."""
    best = least = 0
    for number in range(mind.count):
        card = mind.options[number].card
        worth = _EVENT if view.box.cards[card].kind >= Kind.BOOST else worth_of_wearing(view, card)
        if number == 0 or worth < least:
            best, least = number, worth
    return best
