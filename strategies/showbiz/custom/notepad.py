"""What a user's function is shown, and where it leaves its answer. All of it is a copy."""

from cards import limits
from simulator.jit import array, record
from simulator.showbiz.box import SEATS, SLOT_KINDS
from simulator.showbiz.state import OPTIONS
from strategies.custom.answers import Numbers


@record
class Star:
    number: int  # her seat, from 0
    score: int
    tasks: int
    hand: int
    charm: int
    energy: int
    popularity: int
    share: int  # of the task's cards, while she is in the team
    helped: int  # the asked player's shows
    sabotaged: int  # cards played in the asked player's attempts
    in_team: bool
    benched: bool


@record
class Card:
    card: int  # as `ShowbizView.card` gives it
    star: int  # who holds or wears it
    kind: int
    charm: int
    energy: int
    popularity: int


@record
class Task:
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
class Option:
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


@record
class Notepad:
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
    task: Task
    stars: list[Star] = array(Star, SEATS)
    hand: list[Card] = array(Card, limits.CARDS_IN_DECK)
    worn: list[Card] = array(Card, SEATS * SLOT_KINDS * limits.SLOTS)
    tasks: list[Task] = array(Task, limits.TASKS_SHOWING)
    options: list[Option] = array(Option, OPTIONS)
    answer: Numbers
    # For the question that the function may ask back.
    query: Numbers
    address: int  # of this notepad
    view_address: int
    mind_address: int
    service_address: int
