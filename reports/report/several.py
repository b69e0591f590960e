"""The report on any game for several players: its studies, and its chapters in order."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from cards.faults import InputError
from cards.messages import phrase
from reports.pages.origin import versions
from reports.progress import ProgressBar
from reports.report import cards, chance, seats
from reports.report.budget import Budget, plays_of_a_deal
from reports.report.outline import Chapter, Outline, Step
from reports.result import Finding
from reports.seats.replay import replay_seats
from reports.seats.result import simulate_seats
from reports.studies.compare.comparing import Entrant
from reports.studies.contest import Contest
from reports.studies.impact.result import measure_impact
from reports.studies.kit import Kit
from reports.studies.luck.result import Luck, measure_luck
from reports.studies.rivalry import Rivalry
from reports.studies.round_robin.playing import Schedule, play_round_robin
from reports.studies.rulings import weigh_rulings
from reports.studies.sweep.grid import sweep_grid
from reports.studies.varying import Knob
from simulator.runner import Runner
from simulator.runs.manifest import describe_run

CHAPTERS = (
    Chapter("fairness", phrase("Whether the seats are fair"), ["simulate"], seats.fairness),
    Chapter("duration", phrase("How long it lasts"), ["simulate"], seats.length),
    Chapter("lead", phrase("Whether a lead holds"), ["simulate"], seats.lead),
    Chapter("players", phrase("By number of players"), ["sweep"], seats.table_sizes),
    Chapter("styles", phrase("Ways to play"), ["compare"], seats.styles),
    Chapter("cards", phrase("Which cards matter"), ["impact"], cards.cards),
    Chapter("rulings", phrase("Which rulings matter"), ["rulings"], chance.rulings),
    Chapter("luck", phrase("What decides games"), ["luck"], chance.luck),
    Chapter("replay", phrase("A typical game"), ["replay"], seats.typical_game),
)
_COMPARED_SHARE = 0.5  # of the time for all studies but `impact`


def outline_for_several(
    contest: Rivalry,
    ladder: Sequence[Contest],
    kit: Kit,
    budget: Budget,
    runner: Runner,
    bar: ProgressBar,
) -> Outline:
    """`ladder` holds a table of each of the usual strategies."""
    field, box = kit.field, kit.box
    tables, removals = _other_tables(contest, kit.table_sizes), box.removals(contest.pack)
    plays = {  # of each deal
        "simulate": 1,
        "rulings": 1 + len(contest.readings),
        "luck": 2 + len(kit.chances.sources),
    }
    cost = field.cost(contest)
    games = budget.deals(
        (cost * sum(plays.values()) + sum(map(field.cost, tables))) / (1 - _COMPARED_SHARE)
    )
    entrants = _entrants(contest, ladder, kit)
    schedule = Schedule(entrants, field)
    compared = min(budget.deals(schedule.cost / _COMPARED_SHARE), games)

    request = {"games": games, "precision": None}
    version = versions()["senbatsu"]
    run = describe_run("simulate", contest.pack, contest.players, contest.seed, request, version)
    studies: dict[str, Callable[[], Finding]] = {
        "simulate": partial(simulate_seats, contest, run, runner, bar),
        "rulings": partial(weigh_rulings, contest, games, runner, bar),
        "luck": partial(measure_luck, contest, kit.chances, games, runner, bar),
    }
    steps = [Step(name, games * plays[name], study) for name, study in studies.items()]
    compare = partial(play_round_robin, entrants, field, compared, runner, bar)
    steps.append(Step("compare", compared * len(schedule.contests), compare))
    if len(tables) > 1:
        knobs = [Knob("players", tuple(table.seats for table in tables))]
        sweep = partial(sweep_grid, contest, knobs, {}, games, runner, bar)
        steps.append(Step("sweep", games * len(tables), sweep))
    if removals:
        card_plays = plays_of_a_deal(contest, box, len(removals), runner)
        most = budget.deals_for_cards(cost * card_plays, games)
        impact = partial(measure_impact, [contest], box, removals, contrast="remove", most=most)
        measure = partial(impact, precision=None, runner=runner, bar=bar)
        steps.append(Step("impact", round(most * card_plays), measure))

    def typical_game(luck: Luck) -> Finding:
        return replay_seats(contest, luck.examples[0].game)

    return Outline(games, [*steps, Step("replay", 1, typical_game, ["luck"])], CHAPTERS)


def _other_tables(contest: Contest, sizes: Sequence[int]) -> list[Contest]:
    """Those that the pack has the cards for, if one strategy sits in all seats."""
    tables = []
    for size in sizes if contest.has_one_strategy else ():
        with suppress(InputError):
            tables.append(contest.with_seats(size))
    return tables


def _entrants(contest: Contest, ladder: Sequence[Contest], kit: Kit) -> list[Entrant]:
    """The usual ladder, and the chosen strategies that are not on it."""
    field = kit.field
    chosen = {each.name: each for each in contest.players if each.name not in field.ladder}
    tables = [*ladder, *(contest.with_players([each] * contest.seats) for each in chosen.values())]
    return [
        Entrant(table, field.restrictions if table.strategy in field.restricted_in_ladder else ())
        for table in tables
    ]
