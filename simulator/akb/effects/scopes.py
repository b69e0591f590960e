"""What `self`, `she` and `that` refer to, while an effect runs."""

from typing import NamedTuple

from simulator.akb.box import NOBODY
from simulator.akb.effects import groups
from simulator.akb.state import Desk, LastingRule
from simulator.jit import kernel


class Scope(NamedTuple):
    source: int
    owner: int
    picked_start: int
    picked_stop: int
    remembered: int
    top: int


@kernel
def scope_of(desk: Desk) -> Scope:
    return Scope(
        desk.source, desk.owner, desk.picked_start, desk.picked_stop, desk.remembered, desk.top
    )


@kernel
def restore(desk: Desk, scope: Scope) -> None:
    desk.source, desk.owner, desk.picked_start, desk.picked_stop, desk.remembered, desk.top = scope


@kernel
def open_scope(desk: Desk, source: int, owner: int) -> None:
    """Start on the text of a card. In a skill, `she` starts as its owner."""
    desk.source, desk.owner, desk.remembered = source, owner, 0
    desk.picked_start = desk.picked_stop = desk.top
    if owner != NOBODY:
        pick_person(desk, owner)


@kernel
def pick_from(desk: Desk, start: int) -> None:
    """The group that begins at `start` becomes `they`."""
    desk.picked_start, desk.picked_stop = start, desk.top


@kernel
def pick_person(desk: Desk, person: int) -> None:
    groups.push(desk, person)
    pick_from(desk, desk.top - 1)


@kernel
def pick_at(desk: Desk, position: int) -> None:
    desk.picked_start, desk.picked_stop = position, position + 1


@kernel
def resume(desk: Desk, rule: LastingRule) -> None:
    """Give words the meaning they had when the rule was made."""
    desk.source, desk.owner, desk.remembered = rule.source, rule.owner, rule.remembered
    start = desk.top
    for number in range(rule.picked_count):
        groups.push(desk, rule.picked[number])
    pick_from(desk, start)


@kernel
def share(desk: Desk, players_desk: Desk) -> None:
    """Let the player read the running effect as the rules do."""
    restore(players_desk, Scope(desk.source, desk.owner, 0, 0, desk.remembered, 0))
    for position in range(desk.picked_start, desk.picked_stop):
        groups.push(players_desk, desk.people[position])
    pick_from(players_desk, 0)
