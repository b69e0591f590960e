"""The report on the solo game of 因为有你在: its studies, and its chapters in order."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cards.akb.rules import Rules
from cards.messages import phrase
from cards.readings import other_readings
from reports.akb import report_chapters as own
from reports.akb.census import USUAL_GAMES as CENSUS_GAMES
from reports.akb.contests import akb_pack
from reports.akb.impact import SoloBox
from reports.akb.luck import SoloChances
from reports.akb.players import SoloField
from reports.pages.origin import versions
from reports.progress import ProgressBar
from reports.replay import Replay, replay_game
from reports.report import cards, chance, players
from reports.report.budget import DEEP, Budget, plays_of_a_deal
from reports.report.outline import Chapter, Outline, Step
from reports.result import Finding
from reports.simulate import simulate_games
from reports.studies.compare.comparing import Entrant, compare_strategies
from reports.studies.contest import Contest
from reports.studies.impact.result import measure_impact
from reports.studies.luck.result import Luck, measure_luck
from reports.studies.rulings import weigh_rulings
from simulator.runner import Runner
from simulator.runs.manifest import describe_run
from strategies.loading import load_strategy

_ROLES = {"greedy": phrase("The novice bot"), "expert": phrase("The expert bot")}
_PLAYERS = phrase(
    "All the players are bots. greedy takes what looks best now, and stands for a novice; expert "
    "also builds for later turns. random chooses blindly, and each of the others follows one idea "
    "to the end. People may play better or worse than any of them."
)
_difficulty = partial(players.difficulty, roles=_ROLES, note=_PLAYERS)
_timing = partial(players.timing, roles=_ROLES)

CHAPTERS = (
    Chapter("difficulty", phrase("How hard it is"), ["compare"], _difficulty),
    Chapter("timing", phrase("When it is won"), ["compare"], _timing),
    Chapter("influence", phrase("How influence grows"), ["simulate"], own.influence),
    Chapter("styles", phrase("Ways to play"), ["compare"], players.styles),
    Chapter("cards", phrase("Which cards matter"), ["impact"], cards.cards),
    Chapter("jobs", phrase("Which jobs can be done"), ["impact"], own.jobs),
    Chapter("rulings", phrase("Which rulings matter"), ["rulings"], chance.rulings),
    Chapter("luck", phrase("What decides games"), ["luck"], chance.luck),
    Chapter("replay", phrase("A typical game"), ["replay"], own.typical_game),
)


def solo_outline(contest: Contest, budget: Budget, runner: Runner, bar: ProgressBar) -> Outline:
    """`contest` holds the strategy that plays every study but `compare`."""
    pack, seed, field, chances = contest.pack, contest.seed, SoloField(), SoloChances()
    entrants = _entrants(contest, field)
    box = SoloBox(CENSUS_GAMES * (DEEP if budget.deep else 1))
    removals = box.removals(akb_pack(pack))

    plays = {  # of each deal
        "simulate": 1,
        "rulings": 1 + len(other_readings(pack)),
        "luck": 2 + len(chances.sources),
    }
    ladder = [each.contest for each in entrants for _ in range(1 + len(each.restrictions))]
    length = max(1, contest.last_turn / Rules().turns)  # costs are for a game of the usual length
    cost = length * field.cost(contest)
    games = budget.deals(cost * sum(plays.values()) + length * sum(map(field.cost, ladder)))
    card_plays = plays_of_a_deal(contest, box, len(removals), runner)
    card_games = budget.deals_for_cards(cost * card_plays, games)

    def typical_game(luck: Luck) -> Replay:
        return replay_game(contest, luck.examples[0].game)

    request = {"games": games, "precision": None}
    run = describe_run("simulate", pack, contest.players, seed, request, versions()["senbatsu"])
    impact = partial(measure_impact, [contest], box, removals, contrast="remove", precision=None)
    studies: dict[str, Callable[[], Finding]] = {
        "simulate": partial(simulate_games, contest, run, runner, bar),
        "compare": partial(compare_strategies, entrants, field, games, runner, bar),
        "rulings": partial(weigh_rulings, contest, games, runner, bar),
        "luck": partial(measure_luck, contest, chances, games, runner, bar),
    }
    plays["compare"] = len(ladder)
    steps = [Step(name, games * plays[name], study) for name, study in studies.items()]
    if removals:
        measure = partial(impact, most=card_games, runner=runner, bar=bar)
        steps.append(Step("impact", round(card_games * card_plays), measure))
    return Outline(games, [*steps, Step("replay", 1, typical_game, ["luck"])], CHAPTERS)


def _entrants(contest: Contest, field: SoloField) -> list[Entrant]:
    """The usual ladder, and the chosen strategy if it is not on it."""
    entrants = [
        Entrant(
            replace(contest, players=(load_strategy(name),)),
            field.restrictions if name in field.restricted_in_ladder else (),
        )
        for name in field.ladder
    ]
    return entrants if contest.strategy in field.ladder else [*entrants, Entrant(contest, ())]
