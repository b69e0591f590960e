"""Puts a question to a user's function, and its answer into the form that the rules take."""

from enum import IntEnum, auto

from simulator.akb import roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.breaches import Rule, RuleBroken
from simulator.akb.questions import consult
from simulator.akb.single import candidates
from simulator.akb.state import PASS, Mind, Settling, Topic, View
from simulator.jit import Program, kernel
from simulator.jit.control import (
    address_of,
    address_of_record,
    call_by_address,
    record_by_address,
)
from simulator.jit.programs import interpreted
from simulator.jit.words import bit, includes, pop_first, size_of
from simulator.places import PLACES
from strategies.akb.custom.notepad import Notepad
from strategies.akb.custom.showing import is_about_people, show_all
from strategies.akb.custom.showing_duel import show_duel
from strategies.akb.links import Link
from strategies.custom.answers import PASSED, Numbers
from strategies.custom.callback import call_python

NO_OPTION = THE_JOB = -1


class Query(IntEnum):
    QUALIFIES = 0
    SUGGESTION = auto()


@record_by_address
def notepad_at(address: int) -> Notepad:
    return interpreted[address]


@record_by_address
def view_at(address: int) -> View:
    return interpreted[address]


@record_by_address
def mind_at(address: int) -> Mind:
    return interpreted[address]


@call_by_address
def call_with_notepad(address: int, pad: Notepad, request: int) -> int:
    return int(interpreted[address](pad, request))


@kernel
def ask_user(view: View, mind: Mind) -> int:
    pad, topic = notepad_at(mind.links[Link.NOTEPAD]), view.question.topic
    if topic == Topic.PLACEMENT:
        # The base is asked first, since it may need the notepad to ask the user for a team.
        pad.base_placement = consult(mind.links[Link.BASES + topic], view, mind)
        mind.desk.settling = Settling.NOTHING
    pad.address, pad.service_address = mind.links[Link.NOTEPAD], mind.links[Link.SERVICE]
    pad.view_address, pad.mind_address = address_of_view(view), address_of_mind(mind)
    show_all(view, mind, pad)
    show_duel(view, pad)
    decision = mind.links[Link.DECISIONS + topic]
    if decision < 0:
        call_python(-decision)
    else:
        call_with_notepad(decision, pad, 0)
    if pad.answer.count == PASSED:
        return ask_base(view, mind)
    if topic == Topic.PLACEMENT:
        return placement_named(view, mind, pad)
    if topic == Topic.TEAM:
        return team_of(pad.answer)
    if topic > Topic.TEAM:
        return option_named(view, pad, pad.answer.numbers[0])
    return order_named(view, mind, pad.answer)


@address_of_record
def address_of_view(view: View) -> int:
    return address_of(view)


@address_of_record
def address_of_mind(mind: Mind) -> int:
    return address_of(mind)


@kernel
def ask_base(view: View, mind: Mind) -> int:
    if view.question.topic == Topic.PLACEMENT:
        return notepad_at(mind.links[Link.NOTEPAD]).base_placement
    return consult(mind.links[Link.BASES + view.question.topic], view, mind)


@kernel
def placement_named(view: View, mind: Mind, pad: Notepad) -> int:
    if pad.answer.count == 0:
        return PASS
    offer, place = pad.answer.numbers[0], pad.answer.numbers[1]
    if pad.answer.count != 2 or not (0 <= offer < view.drafted and 0 <= place < PLACES):
        raise RuleBroken(Rule.PLACEMENT_IS_OPEN)
    placement = offer * PLACES + place
    if view.offers[offer].claimant == NOBODY and placement != pad.base_placement:
        mind.intended[offer] = 0  # the base adds nobody to a claim that is not its own
    return placement


@kernel
def team_of(named: Numbers) -> int:
    team = 0
    for number in range(named.count):
        place = named.numbers[number]
        if not 0 <= place < PLACES or includes(team, place):
            raise RuleBroken(Rule.TEAM_IS_AVAILABLE)
        team |= bit(place)
    return team


@kernel
def order_named(view: View, mind: Mind, named: Numbers) -> int:
    """The rules read only as far as they need, so what they would not notice is refused here."""
    if view.question.topic == Topic.EVENT_ORDER and named.count != view.question.count:
        raise RuleBroken(Rule.EVERY_EVENT_ONCE)
    allowed = view.unresolved if view.question.topic == Topic.EVENT_ORDER else candidates(view)
    for number in range(named.count):
        one = named.numbers[number]
        if not 0 <= one < PLACES or not includes(allowed, one):
            if view.question.topic == Topic.EVENT_ORDER:
                raise RuleBroken(Rule.EVERY_EVENT_ONCE)
            raise RuleBroken(Rule.SINGER_IS_AVAILABLE)
        mind.order[number], allowed = one, allowed ^ bit(one)
    return named.count


@kernel
def option_named(view: View, pad: Notepad, number: int) -> int:
    if view.question.topic == Topic.OPTION:
        for option in range(pad.option_count):
            if pad.options[option].number == number:
                return option
        return NO_OPTION
    if is_about_people(view.question.topic) and pad.may_stop:
        stop = view.question.count - 1
        return stop if number == -1 else NO_OPTION if number == stop else number
    return number


@kernel
def serve(pad: Notepad, query: int) -> int:
    """Answers what the user's function asks back."""
    view, mind = view_at(pad.view_address), mind_at(pad.mind_address)
    settling, offer, topic = mind.desk.settling, mind.desk.offer, view.question.topic
    answer = qualifies(view, mind, pad) if query == Query.QUALIFIES else ask_base(view, mind)
    mind.desk.settling, mind.desk.offer = settling, offer
    if query == Query.QUALIFIES:
        return answer
    if topic == Topic.PLACEMENT:
        pad.query.count = 0 if answer == PASS else 2
        pad.query.numbers[0], pad.query.numbers[1] = answer // PLACES, answer % PLACES
        return 0
    if topic > Topic.TEAM:
        pad.query.count, pad.query.numbers[0] = 1, number_of_option(view, pad, answer)
        return 0
    pad.query.count = size_of(answer) if topic == Topic.TEAM else answer
    for number in range(pad.query.count):
        if topic == Topic.TEAM:
            pad.query.numbers[number], answer = pop_first(answer)
        else:
            pad.query.numbers[number] = mind.order[number]
    return 0


@kernel
def qualifies(view: View, mind: Mind, pad: Notepad) -> int:
    """1 or 0. It may turn the desk to another job."""
    desk, team, allowed = mind.desk, team_of(pad.query), roster.available(view)
    if pad.queried_job != THE_JOB:
        desk.settling, desk.offer = Settling.JOB, view.waiting[pad.queried_job]
    elif desk.settling == Settling.SINGLE:
        team, allowed = team | view.agency.team, allowed & view.agency.members
    job = view.offers[desk.offer]
    if view.drafted and view.open_offers and job.claimant != NOBODY:
        if job.claimant != view.seat:
            return 0
        team, allowed = team | job.team, allowed | job.team
    return 1 if team & ~allowed == 0 and teams.qualifies(view, desk, team) else 0


@kernel
def number_of_option(view: View, pad: Notepad, option: int) -> int:
    if view.question.topic == Topic.OPTION:
        return pad.options[option].number
    return -1 if pad.may_stop and option == view.question.count - 1 else option


ASK_USER, SERVE = Program(ask_user), Program(serve)
