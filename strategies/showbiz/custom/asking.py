"""Puts a question to a user's function."""

from enum import IntEnum, auto

from simulator.jit import Program, kernel
from simulator.jit.control import (
    address_of,
    address_of_record,
    call_by_address,
    record_by_address,
)
from simulator.jit.programs import interpreted
from simulator.jit.words import bit
from simulator.showbiz import teams
from simulator.showbiz.questions import consult
from simulator.showbiz.state import Mind, Topic, View
from strategies.custom.answers import PASSED
from strategies.custom.callback import call_python
from strategies.showbiz.custom.notepad import Notepad
from strategies.showbiz.custom.showing import show_all
from strategies.showbiz.foresight import sketch_task

THE_TASK = NO_SUCH = -1


class Link(IntEnum):
    """A position in `Mind.links`."""

    NOTEPAD = 0
    SERVICE = auto()
    DECISIONS = auto()  # one for each topic
    BASES = 2 + len(Topic)  # likewise


@record_by_address
def notepad_at(address: int) -> Notepad:
    return interpreted[address]


@record_by_address
def view_at(address: int) -> View:
    return interpreted[address]


@record_by_address
def mind_at(address: int) -> Mind:
    return interpreted[address]


@address_of_record
def address_of_view(view: View) -> int:
    return address_of(view)


@address_of_record
def address_of_mind(mind: Mind) -> int:
    return address_of(mind)


@call_by_address
def call_with_notepad(address: int, pad: Notepad, request: int) -> int:
    return int(interpreted[address](pad, request))


@kernel
def ask_user(view: View, mind: Mind) -> int:
    pad = notepad_at(mind.links[Link.NOTEPAD])
    pad.address, pad.service_address = mind.links[Link.NOTEPAD], mind.links[Link.SERVICE]
    pad.view_address, pad.mind_address = address_of_view(view), address_of_mind(mind)
    pad.suggested = suggested = consult(mind.links[Link.BASES + mind.topic], view, mind)
    show_all(view, mind, pad)
    decision = mind.links[Link.DECISIONS + mind.topic]
    if decision < 0:
        call_python(-decision)
    else:
        call_with_notepad(decision, pad, 0)
    return suggested if pad.answer.count == PASSED else int(pad.answer.numbers[0])


@kernel
def shortfall_of_query(pad: Notepad, task: int) -> int:
    """NO_SUCH if there is no such task, or no such star."""
    view, mind, team = view_at(pad.view_address), mind_at(pad.mind_address), 0
    for number in range(pad.query.count):
        if not 0 <= pad.query.numbers[number] < view.players:
            return NO_SUCH
        team |= bit(pad.query.numbers[number])
    if view.stage.team and (
        task == THE_TASK
        or (0 <= task < view.display.size and view.display.cards[task] == view.stage.task)
    ):
        return teams.shortfall(view, view.stage, team)
    if not 0 <= task < view.display.size:
        return NO_SUCH
    sketch_task(view, mind, view.display.cards[task])
    return teams.shortfall(view, mind.sketch, team)


ASK_USER, SERVE = Program(ask_user), Program(shortfall_of_query)
