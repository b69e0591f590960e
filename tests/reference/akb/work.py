"""Jobs and the single: finding a team, judging it, and what follows."""

from copy import copy

from cards.akb.effects.terms import Cause, Figure, Moment, Trait
from cards.akb.pack import Attributes
from tests.reference.akb import changes, roster, triggers
from tests.reference.akb.bounds import check
from tests.reference.akb.state import ELECTION_TIE, SPOTLIGHT_TIE

COVERED_BY_LOOKS = (Trait.SING, Trait.DANCE, Trait.ACT, Trait.VARIETY)


class Work:
    """A job or the single, with its figures as effects have left them."""

    def __init__(self, face, card=None):
        self.face, self.card = face, card
        self.count = None  # of its team, once that is judged
        self.is_single = card is None
        self.tags = getattr(face, "tags", ())
        self.figures = {Figure(place): need for place, need in enumerate(face.needs)} | {
            Figure.POPULARITY: face.popularity,
            Figure.LIMIT: getattr(face, "limit", None) or 0,
            Figure.REWARD: face.reward,
            Figure.PENALTY: getattr(face, "penalty", 0),
        }

    def for_one_player(self):
        """What one player's triggers do to its penalty is nothing to the other."""
        work = copy(self)
        work.figures = dict(self.figures)
        return work

    @property
    def limit(self):
        return self.figures[Figure.LIMIT] or None


class TeamCount:
    """Each person's attributes and popularity, as they stand for one count."""

    def __init__(self, team):
        self.values = {person: [*person.attributes, person.popularity] for person in team}
        self.always_wild = set()
        self.meets_requirements = True

    def total(self, trait):
        return sum(values[trait] for values in self.values.values())

    def wild_looks(self):
        looks = {person: values[Trait.LOOKS] for person, values in self.values.items()}
        granted = [looks[person] for person in looks if person in self.always_wild]
        rest = [looks[person] for person in looks if person not in self.always_wild]
        return sum(granted) + max(rest, default=0)


def team_succeeds(seat):
    work = seat.work
    if not seat.team or (work.limit and len(seat.team) > work.limit):
        return False
    count = TeamCount(seat.team)
    triggers.adjust_count(seat, count)

    def shortfall(trait):
        return max(0, work.figures[Figure(trait)] - count.total(trait))

    if shortfall(Trait.POPULARITY) or shortfall(Trait.LOOKS) or not count.meets_requirements:
        return False
    looks_are_wild = work.figures[Figure.LOOKS] == 0 and (
        seat.rules.single_wild_looks or not work.is_single
    )
    wild = count.wild_looks() if looks_are_wild else 0
    return sum(map(shortfall, COVERED_BY_LOOKS)) <= wild


def count_of_team(seat):
    count = TeamCount(seat.team)
    if seat.team:
        triggers.adjust_count(seat, count)
    return count


def keep_the_sums(seat):
    """Only if an effect asks, since counting a team may pass a limit."""
    if seat.table.reads_sums:
        seat.work.count = count_of_team(seat)


def assign_without_a_job(seat, people, cause):
    seat.team = seat.in_order_of_joining(people)
    seat.last_count = count_of_team(seat)
    assign_team(seat, cause)
    seat.team = []


def assign_team(seat, cause):
    rules = seat.rules
    for person in seat.team:
        person.assignments += 1
    triggers.fire_for_each(seat, Moment.IS_ASSIGNED, seat.team)
    if rules.fatigue_per_assignment == 0:
        return
    tiring = [
        person
        for person in seat.team
        if person.is_member and person.assignments > rules.free_assignments
    ]
    for member in seat.in_order_of_joining(triggers.fire_for_each(seat, Moment.WOULD_TIRE, tiring)):
        changes.of_fatigue(seat, member, rules.fatigue_per_assignment, cause)


# Jobs


def draw_jobs(seat, count, keep=None):
    """For a player alone, who sends a whole team to each job."""
    for jobs in reveal_jobs(seat, count, keep):
        while jobs:
            job = seat.ask_for_one(jobs) if seat.rules.jobs_revealed == "together" else jobs[0]
            jobs.remove(job)
            start_job(seat, job)
            team = seat.ask_for_team(job.limit)
            settle_job(seat, job, team, declined=not team)


def reveal_jobs(seat, count, keep):
    """Yields the jobs that are seen together. No more are drawn until those are dealt with."""
    if seat.rules.jobs_revealed == "one_by_one" and keep is None:
        for job in turn_up_jobs(seat, count):
            yield [job]
    else:
        jobs = list(turn_up_jobs(seat, count))
        check("CARDS_DRAWN_AT_ONCE", len(jobs))
        yield jobs if keep is None else seat.ask_for_some(jobs, keep)


def turn_up_jobs(seat, count):
    while count and (card := next(seat.table.jobs.draw(1, seat.turn), None)):
        seat.table.jobs.spent.append(card)
        seat.work = job = Work(card.face, card)
        occasion = triggers.fire(seat, Moment.JOB_IS_DRAWN)
        seat.work = None
        count -= not occasion.replaced
        if not occasion.cancelled:
            yield job


def start_job(seat, job):
    seat.work = job
    triggers.fire(seat, Moment.JOB_STARTS)


def settle_job(seat, job, team, declined):
    seat.team = team
    if team:
        triggers.fire(seat, Moment.TEAM_IS_SENT)
    succeeded = team_succeeds(seat)
    keep_the_sums(seat)
    if succeeded:
        seat.tally.jobs_done += 1
    elif declined:
        seat.tally.jobs_declined += 1
    else:
        seat.tally.jobs_failed += 1

    assign_team(seat, Cause.JOB)
    if succeeded or seat.rules.popularity_on_failure:
        give_spotlight(seat, job.card)
    if succeeded:
        changes.of_influence(seat, job.figures[Figure.REWARD], Cause.JOB)
        triggers.fire(seat, Moment.JOB_SUCCEEDS)
    else:
        if declined:
            triggers.fire(seat, Moment.JOB_IS_DECLINED)
        pay_penalty(seat, job.figures[Figure.PENALTY])
        triggers.fire(seat, Moment.JOB_FAILS)
    triggers.fire(seat, Moment.JOB_ENDS)
    seat.close_work()


def pay_penalty(seat, penalty):
    if penalty > 0 and not triggers.fire(seat, Moment.PENALTY_IS_DUE).cancelled:
        changes.of_influence(seat, -penalty, Cause.JOB)


def give_spotlight(seat, card):
    rivals = [person for person in seat.team if person.is_member or seat.rules.trainee_popularity]
    if card.face.spotlight is None or not rivals:
        return
    attribute = Attributes._fields.index(card.face.spotlight)
    best = roster.highest(rivals, lambda person: person.attributes[attribute])

    def luck(person):
        return seat.dice_key(SPOTLIGHT_TIE, card.identity, person.card.identity)

    if seat.rules.spotlight_tie == "chosen":
        best = [seat.ask_for_one(best)]
    elif seat.rules.spotlight_tie == "random":
        best = [min(best, key=luck)]
    for person in best:
        changes.of_popularity(seat, person, seat.rules.spotlight_popularity, Cause.JOB)
    triggers.fire_for_each(seat, Moment.TAKES_SPOTLIGHT, seat.in_order_of_joining(best))


# The single


def single_in_force(seat):
    def has_entered(single):
        if isinstance(single.enters, int):
            return single.enters <= seat.turn
        return single.enters is None or single.enters in seat.levels

    entered = filter(has_entered, seat.table.pack.singles)
    return min(entered, key=lambda single: (-single.reward, single.id), default=None)


def settle_single(seat):
    face = single_in_force(seat)
    if face is None:
        return
    is_election = (
        seat.table.is_election_turn and not triggers.fire(seat, Moment.ELECTION_STARTS).cancelled
    )
    seat.work = single = Work(face)
    if triggers.fire(seat, Moment.SINGLE_IS_SET).cancelled:
        seat.close_work()
        return
    if is_election:
        hold_election(seat)
    succeeded = fill_single(seat, is_election)
    keep_the_sums(seat)
    if succeeded:
        seat.tally.singles_done += 1

    assign_team(seat, Cause.SINGLE)
    if succeeded:
        changes.of_influence(seat, single.figures[Figure.REWARD], Cause.SINGLE)
        triggers.fire(seat, Moment.SINGLE_SUCCEEDS)
    else:
        triggers.fire(seat, Moment.SINGLE_FAILS)
    triggers.fire(seat, Moment.SINGLE_ENDS)
    seat.close_work()
    if is_election:
        triggers.fire(seat, Moment.ELECTION_ENDS)


def fill_single(seat, is_election):
    """Adds members to the team until its needs are met, and tells whether they were."""
    eligible = [person for person in seat.people if person.is_member or person.may_take_part]
    available = list(filter(seat.is_available, eligible))
    seat.team = [member for member in available if member.must_sing]
    if team_succeeds(seat):
        return True
    others = [member for member in available if not member.must_sing]
    by_rank = sorted(others, key=lambda member: standing(seat, member))
    for member in by_rank if is_election else seat.ask_for_order(others):
        seat.team = seat.in_order_of_joining([*seat.team, member])
        if team_succeeds(seat):
            return True
    return False


def standing(seat, person):
    return -person.popularity, seat.dice_key(ELECTION_TIE, person.card.identity)


def hold_election(seat):
    for person in seat.person_on.values():
        person.rank = None
    for rank, member in enumerate(sorted(seat.members, key=lambda one: standing(seat, one)), 1):
        member.rank = rank
