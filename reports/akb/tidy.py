"""The tables of `simulate --record`, from the journals of a block of games."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from reports.tidy import NONE, RESULTS, Journal, named
from simulator.akb.journal import Entry
from simulator.akb.layout import Layout
from simulator.akb.recording import Standing
from simulator.outcomes import Columns, Outcomes

_OF_JOBS = (Entry.JOB_DONE, Entry.JOB_FAILED, Entry.JOB_DECLINED)  # in the order of RESULTS
_OF_SINGLES = (Entry.SINGLE_DONE, Entry.SINGLE_FAILED)


def tidy_tables(layout: Layout, outcomes: Outcomes) -> dict[str, Columns]:
    journal, pack = Journal(outcomes), layout.pack
    lines, people = journal.lines, layout.cards[: len(layout.people)]
    work = [f"jobs.{job.id}" for job in pack.jobs] + [f"singles.{one.id}" for one in layout.singles]
    events, jobs, sent = lines.where(Entry.EVENT), lines.where(*_OF_JOBS), lines.where(Entry.SENT)
    standing = lines.where(*Standing)

    # A team's lines come just before its result. Those of an effect's `assign` have none.
    others = np.flatnonzero((lines.entry != Entry.SENT) & (lines.entry != Entry.QUESTION))
    ends = others[others.searchsorted(sent)]
    ending, card = lines.entry[ends], lines.about[ends]
    kinds = np.isin(ending, _OF_JOBS), np.isin(ending, _OF_SINGLES)
    return {
        "events": journal.when(events)
        | {
            "step": journal.step(events),
            "card": named(lines.about[events], [f"events.{event.id}" for event in pack.events]),
            "influence": _influence_before(journal, events, layout),
        },
        "jobs": journal.when(jobs)
        | {
            "step": journal.step(jobs),
            "card": named(lines.about[jobs], work[: len(pack.jobs)]),
            "result": named(lines.entry[jobs] - _OF_JOBS[0], RESULTS),
            "people": np.bincount(ends, minlength=len(lines.entry))[jobs].astype(np.int32),
            "influence": _influence_before(journal, jobs, layout),
        },
        "assignments": journal.when(sent)
        | {
            "step": journal.step(ends),
            "member": named(lines.about[sent], people),
            "card": named(np.select(kinds, [card, card + len(pack.jobs)], NONE), work),
            "result": named(
                np.select(kinds, [ending - _OF_JOBS[0], ending - _OF_SINGLES[0]], NONE), RESULTS
            ),
        },
        "members": journal.when(standing)
        | {
            "member": named(lines.about[standing], people),
            "popularity": lines.first[standing],
            "fatigue": lines.second[standing],
            "injured": lines.entry[standing] == Standing.INJURED,
        },
    }


def _influence_before(journal: Journal, places: NDArray[np.intp], layout: Layout) -> NDArray[Any]:
    """Of the seat that wrote each of those lines."""
    lines, rules = journal.lines, layout.pack.rules
    floor = rules.starting_influence if rules.influence_floor is None else rules.influence_floor
    influence = np.full(len(places), max(rules.starting_influence, floor), np.int32)
    changes = lines.where(Entry.INFLUENCE)
    for seat in range(layout.players):
        own = np.append(-1, changes[lines.seat[changes] == seat])
        latest = own[own.searchsorted(places) - 1]
        has_changed = (lines.seat[places] == seat) & (latest >= journal.start_of_game(places))
        influence[has_changed] = lines.first[latest[has_changed]]
    return influence
