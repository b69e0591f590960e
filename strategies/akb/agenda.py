"""The order in which the expert takes events and jobs."""

from cards.effects.terms import Figure, Trait
from simulator.akb import roster, teams
from simulator.akb.box import NO_CARD
from simulator.akb.state import Mind, Settling, View
from simulator.jit import kernel
from simulator.places import total_of_best
from strategies.akb import consequences, outlook, strain, values
from strategies.akb.exact_search import any_team
from strategies.akb.greedy import share_out_events
from strategies.akb.weights import Weight

FIRST = 1_000_000
NOTABLE = 0.25  # the worth from which an event's place matters


@kernel
def order_events(view: View, mind: Mind) -> int:
    """What helps her comes first and what harms her last, with the jobs shared out between."""
    question, unseen_jobs = view.question, strain.jobs_in_unseen_event(view)
    for number in range(question.count):
        card = view.hand[question.options[number]]
        jobs, worth = unseen_jobs, 0.0
        if card != NO_CARD:
            jobs = view.box.events[card].tenths_of_jobs / 10
            mind.patience = outlook.PATIENCE
            worth = consequences.worth_of_event(view, mind, card) - jobs * mind.weights[Weight.JOB]
        notable = 0 if abs(worth) < NOTABLE or jobs > 0 else FIRST if worth > 0 else -FIRST
        mind.ranks[number] = notable + int(100 * (jobs if jobs > 0 else worth / (1 + abs(worth))))
    return share_out_events(view, mind)


@kernel
def can_be_done(view: View, mind: Mind, offer: int) -> bool:
    mind.desk.settling, mind.desk.offer = Settling.JOB, offer
    return any_team(view, mind, roster.available(view)) != 0


@kernel
def next_job(view: View, mind: Mind) -> int:
    best, best_urgency = 0, 0
    for number in range(view.question.count):
        urgency = urgency_of(view, mind, view.question.options[number])
        if number == 0 or urgency > best_urgency:
            best, best_urgency = number, urgency
    return best


@kernel
def urgency_of(view: View, mind: Mind, offer: int) -> int:
    """The greatest stakes get the freshest people. A lost job comes last, when a spotlight may
    have brought it within reach; or first, while the floor takes the sting out of its penalty.
    """
    figures = view.offers[offer].figures
    reward, penalty = figures[Figure.REWARD], figures[Figure.PENALTY]
    if can_be_done(view, mind, offer):
        return int(values.worth_of_influence(view, reward)) + penalty
    if -values.worth_of_influence(view, -penalty) < penalty:
        return FIRST
    heads = teams.needs_of(view, mind.desk).head_limit
    most = total_of_best(view.agency.traits[Trait.POPULARITY], roster.available(view), heads)
    return -FIRST + abs(figures[Figure.POPULARITY] - most)


@kernel
def job_to_keep(view: View, mind: Mind) -> int:
    best, best_change = 0, 0
    for number in range(view.question.count):
        offer = view.question.options[number]
        figures = view.offers[offer].figures
        change = (
            figures[Figure.REWARD] if can_be_done(view, mind, offer) else -figures[Figure.PENALTY]
        )
        if number == 0 or change > best_change:
            best, best_change = number, change
    return best
