"""Search, choose and measure, each on deals of its own."""

from cards.messages import say
from reports.progress import ProgressBar
from reports.studies.contest import Contest
from reports.studies.records import Gap, play_out
from reports.studies.train.challenge import Challenge
from reports.studies.train.result import Training, Verdict
from reports.studies.train.search import search
from reports.studies.train.space import Space
from simulator.runner import BLOCK, Runner

FEWEST_GAMES = 100
_USUAL_SECONDS, _MOST_USUAL_GAMES = 200, 2_000_000  # of one core
_TRIAL_SHARE, _MEASURED_SHARE = 0.04, 0.05  # of the budget, in deals that are played twice
# The gain is measured on the deals from 0, which `compare` and `simulate` play. No run of theirs
# reaches these.
_FIRST_SEARCH_DEAL, _FIRST_TRIAL_DEAL = 2**40, 2**41


def usual_budget(cost: float) -> int:
    """For a strategy whose game takes one core `cost` seconds."""
    return min(round(_USUAL_SECONDS / cost / BLOCK) * BLOCK, _MOST_USUAL_GAMES)


def train_strategy(
    start: Contest, space: Space, budget: int, runner: Runner, bar: ProgressBar
) -> Training:
    trials, deals = int(_TRIAL_SHARE * budget), int(_MEASURED_SHARE * budget)
    bar.announce(say("Training with up to {games} games.", games=f"{budget:,}"))
    bar.expect(budget)
    found = search(start, space, budget - 2 * (trials + deals), _FIRST_SEARCH_DEAL, runner)
    trained = start if found is None else start.with_parameters(found)
    is_chosen = found is not None and _wins_trial(start, trained, trials, runner)

    contests = [start, trained] if is_chosen else [start]
    bar.expect(len(contests) * deals)
    records, (gap,) = play_out(contests, [(0, len(contests) - 1)], range(deals), runner)
    verdict = _verdict(gap) if is_chosen else "no_gain" if found else "no_effect"
    is_kept = verdict in ("better", "unconfirmed")
    return Training(
        start.pack,
        start.strategy,
        start.seed,
        deals,
        budget=budget,
        verdict=verdict,
        parameters=dict((trained if is_kept else start).parameters),
        start_parameters=dict(start.parameters),
        _base=space.base,
        _before=records[0],
        _after=records[-1 if is_kept else 0],
        _gain=gap if is_kept else None,
        opponent=start.opponent if isinstance(start, Challenge) else None,
        terms=start.terms,
    )


def _wins_trial(start: Contest, trained: Contest, deals: int, runner: Runner) -> bool:
    """Were the choice made on the deals that are reported, luck would pass for gain."""
    numbers = range(_FIRST_TRIAL_DEAL, _FIRST_TRIAL_DEAL + deals)
    _, (gap,) = play_out([start, trained], [(0, 1)], numbers, runner)
    return _verdict(gap) == "better"


def _verdict(gap: Gap) -> Verdict:
    lead = gap.lead()
    if lead is None:
        return "unconfirmed"
    return "better" if lead[1] > 0 else "no_gain"
