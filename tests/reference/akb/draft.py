"""Two players' contest for the jobs in the middle of the table."""

from dataclasses import dataclass, field
from itertools import cycle

from tests.reference.akb import work
from tests.reference.akb.bounds import check
from tests.reference.akb.person import Person
from tests.reference.akb.state import Seat


@dataclass(eq=False)
class Offer:
    """A job in the middle."""

    job: "work.Work"
    drawn_by: Seat
    claimant: Seat | None = None
    team: list[Person] = field(default_factory=list)


def draw_jobs(seat, count, keep=None):
    table = seat.table
    for jobs in work.reveal_jobs(seat, count, keep):
        table.middle += [Offer(job, seat) for job in jobs]
        check("CARDS_DRAWN_AT_ONCE", len(table.middle))
        if not table.jobs_must_wait:
            contest_the_middle(table)


def contest_the_middle(table):
    if not table.middle:
        return
    opener = table.middle[0].drawn_by
    hold_draft(opener)
    while table.middle:
        settle(table.middle[0], opener)
        del table.middle[0]


def hold_draft(opener):
    may_come_back = opener.rules.duel_pass == "open"
    has_passed = {opener: False, opener.opponent: False}  # on its latest turn
    for seat in cycle([opener, opener.opponent]):
        if may_come_back or not has_passed[seat]:
            has_passed[seat] = not place_someone(seat)
        if all(has_passed.values()):
            return


def place_someone(seat):
    """Tells whether it did."""
    openings = [
        (offer, people) for offer in seat.table.middle if (people := who_may_join(seat, offer))
    ]
    placement = seat.player.placement(seat.next_question(), openings) if openings else None
    if placement is None:
        return False
    offer, person = placement
    offer.claimant = seat
    offer.team.append(person)
    return True


def who_may_join(seat, offer):
    if offer.claimant is seat.opponent or len(offer.team) == offer.job.limit:
        return []

    def placements(person):
        return sum(person in other.team for other in seat.table.middle)

    return [
        person
        for person in seat.people
        if person not in offer.team and seat.is_available(person, placements(person))
    ]


def settle(offer, opener):
    if seat := offer.claimant:
        work.start_job(seat, offer.job)
        team = seat.in_order_of_joining(list(filter(seat.is_available, offer.team)))
        work.settle_job(seat, offer.job, team, declined=False)
    else:
        for seat in (opener, opener.opponent):
            work.start_job(seat, job := offer.job.for_one_player())
            work.settle_job(seat, job, [], declined=True)
