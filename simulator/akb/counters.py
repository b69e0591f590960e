"""What effects keep count of: named counters, how often moments have come, and election ranks.

`View.counts` has a row for the player and then one for each person. It is empty for most packs.
"""

from cards import limits
from cards.akb.effects.terms import Stretch, Trait
from simulator.akb import calendar, dice
from simulator.akb.box import NAMED, NOBODY
from simulator.akb.dice import Purpose
from simulator.akb.journal import Entry, note
from simulator.akb.state import Game, View
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, size_of
from simulator.places import leaders

TOO_MANY = limits.VALUE + 1  # an error, but only if an effect reads it


@kernel
def index_of(view: View, person: int, counter: int) -> int:
    """NOBODY stands for the player."""
    return (person + 1) * view.box.counter_count + counter


@not_inlined
def add(view: View, moment: int, person: int, amount: int) -> None:
    """`moment` may also be a `Flow`."""
    for counter in range(view.box.counter_count):
        kind = view.box.counters[counter]
        if kind.moment == moment and kind.stretch != Stretch.LAST_TURN:
            view.counts[counter] = min(view.counts[counter] + amount, TOO_MANY)
            if person != NOBODY:
                view.counts[index_of(view, person, counter)] += amount


@kernel
def clear(view: View, counter: int) -> None:
    for person in range(NOBODY, view.box.person_cards):
        view.counts[index_of(view, person, counter)] = 0


@not_inlined
def start_again(view: View, stretch: int) -> None:
    for counter in range(view.box.counter_count):
        if view.box.counters[counter].stretch == stretch:
            clear(view, counter)


@not_inlined
def end_turn(view: View) -> None:
    for counter in range(view.box.counter_count):
        kind = view.box.counters[counter]
        if kind.stretch == Stretch.LAST_TURN:
            for person in range(NOBODY, view.box.person_cards):
                row = index_of(view, person, 0)
                view.counts[row + counter] = view.counts[row + kind.this_turns]
    start_again(view, Stretch.TURN)
    if calendar.is_winter(view):
        start_again(view, Stretch.YEAR)


@not_inlined
def clear_markers(view: View, person: int) -> None:
    """Her named counters and her rank."""
    for counter in range(view.box.counter_count):
        if view.box.counters[counter].moment <= NAMED:
            view.counts[index_of(view, person, counter)] = 0


@kernel
def carry_over(view: View, to: View, person: int) -> None:
    """Her named counters go with her to the other player."""
    clear_markers(to, person)
    for counter in range(view.box.counter_count):
        if view.box.counters[counter].moment == NAMED:
            index = index_of(view, person, counter)
            to.counts[index] = view.counts[index]


@not_inlined
def rank_members(game: Game) -> None:
    """An election ranks all members in the order in which its single would take them (A10)."""
    view, agency, counter = game.public, game.public.agency, game.public.box.rank_counter
    clear(view, counter)
    left, key = agency.members, dice.key_for(game, Purpose.ELECTION)
    for rank in range(1, size_of(left) + 1):
        place = dice.pick_at_random(view, key, leaders(agency.traits[Trait.POPULARITY], left))
        view.counts[index_of(view, agency.person[place], counter)] = rank
        note(game.journal, Entry.RANKED, agency.person[place], rank, 0)
        left ^= bit(place)
