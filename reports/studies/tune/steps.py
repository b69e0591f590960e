"""The single edits that a tuning may combine, and what each costs the designer."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.differences import Difference, differences
from cards.faults import Fault, InputError
from cards.messages import say
from cards.tables.kinds import whole_number
from reports.studies.contest import Contest
from reports.studies.varying import Knob, varied

MOST_STEPS = 400


class Step(NamedTuple):
    """One knob at one value. Steps sort in the order in which they are applied."""

    knob: int
    edit: str
    size: int  # how far it moves its cells, all told


Plan = tuple[Step, ...]  # sorted, with at most one step for each knob


def size_of(plan: Plan) -> int:
    return sum(step.size for step in plan)


def extended(plan: Plan, step: Step) -> Plan:
    return tuple(sorted((*plan, step)))


def steps_of(contest: Contest, knobs: Sequence[Knob]) -> list[Step]:
    """A value that is there already is no step."""
    _refuse_unfit(knobs)
    steps = []
    for place, knob in enumerate(knobs):
        for value in knob.values:
            changed = differences(contest.pack, varied(contest, [(knob, value)]).pack)
            if size := sum(_distance(cell) for cell in changed if cell.affects_play):
                steps.append(Step(place, knob.edit(value), size))
    return steps


def _distance(cell: Difference) -> int:
    """From a word, such as a head limit of none, any number is one step away."""
    old, new = whole_number(cell.old or ""), whole_number(cell.new or "")
    return 1 if old is None or new is None else abs(new - old)


def _refuse_unfit(knobs: Sequence[Knob]) -> None:
    for knob in knobs:
        is_whole = all(isinstance(value, int) for value in knob.values)
        if knob.parameter is not None or knob.is_players or not is_whole:
            cause = say("Only whole numbers of the pack can be tuned.")
            raise knob.refusal(cause, say("Try other values with sweep."))
    count = sum(len(knob.values) for knob in knobs)
    if count > MOST_STEPS:
        cause = say(
            "These ranges hold {count} values, and the most is {most}.",
            count=f"{count:,}",
            most=MOST_STEPS,
        )
        raise InputError(
            Fault("--vary", cause, say("Narrow them, or take steps, as in 80..120:5."))
        )
