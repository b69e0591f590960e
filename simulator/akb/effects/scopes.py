"""What `self`, `she` and `that` refer to, while an effect runs."""

from typing import NamedTuple

from simulator.akb.box import NOBODY
from simulator.akb.effects import groups
from simulator.akb.state import LastingRule, Scratch
from simulator.jit import kernel


class Scope(NamedTuple):
    source: int
    owner: int
    picked_start: int
    picked_stop: int
    remembered: int
    top: int


@kernel
def scope_of(scratch: Scratch) -> Scope:
    return Scope(
        scratch.source,
        scratch.owner,
        scratch.picked_start,
        scratch.picked_stop,
        scratch.remembered,
        scratch.top,
    )


@kernel
def restore(scratch: Scratch, scope: Scope) -> None:
    (
        scratch.source,
        scratch.owner,
        scratch.picked_start,
        scratch.picked_stop,
        scratch.remembered,
        scratch.top,
    ) = scope


@kernel
def open_scope(scratch: Scratch, source: int, owner: int) -> None:
    """Start on the text of a card. In a skill, `she` starts as its owner."""
    scratch.source, scratch.owner, scratch.remembered = source, owner, 0
    scratch.picked_start = scratch.picked_stop = scratch.top
    if owner != NOBODY:
        pick_person(scratch, owner)


@kernel
def pick_from(scratch: Scratch, start: int) -> None:
    """Make `they` refer to the group that begins at `start`."""
    scratch.picked_start, scratch.picked_stop = start, scratch.top


@kernel
def pick_person(scratch: Scratch, person: int) -> None:
    groups.push(scratch, person)
    pick_from(scratch, scratch.top - 1)


@kernel
def pick_at(scratch: Scratch, position: int) -> None:
    scratch.picked_start, scratch.picked_stop = position, position + 1


@kernel
def resume(scratch: Scratch, rule: LastingRule) -> None:
    """Restore the scope in which a lasting rule was made."""
    scratch.source, scratch.owner, scratch.remembered = rule.source, rule.owner, rule.remembered
    start = scratch.top
    for number in range(rule.picked_count):
        groups.push(scratch, rule.picked[number])
    pick_from(scratch, start)


@kernel
def share(scratch: Scratch, agent_scratch: Scratch) -> None:
    """Copy the running effect's scope, so that the strategy can evaluate its steps."""
    restore(agent_scratch, Scope(scratch.source, scratch.owner, 0, 0, scratch.remembered, 0))
    for position in range(scratch.picked_start, scratch.picked_stop):
        groups.push(agent_scratch, scratch.people[position])
    pick_from(agent_scratch, 0)
