"""The options that commands share. Values are checked by the public functions, not here."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import click

from cards.translation import phrase

Option = Callable[[Callable[..., Any]], Callable[..., Any]]
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,，]\d{3})+")  # but not 0,005
_EXPONENTS = {"%": "e-2", "％": "e-2", "万": "e4", "亿": "e8"}


def number(text: str) -> int | float | str:
    """`1,000,000`, `1e6`, `100万` or `0.5%`. Anything else is passed on, to be refused."""
    if _IN_THOUSANDS.fullmatch(text):
        text = re.sub("[,，]", "", text)
    with suppress(ValueError):
        return int(text)
    with suppress(ValueError):
        exponent = _EXPONENTS.get(text[-1:])
        value = float(text[:-1] + exponent if exponent else text)
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    return text


def number_option(flag: str, help: str, metavar: str = "N") -> Option:
    return click.option(flag, type=number, metavar=metavar, help=help)


def repeatable(flag: str, metavar: str, help: str) -> Option:
    return click.option(flag, multiple=True, metavar=metavar, help=help)


def flag(name: str, help: str) -> Option:
    return click.option(name, is_flag=True, help=help)


def games(help: str) -> Option:
    return number_option("--games", help)


def out(help: str) -> Option:
    return repeatable("--out", "FILE", help)


def strategy(help: str) -> Option:
    return repeatable("--strategy", "NAME", help)


PACK = click.argument("pack", required=False)
STRATEGY = strategy(phrase("Who plays: one for all, or one for each seat. The default is greedy."))
PLAYERS = number_option(
    "--players", phrase("How many play: 1 (the default) or 2 in akb, and 2 to 10 (4) in showbiz.")
)
SAVE = click.option(
    "--save",
    metavar="DIR",
    help=phrase("Save as it goes. After a stop, the same command goes on from there."),
)
SCHEDULER = click.option(
    "--scheduler",
    metavar="ADDRESS",
    help=phrase("Play on a Dask cluster, as in tcp://10.0.0.1:8786. It changes no result."),
)
OUT = out(phrase("Also write a .html, .csv, .parquet, .json, .txt, .png or .svg file. Repeatable."))
VARY = click.option(
    "--vary",
    multiple=True,
    metavar="PATH=VALUES",
    help=phrase("What to vary, as in jobs.radio.reward=1..4 or rules.target=80,90. Repeatable."),
)
TARGET = click.option(
    "--target",
    multiple=True,
    metavar="BAND",
    help=phrase("A band to reach, as in win_rate=0.45..0.55 or mean_turn=46..51. Repeatable."),
)
TARGETS = click.option(
    "--targets", metavar="FILE", help=phrase("A TOML file of bands for each strategy.")
)
COMMON = (
    click.option(
        "--set",
        multiple=True,
        metavar="EDIT",
        help=phrase("Change the pack for this command, as in jobs.radio.reward=2. Repeatable."),
    ),
    number_option("--seed", phrase("Decides every shuffle and roll. The default is 0.")),
    number_option("--threads", phrase("The default is one for each core. It changes no result.")),
    click.option(
        "--encoding", metavar="NAME", help=phrase("The encoding of CSV files, if guessed wrongly.")
    ),
    click.option("--lang", metavar="en|zh", help=phrase("The default is the system's language.")),
    click.option("--json", is_flag=True, help=phrase("Print one JSON object and nothing else.")),
)
RUNNING = (PLAYERS, SAVE, SCHEDULER)
STUDY = (STRATEGY, *RUNNING, OUT)
