"""What a user's function is shown, and where it leaves its answer. All of it is a copy."""

from cards import limits
from cards.showbiz.effects.terms import Trait
from simulator.jit import array, kernel, record
from simulator.jit.bits import includes
from simulator.showbiz import state, teams
from simulator.showbiz.box import NO_CARD, SEATS, SLOT_KINDS, CardKind
from simulator.showbiz.state import OPTIONS, TO_JOIN, AgentState, Decision, View
from strategies.custom.interface import NumberList, luck_of
from strategies.showbiz.lookahead import shortfall_after


@record
class StarRow:
    number: int  # the seat, from 0
    score: int
    tasks: int
    hand: int
    charm: int
    energy: int
    popularity: int
    share: int  # of the task's cards, while the star is in the team
    helped: int  # the asked player's shows
    sabotaged: int  # cards played in the asked player's attempts
    in_team: bool
    benched: bool


@record
class CardRow:
    card: int  # as `ShowbizView.card` gives it
    star: int  # who holds or wears it
    kind: int
    charm: int
    energy: int
    popularity: int


@record
class TaskRow:
    number: int
    card: int
    charm: int
    energy: int
    popularity: int
    titles: int  # how many it asks for
    points: int
    cards: int
    film: bool


@record
class OptionRow:
    """A field that does not apply is -1, except that a stat is then 0."""

    number: int
    card: int
    kind: int
    replaced: int
    charm: int  # on the card, less that on the one replaced; like the next two
    energy: int
    popularity: int
    task: int  # its number in `tasks`
    star: int
    share: int
    stat: int  # that a raise asks for
    missing: int  # once this event is played
    branch: int  # which option of a card's choice, from 0


@record
class ObservationBuffer:
    seat: int
    active: int
    round: int
    pool: int
    spare: int
    share: int
    stat: int
    missing: int
    suggested: int
    luck: float
    star_count: int
    hand_count: int
    worn_count: int
    task_count: int
    option_count: int
    task: TaskRow
    stars: list[StarRow] = array(StarRow, SEATS)
    hand: list[CardRow] = array(CardRow, limits.CARDS_IN_DECK)
    worn: list[CardRow] = array(CardRow, SEATS * SLOT_KINDS * limits.SLOTS)
    tasks: list[TaskRow] = array(TaskRow, limits.TASKS_SHOWING)
    options: list[OptionRow] = array(OptionRow, OPTIONS)
    answer: NumberList
    # For the question that the function may ask back.
    query: NumberList
    address: int  # of this buffer
    view_address: int
    agent_address: int
    queries_address: int


# Filling the buffer


@kernel
def fill_buffer(view: View, agent: AgentState, buffer: ObservationBuffer) -> None:
    stage, is_attempt = view.stage, view.stage.task != NO_CARD
    buffer.seat, buffer.active, buffer.round, buffer.pool = (
        agent.seat,
        view.active,
        view.round,
        view.pool,
    )
    buffer.spare, buffer.luck = view.spare if is_attempt else 0, luck_of(agent.key)
    buffer.missing = teams.shortfall(view, stage, stage.team) if is_attempt else 0
    buffer.star_count, buffer.hand_count, buffer.worn_count = view.players, agent.hand.size, 0
    for seat in range(view.players):
        write_star(view, agent, buffer.stars[seat], seat)
        for position in range(view.stars[seat].worn.size):
            write_card(
                view, buffer.worn[buffer.worn_count], view.stars[seat].worn.cards[position], seat
            )
            buffer.worn_count += 1
    for position in range(agent.hand.size):
        write_card(view, buffer.hand[position], agent.hand.cards[position], agent.seat)
    write_tasks(view, buffer)
    is_offered = agent.decision == Decision.INVITATION or agent.decision == Decision.BOOST
    buffer.share = view.offer.share if is_offered else -1
    buffer.stat = view.offer.asked_for if agent.decision == Decision.BOOST else -1
    write_options(view, agent, buffer)


@kernel
def name_of(view: View, card: int) -> int:
    """The identity of its first copy."""
    if card == NO_CARD:
        return NO_CARD
    while card > 0 and view.box.cards[card - 1].row == view.box.cards[card].row:
        card -= 1
    return view.box.cards[card].identity


@kernel
def write_star(view: View, agent: AgentState, to: StarRow, seat: int) -> None:
    star, stage, history = view.stars[seat], view.stage, view.history[agent.seat, seat]
    to.number, to.score, to.hand = seat, star.score, star.hand_size
    to.tasks, to.charm = star.films + star.songs, stage.stats[seat, Trait.CHARM]
    to.energy, to.popularity = stage.stats[seat, Trait.ENERGY], stage.stats[seat, Trait.POPULARITY]
    to.helped, to.sabotaged = history.helped, history.sabotaged
    to.in_team, to.benched = includes(stage.team, seat), includes(stage.benched, seat)
    to.share = 0 if not to.in_team else view.spare if seat == view.active else star.share


@kernel
def write_card(view: View, to: CardRow, card: int, seat: int) -> None:
    to.card, to.star, to.kind = name_of(view, card), seat, view.box.cards[card].kind
    to.charm, to.energy = bonus(view, card, Trait.CHARM), bonus(view, card, Trait.ENERGY)
    to.popularity = bonus(view, card, Trait.POPULARITY)


@kernel
def bonus(view: View, card: int, stat: int) -> int:
    is_worn = card != NO_CARD and view.box.cards[card].kind < SLOT_KINDS
    return int(view.box.cards[card].stats[stat]) if is_worn else 0


@kernel
def write_tasks(view: View, buffer: ObservationBuffer) -> None:
    buffer.task_count, task = view.display.size, buffer.task
    task.number = task.card = NO_CARD
    task.charm = task.energy = task.popularity = task.titles = task.points = task.cards = 0
    task.film = False
    for number in range(view.display.size):
        write_task(view, buffer.tasks[number], number)
        if view.display.cards[number] == view.stage.task:
            write_task(view, task, number)


@kernel
def write_task(view: View, to: TaskRow, number: int) -> None:
    card = view.display.cards[number]
    task = view.box.cards[card]
    to.number, to.card, to.film = number, name_of(view, card), task.kind == CardKind.FILM
    to.titles, to.points, to.cards = task.title_count, task.points, task.cards
    if card == view.stage.task:
        to.points = view.stage.needs[state.POINTS]
    to.charm, to.energy = need(view, card, Trait.CHARM), need(view, card, Trait.ENERGY)
    to.popularity = need(view, card, Trait.POPULARITY)


@kernel
def need(view: View, task: int, stat: int) -> int:
    return int(
        view.stage.needs[stat] if task == view.stage.task else view.box.cards[task].stats[stat]
    )


@kernel
def write_options(view: View, agent: AgentState, buffer: ObservationBuffer) -> None:
    buffer.option_count = agent.count
    for number in range(agent.count):
        option, to = agent.options[number], buffer.options[number]
        write_option(view, to, option)
        to.number = number
        to.branch = option.record if agent.decision == Decision.CHOICE else -1
        if number and (agent.decision == Decision.EVENT or agent.decision == Decision.BOOST):
            to.missing = shortfall_after(view, agent, option.card, option.star)


@kernel
def write_option(view: View, to: OptionRow, option: state.Option) -> None:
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
