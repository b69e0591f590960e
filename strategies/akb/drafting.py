"""How each strategy plays the draft of the two-player game, one person at a time."""

from simulator.akb import draft
from simulator.akb.box import NOBODY
from simulator.akb.questions import consult
from simulator.akb.state import PASS, Mind, Settling, Topic, View
from simulator.chance import die, fold
from simulator.jit import kernel
from simulator.jit.words import first_of, pop_first, size_of
from simulator.places import PLACES
from strategies.akb.choices import stakes

DECLINED = -1  # as the intended team of an unclaimed job


@kernel
def placing(offer: int, places: int) -> int:
    return offer * PLACES + first_of(places)


@kernel
def passes(view: View, mind: Mind) -> int:
    return PASS


@kernel
def places_everyone(view: View, mind: Mind) -> int:
    """On the first job that has room for anyone, members first."""
    for offer in range(view.drafted):
        people = draft.can_join(view, offer)
        if people:
            return placing(offer, people & view.agency.members or people)
    return PASS


@kernel
def places_at_random(view: View, mind: Mind) -> int:
    """One of the jobs that she can add to, or else a pass; then one of the people."""
    key, open_jobs = fold(mind.chance, view.question.number), 0
    for offer in range(view.drafted):
        open_jobs += draft.can_join(view, offer) != 0
    number = die(key, open_jobs + 1)
    for offer in range(view.drafted):
        people = draft.can_join(view, offer)
        number -= people != 0
        if number == 0:
            for _ in range(die(fold(key, 0), size_of(people)) - 1):
                _, people = pop_first(people)
            return placing(offer, people)
    return PASS


@kernel
def places_her_teams(view: View, mind: Mind) -> int:
    """For any strategy that can pick a team: she claims the job with the highest stakes that she
    would send one to, fills it, and only then looks at the next.
    """
    answer = next_intended(view, mind)
    while answer == PASS:
        offer = richest_unclaimed(view, mind)
        if offer == NOBODY:
            return PASS
        team = her_team_for(view, mind, offer)
        mind.intended[offer] = team or DECLINED
        if team:
            # An illegal team is passed on, for the rules to refuse.
            strangers = team & ~draft.can_join(view, offer)
            return placing(offer, strangers or team)
    return answer


@kernel
def next_intended(view: View, mind: Mind) -> int:
    """The next person for a job that she has claimed, if any is still to be placed."""
    for offer in range(view.drafted):
        if view.offers[offer].claimant == view.seat:
            people = mind.intended[offer] & draft.can_join(view, offer)
            if people:
                return placing(offer, people)
    return PASS


@kernel
def richest_unclaimed(view: View, mind: Mind) -> int:
    best = NOBODY
    for offer in range(view.drafted):
        is_open = view.offers[offer].claimant == NOBODY and mind.intended[offer] != DECLINED
        if is_open and (best == NOBODY or stakes(view, offer) > stakes(view, best)):
            best = offer
    return best


@kernel
def her_team_for(view: View, mind: Mind, offer: int) -> int:
    """She is asked as in a solo game, and the question is then put back as it was."""
    mind.desk.settling, mind.desk.offer = Settling.JOB, offer
    view.question.topic = Topic.TEAM
    team = consult(mind.team_answerer, view, mind)
    view.question.topic = Topic.PLACEMENT
    return team
