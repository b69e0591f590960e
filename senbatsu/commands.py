"""The commands, in the order of `--help`. An entry makes a study a command and a public function.

Each imports its study only when it is run, so that `--help` does not wait for the engine.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import click

from cards.errors import Fault, InputError
from cards.translation import phrase, say
from senbatsu.options import (
    OUT,
    PACK,
    PLAYERS,
    RIVAL,
    RUNNING,
    STRATEGY,
    STUDY,
    TARGET,
    TARGETS,
    VARY,
    Option,
    flag,
    games,
    number_option,
    out,
    repeatable,
    strategy,
)

Function = Callable[..., Any]


class Entry(NamedTuple):
    help: str  # a phrase
    options: Sequence[Option]
    function: Callable[[], Function]
    prepare: (
        Callable[[dict[str, Any]], None] | None
    )  # what only the command line does to the options


ENTRIES: dict[str, Entry] = {}


def _entry(
    help: str, *options: Option, prepare: Callable[[dict[str, Any]], None] | None = None
) -> Callable[[Callable[[], Function]], None]:
    def register(function: Callable[[], Function]) -> None:
        ENTRIES[function.__name__.lstrip("_")] = Entry(help, options, function, prepare)

    return register


def _write_a_page(given: dict[str, Any]) -> None:
    if not given["out"] and not given["json"]:
        given["out"] = "report.html"


def _keep_the_record(given: dict[str, Any]) -> None:
    outs = list(given["out"] or ())
    if given["record"] and not any(name.lower().endswith(".parquet") for name in outs):
        given["out"] = [*outs, "games.parquet"]


def _write_a_games_page(given: dict[str, Any]) -> None:
    if given["file"].lower().endswith(".json") and not given["out"] and not given["json"]:
        given["out"] = given["file"][: -len("json")] + "html"


def _require_out(given: dict[str, Any]) -> None:
    if not given["out"]:
        advice = say("Name a file for the strategy, as in --out trained.json.")
        raise InputError(Fault("--out", say("This must be given."), advice))


@_entry(
    phrase("Write an editable copy of a pack: a workbook if DEST ends in .xlsx, else a folder."),
    click.argument("dest"),
    PACK,
    flag("--empty", phrase("Write the headers, settings and help, and no cards.")),
)
def _new() -> Function:
    from reports.studies.new import new

    return new


@_entry(
    phrase("List every fault in a pack, and show how it was read."),
    PACK,
    number_option("--players", phrase("Also check that there are cards for this many.")),
)
def _validate() -> Function:
    from reports.studies.validate import validate

    return validate


@_entry(
    phrase("Run every study, and write what they found as one page."),
    PACK,
    out(phrase("The page, ending in .html. The default is report.html. Repeatable.")),
    games(phrase("How many deals for each version. The default takes under five minutes.")),
    flag("--deep", phrase("Play 100 times as many games, overnight.")),
    TARGETS,
    STRATEGY,
    RIVAL,
    *RUNNING,
    prepare=_write_a_page,
)
def _report() -> Function:
    from reports.studies.report import report

    return report


@_entry(
    phrase("Tell what is wrong with the game, and what to try."),
    PACK,
    repeatable("--kind", "KIND", phrase("Look only for this, such as dead_card. Repeatable.")),
    TARGET,
    TARGETS,
    games(phrase("How many deals for each version (4000, or fewer for a slow game).")),
    RIVAL,
    *STUDY,
)
def _diagnose() -> Function:
    from reports.studies.diagnose import diagnose

    return diagnose


@_entry(
    phrase("Play many games, and tell how often and when they are won."),
    PACK,
    games(phrase("How many to play (10000), or with --precision the most to play.")),
    number_option(
        "--precision",
        phrase("Play until the win rate is known to within this much, such as 0.005."),
        "X",
    ),
    flag("--record", phrase("Also write every event, job, assignment and member, as Parquet.")),
    flag("--watch", phrase("Play again whenever the pack is saved, and tell what changed.")),
    *STUDY,
    prepare=_keep_the_record,
)
def _simulate() -> Function:
    from reports.studies.simulate import simulate

    return simulate


@_entry(
    phrase("Tell one game, turn by turn."),
    PACK,
    number_option("--game", phrase("Which game, counting from 0 (the default)."), "I"),
    STRATEGY,
    PLAYERS,
    OUT,
)
def _replay() -> Function:
    from reports.studies.replay import replay

    return replay


@_entry(
    phrase("Play the game yourself, in a browser: solo, or against a bot."),
    PACK,
    number_option("--port", phrase("Listen on this port. The default is any that is free.")),
    flag("--no-browser", phrase("Only print the address.")),
    strategy(phrase("A bot to play against, such as expert or a trained file. Repeatable.")),
    number_option("--players", phrase("With 2, a new game is offered against a bot.")),
    click.option(
        "--save",
        metavar="DIR",
        help=phrase("The folder of the games. The default is played-games."),
    ),
)
def _play() -> Function:
    from reports.akb.play import play

    return play


@_entry(
    phrase("Review a game from play, or tell which bots fit a sheet or folder of real games."),
    click.argument("file"),
    PACK,
    games(phrase("How many each bot plays (500 for a game, 2000 for playtests).")),
    strategy(phrase("The bots to hold against it. Repeatable. The default is random to master.")),
    *RUNNING,
    OUT,
    prepare=_write_a_games_page,
)
def _review() -> Function:
    from reports.akb.review import review

    return review


@_entry(
    phrase("Play strategies on the same deals, and tell which decisions matter."),
    PACK,
    strategy(phrase("Who plays, the baseline first. Repeatable. The default is random to expert.")),
    repeatable(
        "--restrict",
        "NAME",
        phrase(
            "A decision to take away, such as order_events, block_jobs (two players) or "
            "help_others (showbiz); or all or none. Repeatable."
        ),
    ),
    games(phrase("How many each plays. The default takes about a minute in all.")),
    *RUNNING,
    OUT,
)
def _compare() -> Function:
    from reports.studies.compare import compare

    return compare


@_entry(
    phrase("Fit a strategy to a pack, and save it as a file that --strategy takes."),
    PACK,
    out(
        phrase("Where to save it, such as trained.json. Repeat it for a .png chart or .csv table.")
    ),
    games(phrase("The most to play in all. The default takes about two minutes.")),
    strategy(phrase("Where to start: expert (the default), greedy, a style or a trained file.")),
    *RUNNING,
    prepare=_require_out,
)
def _train() -> Function:
    from reports.studies.train import train

    return train


@_entry(
    phrase("Try a range of values, and tell how the game changes with them."),
    PACK,
    VARY,
    TARGET,
    games(phrase("How many to play at each point (20000, or fewer on a large grid).")),
    RIVAL,
    *STUDY,
)
def _sweep() -> Function:
    from reports.studies.sweep import sweep

    return sweep


@_entry(
    phrase("Measure what each card does to the win rate, by playing without it."),
    PACK,
    repeatable(
        "--card",
        "CARD",
        phrase("Only this table or card, such as jobs or events.scoop. Repeatable."),
    ),
    flag(
        "--blank",
        phrase("Leave each event or hall-of-fame card in, and blank its effect or skill."),
    ),
    flag(
        "--pairs", phrase("Also find the cards that are worth more, or less, together than apart.")
    ),
    number_option(
        "--precision", phrase("Measure each card to within this much. The default is 0.01."), "X"
    ),
    games(phrase("Play this many for each card, or with --precision at most this many.")),
    strategy(phrase("Who plays (greedy). Give a second to see which cards depend on skill.")),
    RIVAL,
    *RUNNING,
    OUT,
)
def _impact() -> Function:
    from reports.studies.impact import impact

    return impact


@_entry(
    phrase("Set each card against the cost curve of its peers, and name the outliers."),
    PACK,
    games(phrase("Play this many for each card. The default measures each to within a point.")),
    RIVAL,
    *STUDY,
)
def _price() -> Function:
    from reports.studies.price import price

    return price


@_entry(
    phrase("Rank the rulebook's open points by how much their reading matters."),
    PACK,
    games(phrase("How many to play with each reading (50000).")),
    RIVAL,
    *STUDY,
)
def _rulings() -> Function:
    from reports.studies.rulings import rulings

    return rulings


@_entry(
    phrase("Tell what decides games: each deck, the dice, the opening and an early lead."),
    PACK,
    games(phrase("How many deals (50000). Each is played up to 8 times.")),
    *STUDY,
)
def _luck() -> Function:
    from reports.studies.luck import luck

    return luck


@_entry(
    phrase("Tell what the edits from OLD to NEW do to the game. --set edits NEW alone."),
    click.argument("old"),
    click.argument("new", required=False),
    games(phrase("How many deals to play (100000, or fewer with many edits).")),
    RIVAL,
    *STUDY,
)
def _diff() -> Function:
    from reports.studies.diff import diff

    return diff


@_entry(
    phrase("Test that the game has not moved, or that it meets its targets."),
    PACK,
    click.option("--against", metavar="OLD", help=phrase("An older pack, or a saved run.")),
    TARGETS,
    repeatable(
        "--margin",
        "MEASURE=X",
        phrase("How far it may move. The defaults are win_rate=0.01 and mean_turn=0.5."),
    ),
    games(phrase("The most to play before giving up (500000).")),
    STRATEGY,
    *RUNNING,
    out(phrase("Also write a .html, .md, .xml (JUnit), .csv, .json or .png file. Repeatable.")),
)
def _check() -> Function:
    from reports.studies.check import check

    return check


@_entry(
    phrase("Find the fewest and smallest edits that bring the game to its targets."),
    PACK,
    VARY,
    TARGET,
    TARGETS,
    games(phrase("How many fresh games confirm the edits (20000, or more for a narrow band).")),
    STRATEGY,
    RIVAL,
    *RUNNING,
    out(
        phrase(
            "Also write an edited copy (.xlsx, or a folder), or a .html, .csv, .json or .png file."
        )
    ),
)
def _tune() -> Function:
    from reports.studies.tune import tune

    return tune
