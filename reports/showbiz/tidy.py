"""The tables of `simulate --record`. Here a job is a show, and a member is a player's star."""

import numpy as np

from reports.tidy import RESULTS, Journal, named
from simulator.outcomes import Columns, Outcomes
from simulator.showbiz.journal import Entry
from simulator.showbiz.layout import Layout


def tidy_tables(layout: Layout, outcomes: Outcomes) -> dict[str, Columns]:
    journal = Journal(outcomes)
    lines = journal.lines
    events = lines.where(Entry.BOOST, Entry.SABOTAGE, Entry.NEWS)
    shows = lines.where(Entry.DONE, Entry.SABOTAGED, Entry.SHORT, Entry.CALLED_OFF)
    ending = lines.entry[shows]
    tasks = named(layout.rows_of(lines.first[lines.latest(shows, Entry.ATTEMPT)]), layout.cards)
    results = named(
        np.select([ending == Entry.DONE, ending == Entry.CALLED_OFF], [0, 2], 1), RESULTS
    )
    teams = lines.first[shows, None] >> np.arange(outcomes.players) & 1
    show, seat = np.nonzero(teams)
    is_played = np.arange(outcomes.scores.shape[1]) < outcomes.games["turns"][:, None]
    row, turn, star = np.nonzero(np.broadcast_to(is_played[:, :, None], outcomes.scores.shape))
    return {
        "events": journal.when(events)
        | {
            "step": journal.step(events),
            "card": named(layout.rows_of(lines.first[events]), layout.cards),
        },
        "jobs": journal.when(shows)
        | {
            "step": journal.step(shows),
            "card": tasks,
            "result": results,
            "people": teams.sum(axis=1, dtype=np.int32),
        },
        "assignments": journal.when(shows[show], seat.astype(np.int32))
        | {
            "step": journal.step(shows[show]),
            "card": tasks[show],
            "result": results[show],
            "leads": seat == lines.seat[shows[show]],
        },
        "members": {
            "game": outcomes.numbers[row].astype(np.int32),
            "turn": (turn + 1).astype(np.int32),
            "seat": (star + 1).astype(np.int32),
            "score": outcomes.scores[row, turn, star],
        },
    }
