"""Training for `master`, which learns weights where the other strategies search for parameters."""

import json

from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.studies.common.records import play_out
from reports.studies.train.result import Training, verdict_on
from simulator.player import Player
from simulator.runner import Runner
from strategies.learning import Course, learns, listener
from strategies.loading import load_strategy

_USUAL_DEALS, _MEASURED_SHARE = 10_000, 0.05


def before_learning(start: Scenario) -> Scenario:
    """A master that has learnt nothing plays as the expert."""

    def untaught(player: Player) -> Player:
        if not learns(player) or player.learnt:
            return player
        mistakes = player.parameters["mistakes"]
        return load_strategy(f"expert:mistakes={mistakes}" if mistakes else "expert")

    first, *others = start.players
    return start.with_players(
        [untaught(first), *(untaught(one) if one.name == first.name else one for one in others)]
    )


def teach_master(
    start: Scenario, master: Player, budget: int | None, runner: Runner, bar: ProgressBar
) -> Training:
    share = master.parameters["training"]
    deals = int(_MEASURED_SHARE * budget) if budget else max(int(_USUAL_DEALS * min(share, 1)), 100)
    course = Course(share, start.seed, budget and budget - 2 * deals)
    after = start.with_first(master.taught(start.pack, start.seats, course))
    learnt = after.players[0].learnt
    bar.expect(2 * deals)
    records, (gap,) = play_out([start, after], [(0, 1)], range(deals), runner)
    listener().has_lent = False  # an earlier file may be of another pack, but this is not an edit
    return Training(
        **start.described(deals, strategy=start.players[0].name),
        budget=budget or learnt.games + 2 * deals,
        verdict=verdict_on(gap),
        parameters={**master.parameters, "retrain": 0},
        start_parameters=dict(master.parameters),
        _base=master.base,
        _before=records[0],
        _after=records[1],
        _gain=gap,
        _learnt=json.dumps(learnt.document),
        opponent=", ".join(dict.fromkeys(player.name for player in start.players[1:])) or None,
    )
