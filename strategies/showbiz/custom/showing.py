"""Copies what a player sees onto the notepad."""

from cards.showbiz.effects.tree import Trait
from simulator.jit import kernel
from simulator.jit.words import includes
from simulator.showbiz import state, teams
from simulator.showbiz.box import NO_CARD, SLOT_KINDS, Kind
from simulator.showbiz.state import TO_JOIN, Mind, Topic, View
from strategies.custom.views import luck_of
from strategies.showbiz.custom.notepad import Card, Notepad, Option, Star, Task
from strategies.showbiz.foresight import foresee


@kernel
def show_all(view: View, mind: Mind, pad: Notepad) -> None:
    stage, is_attempt = view.stage, view.stage.task != NO_CARD
    pad.seat, pad.active, pad.round, pad.pool = mind.seat, view.active, view.round, view.pool
    pad.spare, pad.luck = view.spare if is_attempt else 0, luck_of(mind.key)
    pad.missing = teams.shortfall(view, stage, stage.team) if is_attempt else 0
    pad.star_count, pad.hand_count, pad.worn_count = view.players, mind.hand.size, 0
    for seat in range(view.players):
        show_star(view, mind, pad.stars[seat], seat)
        for position in range(view.stars[seat].worn.size):
            show_card(view, pad.worn[pad.worn_count], view.stars[seat].worn.cards[position], seat)
            pad.worn_count += 1
    for position in range(mind.hand.size):
        show_card(view, pad.hand[position], mind.hand.cards[position], mind.seat)
    show_tasks(view, pad)
    is_offered = mind.topic == Topic.INVITATION or mind.topic == Topic.BOOST
    pad.share = view.offer.share if is_offered else -1
    pad.stat = view.offer.asked_for if mind.topic == Topic.BOOST else -1
    show_options(view, mind, pad)


@kernel
def name_of(view: View, card: int) -> int:
    """The identity of its first copy."""
    if card == NO_CARD:
        return NO_CARD
    while card > 0 and view.box.cards[card - 1].row == view.box.cards[card].row:
        card -= 1
    return view.box.cards[card].identity


@kernel
def show_star(view: View, mind: Mind, to: Star, seat: int) -> None:
    star, stage, history = view.stars[seat], view.stage, view.history[mind.seat, seat]
    to.number, to.score, to.hand = seat, star.score, star.hand_size
    to.tasks, to.charm = star.films + star.songs, stage.stats[seat, Trait.CHARM]
    to.energy, to.popularity = stage.stats[seat, Trait.ENERGY], stage.stats[seat, Trait.POPULARITY]
    to.helped, to.sabotaged = history.helped, history.sabotaged
    to.in_team, to.benched = includes(stage.team, seat), includes(stage.benched, seat)
    to.share = 0 if not to.in_team else view.spare if seat == view.active else star.share


@kernel
def show_card(view: View, to: Card, card: int, seat: int) -> None:
    to.card, to.star, to.kind = name_of(view, card), seat, view.box.cards[card].kind
    to.charm, to.energy = bonus(view, card, Trait.CHARM), bonus(view, card, Trait.ENERGY)
    to.popularity = bonus(view, card, Trait.POPULARITY)


@kernel
def bonus(view: View, card: int, stat: int) -> int:
    is_worn = card != NO_CARD and view.box.cards[card].kind < SLOT_KINDS
    return int(view.box.cards[card].stats[stat]) if is_worn else 0


@kernel
def show_tasks(view: View, pad: Notepad) -> None:
    pad.task_count, task = view.display.size, pad.task
    task.number = task.card = NO_CARD
    task.charm = task.energy = task.popularity = task.titles = task.points = task.cards = 0
    task.film = False
    for number in range(view.display.size):
        show_task(view, pad.tasks[number], number)
        if view.display.cards[number] == view.stage.task:
            show_task(view, task, number)


@kernel
def show_task(view: View, to: Task, number: int) -> None:
    card = view.display.cards[number]
    task = view.box.cards[card]
    to.number, to.card, to.film = number, name_of(view, card), task.kind == Kind.FILM
    to.titles, to.points, to.cards = task.title_count, task.points, task.cards
    to.charm, to.energy = need(view, card, Trait.CHARM), need(view, card, Trait.ENERGY)
    to.popularity = need(view, card, Trait.POPULARITY)


@kernel
def need(view: View, task: int, stat: int) -> int:
    return int(
        view.stage.needs[stat] if task == view.stage.task else view.box.cards[task].stats[stat]
    )


@kernel
def show_options(view: View, mind: Mind, pad: Notepad) -> None:
    pad.option_count = mind.count
    for number in range(mind.count):
        option, to = mind.options[number], pad.options[number]
        show_option(view, to, option)
        to.number = number
        if number and (mind.topic == Topic.EVENT or mind.topic == Topic.BOOST):
            to.missing = foresee(view, mind, option.card, option.star)


@kernel
def show_option(view: View, to: Option, option: state.Option) -> None:
    card, replaced = option.card, option.replaced
    to.card, to.replaced = name_of(view, card), name_of(view, replaced)
    to.kind = NO_CARD if card == NO_CARD else view.box.cards[card].kind
    to.charm = bonus(view, card, Trait.CHARM) - bonus(view, replaced, Trait.CHARM)
    to.energy = bonus(view, card, Trait.ENERGY) - bonus(view, replaced, Trait.ENERGY)
    to.popularity = bonus(view, card, Trait.POPULARITY) - bonus(view, replaced, Trait.POPULARITY)
    to.star, to.share = option.star, option.share
    to.stat = -1 if option.asked_for == TO_JOIN else option.asked_for
    to.task = to.missing = -1
    for number in range(view.display.size):
        if view.display.cards[number] == card:
            to.task = number
